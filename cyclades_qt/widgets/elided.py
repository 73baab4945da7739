"""One line of somebody's own text, cut short rather than allowed to widen the window."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.presenter.text.tips import tip


class Elided(Canvas):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setText(text)

    def text(self) -> str:
        return self.accessibleName()

    def setText(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setToolTip(tip("", text))
        self.setAccessibleDescription(text)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 24)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.text(painter, rect.adjusted(6, 0, 0, 0), self.text(), theme.font(13))
