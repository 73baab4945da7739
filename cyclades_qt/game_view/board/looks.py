"""How each thing on the board is drawn.

A look is a frozen value, so the scene can tell what changed by comparing two of them. It paints
around the origin, except for those that follow a coast.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from cyclades_qt.game_view.board.geometry import PLOT, Coast
from cyclades_qt.i18n import tr
from cyclades_qt.style import art, paint, theme

ORIGIN = QPointF()


class Look(ABC):
    layer: ClassVar[int]

    @property
    def depth(self) -> float:
        return self.layer

    @abstractmethod
    def bounds(self) -> QRectF: ...

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...


@dataclass(frozen=True)
class Border(Look):
    layer = 1
    coast: Coast
    city: str

    def bounds(self) -> QRectF:
        return self.coast.path(8).boundingRect()

    def paint(self, painter: QPainter) -> None:
        keyline = theme.faded(theme.emblem_ink(self.city), 200)
        for colour, width in ((keyline, 8.5), (theme.CITIES[self.city], 6)):
            paint.style(painter, None, colour, width)
            painter.drawPath(self.coast.path(1))


@dataclass(frozen=True)
class Site(Look):
    layer = 2
    width: float
    height: float

    def bounds(self) -> QRectF:
        return QRectF(-self.width / 2 - 2, -self.height / 2 - 22, self.width + 4, self.height + 24)

    def paint(self, painter: QPainter) -> None:
        frame = QRectF(-self.width / 2, -self.height / 2, self.width, self.height)
        paint.box(painter, frame, 8, theme.faded("#3b3413", 70), "#ffd970", 2)
        crest = paint.square(QPointF(0, frame.top() - 9), 22)
        art.draw(painter, "metropolis_mark", crest.translated(1, 1), "#4a3a10", "#4a3a10")
        art.draw(painter, "metropolis_mark", crest, "#ffd970", "#4a3a10")


@dataclass(frozen=True)
class Plot(Look):
    layer = 3

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, PLOT + 8)

    def paint(self, painter: QPainter) -> None:
        rect = paint.square(ORIGIN, PLOT - 2)
        paint.style(painter, theme.faded("#f3e7c0", 70), theme.faded("#fff8e0", 200), 1.4)
        paint.dashes(painter, 2.5, 3)
        painter.drawRoundedRect(paint.inset(rect, 2), 5, 5)


@dataclass(frozen=True)
class Building(Look):
    layer = 4
    kind: str

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, PLOT + 8)

    def paint(self, painter: QPainter) -> None:
        rect = paint.square(ORIGIN, PLOT - 1)
        paint.box(painter, rect.translated(1.5, 3), 6, theme.faded(theme.INK, 110))
        paint.building(painter, rect, self.kind)


@dataclass(frozen=True)
class Metropolis(Look):
    layer = 4
    city: str
    size: float

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, self.size * 1.4)

    def paint(self, painter: QPainter) -> None:
        glow = QRadialGradient(ORIGIN, self.size * 0.7)
        glow.setColorAt(0.35, theme.faded("#ffe9a3", 220))
        glow.setColorAt(1, theme.faded("#ffe9a3", 0))
        paint.disc(painter, self.bounds(), glow)
        rect = paint.square(ORIGIN, self.size)
        art.draw(painter, "metropolis", rect, owner=theme.CITIES[self.city])


@dataclass(frozen=True)
class Units(Look):
    """A stack of troops or fleets."""

    layer = 6
    city: str
    count: int
    on_land: bool

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, 96)

    def paint(self, painter: QPainter) -> None:
        if self.on_land:
            paint.disc(painter, QRectF(-22, 20, 44, 12), theme.faded(theme.INK, 70))
            rect, corner = paint.square(QPointF(0, -6), 70), QPointF(-31, -8)
        else:
            paint.disc(painter, QRectF(-38, 20, 76, 15), theme.faded("#e8fbff", 46))
            rect, corner = paint.square(QPointF(0, -5), 80), QPointF(31, -27)
        paint.unit(painter, rect, self.city, self.on_land)
        if self.on_land or self.count > 1:
            paint.badge(painter, paint.square(corner, 28), self.count)


@dataclass(frozen=True)
class Label(Look):
    """An island's name, with its owner's emblem and its prosperity."""

    layer = 7
    name: str
    city: str | None
    prosperity: int

    _HEIGHT = 27

    def _widths(self) -> tuple[float, float, float]:
        name = paint.text_width(self.name, theme.font(17, serif=True)) + 1
        yields = 36 + 12 * len(str(self.prosperity)) if self.prosperity else 8
        return (29 if self.city else 9), name, yields

    def bounds(self) -> QRectF:
        width = sum(self._widths())
        return QRectF(-width / 2 - 1, -self._HEIGHT / 2 - 2, width + 2, self._HEIGHT + 4)

    def paint(self, painter: QPainter) -> None:
        lead, name, _ = self._widths()
        rect, side = self.bounds().adjusted(1, 2, -1, -2), self._HEIGHT
        paint.box(painter, rect, side / 2, theme.faded(theme.NIGHT, 215))
        if self.city:
            paint.emblem(painter, QRectF(rect.left(), rect.top(), side, side), self.city)
        words = QRectF(rect.left() + lead, rect.top(), name, side)
        paint.text(painter, words, self.name, theme.font(17, serif=True))
        if self.prosperity:
            tag = QRectF(QPointF(words.right() + 4, rect.top()), rect.bottomRight())
            paint.prosperity(painter, tag, self.prosperity)


@dataclass(frozen=True)
class Figure(Look):
    """A creature on an island, with its buyer's emblem and the cycle it leaves in, if later."""

    layer = 8
    creature: str
    city: str
    leaves: int | None

    SIZE = 50

    def bounds(self) -> QRectF:
        return QRectF(-72, -48, 144, 80)

    def paint(self, painter: QPainter) -> None:
        rect = paint.square(ORIGIN, self.SIZE)
        paint.disc(painter, rect.translated(1, 3), theme.faded(theme.INK, 110))
        paint.medallion(painter, rect, self.creature)
        paint.emblem(painter, paint.square(QPointF(21, 15), 22), self.city)
        words = tr("until cycle {n}").format(n=self.leaves) if self.leaves else tr("leaves soon")
        font = theme.font(14, bold=True)
        width = min(142, paint.text_width(words, font) + 12)
        tag = QRectF(-width / 2, -41, width, 20)
        paint.box(painter, tag, 9, theme.PALE_CLAY, theme.INK, 1.2)
        paint.text(painter, tag, words, font, theme.INK, paint.CENTRE)


@dataclass(frozen=True)
class TradeRoute(Look):
    layer = 7

    def bounds(self) -> QRectF:
        return QRectF(-21, -12, 42, 24)

    def paint(self, painter: QPainter) -> None:
        paint.prosperity(painter, self.bounds(), 1)


@dataclass(frozen=True)
class Kraken(Look):
    layer = 6

    def bounds(self) -> QRectF:
        return paint.square(ORIGIN, 104)

    def paint(self, painter: QPainter) -> None:
        whirl = QRadialGradient(ORIGIN, 52)
        for stop, colour, alpha in ((0, "#d9c4ff", 235), (0.7, "#8f6fd0", 190), (1, "#3a2470", 0)):
            whirl.setColorAt(stop, theme.faded(colour, alpha))
        paint.disc(painter, self.bounds(), whirl)
        art.draw(painter, "kraken", paint.square(ORIGIN, 76), "#24103f", "#d9c4ff")
