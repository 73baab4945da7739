"""A board as a file on disk."""

import os
from pathlib import Path

from cyclades_server.engine import Layout, read_layout, write_layout
from cyclades_server.engine.boards.file import MOST_MEGABYTES
from cyclades_server.storage.files import read_bytes, write_atomically


def read_board(path: str | os.PathLike[str]) -> Layout:
    """Raises `SaveError` if the file cannot be read, and `BadLayout` for what is in it."""
    return read_layout(read_bytes(Path(path), MOST_MEGABYTES))


def write_board(path: str | os.PathLike[str], layout: Layout) -> None:
    """Write atomically: on `SaveError` the old file is whole."""
    write_atomically(Path(path), write_layout(layout).encode())
