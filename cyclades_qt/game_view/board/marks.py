"""Looks that are no piece of the game: lights, pointers, routes, dice and passing pictures."""

import cmath
import math
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from cyclades_qt.game_view.board.looks import ORIGIN, Border, IslandLabel, Look
from cyclades_qt.style import art, fonts, paint, theme

_RINGS = ("plot", "chosen_plot", "new_plot", "cursor", "fault")
"""The lights that are a ring on top of the pieces."""


@dataclass(frozen=True)
class Pointer(Look):
    """Marks a lit island or stack, whose glow alone is easy to miss."""

    layer, side = 9, 40

    def paint(self, painter: QPainter) -> None:
        corners = ((0, 13), (-16, -12), (0, -5), (16, -12))
        paint.style(painter, "#ffffff", theme.NIGHT, 2.5)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))


@dataclass(frozen=True)
class Swords(Look):
    """Marks a place that would have to be fought for."""

    layer, side = 9, 56

    def paint(self, painter: QPainter) -> None:
        # A burst, since on a disc the swords would pass for Sparta's emblem.
        rays = [cmath.rect(18 if ray % 2 else 26, ray * math.tau / 20) for ray in range(20)]
        paint.style(painter, "#ffb02e", theme.INK, 1.6)
        painter.drawPolygon(QPolygonF([QPointF(ray.real, ray.imag) for ray in rays]))
        art.draw(painter, "swords", paint.square(ORIGIN, 26), theme.INK, "#ffb02e")


@dataclass(frozen=True)
class Tag(Look):
    """A few signs on a pill, after a city's emblem if it has one."""

    layer = 10
    text: str
    colour: str
    city: str | None = None
    under_names: bool = False

    @property
    def depth(self) -> float:
        return IslandLabel.layer - 0.1 if self.under_names else self.layer

    def bounds(self) -> QRectF:
        width = paint.text_width(self.text, fonts.sized(22, bold=True)) + 22 + 30 * bool(self.city)
        return QRectF(-width / 2, -18, width, 36)

    def paint(self, painter: QPainter) -> None:
        pill = paint.inset(self.bounds(), 2)
        paint.box(painter, pill, 16, theme.NIGHT, self.colour, 3)
        if self.city:
            paint.emblem(painter, QRectF(pill.left() + 2, -14, 28, 28), self.city)
            pill.setLeft(pill.left() + 26)
        paint.text(painter, pill, self.text, fonts.sized(22, bold=True), self.colour, paint.CENTRE)


@dataclass(frozen=True)
class Worth(Look):
    """What choosing a place would bring: a row of pictures, each with its figure."""

    layer = 10
    items: tuple[tuple[str, str], ...]
    size: int
    """Of the letters, as for an island's name."""

    def _widths(self) -> list[float]:
        font = fonts.sized(self.size, bold=True)
        return [self.size * 1.4 + paint.text_width(figure, font) for _, figure in self.items]

    def bounds(self) -> QRectF:
        width, height = sum(self._widths()) + 12, self.size + 14
        return QRectF(-width / 2, -height / 2, width, height)

    def paint(self, painter: QPainter) -> None:
        pill, side = paint.inset(self.bounds(), 1.5), self.size * 1.1
        paint.box(painter, pill, 9, theme.IVORY, theme.NIGHT, 2)
        left, font = pill.left() + 6, fonts.sized(self.size, bold=True)
        for (picture, figure), width in zip(self.items, self._widths(), strict=True):
            tile = QRectF(left, -side / 2, side, side)
            art.draw(painter, picture, tile, theme.BRONZE, theme.IVORY)
            words = QRectF(left + side + 1, pill.top(), width, pill.height())
            paint.text(painter, words, figure, font, theme.INK)
            left += width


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
        "new_plot": ("#ffffff", 0, 2.5),
        "chosen": ("#ffffff", 80, 6),
        "pointed": ("#ffffff", 46, 0),
        "closed": ("#1a0f2e", 110, 0),
        "changed": ("#ffffff", 24, 2),
        "lost": ("#ff5533", 22, 3),
        "hint": (theme.GOOD, 90, 5),
        "fault": ("#ff5533", 70, 4),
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
        if self.tone in ("cursor", "attack", "changed", "lost"):
            paint.dashes(painter, 2, 2.2)
        painter.drawPath(self.path)


@dataclass(frozen=True)
class Route(Look):
    """The way that a move would take."""

    layer = 5
    points: tuple[QPointF, ...]
    colour: str = theme.GOLD
    on_top: bool = False

    @property
    def depth(self) -> float:
        return IslandLabel.layer - 0.2 if self.on_top else self.layer

    def bounds(self) -> QRectF:
        return paint.inset(QPolygonF(self.points).boundingRect(), -14)

    def paint(self, painter: QPainter) -> None:
        for colour, width in ((theme.faded(theme.NIGHT, 190), 11), (self.colour, 7)):
            paint.style(painter, None, colour, width)
            paint.dashes(painter, 0.01, 16 / width)
            painter.drawPolyline(self.points)
        paint.disc(painter, paint.square(self.points[-1], 20), self.colour, theme.NIGHT, 2.5)
