"""What this computer knows of the table that a save comes from. All of it blocks."""

from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue

from msgspec.structs import replace

from cyclades_qt.profile.copies import Copy, goes_on_from, list_copies
from cyclades_server.client.asking import count_players
from cyclades_server.client.persons import person_folders
from cyclades_server.protocol.requests import CreateTable
from cyclades_server.storage import Save, load_autosave
from cyclades_server.storage.autosaves import hosted_now, locked_autosaves


def _copies(data_dir: Path) -> Iterator[Copy]:
    for folder in person_folders(data_dir):
        yield from list_copies(folder)


def is_still_played(data_dir: Path, table: CreateTable, leaving: str) -> bool:
    """Whether the game that a new table would resume goes on, with others, at its own table.

    To play it on beside that would show what its players may not know. `leaving` is the id of the
    table that this window is about to leave.
    """
    hosted = [save for name, save in hosted_now(data_dir) if name not in (leaving, table.autosave)]
    copies = [copy for copy in _copies(data_dir) if _has_other_people(copy)]
    if not (hosted or copies):
        return False
    save = table.save or load_autosave(data_dir, table.autosave or "")
    save = before_the_last_move(save)
    return any(goes_on_from(live, save) for live in hosted) or any(
        goes_on_from(copy.save, save) and _playing(copy) > (copy.guest.table == leaving)
        for copy in copies
    )


def before_the_last_move(save: Save) -> Save:
    """Without the steps that the seat which moved last may have taken back since."""
    steps = len(save.history)
    while steps > 1 and save.history[steps - 1].seat == save.history[-1].seat:
        steps -= 1
    return replace(save, history=save.history[:steps])


def _has_other_people(copy: Copy) -> bool:
    return sum(not seat.bot for seat in copy.save.seats) > len(copy.guest.seats)


def _playing(copy: Copy) -> int:
    answer: SimpleQueue[int] = SimpleQueue()
    count_players(answer.put, copy.guest.address, copy.guest.table)
    return answer.get()


def known_password(data_dir: Path, save: Save) -> str:
    """The hash of the password that the save's table had, if that was hosted or typed here."""
    typed = ((copy.save, copy.guest.password) for copy in _copies(data_dir))
    for sources in (typed, locked_autosaves(data_dir)):
        for game, password in sources:
            if password and goes_on_from(game, save):
                return password
    return ""
