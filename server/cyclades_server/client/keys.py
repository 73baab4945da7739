"""What one window keeps between runs: the table it is at, and the keys that servers insist on.

Each open link locks a key file of its own. The secret in it returns the seats that version 0.1
took, and is the identity of a link that keeps apart. A folder that cannot be written only costs
memory of them. A file that cannot be read raises `SaveError`, for without it a link would be a
stranger's, or trust any server. A later release's key file is left to that release.
"""

import hmac
import logging
import secrets
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec

from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import read_json, write_json
from cyclades_server.storage.journal import take_lock

log = logging.getLogger(__name__)
_MOST_WINDOWS = 16
_MOST_SEATS = 200
_VERSION = 2


class _KeyFile(msgspec.Struct):
    """A window's keys. `seats` has the address of each unfinished table where it has a seat."""

    secret: str = msgspec.field(default_factory=lambda: secrets.token_hex(32))
    address: str | None = None
    table: str | None = None
    interrupted: bool = False
    seats: dict[str, str] = {}
    version: int = 1


class Keys:
    """The keys of one link to `address`. With no folder they last as long as this object.

    Of several windows' key files, the one with a seat at the table `wanted` is taken first. To
    `borrow` it is to read it without locking or changing it.
    """

    def __init__(
        self, data_dir: Path | None, address: str, wanted: str = "", borrow: bool = False
    ) -> None:
        self._address = address
        self._file = _KeyFile()
        self._path: Path | None = None
        self._lock = ExitStack()
        self._pin_path: Path | None = None
        self.pin: str | None = None
        if data_dir is not None:
            self._pin_path = data_dir / "keys" / "pins.json"
            self.pin = self._pins().get(address)
            self._take_file(data_dir, wanted, borrow)

    def _take_file(self, data_dir: Path, wanted: str, borrow: bool) -> None:
        def claim(file: _KeyFile) -> tuple[bool, ...]:
            was_here = file.address == self._address
            seated = self._address in file.seats.values()
            return wanted in file.seats, seated, was_here and file.table is not None, was_here

        for path, file in sorted(_key_files(data_dir), key=lambda it: claim(it[1]), reverse=True):
            if borrow:
                self._file = file
                return
            try:
                lock = take_lock(path.with_suffix(".lock"))
            except SaveError:
                continue
            with lock:
                self._file = read_json(path, _KeyFile, version=_VERSION) or _KeyFile()
                self._lock = lock.pop_all()
            self._path = path
            self._file.version = _VERSION
            _write(path, self._file)
            return

    @property
    def is_first(self) -> bool:
        return self._path is not None and self._path.stem == "0"

    @property
    def secret(self) -> str:
        return self._file.secret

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
            with or_forgotten(self._pin_path):
                _write(self._pin_path, self._pins() | {self._address: fingerprint})

    def _pins(self) -> dict[str, str]:
        return (self._pin_path and read_json(self._pin_path, dict[str, str])) or {}

    def close(self) -> None:
        self._path = None
        self._lock.close()


def interrupted_address(data_dir: Path) -> str | None:
    """The server at whose table a window was when it ended, until a link to it fails."""
    for path, file in _key_files(data_dir, all_needed=False):
        if file.interrupted:
            with suppress(SaveError), take_lock(path.with_suffix(".lock")):
                return file.address
    return None


def window_secrets(data_dir: Path) -> list[str]:
    return [file.secret for file in _stored_keys(data_dir, all_needed=True).values() if file]


def seated_addresses(data_dir: Path) -> list[str]:
    """Where a token that was made for an address has a seat."""
    files = _key_files(data_dir, all_needed=False)
    return sorted({at for _, file in files for at in file.seats.values()})


def forget_seats(data_dir: Path, addresses: Collection[str]) -> None:
    for path, file in _key_files(data_dir, all_needed=False):
        kept = {table: at for table, at in file.seats.items() if at not in addresses}
        if kept != file.seats:
            file.seats = kept
            _write(path, file)


def token_for_address(secret: str, address: str) -> str:
    """The token that version 0.1 took its seats with. It is of no use at another address."""
    return hmac.new(secret.encode(), address.encode(), "sha256").hexdigest()


def _stored_keys(data_dir: Path, all_needed: bool) -> dict[Path, _KeyFile | None]:
    """None stands for a file that is missing or damaged, and so free to be made anew."""
    stored = {}
    for number in range(_MOST_WINDOWS):
        path = data_dir / "keys" / f"{number}.json"
        try:
            stored[path] = read_json(path, _KeyFile, version=_VERSION)
        except SaveError as error:
            if all_needed and error.code != "newer":
                raise
    return stored


def _key_files(data_dir: Path, all_needed: bool = True) -> list[tuple[Path, _KeyFile]]:
    return [(path, file or _KeyFile()) for path, file in _stored_keys(data_dir, all_needed).items()]


def _write(path: Path | None, value: _KeyFile | dict[str, str]) -> None:
    if path is not None:
        with or_forgotten(path):
            write_json(path, value)


@contextmanager
def or_forgotten(what: object) -> Iterator[None]:
    """A failure to store something is only logged."""
    try:
        yield
    except SaveError as error:
        log.warning("%s will not outlast this run: %s", what, error)
