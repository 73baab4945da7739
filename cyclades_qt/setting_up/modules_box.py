"""The rules modules as table options: a switch for each, with a line about it."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cyclades_qt.style import theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import column, heading, label, row
from cyclades_server.engine import Layout, Options
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.terms import modules


class ModulesBox(QWidget):
    """The modules' switches. One that the board rules out stays ticked, but is not `chosen`."""

    def __init__(self) -> None:
        super().__init__()
        self.words = modules()
        self.boxes = {
            name: forms.check_box(f"module_{name}", tr(it.title)) for name, it in self.words.items()
        }
        self._notes = {name: label("", 12, theme.MUTED, wrap=True) for name in self.words}
        self._unfit: set[str] = set()
        choices = row(spacing=18)
        for name, note in self._notes.items():
            note.setAlignment(Qt.AlignmentFlag.AlignTop)
            note.setMinimumSize(190, 3 * note.fontMetrics().lineSpacing())
            choices.addLayout(column(self.boxes[name], note, spacing=2), 1)
        self.setLayout(column(heading(tr("Modules")), choices))

    def show_board(self, layout: Layout) -> None:
        self._unfit = {name for name in self.words if not allowed(modules=(name,), layout=layout)}
        for name, box in self.boxes.items():
            text = tr(self.words[name].summary)
            self._notes[name].setText(
                tr("This board is too small for it.") if name in self._unfit else text
            )
            box.setAccessibleDescription(self._notes[name].text())
            box.setEnabled(name not in self._unfit)

    def ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.isChecked()]

    def chosen(self, layout: Layout) -> tuple[str, ...]:
        return tuple(name for name in self.ticked() if allowed(modules=(name,), layout=layout))

    def summary(self) -> list[str]:
        unfit = tr("{module}: not on this board")
        return [
            (unfit if name in self._unfit else "{module}").format(module=tr(self.words[name].title))
            for name in self.ticked()
        ]


def allowed(**options: Any) -> bool:
    """Whether these fields of `Options` go together: a board may be too small for the others."""
    try:
        Options(**options)
    except ValueError:
        return False
    return True
