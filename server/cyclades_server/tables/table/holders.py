"""A seat changes hands without a claim: by resignation, a new token or the operator's word."""

from collections.abc import Collection

from cyclades_server.protocol import requests as ask
from cyclades_server.storage import records
from cyclades_server.storage.records import SeatRecord, Setup
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table.seating import drop_void_claims
from cyclades_server.tables.table.table import Table


def resign(table: Table, member: Member, request: ask.Resign) -> None:
    if table.phase != "playing":
        raise Denied("not_started" if table.phase == "lobby" else "game_over")
    seats = [it for it in table.people.seats_of(member.token) if request.seat in (None, it)]
    if not seats:
        raise Denied("not_seated")
    for index in seats:
        seat = table.setup.seats[index]
        table.notify("resigned", index)
        bot = SeatRecord(seat.city, "bot", seat.name, "normal", resigned=member.token)
        table.setup.seats[index] = bot
    if not (member.trusted or table.people.seats_of(member.token)):
        _disown(table.setup, member.token)


def pass_on(table: Table, old: Collection[str], new: str) -> bool:
    """Whatever the `old` tokens hold here becomes that of the `new`. Whether there was any."""
    setup, before = table.setup, records.encode(table.setup)
    for seat in setup.seats:
        seat.token = new if seat.token in old else seat.token
        seat.resigned = new if seat.resigned in old else seat.resigned
    setup.owner = new if setup.owner in old else setup.owner
    return records.encode(setup) != before


def give_back(table: Table, seat: SeatRecord, token: str) -> None:
    """The operator's word: the seat is this token's, under the name that it has."""
    setup = table.setup
    lost, seat.token, seat.kept = seat.token, token, False
    if lost == setup.owner and not any(it.token == lost for it in setup.seats):
        setup.owner = token
    if seat.kind == "open":
        seat.kind, seat.name, seat.ready = "person", seat.name or seat.city.title(), True
    drop_void_claims(table)


def release(table: Table, token: str) -> bool:
    """Nobody waits for a barred person: their seats open, or a bot covers. Whether any did."""
    setup = table.setup
    held = [at for at, seat in enumerate(setup.seats) if seat.token == token]
    if table.phase == "finished" or not (held or setup.owner == token):
        return False
    for index in held:
        seat = setup.seats[index]
        if not setup.started:
            setup.seats[index] = seat.vacated()
        elif not seat.level:
            seat.level = "normal"
            table.notify("covered", index)
    _disown(setup, token)
    return True


def _disown(setup: Setup, token: str) -> None:
    if setup.owner == token:
        others = [it.token for it in setup.seats if it.token and it.token != token]
        setup.owner = next(iter(others), token)
