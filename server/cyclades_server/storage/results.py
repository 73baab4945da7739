"""A server's record of finished games: one line each, only ever appended to.

A line that is damaged is passed over and left in the file, and a game that is there twice counts
once, so a write that may have failed can simply be tried again.
"""

import logging
import os
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cyclades_server.storage import files, records
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.records import Setup

log = logging.getLogger(__name__)
_VERSION = 1
_MOST_MEGABYTES = 1024


class ResultsOpened(Struct, tag=True):
    version: int


class Finisher(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat at the end: a person's `token`, as a hash, or else a bot's `level`."""

    name: str
    token: str | None = None
    level: str | None = None
    won: bool = False
    resigned: bool = False


class Finished(Struct, frozen=True, tag=True):
    table: str
    name: str
    at: Annotated[datetime, Meta(tz=True)]
    seats: list[Finisher]
    rated: bool


class Merged(Struct, frozen=True, tag=True):
    """The games so far of the token `old` are those of the person who now has `new`."""

    old: str
    new: str


Result = Finished | Merged
_decoder: msgspec.json.Decoder[ResultsOpened | Result] = msgspec.json.Decoder(
    ResultsOpened | Result
)


def finished(table: str, setup: Setup, winners: tuple[int, ...], at: datetime) -> Finished:
    seats = []
    for index, seat in enumerate(setup.seats):
        name = seat.name or seat.city.title()
        if seat.kind == "person":
            seats.append(Finisher(name, seat.token, won=index in winners))
        elif seat.resigned:
            seats.append(Finisher(name, seat.resigned, resigned=True))
        else:
            seats.append(Finisher(name, level=seat.level, won=index in winners))
    rated = not (setup.from_save or setup.unrated or setup.has_doubled_person)
    return Finished(table, setup.name, at.replace(microsecond=0), seats, rated)


def read_results(path: Path) -> list[Result]:
    """Raises `SaveError` if the file is there but cannot be read."""
    try:
        data = files.read_bytes(path, _MOST_MEGABYTES)
    except SaveError as error:
        if error.code == "not_found":
            return []
        raise
    results: list[Result] = []
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        try:
            result = _decoder.decode(line) if records.has_checksum(line) else None
        except msgspec.DecodeError:
            result = None
        if isinstance(result, ResultsOpened):
            if result.version > _VERSION:
                raise SaveError("newer", version=result.version)
        elif result is not None:
            results.append(result)
        elif line.strip():
            log.warning("line %d of %s is damaged, and is passed over", number, path)
    return results


def append_results(path: Path, results: list[Result]) -> None:
    """When it returns they are synced. Raises `SaveError`."""
    try:
        with open(path, "a+b", opener=_open_privately) as file:
            if size := file.tell():
                file.seek(size - 1)
                start = b"" if file.read(1) == b"\n" else b"\n"
            else:
                start = records.encode(ResultsOpened(_VERSION))
            files.write_all(file.fileno(), start + b"".join(map(records.encode, results)))
            files.sync(file.fileno())
    except OSError as error:
        raise files.write_error(error) from error
    if not size:
        files.sync_folder(path.parent)


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
