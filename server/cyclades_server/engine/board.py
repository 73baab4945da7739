"""What touches what on each board, worked out once from its layout."""

from cyclades_server.engine.layouts import LAYOUTS, STARTS, Island

_TOUCHING = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))


class Board:
    """The fixed geography for one number of players.

    >>> board = BOARDS[3]
    >>> board.shores["Delos"]
    ('A1', 'B2', 'C1', 'C2')
    >>> board.coasts["B2"]
    ('Delos', 'Mykonos')
    """

    def __init__(self, players: int) -> None:
        layout = LAYOUTS[players]
        self.players = players
        self.starts = STARTS[players]
        self.trade_routes = layout.trade_routes
        self.islands: dict[str, Island] = {island.name: island for island in layout.islands}
        self.cells: dict[str, tuple[int, int]] = {
            f"{chr(ord('A') + row)}{index + 1}": (2 * index - (length - 1), row)
            for row, length in enumerate(layout.rows)
            for index in range(length)
        }
        """Each cell's column, in half cells from the centre line, and its row."""

        land = {cell: island.name for island in layout.islands for cell in island.cells}
        at = {point: cell for cell, point in self.cells.items()}
        touching = {
            cell: [at[x + dx, y + dy] for dx, dy in _TOUCHING if (x + dx, y + dy) in at]
            for cell, (x, y) in self.cells.items()
        }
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


BOARDS = {players: Board(players) for players in LAYOUTS}
