"""The games that windows have played on this computer.

Each is a journal, with an earlier copy beside it: an ordinary save from the start of a cycle.
"""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from cyclades_server.engine import Position
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import is_absent
from cyclades_server.storage.journal import Journal, journal_ids, take_lock
from cyclades_server.storage.save import Save, SavedSeat
from cyclades_server.storage.save_file import SUFFIX, read_save


class Autosave(Struct, frozen=True):
    """`damaged` says that the journal is damaged, and this is its earlier copy."""

    id: str
    name: str
    seats: list[SavedSeat]
    cycle: int
    saved: datetime
    finished: bool
    position: Position
    in_use: bool
    damaged: bool


def autosave_folder(data_dir: Path) -> Path:
    return data_dir / "autosaves"


def list_autosaves(data_dir: Path, limit: int = 50) -> list[Autosave]:
    """The newest games first. Only those that are returned are read."""
    folder = autosave_folder(data_dir)
    try:
        tables = {*journal_ids(folder), *journal_ids(folder, SUFFIX)}
    except SaveError:
        return []
    journals = [Journal(folder, table, shared=True) for table in tables]
    found: list[Autosave] = []
    for journal in sorted(journals, key=_modified, reverse=True):
        if len(found) == limit:
            break
        try:
            save, damaged = _read(journal)
        except SaveError:
            continue
        found.append(
            Autosave(
                id=journal.id,
                name=save.name,
                seats=save.seats,
                cycle=save.position.cycle,
                saved=save.saved,
                finished=save.finished,
                position=save.position,
                in_use=_in_use(journal),
                damaged=damaged,
            )
        )
    return found


def load_autosave(data_dir: Path, autosave: str) -> Save:
    """The game as a save, even while a window plays it. Raises `SaveError`."""
    return _read(Journal(autosave_folder(data_dir), autosave))[0]


def delete_autosave(data_dir: Path, autosave: str) -> None:
    """Raises `SaveError`, with the code "in_use" while a window plays that game."""
    journal = Journal(autosave_folder(data_dir), autosave, shared=True)
    journal.claim(0.2)
    journal.delete()


def fall_back(journal: Journal, problem: SaveError) -> Save:
    """The earlier copy of a journal that has this problem, or else the problem is raised."""
    if problem.code not in ("newer", "unreadable") and not is_absent(journal.earlier_copy):
        return read_save(journal.earlier_copy)
    raise problem


def _read(journal: Journal) -> tuple[Save, bool]:
    try:
        save = journal.read().save()
    except SaveError as problem:
        return fall_back(journal, problem), True
    return (save, False) if save else (fall_back(journal, SaveError("empty")), True)


def _modified(journal: Journal) -> float:
    for path in (journal.path, journal.earlier_copy):
        try:
            return path.stat().st_mtime
        except OSError:
            continue
    return 0


def _in_use(journal: Journal) -> bool:
    try:
        take_lock(journal.lock_path).release()
    except SaveError as error:
        return error.code == "in_use"
    return False
