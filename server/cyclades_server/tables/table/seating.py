"""The requests that arrange a table: seats, cities, bots, claims and removals.

Each function checks everything before it changes anything. Its caller then calls `changed`.
"""

from collections.abc import Callable
from typing import Any

from cyclades_server.bots import LEVELS
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused
from cyclades_server.protocol.names import name_key
from cyclades_server.storage.records import SeatRecord
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.names import clean_name
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table import policy
from cyclades_server.tables.table.table import Table


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise Denied("bad_level")
    return level


def seat_newcomer(table: Table, member: Member, sit: bool) -> None:
    """Give back the seats that were kept for a member, or else with `sit` an open one."""
    if table.setup.started or table.recorder.paused:
        return
    free = [
        seat
        for index, seat in enumerate(table.setup.seats)
        if seat.kind == "open" and not policy.is_hidden(table.people, member, index)
    ]
    for seat in free:
        if seat.token == member.token:
            seat.kind, seat.name, seat.ready = "person", seat.name or member.name, True
    if not sit or table.people.seats_of(member.token):
        return
    own_name = name_key(member.own_name)
    # Best is a seat that bears the member's name, and worst one that bears another's.
    for seat in sorted(free, key=lambda it: (name_key(it.name) != own_name, bool(it.name))):
        if seat.is_free or _is_kept_for(seat, member):
            _sit(table, seat, member, member.own_name)
            return
        if seat.name == member.own_name:
            # A name alone opens no seat that is kept for a token; it only asks for it.
            member.claim = table.setup.seats.index(seat)
            return


def _is_kept_for(seat: SeatRecord, member: Member) -> bool:
    """No token from another server means anything here, so there a name has to do."""
    return seat.kept and name_key(seat.name) == name_key(member.own_name)


def _sit(table: Table, seat: SeatRecord, member: Member, name: str) -> None:
    member.name = table.people.distinct_name(member.own_name, member.token, seat)
    name = table.people.distinct_name(name, member.token, seat)
    seat.kind, seat.token, seat.name = "person", member.token, name
    # Signing up for a game over days is all that its players are asked for.
    seat.ready = seat.kept or table.setup.terms.pace == "days"
    seat.level = seat.orders = None
    seat.left, seat.kept, seat.missed, seat.missed_in_a_row = False, False, 0, 0


def seat_at(table: Table, index: int) -> SeatRecord:
    if index >= len(table.setup.seats):
        raise Denied("no_such_seat")
    return table.setup.seats[index]


def _member(table: Table, member_id: int) -> Member:
    for member in table.people.members:
        if member.id == member_id:
            return member
    raise Denied("no_such_member")


def _holds(member: Member, seat: SeatRecord) -> bool:
    return seat.kind == "person" and seat.token == member.token


def _require_lobby(table: Table) -> None:
    if table.setup.started:
        raise Denied("already_started")


def _take_seat(table: Table, member: Member, request: ask.TakeSeat) -> None:
    seat = seat_at(table, request.seat)
    name = clean_name(request.name, member.own_name)
    if seat.resigned:
        raise Denied("seat_taken")
    if any(it.resigned == member.token for it in table.setup.seats) and not _holds(member, seat):
        raise Denied("has_resigned")
    if not _holds(member, seat):
        if policy.is_hidden(table.people, member, request.seat):
            raise Denied("rivals_seat")
        if table.setup.started or table.people.seats_of(member.token):
            policy.require_unrated(table.people)
        policy.require_neglected(table.people, seat)
    if seat.is_free or _is_kept_for(seat, member):
        _sit(table, seat, member, name)
    elif _holds(member, seat):
        if seat.level:
            seat.level = None
            table.notify("taken_back", request.seat)
    elif table.people.present(seat.token) or (seat.kind == "bot" and not table.setup.started):
        raise Denied("seat_taken")
    elif not (approvers := policy.approvers(table.people, member, request.seat)):
        raise Denied("nobody_to_approve")
    elif member in approvers:
        _give_seat(table, member, request.seat, name)
    else:
        member.claim = request.seat


def _give_seat(table: Table, member: Member, index: int, name: str) -> None:
    seat, previous = table.setup.seats[index], table.people.name_of(index)
    holder = seat.token
    _sit(table, seat, member, name)
    if holder == table.setup.owner and not table.people.seats_of(holder):
        table.setup.owner = member.token
    table.notify("seat_given", index, previous=previous)


def _answer_claim(table: Table, member: Member, request: ask.AnswerClaim) -> None:
    claimant = _member(table, request.member)
    index = claimant.claim
    if index is None:
        raise Denied("stale")
    if member not in policy.approvers(table.people, claimant, index):
        raise Denied("not_owner")
    claimant.claim = None
    if request.approve:
        _give_seat(table, claimant, index, claimant.own_name)
    else:
        claimant.send(Refused("TakeSeat", "claim_denied"))


