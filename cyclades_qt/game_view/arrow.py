"""An arrow that points at what to click, for the tutorial and for hints."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPolygonF

from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.presenter.prompts.model import Key

_ARROW = ((0, 0), (17, -21), (7, -21), (7, -42), (-7, -42), (-7, -21), (-17, -21))
_SIZE = 124
_BEATS = 100
"""It bobs for four seconds and then rests, so that a window left alone is idle."""


class Arrow(Canvas):
    """Bobs beside whatever stands for a key, wherever that has moved to."""

    def __init__(self, game_view: GameView) -> None:
        super().__init__(game_view)
        self.key: Key | None = None
        self._game_view = game_view
        self._beat = 0
        self._angle = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._follow)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(_SIZE, _SIZE)
        self.hide()

    def point_at(self, key: Key | None) -> None:
        self.key = key
        self.setVisible(key is not None)
        self._timer.stop()
        if key is not None:
            self._game_view.focus_on(key)
            self._beat = 0
            self._timer.start(40)
            self._follow()

    def _follow(self) -> None:
        found = self._game_view.locate(self.key) if self.key else None
        if found is None or self.key is None:
            return
        widget, point = found
        # From below where it would leave the window, or cover what an offer costs.
        below = (
            self.key[0] == "card"
            or (self.key[0] == "offer" and self.key[2] != 0)
            or (self.key[0] == "place" and point.y() < 110)
        )
        self._angle = 180 if below else 0
        reach = 24 if self.key[0] == "place" else widget.height() // 2 - 2
        tip = widget.mapTo(self._game_view, point) + QPoint(0, reach if below else -reach)
        self._beat = min(self._beat + 1, _BEATS)
        if self._beat == _BEATS:
            self._timer.setInterval(600)
        self.move(tip - self.rect().center())
        self.raise_()
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.center())
        painter.rotate(self._angle)
        painter.translate(0, -5 - 5 * math.sin(self._beat / 4))
        paint.style(painter, "#ffd84d", theme.INK, 2.5)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _ARROW]))
