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


@lru_cache(maxsize=4096)
def chains(
    bitboard: Bitboard, islands: tuple[int, ...], fleets: int
) -> tuple[tuple[Chain, ...], int]:
    """The chains that lead from the seat's islands to others, and all the fleets joined to home."""
    moored = fleets & bitboard.shores_of(islands)
    found: list[Chain] = []
    linked = 0
    while moored:
        chain = joined(moored & -moored, fleets)
        moored &= ~chain
        linked |= chain
        touched = [at for at, shore in enumerate(bitboard.shores) if shore & chain]
        others = tuple([at for at in touched if at not in islands])
        if others:
            found.append((tuple([at for at in touched if at in islands]), others))
    return tuple(found), linked


@lru_cache(maxsize=8192)
def nearby(
    bitboard: Bitboard, islands: tuple[int, ...], fleets: int, blocked: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The other islands that the seat's chains reach, and those that one more fleet would."""
    free = bitboard.sea & ~blocked
    linked = chains(bitboard, islands, fleets)[1]
    one = joined((around(linked) | bitboard.shores_of(islands)) & free, fleets)
    shores = bitboard.shores
    near = [at for at, shore in enumerate(shores) if shore & one and at not in islands]
    reached = tuple([at for at in near if shores[at] & linked])
    return reached, tuple([at for at in near if at not in reached])


forget_with_boards(chains.cache_clear, nearby.cache_clear)
