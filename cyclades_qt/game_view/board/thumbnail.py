"""A small picture of a position, for the list of games and before a game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from cyclades_qt.game_view.board.geometry import geometry
from cyclades_qt.style import art, paint, theme
from cyclades_server.engine import Position, setup_view


def thumbnail(position: Position, cities: Sequence[str], size: int) -> QPixmap:
    layout = geometry(len(position.players))

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 8, "#14668f")
        scale = 0.96 * size / max(layout.bounds.width(), layout.bounds.height())
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-layout.bounds.center())
        for name, land in position.islands.items():
            colour = "#c9c283" if land.owner is None else theme.CITIES[cities[land.owner]]
            paint.style(painter, colour, "#f7e6b8", 12)
            painter.drawPath(layout.coasts[name].path())
        for space, fleets in position.fleets.items():
            dot = paint.square(layout.centres[space], 52)
            paint.disc(painter, dot, theme.CITIES[cities[fleets.seat]], theme.IVORY, 8)
        for name, land in position.islands.items():
            if land.metropolis:
                centre = layout.slots[name].metropolis.center()
                art.draw(painter, "metropolis", paint.square(centre, 170))

    return art.painted(size, size, draw)


class Preview(QLabel):
    """The board that a game is about to be played on."""

    SIZE = 210

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(paint.CENTRE)
        self.setMinimumHeight(self.SIZE + 8)

    def show_position(self, position: Position, cities: Sequence[str]) -> None:
        self.setPixmap(thumbnail(position, cities, self.SIZE))

    def show_setup(self, cities: Sequence[str]) -> None:
        self.show_position(setup_view(len(cities)).position, cities)
