"""Looks that are no piece of the game: lights, pointers, routes, dice and passing pictures."""

import cmath
import math
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from cyclades_qt.game_view.board.looks import ORIGIN, Border, Look
from cyclades_qt.style import art, paint, theme

_RINGS = ("plot", "chosen_plot", "cursor")
"""The lights that are a ring on top of the pieces."""


@dataclass(frozen=True)
class Pointer(Look):
    """Marks a lit island or stack, whose glow alone is easy to miss."""

    layer = 9

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, 40)

    def paint(self, painter: QPainter) -> None:
        corners = ((0, 13), (-16, -12), (0, -5), (16, -12))
        paint.style(painter, "#ffffff", theme.NIGHT, 2.5)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))


@dataclass(frozen=True)
class Swords(Look):
    """Marks a place that would have to be fought for."""

    layer = 9

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, 56)

    def paint(self, painter: QPainter) -> None:
        # A burst, since on a disc the swords would pass for Sparta's emblem.
        rays = [cmath.rect(18 if ray % 2 else 26, ray * math.tau / 20) for ray in range(20)]
        paint.style(painter, "#ffb02e", theme.INK, 1.6)
        painter.drawPolygon(QPolygonF([QPointF(ray.real, ray.imag) for ray in rays]))
        art.draw(painter, "swords", paint.square(ORIGIN, 26), theme.INK, "#ffb02e")


@dataclass(frozen=True)
class Die(Look):
    """A side's die beside the fight, with its total once it has fallen."""

    layer = 10
    city: str | None
    face: int
    total: int | None

    def bounds(self) -> QRectF:
        return QRectF(-40, -40, 92, 92)

    def paint(self, painter: QPainter) -> None:
        colour = theme.CITIES[self.city] if self.city else theme.CLAY
        paint.box(painter, paint.square(ORIGIN, 72), 15, colour, theme.IVORY, 2)
        paint.die(painter, paint.square(ORIGIN, 62), self.face)
        if self.total is not None:
            paint.badge(painter, paint.square(QPointF(31, 31), 38), self.total)


@dataclass(frozen=True)
class Artwork(Look):
    layer = 9
    name: str
    size: float
    framed: bool = False

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, self.size)

    def paint(self, painter: QPainter) -> None:
        if self.framed:
            paint.medallion(painter, self.bounds(), self.name)
        else:
            art.draw(painter, self.name, self.bounds())


@dataclass(frozen=True)
class Glow(Look):
    """Light on a place or a plot. No player wears white, so it is never taken for a border."""

    layer = 5
    path: QPainterPath
    tone: str

    _TONES: ClassVar = {
        "marked": (theme.LIT, 56, 4),
        "sea": ("#bff6ff", 62, 2),
        "plot": ("#7ff3ff", 0, 6.5),
        "attack": ("#ff5533", 80, 5),
        "chosen_plot": (theme.GOLD, 0, 8),
        "chosen": ("#ffffff", 80, 6),
        "pointed": ("#ffffff", 46, 0),
        "closed": ("#1a0f2e", 110, 0),
        "hint": (theme.GOOD, 90, 5),
        "cursor": ("#ffffff", 0, 4),
    }

    @property
    def depth(self) -> float:
        """Light on a whole place lies on the ground, so that it does not wash out the buildings."""
        if self.tone in _RINGS:
            return self.layer
        return Border.layer + (0.2 if self.tone == "closed" else 0.5)

    def bounds(self) -> QRectF:
        return paint.inset(self.path.boundingRect(), -10)

    def paint(self, painter: QPainter) -> None:
        colour, alpha, width = self._TONES[self.tone]
        paint.style(painter, theme.faded(colour, alpha))
        painter.drawPath(self.path)
        if not width:
            return
        halo = theme.NIGHT if self.tone in _RINGS else theme.faded(colour, 18 * round(width))
        paint.style(painter, None, halo, 2.6 * width)
        painter.drawPath(self.path)
        paint.style(painter, None, colour, width)
        if self.tone in ("cursor", "attack"):
            paint.dashes(painter, 2, 2.2)
        painter.drawPath(self.path)


@dataclass(frozen=True)
class Route(Look):
    """The way that a move would take."""

    layer = 5
    points: tuple[QPointF, ...]

    def _path(self) -> QPainterPath:
        path = QPainterPath(self.points[0])
        for point in self.points[1:]:
            path.lineTo(point)
        return path

    def bounds(self) -> QRectF:
        return paint.inset(self._path().boundingRect(), -14)

    def paint(self, painter: QPainter) -> None:
        for colour, width in ((theme.faded(theme.NIGHT, 190), 11), (theme.GOLD, 7)):
            paint.style(painter, None, colour, width)
            paint.dashes(painter, 0.01, 16 / width)
            painter.drawPath(self._path())
        paint.disc(painter, paint.square(self.points[-1], 20), theme.GOLD, theme.NIGHT, 2.5)
