"""A board as bit masks, to ask quickly which islands a seat's fleets join or could soon join.

Islands are numbered in the board's order, and a set of sea spaces is one integer.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import count

from cyclades_server.engine import Board
from cyclades_server.engine.boards.bits import around as around
from cyclades_server.engine.boards.bits import cell_bits, joined
from cyclades_server.engine.boards.board import BOARDS_KEPT

FAR = 9
Chain = tuple[tuple[int, ...], tuple[int, ...]]
"""The seat's own islands, and the others, that one unbroken chain of its fleets touches."""


class Bitboard:
    def __init__(self, board: Board) -> None:
        self.names = tuple(board.islands)
        self.islands = board.layout.islands
        self.players = board.players
        bits = cell_bits(board.layout.rows)
        self.bits = {space: bits[space] for space in board.seas}
        self.sea = self.mask(board.seas)
        self.trade_routes = self.mask(board.trade_routes)
        self.shores = tuple(self.mask(board.shores[name]) for name in self.names)

    def mask(self, spaces: tuple[str, ...] | list[str]) -> int:
        return sum({self.bits[space] for space in spaces})

    def shores_of(self, islands: tuple[int, ...]) -> int:
        spaces = 0
        for island in islands:
            spaces |= self.shores[island]
        return spaces


_made = count(1)
_forgetting: list[Callable[[], None]] = []


@lru_cache(maxsize=BOARDS_KEPT)
def bitboard_for(board: Board) -> Bitboard:
    if next(_made) % BOARDS_KEPT == 0:
        for forget in _forgetting:
            forget()
    return Bitboard(board)


def forget_with_boards(*clearers: Callable[[], None]) -> None:
    """Have these caches cleared every so many new boards, or they would keep thousands alive."""
    _forgetting.extend(clearers)


class Waters:
    """What a seat's fleets join its islands to, whatever lies around them."""

    def __init__(self, bitboard: Bitboard, islands: tuple[int, ...], fleets: int) -> None:
        self.bitboard, self.islands, self.fleets = bitboard, islands, fleets
        self.shores = bitboard.shores_of(islands)
        self.chains: list[Chain] = []
        """Those that lead from the seat's islands to others."""
        self.linked = 0
        """All the fleets that are joined to home."""
        moored = fleets & self.shores
        while moored:
            chain = joined(moored & -moored, fleets)
            moored &= ~chain
            self.linked |= chain
            touched = [at for at, shore in enumerate(bitboard.shores) if shore & chain]
            if others := tuple([at for at in touched if at not in islands]):
                self.chains.append((tuple([at for at in touched if at in islands]), others))
        self.edge = (around(self.linked) | self.shores) & bitboard.sea
        """Where one more fleet would be joined to home."""
        self.sight = around(joined(self.edge, fleets))
        """Where a rival's fleet could change the `gaps`."""

    def gaps(self, blocked: int) -> list[int]:
        """For each island, how many more fleets a chain to it needs: 0 to 2, or else `FAR`."""
        free = self.bitboard.sea & ~blocked
        one = joined(self.edge & free, self.fleets)
        two = joined(around(one) & free, self.fleets)
        return [
            0 if shore & self.linked else 1 if shore & one else 2 if shore & two else FAR
            for shore in self.bitboard.shores
        ]


waters = lru_cache(maxsize=4096)(Waters)
forget_with_boards(waters.cache_clear)
