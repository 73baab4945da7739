"""The offering order, under the gods."""

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.engine import Position
from cyclades_server.i18n import tr
from cyclades_server.presenter.panels import offering_order, order_title
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.tips import tip


class OrderTrack(Canvas):
    """The markers still to be placed or, during the turns, the next cycle's order."""

    def __init__(self, position: Position, players: Players) -> None:
        super().__init__()
        self._position, self._players = position, players
        self.setFixedHeight(50)

    def show_position(self, position: Position, players: Players) -> None:
        self._position, self._players = position, players
        self.setAccessibleName(order_title(self._position))
        cities = [players[seat].city_name for seat in position.order]
        self.setAccessibleDescription(names.listing(cities))
        self.update()

    def slot_point(self, from_end: int) -> QPoint:
        """The middle of a slot, counted from the last, which is 0."""
        count = len(offering_order(self._position))
        return QPoint(round(self.width() * (count - from_end - 0.5) / count), 35)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        title = QRectF(2, 0, rect.width(), 18)
        paint.text(
            painter,
            title,
            order_title(self._position),
            theme.font(14, bold=True, serif=True),
            theme.GOLD,
        )
        rule = tr("Whoever acts last in a cycle offers first in the next.")
        self.tips.append((title, tip("", rule)))
        slots = offering_order(self._position)
        paint.style(painter, None, theme.LINE, 2)
        painter.drawLine(self.slot_point(0), self.slot_point(len(slots) - 1))
        for index, seat in enumerate(slots):
            face = paint.square(QPointF(self.slot_point(len(slots) - 1 - index)), 29)
            if seat is None:
                paint.disc(painter, paint.inset(face, 2), theme.NIGHT, theme.LINE)
                paint.text(painter, face, str(index + 1), theme.font(13), theme.FAINT, paint.CENTRE)
            else:
                paint.emblem(painter, face, self._players[seat].city)
                self.tips.append((face, tip(self._players[seat].title)))
