"""The owner changes a table's terms, options and size, but not behind anybody's back."""

from msgspec.structs import replace

from cyclades_server.protocol import requests as ask
from cyclades_server.storage import CITIES
from cyclades_server.storage.records import SeatRecord
from cyclades_server.storage.table_terms import Terms
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table import policy
from cyclades_server.tables.table.table import Table


def configure(table: Table, member: Member, request: ask.Configure, hashed: str | None) -> None:
    """`hashed` is the hash of the request's password, if it has one."""
    policy.require_owner(table.people, member)
    setup, seats = table.setup, table.setup.seats
    terms = _terms(table, request)
    players, options = request.players or len(seats), request.options or setup.options
    shuffled = setup.shuffle_seats if request.shuffle_seats is None else request.shuffle_seats
    other_game = (players, options) != (len(seats), setup.options)
    if other_game:
        if table.match is not None:
            raise Denied("already_started" if setup.started else "fixed_by_save")
        policy.require_fit(options, players)
        policy.require_features(options, terms.pace, *table.people.members)
        seats = _resized(seats, players)
    amended = other_game or terms != setup.terms or shuffled != setup.shuffle_seats
    if amended and not (setup.started and _only_more_time(setup.terms, terms)):
        if policy.require_consent(table.people, member):
            setup.start_when_full = False
        for seat in seats:
            seat.ready &= seat.token == member.token
    setup.seats, setup.options, setup.shuffle_seats, setup.terms = seats, options, shuffled, terms
    if request.password is not None:
        setup.password, setup.terms = hashed, replace(terms, locked=hashed is not None)
    if request.bot_pause is not None:
        setup.bot_pause = request.bot_pause


def _terms(table: Table, request: ask.Configure) -> Terms:
    setup, terms = table.setup, table.setup.terms
    if request.hints and not terms.hints:
        if terms.rated:
            raise Denied("no_hints")
        if setup.hidden:
            raise Denied("fixed_by_save")
    if request.hints is not None:
        terms = replace(terms, hints=request.hints)
    if request.turn_seconds not in (None, terms.turn_seconds):
        if setup.started and (terms.pace == "days" or terms.rated):
            # The owner could put off a deadline of their own.
            raise Denied("already_started")
        terms = replace(terms, turn_seconds=request.turn_seconds)
    return terms


def _only_more_time(before: Terms, after: Terms) -> bool:
    """That costs nobody anything, so a game under way allows it."""
    longer = not after.turn_seconds or after.turn_seconds >= before.turn_seconds > 0
    return longer and after.hints == before.hints


def _resized(seats: list[SeatRecord], players: int) -> list[SeatRecord]:
    seats = seats.copy()
    for kind in ("open", "bot"):
        for index in reversed(range(len(seats))):
            if len(seats) > players and seats[index].kind == kind:
                del seats[index]
    if len(seats) > players:
        raise Denied("seat_taken")
    cities = [city for city in CITIES if all(seat.city != city for seat in seats)]
    return seats + [SeatRecord(city, "open") for city in cities[: players - len(seats)]]
