"""A widget that paints itself and explains its parts on hover."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from cyclades_qt.style import art
from cyclades_qt.widgets.accessibility import describe_by_tooltip


class Canvas(QWidget):
    """A painted widget. `draw` may list in `tips` the tooltip for each rectangle."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tips: list[tuple[QRectF, str]] = []

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        self.tips = []
        with QPainter(self) as painter:
            painter.setRenderHints(art.HINTS)
            self.draw(painter, QRectF(self.rect()))

    def event(self, event: QEvent) -> bool:
        describe_by_tooltip(self, event)
        if event.type() == QEvent.Type.ToolTip and show_tip(self, self.tips, event):
            return True
        return super().event(event)


def show_tip(widget: QWidget, tips: list[tuple[QRectF, str]], event: QEvent) -> bool:
    """Answer a tooltip event if it falls on one of the rectangles."""
    if isinstance(event, QHelpEvent):
        for rect, text in tips:
            if rect.contains(event.pos()):
                QToolTip.showText(event.globalPos(), text, widget, rect.toRect())
                return True
    return False
