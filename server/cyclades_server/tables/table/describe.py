"""A table as clients see it: no token, hash or seed is copied into these messages."""

from typing import Literal

from cyclades_server.engine import Position
from cyclades_server.protocol.features import needed_for
from cyclades_server.protocol.messages import (
    Claim,
    MemberInfo,
    Notice,
    Phase,
    SeatInfo,
    TableState,
    TableSummary,
)
from cyclades_server.storage import SavedSeat, SaveError
from cyclades_server.storage.records import SeatRecord, Setup
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.table.people import People
from cyclades_server.tables.table.policy import approvers
from cyclades_server.tables.table.recorder import Recorder


def summary(table: str, setup: Setup, position: Position | None) -> TableSummary:
    phase: Phase = "lobby"
    if position is not None and setup.started:
        phase = "finished" if position.phase == "over" else "playing"
    winners = position.winners if position and setup.started else ()
    return TableSummary(
        id=table,
        name=setup.name,
        phase=phase,
        players=len(setup.seats),
        open_seats=sum(seat.kind == "open" for seat in setup.seats),
        names=[seat.name for seat in setup.seats if seat.kind == "person"],
        cycle=position.cycle if position else 0,
        locked=setup.password is not None,
        features=needed_for(setup.options, setup.pace),
        pace=setup.pace,
        seats=tuple([SavedSeat(it.city, it.name, _level(it)) for it in setup.seats]),
        winners=tuple([it for it in winners if not setup.seats[it].resigned]),
    )


def _level(seat: SeatRecord) -> str | None:
    return seat.level if seat.kind == "bot" else None


def state(
    people: People, recorder: Recorder, phase: Phase, has_game: bool, receiver: Member
) -> TableState:
    setup = people.setup
    owner = people.present(setup.owner)
    return TableState(
        id=recorder.journal.id,
        name=setup.name,
        phase=phase,
        seats=[_seat(people, seat) for seat in setup.seats],
        members=[MemberInfo(it.id, it.name, [*people.seats_of(it.token)]) for it in people.members],
        you=receiver.id,
        your_seats=list(receiver.seats),
        owner=owner.id if owner else None,
        options=setup.options,
        locked=setup.password is not None,
        turn_seconds=setup.turn_seconds,
        hints=setup.hints,
        bot_pause=setup.bot_pause,
        start_when_full=setup.start_when_full,
        from_save=setup.from_save or (has_game and not setup.started),
        claims=[
            _claim(people, it, it.claim, receiver) for it in people.members if it.claim is not None
        ],
        stored=recorder.error is None,
        paused=recorder.paused,
        rematch=setup.rematch,
        pace=setup.pace,
        shuffle_seats=setup.shuffle_seats,
        your_resigned=tuple(
            [at for at, it in enumerate(setup.seats) if it.resigned == receiver.token]
        ),
        orders={seat: orders for seat in receiver.seats if (orders := setup.seats[seat].orders)},
    )


def _claim(people: People, claimant: Member, seat: int, receiver: Member) -> Claim:
    name = people.distinct_name(claimant.own_name, claimant.token, people.setup.seats[seat])
    return Claim(claimant.id, name, seat, receiver in approvers(people, claimant, seat))


def _seat(people: People, seat: SeatRecord) -> SeatInfo:
    if seat.kind != "person":
        return SeatInfo(
            seat.city,
            seat.name,
            seat.kind,
            seat.level,
            ready=seat.kind == "bot",
            kept=seat.kind == "open" and not seat.is_free,
            resigned=seat.resigned is not None,
        )
    holder = people.present(seat.token)
    away: Literal["lost", "left"] = "left" if seat.left or people.setup.pace == "days" else "lost"
    if holder is None:
        return SeatInfo(
            seat.city, seat.name, "person", seat.level, away, seat.ready, missed=seat.missed
        )
    return SeatInfo(seat.city, seat.name, "person", seat.level, "connected", seat.ready, holder.id)


def storing_problem(error: SaveError) -> Notice:
    if error.code == "disk_full":
        return Notice("disk_full")
    return Notice("not_stored", {"reason": error.values.get("reason", str(error))})
