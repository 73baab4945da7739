"""Questions and messages. None blocks, so the game's messages keep arriving behind them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMessageBox, QWidget

from cyclades_qt.widgets.basics import Button, column, label, row
from cyclades_server.i18n import tr
from cyclades_server.presenter.seats import removal
from cyclades_server.protocol.requests import RemoveMember


def _box(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, tr("Cyclades"), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget, text: str, warning: bool = True) -> QMessageBox:
    box = _box(parent, text, QMessageBox.Icon.Warning if warning else QMessageBox.Icon.NoIcon)
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()
    return box


def confirm(parent: QWidget, text: str, yes: str, then: Callable[[], object]) -> None:
    box = _box(parent, text, QMessageBox.Icon.Question)
    agree = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    agree.setObjectName("yes")
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.finished.connect(lambda: box.clickedButton() is agree and then())
    box.open()


def ask_password(parent: QWidget, text: str, then: Callable[[str], object]) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Password"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinimumWidth(380)
    entry = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=200)
    entry.setAccessibleName(tr("Password"))
    go_on = Button(tr("Join"), dialog.accept, "yes", primary=True)
    go_on.setDefault(True)
    buttons = row(None, Button(tr("Cancel"), dialog.reject), go_on)
    dialog.setLayout(column(label(text, wrap=True), entry, buttons, margins=(16, 16, 16, 16)))
    dialog.accepted.connect(lambda: then(entry.text()))
    dialog.open()


def confirm_removal(
    parent: QWidget, send: Callable[[RemoveMember], None], member: int, name: str
) -> None:
    confirm(parent.window(), removal(name), tr("Remove"), lambda: send(RemoveMember(member)))
