"""A board while it is being generated, and the random changes that are tried on it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

from cyclades_server.engine.boards.bits import around, joined

T = TypeVar("T")


class Dice:
    """Knuth's 64-bit congruential generator. Unlike `random`, no version of Python changes it."""

    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(sha256(seed.encode(errors="replace")).digest()[:8])

    def below(self, count: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state * count >> 64

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def cell(self, cells: int) -> int:
        """One of the cells, or 0 if there is none."""
        for _ in range(self.below(cells.bit_count())):
            cells &= cells - 1
        return cells & -cells


class IslandKind(Struct, frozen=True):
    """What an island is like, wherever it comes to lie."""

    cells: int
    plots: int
    prosperity: int


class Sketch(Struct):
    """Cells are bits. Start `n` has islands `2n` and `2n + 1`, and a fleet beside each of them.

    The islands after those are nobody's. With `held_routes`, each start's second fleet lies on a
    trade route, which is not among `routes`.
    """

    players: int
    board: int
    kinds: Sequence[IslandKind]
    held_routes: bool
    islands: list[int]
    fleets: list[int]
    routes: list[int]

    def copy(self) -> "Sketch":
        return Sketch(
            *(self.players, self.board, self.kinds, self.held_routes),
            *(self.islands.copy(), self.fleets.copy(), self.routes.copy()),
        )

    @property
    def sea(self) -> int:
        return self.board & ~sum(self.islands)

    @property
    def trade_routes(self) -> int:
        return sum(self.routes) | (sum(self.fleets[1::2]) if self.held_routes else 0)

    def shores(self) -> list[int]:
        sea = self.sea
        return [around(island) & sea for island in self.islands]

    def raise_island(self, at: int, dice: Dice, near: int) -> bool:
        """Grow the island anew from one of the cells `near`, clear of all others."""
        self.islands[at] = 0
        room = self.board & ~around(sum(self.islands))
        island = last = dice.cell(room & near)
        for _ in range(self.kinds[at].cells - 1):
            edge = room & ~island
            # Growing from the newest cell makes ridges and crescents as well as lumps.
            last = dice.cell(around(last) & edge or around(island) & edge)
            island |= last
        self.islands[at] = island
        return island.bit_count() == self.kinds[at].cells

    def is_one_sea(self) -> bool:
        sea = self.sea
        return joined(sea & -sea, sea) == sea

    def settle(self, dice: Dice) -> bool:
        """Find a place for each fleet and trade route that has none, or has lost it."""
        sea = self.sea
        for at, fleet in enumerate(self.fleets):
            shore = around(self.islands[at]) & sea
            if not fleet & shore:
                self.fleets[at] = 0
                self.fleets[at] = dice.cell(shore & ~sum(self.fleets) & ~sum(self.routes))
        for at, route in enumerate(self.routes):
            if not route & sea:
                self.routes[at] = 0
                self.routes[at] = dice.cell(sea & ~sum(self.fleets) & ~around(self.trade_routes))
        return all(self.fleets) and all(self.routes)

    def changed(self, dice: Dice) -> "Sketch | None":
        """A copy with one thing moved, unless that would not fit."""
        other = self.copy()
        islands, roll = other.islands, dice.below(10)
        if roll < 3:
            other.fleets[dice.below(len(other.fleets))] = 0
        elif roll < 5:
            other.routes[dice.below(len(other.routes))] = 0
        elif roll < 6:
            at = dice.below(len(islands))
            size = self.kinds[at].cells
            twin = dice.pick([to for to, it in enumerate(self.kinds) if it.cells == size])
            islands[at], islands[twin] = islands[twin], islands[at]
        else:
            at = dice.below(len(islands))
            if not other.raise_island(at, dice, around(islands[at])):
                return None
            if islands[at] == self.islands[at] or not other.is_one_sea():
                return None
        return other if other.settle(dice) and other != self else None
