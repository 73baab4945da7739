"""A seat changes hands without a claim: by resignation, a new token or the operator's word."""

from collections.abc import Collection

from cyclades_server.protocol import requests as ask
from cyclades_server.storage import records
from cyclades_server.storage.records import SeatRecord
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table.forfeits import disown
from cyclades_server.tables.table.seating import drop_void_claims
from cyclades_server.tables.table.table import Table


def resign(table: Table, member: Member, request: ask.Resign) -> None:
    if not (table.play and table.play.undecided):
        raise Denied("not_started" if table.phase == "lobby" else "game_over")
    seats = [it for it in table.people.seats_of(member.token) if request.seat in (None, it)]
    if not seats:
        raise Denied("not_seated")
    table.setup.contested = True
    for index in seats:
        table.forfeit(index, "gave_up" if table.setup.terms.rated else "resigned")


def pass_on(table: Table, old: Collection[str], new: str) -> bool:
    """Whatever the `old` tokens hold here becomes that of the `new`. Whether there was any."""
    setup, before = table.setup, records.encode(table.setup)
    here = {setup.owner, *(seat.token or seat.resigned for seat in setup.seats)}
    if len(here & {new, *old}) > 1:
        # Two who share a table are two people, whatever one of them claims.
        return False
    for seat in setup.seats:
        seat.token = new if seat.token in old else seat.token
        seat.resigned = new if seat.resigned in old else seat.resigned
    setup.owner = new if setup.owner in old else setup.owner
    setup.opener = new if setup.opener in old else setup.opener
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
    """Nobody waits for a barred person: their seats open or go to bots. Whether they had any."""
    setup = table.setup
    held = [at for at, seat in enumerate(setup.seats) if seat.token == token]
    if table.phase == "finished" or not (held or setup.owner == token):
        return False
    for index in held:
        seat = setup.seats[index]
        if not setup.started:
            setup.seats[index] = seat.vacated()
        elif setup.terms.rated:
            if table.play and table.play.undecided:
                table.forfeit(index, "abandoned")
        elif not seat.level:
            seat.level = "normal"
            table.notify("covered", index)
    disown(setup, token)
    return True
