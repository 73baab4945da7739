"""What a client keeps between runs: its secret, the table it is at, and the keys it has pinned.

Each open link locks a key file of its own, so two windows on one computer are two people, and a
window that restarts finds its seats again. A folder that cannot be written only costs memory of
them.
"""

import hmac
import logging
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import decode_text, keep_copy, read_bytes, write_atomically
from cyclades_server.storage.journal import take_lock

if TYPE_CHECKING:
    from filelock import FileLock

log = logging.getLogger(__name__)
T = TypeVar("T")
_MOST_WINDOWS = 16
_MOST_SEATS = 200
_VERSION = 2


class _KeyFile(msgspec.Struct):
    """`seats` has the address of each table where this secret has an unfinished game's seat."""

    secret: str = msgspec.field(default_factory=lambda: secrets.token_hex(32))
    address: str | None = None
    table: str | None = None
    interrupted: bool = False
    seats: dict[str, str] = {}
    version: int = 1


class Keys:
    """The keys of one link to `address`. With no folder they last as long as this object.

    Of several windows' key files, the one with a seat at the table `wanted` is taken first.
    """

    def __init__(self, data_dir: Path | None, address: str, wanted: str = "") -> None:
        self._address = address
        self._file = _KeyFile()
        self._path: Path | None = None
        self._lock: FileLock | None = None
        self._pin_path: Path | None = None
        self.pin: str | None = None
        if data_dir is not None:
            self._pin_path = data_dir / "keys" / "pins.json"
            self.pin = self._pins().get(address)
            self._take_file(data_dir, wanted)

    def _take_file(self, data_dir: Path, wanted: str) -> None:
        def claim(file: _KeyFile) -> tuple[bool, ...]:
            was_here = file.address == self._address
            seated = self._address in file.seats.values()
            return wanted in file.seats, seated, was_here and file.table is not None, was_here

        for path, _ in sorted(_key_files(data_dir), key=lambda it: claim(it[1]), reverse=True):
            try:
                self._lock = take_lock(path.with_suffix(".lock"))
            except SaveError:
                continue
            self._path, self._file = path, _read(path, _KeyFile) or _KeyFile()
            self._file.version = _VERSION
            _write(path, self._file)
            return

    @property
    def token(self) -> str:
        """Different for each address, so one server learns nothing that opens seats at another."""
        return hmac.new(self._file.secret.encode(), self._address.encode(), "sha256").hexdigest()

    @property
    def table(self) -> str | None:
        return self._file.table if self._file.address == self._address else None

    def remember_table(self, table: str | None) -> None:
        file = self._file
        if table != self.table or (table and not file.interrupted):
            file.address, file.table, file.interrupted = self._address, table, table is not None
            _write(self._path, file)

    def remember_seat(self, table: str, held: bool) -> None:
        """Unlike the table that a link is at, a seat is remembered after the link has closed."""
        seats = self._file.seats
        if held != (table in seats):
            others = [it for it in seats.items() if it[0] != table][-_MOST_SEATS:]
            self._file.seats = dict(others + [(table, self._address)] * held)
            _write(self._path, self._file)

    def give_up(self) -> None:
        """The server cannot be reached, so stop offering it. A later link still rejoins."""
        if self.table and self._file.interrupted:
            self._file.interrupted = False
            _write(self._path, self._file)
        self.close()

    def remember_pin(self, fingerprint: str) -> None:
        if fingerprint != self.pin:
            self.pin = fingerprint
            _write(self._pin_path, self._pins() | {self._address: fingerprint})

    def _pins(self) -> dict[str, str]:
        return (self._pin_path and _read(self._pin_path, dict[str, str])) or {}

    def close(self) -> None:
        self._path = None
        if self._lock is not None:
            self._lock.release()


def interrupted_address(data_dir: Path) -> str | None:
    """The server at whose table a window was when it ended, until a link to it fails."""
    for path, file in _key_files(data_dir):
        if file.interrupted:
            try:
                take_lock(path.with_suffix(".lock")).release()
            except SaveError:
                continue
            return file.address
    return None


def _key_files(data_dir: Path) -> list[tuple[Path, _KeyFile]]:
    paths = [data_dir / "keys" / f"{number}.json" for number in range(_MOST_WINDOWS)]
    return [(path, _read(path, _KeyFile) or _KeyFile()) for path in paths]


def _read(path: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(decode_text(read_bytes(path, 1)), type=kind)
    except (SaveError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _write(path: Path | None, value: _KeyFile | dict[str, str]) -> None:
    """A file that cannot be understood may still hold a secret, so a copy of it is kept."""
    if path is None:
        return
    try:
        if path.exists() and _read(path, type(value)) is None:
            log.error(
                "%s is damaged, and is kept as %s", path, keep_copy(path, read_bytes(path, 1))
            )
        write_atomically(path, msgspec.json.encode(value), 0o600)
    except (SaveError, OSError) as error:
        log.warning("%s will not outlast this run: %s", path, error)
