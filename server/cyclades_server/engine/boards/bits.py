"""A set of cells as one integer, for searches that ask very often what touches what."""

from collections.abc import Sequence

from cyclades_server.engine.boards import grid
from cyclades_server.engine.boards.limits import MOST_COLUMNS

_ROW = MOST_COLUMNS + 2
"""Bits from one row of cells to the next: wide enough that a shift never wraps round."""


def cell_bits(rows: Sequence[int]) -> dict[str, int]:
    """Each cell's bit. They rise in reading order."""
    return {
        cell: 1 << (y * _ROW + (x - y) // 2 + _ROW // 2)
        for cell, (x, y) in grid.points(rows).items()
    }


def around(cells: int) -> int:
    """The cells and all that touches them, on the board or off it."""
    wide = cells | cells << 1
    return wide | wide >> 1 | wide << (_ROW - 1) | wide >> _ROW


def joined(start: int, links: int) -> int:
    """The cells, and all the links that are chained to them."""
    while True:
        grown = start | around(start) & links
        if grown == start:
            return start
        start = grown


def each(cells: int) -> list[int]:
    """The cells one by one."""
    found = []
    while cells:
        found.append(lowest := cells & -cells)
        cells ^= lowest
    return found
