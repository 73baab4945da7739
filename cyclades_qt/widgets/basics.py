"""Labels, buttons and boxes in the house style. A label's text is never read as markup."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cyclades_qt.style import theme
from cyclades_qt.widgets.keys import ENTER_KEYS

BoxLayout = TypeVar("BoxLayout", bound=QBoxLayout)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""Of a row or a column. A number is its share of the spare room, and None is empty room."""
Margins = tuple[int, int, int, int]
"""Left, top, right and bottom."""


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


def _fill(layout: BoxLayout, parts: tuple[Part, ...], spacing: int, margins: Margins) -> BoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for entry in parts:
        part, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def row(*parts: Part, spacing: int = 8, margins: Margins = (0, 0, 0, 0)) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margins)


def boxed(layout: QLayout, *margins: int, width: int = 0) -> QWidget:
    """A plain widget around a layout, with a fixed width and with `Margins` if they are given."""
    widget = QWidget()
    if width:
        widget.setFixedWidth(width)
    if margins:
        layout.setContentsMargins(*margins)
    widget.setLayout(layout)
    return widget


def empty(layout: QLayout) -> None:
    """Remove and delete the layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def copy_fields(old: QWidget, new: QWidget) -> None:
    """Give each named field of `new` what its namesake in `old` holds."""
    for field in new.findChildren(QWidget):
        twin = old.findChild(type(field), field.objectName()) if field.objectName() else None
        if isinstance(field, QLineEdit) and isinstance(twin, QLineEdit):
            field.setText(twin.text())
            field.setModified(twin.isModified())
        elif isinstance(field, QCheckBox) and isinstance(twin, QCheckBox):
            field.setChecked(twin.isChecked())
        elif isinstance(field, QComboBox) and isinstance(twin, QComboBox):
            field.setCurrentIndex(field.findData(twin.currentData()))
