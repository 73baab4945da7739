"""The coach's words under the banner, and the arrow that points at what to click."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPolygonF

from cyclades_qt import paint, theme
from cyclades_qt.prompts.model import Key
from cyclades_qt.table.view import TableView
from cyclades_qt.widgets.basics import Button, column, row
from cyclades_qt.widgets.canvas import Canvas

_ARROW = ((0, 0), (17, -21), (7, -21), (7, -42), (-7, -42), (-7, -21), (-17, -21))
_SIZE = 124


class Coach(Canvas):
    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.text = ""
        self._progress = 0.0
        self._buttons = buttons
        layout = row(None, column(None, *buttons, None, spacing=3))
        layout.setContentsMargins(0, 2, 14, 6)
        self.setLayout(layout)
        self.setFixedHeight(88)

    def say(self, text: str, progress: float) -> None:
        self.text, self._progress = text, progress
        self.setAccessibleName(text)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rect = rect.adjusted(6, 0, -6, -4)
        paint.box(painter, rect, 10, theme.IVORY)
        paint.medallion(painter, QRectF(rect.left() + 9, 11, 58, 58), "philosopher")
        right = min(button.x() for button in self._buttons if button.isVisible()) - 10
        words = QRectF(QPointF(rect.left() + 78, 3), QPointF(right, rect.bottom() - 8))
        paint.fitted(painter, words, self.text, theme.font(15), theme.INK)
        done = QRectF(rect.left() + 10, rect.bottom() - 6, (rect.width() - 20) * self._progress, 3)
        paint.box(painter, done, 1.5, theme.CLAY)


class Arrow(Canvas):
    """Bobs beside whatever stands for a key, wherever that has moved to."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.key: Key | None = None
        self._table = table
        self._beat = 0
        self._angle = 0
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._follow)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(_SIZE, _SIZE)
        self.hide()

    def point_at(self, key: Key | None) -> None:
        self.key = key
        self.setVisible(key is not None)
        if key is not None:
            self._timer.start()
            self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.key is None:
            self._timer.stop()

    def _follow(self) -> None:
        found = self._table.locate(self.key) if self.key else None
        if found is None or self.key is None:
            return
        widget, point = found
        # From below at the top of the board, where the coach's words are; otherwise from above.
        below = self.key[0] == "card" or (self.key[0] == "place" and point.y() < 110)
        self._angle = 180 if below else 0
        reach = 24 if self.key[0] == "place" else widget.height() // 2 - 2
        tip = widget.mapTo(self._table, point) + QPoint(0, reach if below else -reach)
        self._beat += 1
        self.move(tip - self.rect().center())
        self.raise_()
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.center())
        painter.rotate(self._angle)
        painter.translate(0, -5 - 5 * math.sin(self._beat / 4))
        paint.style(painter, "#ffd84d", theme.INK, 2.5)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _ARROW]))
