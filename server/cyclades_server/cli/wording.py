"""Games in a few words of English, for the terminal."""

from collections.abc import Sequence

from cyclades_server.engine import Position
from cyclades_server.protocol.messages import SeatInfo
from cyclades_server.protocol.names import NOT_TEXT
from cyclades_server.storage import SavedSeat


def printable(text: str) -> str:
    """Text from a file or the network, with nothing left that a terminal would obey."""
    return NOT_TEXT.sub(lambda found: ascii(found[0])[1:-1], text)


def seat_name(seat: SavedSeat | SeatInfo) -> str:
    return seat.city.title() + (f" ({printable(seat.name)})" if seat.name else "")


def progress(position: Position, seats: Sequence[SavedSeat | SeatInfo]) -> str:
    if position.to_move is None:
        winners = " and ".join(seat_name(seats[seat]) for seat in position.winners)
        return f"{winners} won in cycle {position.cycle}"
    waiting = seat_name(seats[position.to_move])
    return f"Cycle {position.cycle}, {position.phase}: {waiting} to move"
