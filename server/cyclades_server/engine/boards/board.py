"""What touches what on each board, worked out once from its layout."""

from functools import lru_cache

from cyclades_server.engine.boards import grid
from cyclades_server.engine.boards.faults import check
from cyclades_server.engine.layouts import LAYOUTS, Island, Layout

BOARDS_KEPT = 32
"""The size of any cache of boards. A server may see any number, and each is quick to make again."""


class Board:
    """The fixed geography of a game.

    >>> board = BOARDS[3]
    >>> board.shores["Delos"]
    ('A1', 'B2', 'C1', 'C2')
    >>> board.coasts["B2"]
    ('Delos', 'Mykonos')
    """

    def __init__(self, players: int, layout: Layout | None = None) -> None:
        """The printed board, or else a layout, unchecked. `board_for` checks one."""
        self.players = players
        self.layout = layout = layout or LAYOUTS[players]
        self.starts = layout.starts
        self.trade_routes = layout.trade_routes
        self.islands: dict[str, Island] = {island.name: island for island in layout.islands}
        self.cells: dict[str, tuple[int, int]] = grid.points(layout.rows)
        """Each cell's column, in half cells from the centre line, and its row."""

        land = {cell: island.name for island in layout.islands for cell in island.cells}
        touching = grid.touching(layout.rows)
        self.seas: tuple[str, ...] = tuple(cell for cell in self.cells if cell not in land)
        self.neighbours: dict[str, tuple[str, ...]] = {
            sea: tuple(cell for cell in touching[sea] if cell not in land) for sea in self.seas
        }
        """The sea spaces next to each sea space."""
        self.coasts: dict[str, tuple[str, ...]] = {
            sea: tuple(sorted({land[cell] for cell in touching[sea] if cell in land}))
            for sea in self.seas
        }
        """The islands next to each sea space."""
        self.shores: dict[str, tuple[str, ...]] = {
            name: tuple(sea for sea in self.seas if name in self.coasts[sea])
            for name in self.islands
        }
        """The sea spaces next to each island."""
        self.places = frozenset([*self.islands, *self.seas])


BOARDS = {players: Board(players) for players in LAYOUTS}


@lru_cache(maxsize=BOARDS_KEPT)
def board_for(layout: Layout) -> Board:
    """Raises `BadLayout` if no game can be played on it."""
    if layout == LAYOUTS.get(layout.players):
        return BOARDS[layout.players]
    check(layout)
    return Board(layout.players, layout)
