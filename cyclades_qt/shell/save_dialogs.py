"""Choosing, reading and writing save files, with a message for whatever goes wrong."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from cyclades_qt.i18n import tr
from cyclades_qt.shell.window import MainWindow
from cyclades_qt.text import server
from cyclades_qt.text.names import isolated
from cyclades_qt.widgets import dialogs
from cyclades_server.storage import SUFFIX, Save, SaveError, read_save, write_save


def _dialog(window: MainWindow, title: str, then: Callable[[Path], object]) -> QFileDialog:
    recent = window.settings.recent
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(window, title, str(recent[0].parent) if recent else documents)
    dialog.setNameFilters([tr("Cyclades saves") + f" (*{SUFFIX} *.json)", tr("All files") + " (*)"])
    # Qt's own translations lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("File type:"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def choose_to_open(window: MainWindow, then: Callable[[Path], object]) -> None:
    dialog = _dialog(window, tr("Open a save"), then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_write(window: MainWindow, name: str, then: Callable[[Path], object]) -> None:
    def chosen(typed: Path) -> None:
        # Some systems' dialogs add a suffix only after they have asked about replacing a file.
        path = typed if typed.suffix or typed.exists() else typed.with_name(typed.name + SUFFIX)
        if path != typed and path.exists():
            text = tr("{file} exists already. Replace it?").format(file=isolated(path.name))
            dialogs.confirm(window, text, tr("Replace"), lambda: then(path))
        else:
            then(path)

    dialog = _dialog(window, tr("Save the game"), chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile((re.sub(r'[<>:"/\\|?*.]', "", name).strip() or tr("Cyclades")) + SUFFIX)
    dialog.open()


def read(window: MainWindow, path: Path) -> Save | None:
    try:
        save = read_save(path)
    except SaveError as error:
        text = tr("{file} cannot be opened.").format(file=isolated(path.name))
        dialogs.tell(window, f"{text}\n\n{server.save_error(error)}")
        return None
    window.settings.remember_file(path)
    return save


def write(window: MainWindow, path: Path, save: Save) -> bool:
    try:
        write_save(path, save)
    except SaveError as error:
        text = tr("The game was not saved as {file}. Any file of that name is as it was.")
        dialogs.tell(
            window, f"{text.format(file=isolated(path.name))}\n\n{server.save_error(error)}"
        )
        return False
    window.settings.remember_file(path)
    return True
