"""The fields that the set-up screen and the lobby share."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.basics import label
from cyclades_qt.widgets.wheel import pass_wheel_on
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, terms
from cyclades_server.protocol import NAME_LENGTH
from cyclades_server.protocol.names import shortened, tidied


def combo(name: str, accessible: str, items: Mapping[str, str] | Mapping[int, str]) -> QComboBox:
    box = QComboBox()
    pass_wheel_on(box)
    box.setObjectName(name)
    box.setAccessibleName(accessible)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for value, text in items.items():
        box.addItem(text, value)
    return box


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def check_box(name: str, text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    return box


class _AtMost(QValidator):
    """A limit of length. Qt's own counts an emoji as two characters, and may cut it in half."""

    def __init__(self, limit: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._limit = limit

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        fitted = shortened(text, self._limit) if len(text) > self._limit else text
        return QValidator.State.Acceptable, fitted, cursor


def entry(name: str, accessible: str, text: str = "", limit: int = NAME_LENGTH) -> QLineEdit:
    line = QLineEdit()
    line.setValidator(_AtMost(limit, line))
    line.setText(shortened(text, limit))
    line.setCursorPosition(0)
    line.setObjectName(name)
    line.setAccessibleName(accessible)
    line.setPlaceholderText(accessible)
    return line


def typed(line: QLineEdit) -> str:
    """A name, without what came along when it was pasted. Empty if nothing of it can be seen."""
    return " ".join(tidied(line.text()).split())


def when_retyped(line: QLineEdit, then: Callable[[str], object]) -> None:
    """Pass on the text once the player has finished changing it."""

    def finished() -> None:
        if line.isModified():
            line.setModified(False)
            then(line.text())

    line.editingFinished.connect(finished)


def city_combo(name: str) -> QComboBox:
    box = combo(name, tr("City"), {city: names.city(city) for city in theme.CITIES})
    box.setIconSize(QSize(22, 22))
    for index, city in enumerate(theme.CITIES):
        picture = paint.emblem_pixmap(city, 22)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Disabled)
        box.setItemIcon(index, icon)
    return box


def players_combo() -> QComboBox:
    return combo("players", tr("Players"), {n: tr("%n player(s)", "", n) for n in range(2, 6)})


def shuffle_box() -> QCheckBox:
    return check_box("shuffle_seats", tr(terms.SHUFFLED))


def form(*rows: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setLabelAlignment(paint.LEFT)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in rows:
        caption = label(text)
        caption.setMinimumSize(130, 30)
        layout.addRow(caption, field)
    return layout
