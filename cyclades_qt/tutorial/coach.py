"""The coach's words, in the banner's place."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.basics import Button, column, row
from cyclades_qt.widgets.canvas import Canvas


class Coach(Canvas):
    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.text = ""
        self._progress = 0.0
        self._buttons = buttons
        for button in buttons:
            # A button that went would leave its place to the next, under a second click.
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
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
        right = min(button.x() for button in self._buttons) - 10
        words = QRectF(QPointF(rect.left() + 78, 3), QPointF(right, rect.bottom() - 8))
        paint.fitted(painter, words, self.text, theme.font(15), theme.INK)
        done = QRectF(rect.left() + 10, rect.bottom() - 6, (rect.width() - 20) * self._progress, 3)
        paint.box(painter, done, 1.5, theme.CLAY)
