"""A new archipelago from a seed."""

from cyclades_server.engine.boards import balance
from cyclades_server.engine.boards.bits import cell_bits, each
from cyclades_server.engine.boards.limits import PLAYERS
from cyclades_server.engine.boards.sketch import Dice, Kind, Sketch
from cyclades_server.engine.layouts import Island, Layout, Start

NAMES = (
    *("Naxos", "Andros", "Paros", "Tinos", "Milos", "Kea", "Amorgos"),
    *("Ios", "Mykonos", "Syros", "Thera", "Serifos", "Keros", "Delos"),
)
"""The islands of the printed boards, from the largest in life to the smallest."""

_RICH, _MIDDLING = Kind(1, 1, 2), Kind(2, 2, 1)
_ISLANDS = {2: 8, 3: 8, 4: 10, 5: 13}
_TRADE_ROUTES = {2: 4, 3: 4, 4: 6, 5: 6}
_STEPS = 1500


def generate_layout(players: int = 4, seed: int | str = 0) -> Layout:
    """The same board for the same arguments, on every machine."""
    if players not in PLAYERS:
        raise ValueError(f"a game has 2 to 5 players, not {players!r}")
    dice = Dice(f"archipelago:{players}:{seed}")
    held_routes = bool(dice.below(2))
    kinds = _kinds(players, held_routes, dice)
    rows, sketch = _first_sketch(players, kinds, held_routes, dice)
    cost = balance.cost(sketch)
    for left in range(_STEPS, 0, -1):
        if other := sketch.changed(dice):
            other_cost = balance.cost(other)
            if other_cost <= cost + dice.below(1 + 30 * left // _STEPS):
                sketch, cost = other, other_cost
    return _layout(rows, sketch, dice)


def _kinds(players: int, held_routes: bool, dice: Dice) -> list[Kind]:
    """Every start gets the same: a large poor island, and an income of 2."""
    plots = 3 + dice.below(2)
    kinds = []
    for _ in range(players):
        poor = Kind(plots + (dice.below(3) == 0) * (1 if plots == 3 else -1), plots, 0)
        kinds += [_MIDDLING, poor] if held_routes else [_RICH, poor]
    spare = (
        [_RICH, _RICH, _RICH, Kind(4, 4, 0)]
        if held_routes
        else [_MIDDLING, _MIDDLING, _RICH, Kind(3, 3, 0)]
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
            return tuple(rows)


def _first_sketch(
    players: int, kinds: list[Kind], held_routes: bool, dice: Dice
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
