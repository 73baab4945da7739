"""A game under way: actions, undo, hints, and keeping each member up with it.

One change is on its way to the journal at a time. Until it is stored nobody sees it, and any
other action is stale.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, Protocol, cast

from cyclades_server.bots import Hint
from cyclades_server.bots.advice.first_reasons import first_reason
from cyclades_server.engine import Action, IllegalAction, View
from cyclades_server.protocol.messages import HintGiven, Refused, Snapshot, Stepped, Updated
from cyclades_server.protocol.offers import listed_actions
from cyclades_server.protocol.requests import Act, AskHint, Undo
from cyclades_server.storage import records
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.game.bot_jobs import BotJobs, ask_adviser
from cyclades_server.tables.game.match import Match, PendingStep
from cyclades_server.tables.game.step_log import encoded
from cyclades_server.tables.game.turn_clock import TurnClock
from cyclades_server.tables.runtime import Denied, Runtime

log = logging.getLogger(__name__)
_TIMER_LEVEL = "normal"

News = Literal["undone", "time_up", "new_cycle", "over"]
"""What a game reports to its table, with the seat that it concerns, if any."""


class Store(Protocol):
    @property
    def paused(self) -> bool: ...

    def write(self, line: bytes, then: Callable[[], None]) -> None: ...


@dataclass(slots=True)
class _Follower:
    """What one member knows of the game."""

    owed: Literal["began", "joined", "undone", "seats"] | None
    """Why it needs a snapshot before it can follow steps."""
    seats: tuple[int, ...] = ()
    told: tuple[object, ...] = ()
    """What it last heard of its choices and the timer."""


class Play:
    """It reads `setup` and `members`, which are the table's, and changes neither."""

    def __init__(
        self,
        table_id: str,
        match: Match,
        setup: records.Setup,
        members: Sequence[Member],
        runtime: Runtime,
        store: Store,
        report: Callable[[News, int | None], None],
    ) -> None:
        self.match = match
        self._table_id, self._setup, self._members = table_id, setup, members
        self._runtime, self._store, self._report = runtime, store, report
        self._followers = {member: _Follower("began") for member in members}
        self._clock = TurnClock(runtime, lambda: report("time_up", match.game.to_move))
        self._bots = BotJobs(table_id, match, runtime, self._take)
        self._storing = False

    def act(self, member: Member, request: Act) -> None:
        self._require_decision(member, request.seq)
        try:
            self._take(self.match.propose(request.action, by_person=True))
        except IllegalAction as error:
            raise Denied(error.refusal.code, **error.refusal.values) from None

    def undo(self, member: Member, request: Undo) -> None:
        self._require_current(member, request.seq)
        if not self._can_undo(member):
            raise Denied("cannot_undo")
        self._write(records.Undone(self.match.seq + 1), self._undone)

    def hint(self, member: Member, request: AskHint) -> None:
        if not self._setup.hints:
            raise Denied("no_hints")
        seat = self._require_decision(member, request.seq)
        if member.asking_hint:
            raise Denied("too_fast")

        def answer(hint: Hint | Exception) -> None:
            member.asking_hint = False
            if isinstance(hint, Exception):
                log.error("table %s: a hint failed", self._table_id, exc_info=hint)
                member.send(Refused("AskHint", "server_error"))
            elif member in self._members and request.seq == self.match.seq:
                reason, values = hint.reason, hint.values
                if "precise_hints" not in member.features:
                    reason, values = first_reason(hint)
                member.send(
                    HintGiven(request.seq, hint.action, reason, dict(values), hint.plan, hint.limit)
                )
            else:
                member.send(Refused("AskHint", "stale"))

        member.asking_hint = True
        ask_adviser(self._runtime, self.match, seat, answer)

    def _require_current(self, member: Member, seq: int) -> None:
        if not member.seats:
            raise Denied("not_seated")
        if self._store.paused:
            raise Denied("paused")
        if seq != self.match.seq or self._storing:
            raise Denied("stale")

    def _require_decision(self, member: Member, seq: int) -> int:
        self._require_current(member, seq)
        seat = self.match.game.to_move
        if seat is None:
            raise Denied("game_over")
        if seat not in member.seats:
            raise Denied("not_your_turn")
        if self._bot_level(seat):
            raise Denied("bot_playing")
        return seat

    def _can_undo(self, member: Member) -> bool:
        seat = self.match.undo_seat
        return seat is not None and seat in member.seats and not self._setup.seats[seat].level

    def _bot_level(self, seat: int) -> str | None:
        """The level of the bot that must decide for the seat to move, if one must."""
        level = self._setup.seats[seat].level
        return level or (_TIMER_LEVEL if self._clock.overdue(self.match) else None)

    def _take(self, step: PendingStep) -> None:
        self._write(step.record(), partial(self._stepped, step))

    def _write(self, record: records.Record, then: Callable[[], None]) -> None:
        self._storing = True
        self.drive()
        self._store.write(records.encode(record), then)

    def _stepped(self, pending: PendingStep) -> None:
        self._storing = False
        cycle = self.match.game.position.cycle
        self.match.commit(pending)
        self.drive()
        step = encoded(pending.line)
        for member, follower in self._followers.items():
            if not follower.owed:
                member.send(Stepped(*self._standing(member, follower), step))
        if pending.game.to_move is None:
            self._report("over", None)
        elif pending.game.position.cycle != cycle:
            self._report("new_cycle", None)

    def _undone(self) -> None:
        self._storing = False
        seat = self.match.undo_seat
        self.match.undo()
        for follower in self._followers.values():
            follower.owed = follower.owed or "undone"
        self._report("undone", seat)

    def forget(self, member: Member) -> None:
        self._followers.pop(member, None)

    def catch_up(self, member: Member) -> None:
        """Tell a member whatever it does not know of the game as it stands."""
        follower = self._followers.setdefault(member, _Follower("joined"))
        cause = follower.owed or ("seats" if follower.seats != member.seats else None)
        told = follower.told
        standing = self._standing(member, follower)
        if cause:
            start = self.match.start.seen_by(*member.seats)
            member.send(Snapshot(*standing, cause, start, self.match.log.packed().steps()))
            follower.owed, follower.seats = None, member.seats
        elif follower.told != told and not self._storing:
            member.send(Updated(*standing))

    def _standing(
        self, member: Member, follower: _Follower
    ) -> tuple[int, View, list[Action], bool, float | None]:
        match, seats = self.match, member.seats
        seat = match.game.to_move
        legal: Sequence[Action] = ()
        if seat is not None and seat in seats:
            seats = (seat, *seats)
            if not self._bot_level(seat):
                legal = listed_actions(match.game)
        can_undo = self._can_undo(member)
        seconds = self._clock.seconds_left()
        follower.told = bool(legal), can_undo, seconds is None or self._setup.turn_seconds
        return match.seq, match.view(*seats), cast(list[Action], legal), can_undo, seconds

    def drive(self) -> None:
        """Set the bot or the timer going, whichever the moment needs. Deserted tables wait."""
        self._clock.stop()
        seat, level = self.match.game.to_move, None
        if seat is not None and self._members and not (self._storing or self._store.paused):
            level = self._bot_level(seat)
            if not level and self._setup.turn_seconds:
                self._clock.start(self.match, self._setup.turn_seconds)
        self._bots.assign(level, self._setup.bot_pause)
