"""A table as clients see it: no token, hash or seed is copied into these messages."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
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
        phase = "finished" if position.phase == "over" or setup.void else "playing"
    winners = position.winners if position and setup.started else ()
    return TableSummary(
        id=table,
        name=setup.name,
        phase=phase,
        players=len(setup.seats),
        open_seats=sum(seat.kind == "open" for seat in setup.seats),
        names=[seat.name for seat in setup.seats if seat.kind == "person"],
        cycle=position.cycle if position else 0,
        locked=setup.terms.locked,
        rated=setup.terms.rated,
        features=needed_for(setup.options, setup.terms.pace),
        pace=setup.terms.pace,
        seats=tuple([SavedSeat(it.city, it.name, _level(it)) for it in setup.seats]),
        winners=tuple([it for it in winners if not setup.seats[it].resigned]),
    )


def _level(seat: SeatRecord) -> str | None:
    return seat.level if seat.kind == "bot" else None


def state(
    people: People,
    recorder: Recorder,
    phase: Phase,
    has_game: bool,
    receiver: Member,
    forfeiting: Mapping[int, float],
) -> TableState:
    """`forfeiting` has, by seat, the seconds that an absent player has left to come back."""
    setup = people.setup
    owner = people.present(setup.owner)
    return TableState(
        id=recorder.journal.id,
        name=setup.name,
        phase=phase,
        seats=[_seat(people, seat, forfeiting.get(at)) for at, seat in enumerate(setup.seats)],
        members=[MemberInfo(it.id, it.name, [*people.seats_of(it.token)]) for it in people.members],
        you=receiver.id,
        your_seats=list(receiver.seats),
        owner=owner.id if owner else None,
        options=setup.options,
        locked=setup.terms.locked,
        rated=setup.terms.rated,
        hidden=setup.hidden if receiver.token == setup.opener else (),
        turn_seconds=setup.terms.turn_seconds,
        hints=setup.terms.hints,
        bot_pause=setup.bot_pause,
        start_when_full=setup.start_when_full,
        from_save=setup.from_save or (has_game and not setup.started),
        claims=[
            _claim(people, it, it.claim, receiver) for it in people.members if it.claim is not None
        ],
        stored=recorder.error is None,
        paused=recorder.paused,
        rematch=setup.rematch,
        pace=setup.terms.pace,
        shuffle_seats=setup.shuffle_seats,
        your_resigned=tuple(
            [at for at, it in enumerate(setup.seats) if it.resigned == receiver.token]
        ),
        orders={seat: orders for seat in receiver.seats if (orders := setup.seats[seat].orders)},
    )


def _claim(people: People, claimant: Member, seat: int, receiver: Member) -> Claim:
    name = people.distinct_name(claimant.own_name, claimant.token, people.setup.seats[seat])
    return Claim(claimant.id, name, seat, receiver in approvers(people, claimant, seat))


def _seat(people: People, seat: SeatRecord, seconds_left: float | None) -> SeatInfo:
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
    away: Literal["lost", "left"] = (
        "left" if seat.left or people.setup.terms.pace == "days" else "lost"
    )
    return SeatInfo(
        seat.city,
        seat.name,
        "person",
        seat.level,
        "connected" if holder else away,
        seat.ready,
        holder.id if holder else None,
        missed=0 if holder else seat.missed,
        missed_in_a_row=seat.missed_in_a_row,
        forfeits=None if seconds_left is None else moment_in(seconds_left),
    )


def moment_in(seconds: float) -> datetime:
    """To the nearest second."""
    return (datetime.now(UTC) + timedelta(seconds=max(0, seconds) + 0.5)).replace(microsecond=0)


def news_for(setup: Setup, seats: Sequence[int]) -> list[Notice]:
    """What happened to these seats behind the back of their player, who has just come in."""
    own, notices = [setup.seats[index] for index in seats], []
    if setup.restored and any(seat.rolled_back for seat in own):
        notices.append(Notice("restored", {"when": setup.restored.isoformat()}))
    if missed := sum(seat.missed_in_a_row for seat in own):
        notices.append(Notice("you_missed", {"count": missed}))
    return notices


def storing_problem(error: SaveError) -> Notice:
    if error.code == "disk_full":
        return Notice("disk_full")
    return Notice("not_stored", {"reason": error.values.get("reason", str(error))})
