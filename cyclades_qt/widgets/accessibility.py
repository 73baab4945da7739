"""What the window says to a screen reader."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QTextDocumentFragment
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def describe_by_tooltip(widget: QWidget, event: QEvent) -> None:
    """Call with every event. Left to itself, Qt would give the tooltip's markup as description."""
    if event.type() == QEvent.Type.ToolTipChange:
        text = QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
        widget.setAccessibleDescription(" ".join(text.split()))
