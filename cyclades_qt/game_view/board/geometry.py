"""Where everything lies in the scene. Coasts are grown from an island's cells and its name."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from cyclades_qt.game_view.board.slots import Slots, distance, slots_of
from cyclades_server.engine import Board

RADIUS = 60.0
HALF_WIDTH = RADIUS * math.sqrt(3) / 2
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
"""A cell's corners, clockwise, in half widths and half radii: whole numbers, so they match."""
_FINE_CORNERS = 40
"""A longer coast has fewer points to a corner, since each of them costs time in every frame."""


def _point(x: float, y: float) -> QPointF:
    return QPointF(x * HALF_WIDTH, y * RADIUS / 2)


def hexagon(centre: QPointF, scale: float = 1.0) -> QPainterPath:
    return _closed([centre + _point(x, y) * scale for x, y in _CORNERS])


def _closed(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


def _rounded(points: list[complex]) -> list[complex]:
    for cut in (0.2, 0.25, 0.25, 0.25):
        points = [
            a + (b - a) * share
            for a, b in zip(points, points[1:] + points[:1], strict=True)
            for share in (cut, 1 - cut)
        ]
    return points


class _Shore(NamedTuple):
    """Each point has its place, the way out to sea, and how far round the shore it is.

    They are complex numbers, whose arithmetic is many times quicker than that of Qt's points.
    """

    length: int
    points: list[tuple[complex, complex, float]]


def _shore(corners: list[complex], stride: int) -> _Shore:
    line = _rounded(corners)
    count, points = len(line), []
    for index in range(0, count, stride):
        along = line[(index + 3) % count] - line[index - 3]
        points.append((line[index], -1j * along / abs(along), math.tau * index / count))
    return _Shore(count, points)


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
        stride = min(3, math.ceil(len(following) / _FINE_CORNERS))
        self._shores: list[_Shore] = []
        """The sea's, and that of each lagoon."""
        while following:
            corner, corners = min(following), []
            while corner in following:
                corners.append(complex(corner[0] * HALF_WIDTH, corner[1] * RADIUS / 2))
                corner = following.pop(corner)
            self._shores.append(_shore(corners, stride))
        self._swells: dict[tuple[int, int], list[float]] = {}
        self._paths: dict[tuple[float, float, int], QPainterPath] = {}

    def path(self, offset: float = 0, rough: float = 1, variant: int = 0) -> QPainterPath:
        """The coast moved `offset` out to sea. Each `variant` has its own bays and capes."""
        key = (offset, rough, variant)
        if key not in self._paths:
            path = self._paths[key] = QPainterPath()
            for number, shore in enumerate(self._shores):
                swells = zip(shore.points, self._swell(number, variant), strict=True)
                grown = (at + out * (offset + swell * rough) for (at, out, _), swell in swells)
                path.addPath(_closed([QPointF(at.real, at.imag) for at in grown]))
        return self._paths[key]

    def _swell(self, number: int, variant: int) -> list[float]:
        """How far each point of that shore juts out."""
        if (number, variant) not in self._swells:
            shore, dice = self._shores[number], random.Random(f"{self.name}{variant}")
            swell = [0.0] * len(shore.points)
            for length, height in ((31, 2.6), (19, 2.0), (11, 1.3), (6, 0.7)):
                waves = round(shore.length / length) + (dice.random() < 0.5)
                phase = dice.random() * math.tau
                swell = [
                    so_far + height * math.sin(angle * waves + phase)
                    for so_far, (_, _, angle) in zip(swell, shore.points, strict=True)
                ]
            self._swells[number, variant] = swell
        return self._swells[number, variant]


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
