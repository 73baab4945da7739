"""Where everything lies in the scene. Coasts are grown from an island's cells and its name."""

import math
import random
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from cyclades_qt.game_view.board.slots import Slots, distance, slots_of
from cyclades_server.engine import Board

RADIUS = 60.0
HALF_WIDTH = RADIUS * math.sqrt(3) / 2
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
"""A cell's corners, clockwise, in half widths and half radii: whole numbers, so they match."""


def _point(x: float, y: float) -> QPointF:
    return QPointF(x * HALF_WIDTH, y * RADIUS / 2)


def hexagon(centre: QPointF, scale: float = 1.0) -> QPainterPath:
    return _closed([centre + _point(x, y) * scale for x, y in _CORNERS])


def _closed(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


def _rounded(points: list[QPointF]) -> list[QPointF]:
    for cut in (0.2, 0.25, 0.25, 0.25):
        points = [
            a + (b - a) * share
            for a, b in zip(points, points[1:] + points[:1], strict=True)
            for share in (cut, 1 - cut)
        ]
    return points


class Coast:
    """An island's outline, which can be drawn at any distance inland or out to sea."""

    def __init__(self, name: str, cells: tuple[tuple[int, int], ...]) -> None:
        self.name, self.cells = name, cells
        edges = {
            ((x + a[0], 3 * row + a[1]), (x + b[0], 3 * row + b[1]))
            for x, row in cells
            for a, b in zip(_CORNERS, _CORNERS[1:] + _CORNERS[:1], strict=True)
        }
        following = {start: end for start, end in edges if (end, start) not in edges}
        self._shores: list[list[QPointF]] = []
        """The sea's, and that of each lagoon."""
        while following:
            corner, corners = min(following), []
            while corner in following:
                corners.append(_point(*corner))
                corner = following.pop(corner)
            self._shores.append(_rounded(corners))
        self._paths: dict[tuple[float, float, int], QPainterPath] = {}

    def path(self, offset: float = 0, rough: float = 1, variant: int = 0) -> QPainterPath:
        """The coast moved `offset` out to sea. Each `variant` has its own bays and capes."""
        key = (offset, rough, variant)
        if key not in self._paths:
            path = self._paths[key] = QPainterPath()
            for shore in self._shores:
                path.addPath(self._grow(shore, offset, rough, variant))
        return self._paths[key]

    def _grow(
        self, points: list[QPointF], offset: float, rough: float, variant: int
    ) -> QPainterPath:
        count = len(points)
        dice = random.Random(f"{self.name}{variant}")
        waves = [
            (round(count / length) + (dice.random() < 0.5), height, dice.random() * math.tau)
            for length, height in ((31, 2.6), (19, 2.0), (11, 1.3), (6, 0.7))
        ]
        grown = []
        for index, point in enumerate(points):
            along = points[(index + 3) % count] - points[index - 3]
            outward = QPointF(along.y(), -along.x()) / math.hypot(along.x(), along.y())
            angle = math.tau * index / count
            swell = sum(height * math.sin(angle * n + phase) for n, height, phase in waves)
            grown.append(point + outward * (offset + swell * rough))
        return _closed(grown)


@lru_cache(maxsize=128)
def _shape(
    name: str, cells: tuple[tuple[int, int], ...], plots: int, site: int
) -> tuple[Coast, Slots]:
    """While a board is edited, most of its islands stay as they are."""
    return Coast(name, cells), slots_of([_point(x, 3 * row) for x, row in cells], plots, site)


class Geometry:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.centres = {cell: _point(x, 3 * row) for cell, (x, row) in board.cells.items()}
        self.coasts: dict[str, Coast] = {}
        self.slots: dict[str, Slots] = {}
        for name, it in board.islands.items():
            cells = tuple(board.cells[cell] for cell in it.cells)
            self.coasts[name], self.slots[name] = _shape(name, cells, it.plots, it.site)
        self._places = {cell: name for name, it in board.islands.items() for cell in it.cells}
        extent = QPolygonF(list(self.centres.values())).boundingRect()
        self.bounds = extent.adjusted(-RADIUS - 4, -RADIUS - 22, RADIUS + 4, RADIUS + 8)
        self.route_tags = {space: self._route_tag(space) for space in board.trade_routes}

    def _route_tag(self, space: str) -> QPointF:
        """Above or below a fleet there, on a side that no island touches; or else at its keel."""
        (x, row), centre = self.board.cells[space], self.centres[space]
        land = {self.board.cells[cell] for cell in self._places}
        southern = centre.y() > self.bounds.center().y() + RADIUS
        for down in (1, -1) if southern else (-1, 1):
            if land.isdisjoint([(x - 1, row + down), (x + 1, row + down)]):
                return centre + QPointF(0, 45 if down > 0 else -54)
        return centre + QPointF(0, 34)

    def anchor(self, place: str) -> QPointF:
        """Where the units of an island or a sea space stand."""
        return self.slots[place].troops if place in self.slots else self.centres[place]

    def outline(self, place: str) -> QPainterPath:
        if place in self.coasts:
            return self.coasts[place].path(7)
        return hexagon(self.centres[place], 0.9)

    def place_at(self, point: QPointF) -> str | None:
        for name, coast in self.coasts.items():
            # A coast bulges a little beyond its cells.
            if coast.path(7).contains(point):
                return name
        cell = self.cell_at(point)
        return cell and self._places.get(cell, cell)

    def cell_at(self, point: QPointF) -> str | None:
        cell = min(self.centres, key=lambda name: distance(self.centres[name], point))
        return cell if distance(self.centres[cell], point) <= RADIUS else None

    def plot_at(self, island: str, point: QPointF) -> int | None:
        slots = self.slots[island]
        for index in range(len(slots.plots)):
            if slots.plot(index, 3).contains(point):
                return index
        return None


@lru_cache(maxsize=8)
def geometry(board: Board) -> Geometry:
    return Geometry(board)
