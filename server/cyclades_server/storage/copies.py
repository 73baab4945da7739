"""A guest's copies of the games that others host, so that none is lost with its host.

Each is an ordinary save with one more key, `guest`, which says where the game is played.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from cyclades_server.engine.terms import Seat
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import decode_text, read_bytes, write_atomically, write_error
from cyclades_server.storage.save import Save
from cyclades_server.storage.save_file import MOST_MEGABYTES, SUFFIX, decode_save

_UNHEARD_STEPS = 3
"""By how much two guests' copies may differ, if the host vanished between telling them."""


class Guest(Struct, frozen=True):
    """Where a game is played, and the seats that this computer has there."""

    address: str
    table: str
    seats: tuple[Seat, ...]


class Copy(Struct, frozen=True):
    guest: Guest
    save: Save


class _Extra(Struct):
    guest: Guest


def _path(data_dir: Path, table: str) -> Path:
    # The id is the server's word, so it never becomes part of a path.
    return data_dir / "copies" / (hashlib.sha256(table.encode()).hexdigest()[:12] + SUFFIX)


def write_copy(data_dir: Path, copy: Copy) -> None:
    """It takes the place of the last copy from that table. Raises `SaveError`."""
    path = _path(data_dir, copy.guest.table)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(error) from error
    parts = msgspec.structs.asdict(copy.save) | {"guest": copy.guest}
    write_atomically(path, msgspec.json.encode(parts), 0o600)


def list_copies(data_dir: Path) -> list[Copy]:
    """A file that cannot be read is left out, and left alone."""
    copies = []
    for path in (data_dir / "copies").glob(f"*{SUFFIX}"):
        with suppress(SaveError, msgspec.DecodeError):
            data = read_bytes(path, MOST_MEGABYTES)
            save = decode_save(data)
            guest = msgspec.json.decode(decode_text(data), type=_Extra).guest
            seated = all(seat < len(save.seats) for seat in guest.seats)
            if seated and path == _path(data_dir, guest.table):
                copies.append(Copy(guest, save))
    return copies


def delete_copy(data_dir: Path, table: str) -> None:
    with suppress(OSError):
        _path(data_dir, table).unlink()


def goes_on_from(later: Save, earlier: Save) -> bool:
    """Whether one game is the other, resumed at another table."""
    settled = earlier.history[: max(1, len(earlier.history) - _UNHEARD_STEPS)]
    return bool(settled) and [it.events for it in settled] == [
        it.events for it in later.history[: len(settled)]
    ]
