"""Choosing, reading and writing save files, with a message for whatever goes wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cyclades_qt.shell.window import MainWindow
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.file_dialogs import FileDialogs
from cyclades_qt.widgets.waiting import when_read
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.storage import SUFFIX, Save, SaveError, read_save, write_save


def file_dialogs(window: MainWindow) -> FileDialogs:
    near = next(iter(window.settings.recent), None)
    return FileDialogs(window, tr("Cyclades saves"), (SUFFIX, ".json"), near)


def read(window: MainWindow, path: Path, then: Callable[[Save], object]) -> None:
    def take(save: Save) -> None:
        window.settings.remember_file(path)
        then(save)

    def refuse(error: SaveError) -> None:
        text = tr("{file} cannot be opened.").format(file=isolated(path.name))
        dialogs.tell(window, f"{text}\n\n{server.save_error(error)}")

    when_read(window, partial(read_save, path), take, refuse)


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
