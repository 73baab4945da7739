"""A table as clients see it: no token, hash or seed is copied into these messages."""

from typing import TYPE_CHECKING, Literal

from cyclades_server.engine import Position
from cyclades_server.protocol.messages import (
    Claim,
    MemberInfo,
    Notice,
    Phase,
    SeatInfo,
    TableState,
    TableSummary,
)
from cyclades_server.storage import SaveError
from cyclades_server.storage.records import SeatRecord, Setup
from cyclades_server.tables.member import Member

if TYPE_CHECKING:
    from cyclades_server.tables.table import Table


def summary(table: str, setup: Setup, position: Position | None) -> TableSummary:
    phase: Phase = "lobby"
    if position is not None and setup.started:
        phase = "finished" if position.phase == "over" else "playing"
    return TableSummary(
        id=table,
        name=setup.name,
        phase=phase,
        players=len(setup.seats),
        open_seats=sum(seat.kind == "open" for seat in setup.seats),
        names=[seat.name for seat in setup.seats if seat.kind == "person"],
        cycle=position.cycle if position else 0,
        locked=setup.password is not None,
    )


def state(table: "Table", receiver: Member) -> TableState:
    setup = table.setup
    owner = table.present(setup.owner)
    return TableState(
        id=table.id,
        name=setup.name,
        phase=table.phase,
        seats=[_seat(table, seat) for seat in setup.seats],
        members=[MemberInfo(it.id, it.name, [*table.seats_of(it.token)]) for it in table.members],
        you=receiver.id,
        your_seats=list(receiver.seats),
        owner=owner.id if owner else None,
        options=setup.options,
        locked=setup.password is not None,
        turn_seconds=setup.turn_seconds,
        hints=setup.hints,
        bot_pause=setup.bot_pause,
        start_when_full=setup.start_when_full,
        from_save=setup.from_save or (table.match is not None and not setup.started),
        claims=[
            Claim(it.id, it.name, it.claim, receiver in table.approvers(it, it.claim))
            for it in table.members
            if it.claim is not None
        ],
        stored=table.recorder.error is None,
        paused=table.recorder.paused,
        rematch=setup.rematch,
    )


def _seat(table: "Table", seat: SeatRecord) -> SeatInfo:
    if seat.kind != "person":
        return SeatInfo(seat.city, seat.name, seat.kind, seat.level, ready=seat.kind == "bot")
    holder = table.present(seat.token)
    away: Literal["lost", "left"] = "left" if seat.left else "lost"
    if holder is None:
        return SeatInfo(seat.city, seat.name, "person", seat.level, away, seat.ready)
    return SeatInfo(seat.city, seat.name, "person", seat.level, "connected", seat.ready, holder.id)


def storing_problem(error: SaveError) -> Notice:
    if error.code == "disk_full":
        return Notice("disk_full")
    return Notice("not_stored", {"reason": error.values.get("reason", str(error))})
