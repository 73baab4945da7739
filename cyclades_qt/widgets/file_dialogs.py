"""Choosing a file of one kind, to open or to write."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cyclades_qt.widgets import dialogs
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.names import isolated

PathTaker = Callable[[Path], object]


@dataclass(frozen=True)
class FileDialogs:
    """A new file gets the first of the `suffixes`. They begin in the folder of the file `near`."""

    parent: QWidget
    kind: str
    suffixes: tuple[str, ...]
    near: Path | None

    def _dialog(self, title: str, then: PathTaker) -> QFileDialog:
        home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self.parent, title, str(self.near.parent) if self.near else home)
        patterns = " ".join(f"*{it}" for it in self.suffixes)
        dialog.setNameFilters([f"{self.kind} ({patterns})", tr("All files") + " (*)"])
        # Qt's own translations lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("File type:"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        return dialog

    def choose_to_open(self, title: str, then: PathTaker) -> None:
        dialog = self._dialog(title, then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def choose_to_write(self, title: str, name: str, then: PathTaker) -> None:
        suffix = self.suffixes[0]

        def chosen(typed: Path) -> None:
            # Some systems' dialogs add a suffix only after they have asked about replacing a file.
            whole = typed.suffix.lower() in self.suffixes or typed.exists()
            path = typed if whole else typed.with_name(typed.name + suffix)
            if path != typed and path.exists():
                text = tr("{file} exists already. Replace it?").format(file=isolated(path.name))
                dialogs.confirm(self.parent, text, tr("Replace"), lambda: then(path))
            else:
                then(path)

        dialog = self._dialog(title, chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(
            (re.sub(r'[<>:"/\\|?*]', "", name).strip(". ") or tr("Cyclades")) + suffix
        )
        dialog.open()
