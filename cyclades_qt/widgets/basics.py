"""Labels, buttons and boxes in the house style. A label's text is never read as markup."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cyclades_qt.style import theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_SAME_KEYS = str.maketrans("КИЬЫУРПШ", "RBMSEHGI")


def shortcut(event: QKeyEvent) -> str:
    """The plain letter or sign that was pressed; on a Russian layout, the Latin one on its key."""
    held = event.modifiers() & (
        Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    )
    printable = Qt.Key.Key_Space < event.key() <= sys.maxunicode
    return chr(event.key()).upper().translate(_SAME_KEYS) if printable and not held else ""


class Button(QPushButton):
    """A push button that Enter presses too. A double click is one press, unless it `repeats`."""

    repeats = False

    def __init__(
        self, text: str, on_click: Callable[[], object], name: str = "", primary: bool = False
    ) -> None:
        super().__init__(literal(text))
        self.setObjectName(name)
        self.setProperty("primary", primary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if primary:
            self.setFont(theme.font(13, bold=True))
        self.clicked.connect(lambda: on_click())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


def literal(text: str) -> str:
    """Text for a button or a menu, where a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", size: int = 13, colour: str = theme.TEXT, wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setFont(theme.font(size))
    result.setStyleSheet(f"QLabel {{ color: {colour}; }}")
    result.setWordWrap(wrap)
    return result


def heading(text: str, size: int = 14, wrap: bool = False) -> QLabel:
    result = label(text, size, theme.GOLD, wrap)
    result.setFont(theme.font(size, bold=True, serif=True))
    return result


def _fill(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: QWidget | QLayout | None, spacing: int = 8) -> QHBoxLayout:
    """The parts side by side; None is a stretch."""
    layout = QHBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def column(*parts: QWidget | QLayout | None, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def boxed(layout: QLayout, *margins: int) -> QWidget:
    """A plain widget around a layout, with left, top, right and bottom margins if given."""
    widget = QWidget()
    if margins:
        layout.setContentsMargins(*margins)
    widget.setLayout(layout)
    return widget


def card(layout: QLayout, margin: int = 20) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def empty(layout: QLayout) -> None:
    """Remove and delete the layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
