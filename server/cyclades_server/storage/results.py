"""A server's results: a ledger with one line each.

A game that is there twice counts once, so a write that may have failed can simply be tried again.
"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cyclades_server.storage.ledger import Heading, Ledger
from cyclades_server.storage.setup import Setup


class ResultsOpened(Heading, frozen=True):
    pass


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


ResultLine = Finished | Merged
_LEDGER: Ledger[ResultLine] = Ledger(
    ResultsOpened(1), msgspec.json.Decoder(ResultsOpened | ResultLine)
)


def finished(table: str, setup: Setup, winners: tuple[int, ...], at: datetime) -> Finished:
    won = setup.winners_among(winners)
    seats = [
        Finisher(
            seat.title,
            seat.person,
            seat.level if seat.state == "bot" else None,
            index in won,
            seat.state == "resigned",
        )
        for index, seat in enumerate(setup.seats)
    ]
    return Finished(table, setup.name, at.replace(microsecond=0), seats, setup.terms.rated)


def read_results(path: Path) -> list[ResultLine]:
    """Raises `SaveError` if the file is there but cannot be read."""
    return _LEDGER.read(path).whole


def append_results(path: Path, results: list[ResultLine]) -> None:
    """When it returns they are synced. Raises `SaveError`."""
    _LEDGER.append(path, results)
