"""Errors and games in a few words of English that are safe to print."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from cyclades_server.engine import Position
from cyclades_server.protocol.messages import SeatInfo
from cyclades_server.protocol.names import NOT_TEXT
from cyclades_server.storage import SavedSeat, SaveError


def printable(text: str) -> str:
    """Text from a file or the network, with nothing left that a terminal would obey."""
    return NOT_TEXT.sub(lambda found: ascii(found[0])[1:-1], text)


class CommandError(click.ClickException):
    """What ends a command, in one line that may quote a file or the network."""

    def __init__(self, problem: object) -> None:
        super().__init__(printable(str(problem)))


@contextmanager
def about(subject: object) -> Iterator[None]:
    """A file's error ends the command, with the name of what it concerns."""
    try:
        yield
    except SaveError as error:
        raise CommandError(f"{subject}: {error}") from None


def check_new(path: Path, force: bool) -> None:
    """Ends a command that would replace a file unasked."""
    if path.exists() and not force:
        raise CommandError(f"{path} exists; give another name, or --force to replace it")


def seat_name(seat: SavedSeat | SeatInfo) -> str:
    return seat.city.title() + (f" ({printable(seat.name)})" if seat.name else "")


def progress(position: Position, seats: Sequence[SavedSeat | SeatInfo]) -> str:
    if position.to_move is None:
        winners = " and ".join(seat_name(seats[seat]) for seat in position.winners)
        return f"{winners} won in cycle {position.cycle}"
    waiting = seat_name(seats[position.to_move])
    return f"Cycle {position.cycle}, {position.phase}: {waiting} to move"