def drop_void_claims(table: Table) -> None:
    """A claim ends when somebody who is here has the seat, or it would be a second rated one."""
    seats, rated = table.setup.seats, table.setup.terms.rated
    for member in table.people.members:
        if member.claim is not None:
            seat = seats[member.claim] if member.claim < len(seats) else None
            late = rated and (table.setup.started or table.people.seats_of(member.token))
            if (
                late
                or not seat
                or seat.is_free
                or seat.resigned
                or table.people.present(seat.token)
            ):
                member.claim = None
                member.send(Refused("TakeSeat", "seat_taken"))


def _edit_seat(table: Table, member: Member, request: ask.EditSeat) -> None:
    _require_lobby(table)
    seat = seat_at(table, request.seat)
    if not _holds(member, seat):
        policy.require_owner(table.people, member)
        if seat.kind == "person":
            raise Denied("seat_taken")
    name = seat.name
    if request.name is not None:
        name = clean_name(request.name, member.own_name if seat.kind == "person" else "")
        name = name and table.people.distinct_name(name, seat.token or "", seat)
    if request.city is not None:
        for other in table.setup.seats:
            if other is not seat and other.city == request.city:
                if other.kind == "person" and not _holds(member, other):
                    raise Denied("city_taken")
                other.city = seat.city
        seat.city = request.city
    seat.name = name


def _free_seat(table: Table, member: Member, request: ask.FreeSeat) -> None:
    _require_lobby(table)
    seat = seat_at(table, request.seat)
    if not _holds(member, seat):
        policy.require_owner(table.people, member)
    table.setup.seats[request.seat] = seat.vacated()


def _seat_bot(table: Table, member: Member, request: ask.SeatBot) -> None:
    seat = seat_at(table, request.seat)
    level = checked_level(request.level)
    policy.require_unrated(table.people)
    if seat.kind == "person" and not _holds(member, seat) and table.people.present(seat.token):
        raise Denied("seat_taken")
    if not table.setup.started:
        policy.require_owner(table.people, member)
        name = seat.name if seat.kind == "bot" else seat.was
        table.setup.seats[request.seat] = SeatRecord(seat.city, "bot", name, level, was=seat.was)
        return
    stands_in = table.people.seats_of(member.token) and not table.people.present(table.setup.owner)
    if not (_holds(member, seat) or stands_in):
        policy.require_owner(table.people, member)
    if not _holds(member, seat):
        policy.require_neglected(table.people, seat)
        if seat.kind == "bot" and table.setup.terms.pace == "days":
            # Nobody would be there to see a rival's bot swapped for a weak one.
            raise Denied("already_started")
    if seat.kind == "person" and not seat.level:
        table.notify("covered", request.seat)
    seat.level = level


def _set_ready(table: Table, member: Member, request: ask.SetReady) -> None:
    _require_lobby(table)
    seats = table.people.seats_of(member.token)
    if not seats:
        raise Denied("not_seated")
    for index in seats:
        table.setup.seats[index].ready = request.ready


def _start_game(table: Table, member: Member, _request: ask.StartGame) -> None:
    policy.require_owner(table.people, member)
    _require_lobby(table)
    if any(seat.kind == "open" for seat in table.setup.seats):
        raise Denied("seats_open")
    for seat in table.setup.seats:
        guest = seat.kind == "person" and not _holds(member, seat)
        here = table.setup.terms.pace == "days" or table.people.present(seat.token)
        if guest and not (seat.ready and here):
            raise Denied("not_ready")
    table.start()


def _remove_member(table: Table, member: Member, request: ask.RemoveMember) -> None:
    policy.require_owner(table.people, member)
    unwanted = _member(table, request.member)
    if unwanted is member or unwanted.trusted:
        raise Denied("not_allowed")
    if table.setup.started and table.people.seats_of(unwanted.token):
        policy.require_unrated(table.people)
        if table.setup.terms.pace == "days":
            raise Denied("seat_waits")
    table.bans.add(unwanted.token)
    table.part(unwanted, "removed")


HANDLERS: dict[type, Callable[[Table, Member, Any], None]] = {
    ask.TakeSeat: _take_seat,
    ask.AnswerClaim: _answer_claim,
    ask.EditSeat: _edit_seat,
    ask.FreeSeat: _free_seat,
    ask.SeatBot: _seat_bot,
    ask.SetReady: _set_ready,
    ask.StartGame: _start_game,
    ask.RemoveMember: _remove_member,
}
