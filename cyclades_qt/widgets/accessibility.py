"""What the window says to a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QTextDocumentFragment
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Announcer:
    """Announces what is on show as it appears, however often it is then shown again."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._shown: Sequence[str] = ()

    def show(self, texts: Sequence[str]) -> None:
        announce(self._widget, " ".join(it for it in texts if it not in self._shown))
        self._shown = texts


def describe_by_tooltip(widget: QWidget, event: QEvent) -> None:
    """Call with every event. Left to itself, Qt would give the tooltip's markup as description."""
    if event.type() == QEvent.Type.ToolTipChange:
        text = QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
        widget.setAccessibleDescription(" ".join(text.split()))
