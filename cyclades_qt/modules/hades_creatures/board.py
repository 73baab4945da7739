"""Whose income an island under Cerberus is."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cyclades_qt.game_view.board.looks import Look
from cyclades_qt.game_view.board.pieces import BoardLooks, Placed
from cyclades_qt.style import paint, theme
from cyclades_server.engine import Position
from cyclades_server.presenter.modules.hades_creatures.wording import seized
from cyclades_server.presenter.text.players import Players


@dataclass(frozen=True)
class Taker(Look):
    """An arrow from the prosperity on an island's label to the emblem of the city that gets it."""

    layer = 8
    city: str
    size: float

    def bounds(self) -> QRectF:
        return QRectF(-2, -self.size / 2 - 2, 1.5 * self.size + 4, self.size + 4)

    def paint(self, painter: QPainter) -> None:
        half = self.size / 2
        paint.style(painter, theme.GOLD, theme.NIGHT, 1.5)
        painter.drawPolygon([QPointF(0, -0.7 * half), QPointF(half, 0), QPointF(0, 0.7 * half)])
        paint.emblem(painter, QRectF(half, -half, self.size, self.size), self.city)


class CreaturesLooks(BoardLooks):
    def amend(self, placed: Placed, position: Position, players: Players) -> None:
        if taken := seized(position):
            seat, island = taken
            label, at = placed["label", island]
            bounds = label.bounds()
            taker = Taker(players[seat].city, bounds.height() - 4)
            placed["taker", island] = taker, at + QPointF(bounds.right(), 0)
