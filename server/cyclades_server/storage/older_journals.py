"""The `Setup` line as versions 1 and 2 of the journal have it, and what it is today."""

from msgspec import Struct

from cyclades_server.engine import Options
from cyclades_server.storage.orders import Orders
from cyclades_server.storage.save import City
from cyclades_server.storage.seats import SeatKind, SeatStatus, TableSeat
from cyclades_server.storage.setup import Setup, Wait
from cyclades_server.storage.table_terms import Pace, Terms

_SAME_IN_A_SEAT = ("name", "level", "was", "ready", "left", "orders", "orders_cycle", "missed")
_SAME_IN_A_SETUP = (
    *("name", "options", "owner", "password", "bot_pause", "start_when_full", "from_save"),
    *("started", "rematch", "shuffle_seats", "wait"),
)


class _OlderSeat(Struct):
    city: City
    kind: SeatKind
    name: str = ""
    level: str | None = None
    token: str | None = None
    ready: bool = False
    left: bool = False
    was: str = ""
    kept: bool = False
    resigned: str | None = None
    missed: int = 0
    orders: Orders | None = None
    orders_cycle: int = 0

    def upgraded(self) -> TableSeat:
        states: dict[SeatKind, SeatStatus] = {
            "open": "reserved" if self.token else "kept" if self.kept else "free",
            "person": "covered" if self.level else "taken",
            "bot": "resigned" if self.resigned else "bot",
        }
        same = {name: getattr(self, name) for name in _SAME_IN_A_SEAT}
        return TableSeat(self.city, states[self.kind], person=self.token or self.resigned, **same)


class OlderSetup(Struct, tag="Setup"):
    name: str
    seats: list[_OlderSeat]
    options: Options
    owner: str
    password: str | None = None
    turn_seconds: float = 0
    hints: bool = True
    bot_pause: float = 0
    start_when_full: bool = False
    from_save: bool = False
    started: bool = False
    rematch: str | None = None
    pace: Pace = "live"
    shuffle_seats: bool = False
    unrated: bool = False
    wait: Wait | None = None

    def upgraded(self, over: bool) -> Setup:
        """A game was then rated unless something spoiled it. One that goes on is rated no more."""
        seats = [seat.upgraded() for seat in self.seats]
        people = {seat.person for seat in seats if seat.state in ("taken", "resigned")} - {None}
        rated = over and len(people) == len(seats) and not (self.unrated or self.from_save)
        terms = Terms(self.pace, self.turn_seconds, self.hints, self.password is not None, rated)
        same = {name: getattr(self, name) for name in _SAME_IN_A_SETUP}
        return Setup(seats=seats, terms=terms, opener=self.owner, **same)
