"""A game under way at a table: actions, undo, bots and the turn timer.

One change is on its way to the journal at a time. Until it is stored nobody sees it, and any
other action is stale.
"""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

import msgspec

from cyclades_server.bots import Hint
from cyclades_server.engine import Action, IllegalAction, View
from cyclades_server.protocol.messages import (
    HintGiven,
    Refused,
    SaveGiven,
    Snapshot,
    Stepped,
    Updated,
)
from cyclades_server.protocol.requests import Act, AskHint, Undo
from cyclades_server.storage import Save, records, write_save
from cyclades_server.tables import thinking
from cyclades_server.tables.match import Match, Move
from cyclades_server.tables.member import Member
from cyclades_server.tables.runtime import Denied, Timer, cancel
from cyclades_server.tables.step_log import encoded
from cyclades_server.tables.turn_clock import TurnClock

if TYPE_CHECKING:
    from cyclades_server.tables.table import Table

log = logging.getLogger(__name__)
_TIMER_LEVEL = "normal"
_BOT_TRIES = 3


class Play:
    def __init__(self, table: "Table", match: Match) -> None:
        self.table = table
        self.match = match
        self._clock = TurnClock(table.runtime, self._time_up)
        self._storing = False
        self._bot_job: tuple[int, str] | None = None
        self._bot_timer: Timer | None = None

    def act(self, member: Member, request: Act) -> None:
        self._require_decision(member, request.seq)
        try:
            self._store(self.match.propose(request.action, by_person=True))
        except IllegalAction as error:
            raise Denied(error.refusal.code, **error.refusal.values) from None

    def undo(self, member: Member, request: Undo) -> None:
        self._require_current(member, request.seq)
        if not self._can_undo(member):
            raise Denied("cannot_undo")
        self._write(records.Undone(self.match.seq + 1), self._undone)

    def hint(self, member: Member, request: AskHint) -> None:
        if not self.table.setup.hints:
            raise Denied("no_hints")
        seat = self._require_decision(member, request.seq)
        if member.asking_hint:
            raise Denied("too_fast")

        def answer(hint: Hint | Exception) -> None:
            member.asking_hint = False
            if isinstance(hint, Exception):
                log.error("table %s: a hint failed", self.table.id, exc_info=hint)
                member.send(Refused("AskHint", "server_error"))
            elif member.table is self.table and request.seq == self.match.seq:
                member.send(HintGiven(request.seq, hint.action, hint.reason, dict(hint.values)))
            else:
                member.send(Refused("AskHint", "stale"))

        member.asking_hint = True
        thinking.ask_adviser(self.table.runtime, self.match, seat, answer)

    def give_save(self, member: Member) -> None:
        table = self.table
        over = table.phase == "finished"
        if not (member.seats or member.trusted or over):
            raise Denied("not_seated")
        save = self.match.save(table.setup)
        member.send(SaveGiven(save if member.trusted else save.without_seed()))
        alone = member.trusted and len(table.members) == 1
        if not (over or alone):
            table.notify("save_copied", name=member.name)
            table.changed()

    def _require_current(self, member: Member, seq: int) -> None:
        if not member.seats:
            raise Denied("not_seated")
        self.table.require_storing()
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
        return seat is not None and seat in member.seats and not self.table.setup.seats[seat].level

    def _bot_level(self, seat: int) -> str | None:
        """The level of the bot that must decide for the seat to move, if one must."""
        level = self.table.setup.seats[seat].level
        return level or (_TIMER_LEVEL if self._clock.overdue(self.match) else None)

    def _store(self, move: Move) -> None:
        self._write(move.record(), partial(self._stepped, move))

    def _write(self, record: records.Record, then: Callable[[], None]) -> None:
        self._storing = True
        self.drive()
        self.table.recorder.write(records.encode(record), then)

    def _stepped(self, move: Move) -> None:
        self._storing = False
        cycle = self.match.game.position.cycle
        self.match.commit(move)
        self.drive()
        table, step = self.table, encoded(move.line)
        for member in table.members:
            if not member.owed:
                member.send(Stepped(*self._standing(member), step))
        if move.game.to_move is None:
            log.info("table %s: won by seats %s", table.id, list(move.game.winners))
            table.changed()
        elif move.game.position.cycle != cycle:
            self.keep_earlier_copy()
            table.on_change(table)

    def _undone(self) -> None:
        self._storing = False
        self.table.notify("undone", self.match.undo_seat)
        self.match.undo()
        for member in self.table.members:
            member.owed = member.owed or "undone"
        self.table.changed()

    def keep_earlier_copy(self) -> None:
        recorder = self.table.recorder
        if recorder.journal.shared and recorder.error is None:
            text = msgspec.json.encode(self.match.save(self.table.setup))
            path = recorder.journal.earlier_copy
            recorder.meanwhile(lambda: write_save(path, msgspec.json.decode(text, type=Save)))

    def catch_up(self, member: Member) -> None:
        """Tell a member whatever it does not know of the game as it stands."""
        told = member.told
        standing = self._standing(member)
        if member.owed:
            start = self.match.start.seen_by(*member.seats)
            member.send(Snapshot(*standing, member.owed, start, self.match.log.packed().steps()))
            member.owed = None
        elif member.told != told and not self._storing:
            member.send(Updated(*standing))

    def _standing(self, member: Member) -> tuple[int, View, list[Action], bool, float | None]:
        match, seats = self.match, member.seats
        seat = match.game.to_move
        legal: Sequence[Action] = ()
        if seat is not None and seat in seats:
            seats = (seat, *seats)
            if not self._bot_level(seat):
                legal = match.game.legal_actions()
        can_undo = self._can_undo(member)
        seconds = self._clock.seconds_left()
        member.told = bool(legal), can_undo, seconds is None or self.table.setup.turn_seconds
        return match.seq, match.view(*seats), cast(list[Action], legal), can_undo, seconds

    def drive(self) -> None:
        """Set the bot or the timer going, whichever the moment needs. Deserted tables wait."""
        table = self.table
        self._clock.stop()
        seat = self.match.game.to_move
        job = None
        if seat is not None and table.members and not (self._storing or table.recorder.paused):
            if level := self._bot_level(seat):
                job = self.match.seq, level
            elif table.setup.turn_seconds:
                self._clock.start(self.match, table.setup.turn_seconds)
        if job != self._bot_job:
            cancel(self._bot_timer)
            self._bot_job = job
            if job:
                due = table.runtime.now() + table.setup.bot_pause
                self._bot_timer = table.runtime.later(0, partial(self._think, job, due, 0))

    def _think(self, job: tuple[int, str], due: float, failures: int) -> None:
        runtime, seat = self.table.runtime, self.match.game.to_move
        assert seat is not None

        def chosen(action: Action | Exception) -> None:
            if self._bot_job is not job:
                return
            try:
                if isinstance(action, Exception):
                    raise action
                move = self.match.propose(action, by_person=False)
            except Exception:
                log.exception("table %s: a bot failed", self.table.id)
                again = partial(self._think, job, due, failures + 1)
                self._bot_timer = runtime.later(min(0.1 * failures**2, 60), again)
            else:
                wait = max(0, due - runtime.now())
                self._bot_timer = runtime.later(wait, partial(self._store, move))

        # A bot that keeps failing must not hold up the people at its table.
        level = job[1] if failures < _BOT_TRIES else "random"
        thinking.ask_bot(runtime, self.match, seat, level, chosen)

    def _time_up(self) -> None:
        self.table.notify("time_up", self.match.game.to_move)
        self.table.changed()
