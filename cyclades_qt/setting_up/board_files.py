"""Choosing, reading and writing board files, with a message for whatever goes wrong."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cyclades_qt.widgets.file_dialogs import FileDialogs
from cyclades_server.engine import BadLayout, Layout, read_layout
from cyclades_server.engine.boards.file import MOST_MEGABYTES
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import faults, server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.storage import SaveError
from cyclades_server.storage.files import decode_text, read_bytes


class Unreadable(Exception):
    """A board file cannot be opened. Its text is for the player."""


def file_dialogs(parent: QWidget, near: Path | None) -> FileDialogs:
    return FileDialogs(parent, tr("Cyclades boards"), (".json",), near)


def is_meant_as_board(path: Path) -> bool:
    """Whether it has a board file's keys, however broken it is."""
    try:
        text = decode_text(read_bytes(path, MOST_MEGABYTES))
    except SaveError:
        return False
    return "metropolis_plots" in text and "cyclades-save" not in text


def read(path: Path, reader: Callable[[bytes], Layout] = read_layout) -> Layout:
    try:
        return reader(read_bytes(path, MOST_MEGABYTES))
    except SaveError as error:
        cause = server.save_error(error)
    except BadLayout as error:
        cause = faults.refusal(error)
    text = tr("{file} cannot be opened.").format(file=isolated(path.name))
    raise Unreadable(f"{text}\n\n{cause}")
