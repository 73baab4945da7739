"""Where everything lies in the scene. Coasts are grown from an island's cells and its name."""

import math
import random
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from cyclades_qt.style.paint import square
from cyclades_server.engine import BOARDS, Board

RADIUS = 60.0
HALF_WIDTH = RADIUS * math.sqrt(3) / 2
PLOT = 39.0
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
"""A cell's corners, clockwise, in half widths and half radii: whole numbers, so they match."""


def _point(x: float, y: float) -> QPointF:
    return QPointF(x * HALF_WIDTH, y * RADIUS / 2)


def hexagon(centre: QPointF, scale: float = 1.0) -> QPainterPath:
    return _closed([centre + _point(x, y) * scale for x, y in _CORNERS])


def distance(a: QPointF, b: QPointF) -> float:
    return math.hypot(a.x() - b.x(), a.y() - b.y())


def _closed(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


@dataclass(frozen=True)
class Slots:
    """Where an island's pieces stand. `site` frames the plots that a metropolis covers."""

    troops: QPointF
    figure: QPointF
    label: QPointF
    plots: tuple[QPointF, ...]
    site: QRectF
    metropolis: QRectF


class Coast:
    """An island's outline, which can be drawn at any distance inland or out to sea."""

    def __init__(self, name: str, cells: list[tuple[int, int]]) -> None:
        self._name = name
        edges = {
            ((x + a[0], 3 * row + a[1]), (x + b[0], 3 * row + b[1]))
            for x, row in cells
            for a, b in zip(_CORNERS, _CORNERS[1:] + _CORNERS[:1], strict=True)
        }
        following = {start: end for start, end in edges if (end, start) not in edges}
        corners = [min(following)]
        while following[corners[-1]] != corners[0]:
            corners.append(following[corners[-1]])
        points = [_point(*corner) for corner in corners]
        for cut in (0.2, 0.25, 0.25, 0.25):
            points = [
                a + (b - a) * share
                for a, b in zip(points, points[1:] + points[:1], strict=True)
                for share in (cut, 1 - cut)
            ]
        self._points = points
        self._paths: dict[tuple[float, float, int], QPainterPath] = {}

    def path(self, offset: float = 0, rough: float = 1, variant: int = 0) -> QPainterPath:
        """The coast moved `offset` out to sea. Each `variant` has its own bays and capes."""
        key = (offset, rough, variant)
        if key not in self._paths:
            self._paths[key] = self._grow(offset, rough, variant)
        return self._paths[key]

    def _grow(self, offset: float, rough: float, variant: int) -> QPainterPath:
        points, count = self._points, len(self._points)
        dice = random.Random(f"{self._name}{variant}")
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


class Geometry:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.centres = {cell: _point(x, 3 * row) for cell, (x, row) in board.cells.items()}
        self.coasts = {
            name: Coast(name, [board.cells[cell] for cell in island.cells])
            for name, island in board.islands.items()
        }
        self.slots = {name: self._slots(name) for name in board.islands}
        self._places = {cell: name for name, it in board.islands.items() for cell in it.cells}
        extent = QPolygonF(list(self.centres.values())).boundingRect()
        self.bounds = extent.adjusted(-RADIUS - 4, -RADIUS - 22, RADIUS + 4, RADIUS + 8)

    def _slots(self, name: str) -> Slots:
        island = self.board.islands[name]
        cells = [self.centres[cell] for cell in island.cells]
        if len(cells) == 1:
            # The army keeps to the western shore, and leaves the island to the metropolis.
            plot = cells[0] + QPointF(17, -10)
            return Slots(
                troops=cells[0] + QPointF(-36, -2),
                figure=cells[0] + QPointF(-44, -58),
                label=cells[0] + QPointF(0, 39),
                plots=(plot,),
                site=square(plot, PLOT + 8),
                metropolis=square(plot + QPointF(4, -12), 88),
            )
        camp = cells.pop()
        # The metropolis takes the cell nearest to all the others.
        town = min(cells, key=lambda cell: round(sum(distance(cell, it) for it in [*cells, camp])))
        cells.remove(town)
        step = QPointF(PLOT / 2 + 2.5, 0)
        site = QRectF(0, 0, 2 * PLOT + 13, PLOT + 8)
        site.moveCenter(town)
        return Slots(
            troops=camp + QPointF(-6, -13),
            figure=camp + QPointF(40, -30),
            label=camp + QPointF(0, 35),
            plots=(town - step, town + step, *cells),
            site=site,
            metropolis=square(town + QPointF(0, -12), 110),
        )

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
        cell = min(self.centres, key=lambda name: distance(self.centres[name], point))
        if distance(self.centres[cell], point) > RADIUS:
            return None
        return self._places.get(cell, cell)

    def plot_at(self, island: str, point: QPointF) -> int | None:
        for index, centre in enumerate(self.slots[island].plots):
            if square(centre, PLOT + 3).contains(point):
                return index
        return None


@cache
def geometry(players: int) -> Geometry:
    return Geometry(BOARDS[players])
