"""A new archipelago from a seed.

Every start gets islands of the same worth. They are strewn at random, and then moved about until
no start's place is better than another's. Nothing is mirrored.
"""

from cyclades_server.engine.boards import balance
from cyclades_server.engine.boards.bits import cell_bits, each
from cyclades_server.engine.boards.limits import PLAYERS
from cyclades_server.engine.boards.sketch import Dice, IslandKind, Sketch
from cyclades_server.engine.layouts import Island, Layout, Start

NAMES = (
    *("Naxos", "Andros", "Paros", "Tinos", "Milos", "Kea", "Amorgos"),
    *("Ios", "Mykonos", "Syros", "Thera", "Serifos", "Keros", "Delos"),
)
"""The islands of the printed boards, from the largest in life to the smallest."""

_RICH, _MIDDLING = IslandKind(1, 1, 2), IslandKind(2, 2, 1)
_ISLANDS = {2: 8, 3: 8, 4: 10, 5: 13}
_TRADE_ROUTES = {2: 4, 3: 4, 4: 6, 5: 6}
_STEPS = {2: 6000, 3: 6000, 4: 5000, 5: 4000}
_HEAT = 180


def generate_layout(players: int = 4, seed: int | str = 0) -> Layout:
    """The same board for the same arguments, on every machine."""
    if players not in PLAYERS:
        raise ValueError(f"a game has 2 to 5 players, not {players!r}")
    dice = Dice(f"archipelago:{players}:{seed}")
    held_routes = bool(dice.below(2))
    kinds = _kinds(players, held_routes, dice)
    while True:
        rows, sketch = _first_sketch(players, kinds, held_routes, dice)
        if improved := _improved(sketch, dice):
            return _layout(rows, improved, dice)


def _improved(sketch: Sketch, dice: Dice) -> Sketch | None:
    """Simulated annealing: keep each change that is no worse, and at first some that are.

    The best flawless sketch on the way. If none comes early, a new beginning is quicker.
    """
    cost, steps = sum(balance.penalties(sketch)), _STEPS[sketch.players]
    best, least = None, 0
    for step in range(steps):
        if best is None and step > steps // 4:
            break
        most = cost + dice.below(1 + _HEAT * (steps - step) ** 2 // steps**2)
        other = sketch.changed(dice)
        if other and (total := _cost_within(other, most)) <= most:
            sketch, cost = other, total
            if (best is None or cost < least) and balance.is_flawless(sketch):
                best, least = sketch, cost
    return best


def _cost_within(sketch: Sketch, most: int) -> int:
    """Its cost, or else something above `most`."""
    total = 0
    for penalty in balance.penalties(sketch):
        total += penalty
        if total > most:
            break
    return total


def _kinds(players: int, held_routes: bool, dice: Dice) -> list[IslandKind]:
    """Every start gets the same: a large poor island, and an income of 2."""
    plots = 3 + dice.below(2)
    kinds = []
    for _ in range(players):
        # They are worth the same, but need not all be of one size.
        poor = IslandKind(plots if dice.below(3) else 7 - plots, plots, 0)
        kinds += [_MIDDLING, poor] if held_routes else [_RICH, poor]
    spare = (
        [_RICH, _RICH, _RICH, IslandKind(4, 4, 0)]
        if held_routes
        else [_MIDDLING, _MIDDLING, _RICH, IslandKind(3, 3, 0)]
    )
    return kinds + spare[: _ISLANDS[players] - len(kinds)]


def _outline(cells: int, dice: Dice) -> tuple[int, ...]:
    """Rows that widen and narrow again, not always evenly, and hold about so many cells."""
    while True:
        count = 7 + dice.below(5)
        rows = [3 + dice.below(6)]
        for row in range(1, count):
            widening = dice.below(count) >= 2 * row - count // 2
            rows.append(rows[-1] + (1 if widening else -1))
        if min(rows) > 2 and abs(sum(rows) - cells) <= 2 and count - 2 <= max(rows) <= count + 2:
            return tuple(rows if dice.below(2) else reversed(rows))


def _first_sketch(
    players: int, kinds: list[IslandKind], held_routes: bool, dice: Dice
) -> tuple[tuple[int, ...], Sketch]:
    cells = 2 * sum([kind.cells for kind in kinds]) + 2 * len(kinds)
    routes = max(2, _TRADE_ROUTES[players] - players * held_routes)
    largest_first = sorted(range(len(kinds)), key=lambda at: -kinds[at].cells)
    while True:
        rows = _outline(cells, dice)
        board = sum(cell_bits(rows).values())
        for _ in range(40):
            pieces = [0] * len(kinds), [0] * 2 * players, [0] * routes
            sketch = Sketch(players, board, kinds, held_routes, *pieces)
            raised = all(sketch.raise_island(at, dice, board) for at in largest_first)
            if raised and sketch.is_one_sea() and sketch.settle(dice):
                return rows, sketch
        cells += 1


def _layout(rows: tuple[int, ...], sketch: Sketch, dice: Dice) -> Layout:
    cell_at = {bit: cell for cell, bit in cell_bits(rows).items()}

    def cells(bits: int) -> tuple[str, ...]:
        return tuple([cell_at[bit] for bit in each(bits)])

    unused = list(NAMES)
    while len(unused) > len(sketch.islands):
        del unused[dice.below(len(unused))]
    named = {}
    for bits in sorted(sketch.islands, key=int.bit_count, reverse=True):
        named[bits] = unused.pop(dice.below(min(2, len(unused))))
    islands = [
        Island(named[bits], cells(bits), kind.plots, min(2, kind.plots), kind.prosperity)
        for bits, kind in sorted(
            zip(sketch.islands, sketch.kinds, strict=True), key=lambda it: it[0] & -it[0]
        )
    ]
    starts = [
        Start(
            tuple([named[it] for it in sketch.islands[at : at + 2]]),
            cells(sum(sketch.fleets[at : at + 2])),
        )
        for at in range(0, len(sketch.fleets), 2)
    ]
    return Layout(rows, cells(sketch.trade_routes), tuple(islands), sketch.players, tuple(starts))
