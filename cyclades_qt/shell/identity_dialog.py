"""Carrying the player's identity to another computer, and taking it in there."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from cyclades_qt.i18n import tr
from cyclades_qt.style import theme
from cyclades_qt.text import server
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_server.storage import SaveError
from cyclades_server.storage.identity import export_identity, import_identity


class IdentityDialog(QDialog):
    imported = Signal()

    def __init__(self, parent: QWidget, data_dir: Path) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.setWindowTitle(tr("Play from another computer"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedWidth(560)
        self._entry = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1_000_000)
        self._entry.setObjectName("identity")
        self._entry.setAccessibleName(tr("Paste your identity here"))
        self._entry.setPlaceholderText(self._entry.accessibleName())
        self.outcome = label(wrap=True)
        self.outcome.setMinimumHeight(40)
        out = tr(
            "Servers know you by a secret that this computer keeps. Copy it, and take it in on "
            "your other computer: both then have your seats and your rating. "
            "Whoever has it can play as you, so show it to nobody."
        )
        into = tr("Take in only your own identity: the seats that this computer holds pass to it.")
        take = Button(tr("Take it in"), self._import, "import")
        layout = column(
            heading(tr("To another computer"), 17),
            label(out, wrap=True),
            row(Button(tr("Copy my identity"), self._export, "export"), None),
            heading(tr("From another computer"), 17),
            label(into, wrap=True),
            row(self._entry, take),
            self.outcome,
            row(None, Button(tr("Close"), self.reject, "close")),
            spacing=10,
        )
        layout.setContentsMargins(18, 16, 18, 16)
        self.setLayout(layout)
        self.resize(self.width(), self.heightForWidth(self.width()))
        take.setDefault(True)

    def _say(self, text: str, colour: str = theme.GOOD) -> None:
        self.outcome.setText(text)
        self.outcome.setStyleSheet(f"color: {colour}")

    def _export(self) -> None:
        try:
            QApplication.clipboard().setText(export_identity(self._data_dir))
        except SaveError as error:
            self._say(server.save_error(error), theme.DANGER)
        else:
            self._say(tr("Copied. Paste it into this same dialog on the other computer."))

    def _import(self) -> None:
        try:
            import_identity(self._data_dir, self._entry.text())
        except SaveError as error:
            self._say(server.save_error(error), theme.DANGER)
        else:
            self._entry.clear()
            self._say(tr("Done. Your games on servers will appear under My games."))
            self.imported.emit()
