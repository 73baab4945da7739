"""A guest's copies of the games that others host, so that none is lost with its host.

Each is an ordinary save with one more key, `guest`, which says where the game is played.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.engine.history import Step
from cyclades_server.engine.terms import Seat
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import decode_text, read_bytes, write_atomically, write_error
from cyclades_server.storage.save import Save
from cyclades_server.storage.save_file import MOST_MEGABYTES, SUFFIX, decode_save

_UNHEARD_STEPS = 3
"""By how much two guests' copies may differ, if the host vanished between telling them."""


class Guest(Struct, frozen=True, omit_defaults=True):
    """Where a game is played, and the seats that this person has there.

    `password` is a hash of the table's, if it was typed here. A copy is `ahead` if it was set aside
    with steps that its server has lost; its `table` is then no table's id.
    """

    address: str
    table: str
    seats: tuple[Seat, ...]
    password: str = ""
    ahead: bool = False


class Copy(Struct, frozen=True):
    guest: Guest
    save: Save


class _Extra(Struct):
    guest: Guest


class CopyFile:
    """The copy of one table's game, as it follows that game. Its methods raise `SaveError`."""

    def __init__(self, data_dir: Path, table: str) -> None:
        self._data_dir, self._table = data_dir, table
        self._last: Copy | None = None

    def set_aside_if_ahead(self, history: list[Step], seq: int) -> int:
        """Keep the copy for good if the server has gone back. Returns how many steps it lost."""
        last = self._last = self._last or self._stored()
        lost = _lost_steps(last.save.history, history, seq) if last else 0
        if last and lost:
            name = f"{self._table} {last.save.saved.isoformat()} {len(last.save.history)}"
            guest = replace(last.guest, table=name, ahead=True)
            write_copy(self._data_dir, Copy(guest, last.save))
            self._last = Copy(last.guest, replace(last.save, history=[]))
        return lost

    def _stored(self) -> Copy | None:
        try:
            return _read(self._data_dir, _path(self._data_dir, self._table))
        except SaveError as error:
            if error.code in ("unreadable", "newer"):
                raise
            return None

    def replace(self, copy: Copy, seq: int) -> int:
        """`seq` is the server's. Returns as `set_aside_if_ahead` does."""
        lost = self.set_aside_if_ahead(copy.save.history, seq)
        if self._last and not copy.guest.password:
            copy = Copy(replace(copy.guest, password=self._last.guest.password), copy.save)
        write_copy(self._data_dir, copy)
        self._last = copy
        return lost


def _lost_steps(known: list[Step], now: list[Step], seq: int) -> int:
    pairs = enumerate(zip(known, now, strict=False))
    same = next((at for at, (old, new) in pairs if old.events != new.events), len(now))
    missing = known[same:]
    # Only one seat's steps can be taken back, and each undo uses up a number.
    undone = len({step.seat for step in missing}) == 1 and seq > missing[-1].seq
    return 0 if undone else len(missing)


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


def _read(data_dir: Path, path: Path) -> Copy:
    data = read_bytes(path, MOST_MEGABYTES)
    save = decode_save(data)
    try:
        guest = msgspec.json.decode(decode_text(data), type=_Extra).guest
    except msgspec.DecodeError as error:
        raise SaveError("malformed", detail=str(error)) from None
    if max(guest.seats, default=0) >= len(save.seats) or path != _path(data_dir, guest.table):
        raise SaveError("malformed", detail="it is not the copy that its name says")
    others = [index for index in range(len(save.seats)) if index not in guest.seats]
    # Copies of 0.2 do not say whose gold is a secret.
    if not save.hidden and any(not save.seats[index].bot for index in others):
        save = save.under(save.terms, others)
    return Copy(guest, save)


def list_copies(data_dir: Path) -> list[Copy]:
    """A file that cannot be read is left out, and left alone."""
    copies = []
    for path in (data_dir / "copies").glob(f"*{SUFFIX}"):
        with suppress(SaveError):
            copies.append(_read(data_dir, path))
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
