"""One table: who is at it, how it is set up, and what they are told.

Whatever changes `setup` or the members calls `changed`. Nobody hears of a change before the
journal has it, unless the journal is failing, which everybody is then told.
"""

import logging
from collections import deque
from collections.abc import Callable

from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import ChatLog, Left, Notice, Phase, Said
from cyclades_server.storage import records
from cyclades_server.storage.journal import Journal
from cyclades_server.storage.records import Record, Setup
from cyclades_server.tables import describe
from cyclades_server.tables.limits import Limits
from cyclades_server.tables.match import Match
from cyclades_server.tables.member import Member
from cyclades_server.tables.play import Play
from cyclades_server.tables.recorder import Recorder
from cyclades_server.tables.runtime import Denied, Runtime, Timer, cancel

log = logging.getLogger(__name__)
_CHAT_KEPT = 50


class Table:
    """`match` may exist before the start, from a save. `play` exists once the start is stored."""

    def __init__(
        self,
        journal: Journal,
        setup: Setup,
        match: Match | None,
        runtime: Runtime,
        limits: Limits,
        lenient: bool,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.id = journal.id
        self.setup = setup
        self.match = match
        self.runtime = runtime
        self.limits = limits
        self.on_change = on_change
        self.recorder = Recorder(journal, runtime, lenient, self._storing_changed)
        self.play = Play(self, match) if match and setup.started else None
        self.members: list[Member] = []
        self.seed: int | str | None = None
        self.closed = False
        self.deserted_at = runtime.now()
        self._bans: dict[str, float] = {}
        self._chat: deque[Said] = deque(maxlen=_CHAT_KEPT)
        self._notices: list[Notice] = []
        self._written_setup = records.encode(setup)
        self._unstored = 0
        self._owner_timer: Timer | None = None

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "finished" if self.play.match.game.to_move is None else "playing"

    def seats_of(self, token: str) -> tuple[int, ...]:
        seats = enumerate(self.setup.seats)
        return tuple([index for index, it in seats if it.token == token and it.kind == "person"])

    def present(self, token: str | None) -> Member | None:
        return next((member for member in self.members if member.token == token), None)

    def knows(self, token: str) -> bool:
        """Whether the token's holder belongs here, and so needs no password."""
        return token == self.setup.owner or any(seat.token == token for seat in self.setup.seats)

    def name_of(self, seat: int) -> str:
        return self.setup.seats[seat].name or self.setup.seats[seat].city.title()

    def approvers(self, claimant: Member, seat: int) -> list[Member]:
        """Who may give away a seat: the owner, or if it is the owner's any other seated player."""
        if self.setup.seats[seat].token != self.setup.owner:
            return [member for member in self.members if member.token == self.setup.owner]
        return [it for it in self.members if it is not claimant and self.seats_of(it.token)]

    def ban(self, token: str) -> None:
        """A ban lapses, since removing somebody may have been a slip."""
        self._bans = {it: until for it, until in self._bans.items() if self.bans(it)}
        self._bans[token] = self.runtime.now() + self.limits.ban_seconds

    def bans(self, token: str) -> bool:
        return token in self._bans and self.runtime.now() < self._bans[token]

    def require_storing(self) -> None:
        if self.recorder.paused:
            raise Denied("paused")

    def admit(self, member: Member) -> None:
        """Let a member in, in place of any older connection with the same token."""
        older = self.present(member.token)
        if older is not None:
            self._drop(older)
            if older is not member:
                older.send(Left(self.id, "replaced"))
        self.members.append(member)
        member.table, member.greeted, member.owed = self, False, "joined"
        seats = self.seats_of(member.token)
        for seat in seats:
            self.setup.seats[seat].left = False
        if older is None and len(self.members) > 1:
            self._notify_about(member, "returned" if seats else "joined")

    def part(self, member: Member, how: str) -> None:
        """A member goes: it has "left", is "lost" or was "removed"."""
        self._notify_about(member, how)
        self._drop(member)
        if how != "lost":
            member.send(Left(self.id, how))
            for index in self.seats_of(member.token):
                seat = self.setup.seats[index]
                if not self.setup.started:
                    self.setup.seats[index] = seat.vacated()
                seat.left = True
                if how == "removed":
                    seat.token = None
            if member.token == self.setup.owner:
                self._pass_ownership()
        self.changed()

    def _drop(self, member: Member) -> None:
        self.members.remove(member)
        member.table, member.claim, member.seats = None, None, ()
        self.deserted_at = self.runtime.now()

    def _notify_about(self, member: Member, code: str) -> None:
        seats = self.seats_of(member.token)
        if seats:
            self.notify(code, seats[0])
        else:
            self.notify(code, name=member.name)

    def _pass_ownership(self) -> None:
        seated = [member for member in self.members if self.seats_of(member.token)]
        heirs = seated if seated or self.setup.started else self.members
        if heirs:
            self.setup.owner = heirs[0].token
            self._notify_about(heirs[0], "new_owner")

    def _watch_owner(self) -> None:
        """An owner who stays away must not keep the others from running the table."""
        if self.present(self.setup.owner) or not self.members:
            cancel(self._owner_timer)
        elif self._owner_timer is None or not self._owner_timer.active():
            seats = [self.setup.seats[it] for it in self.seats_of(self.setup.owner)]
            wait = 0 if seats and seats[0].left else self.limits.owner_away_seconds
            if not self.setup.started or any(self.seats_of(it.token) for it in self.members):
                self._owner_timer = self.runtime.later(wait, self._owner_stayed_away)

    def _owner_stayed_away(self) -> None:
        self._pass_ownership()
        self.changed()

    def notify(self, code: str, seat: int | None = None, **values: int | float | str) -> None:
        """Queue a notice, to go out with the next `changed`."""
        if seat is not None:
            values = {"name": self.name_of(seat), "seat": seat, **values}
        self._notices.append(Notice(code, values))
        log.info("table %s: %s %r", self.id, code, values)

    def line_of(self, member: Member, text: str) -> Said:
        seats = self.seats_of(member.token)
        return Said(self.name_of(seats[0]), text, seats[0]) if seats else Said(member.name, text)

    def say(self, line: Said) -> None:
        self._chat.append(line)
        self.broadcast(line)

    def broadcast(self, message: Message) -> None:
        for member in self.members:
            if member.greeted:
                member.send(message)

    def open_journal(self) -> None:
        """Write the first lines of a table that is new."""
        self._store(records.Opened(), *([self.match.beginning()] if self.match else []), self.setup)

    def store_setup(self) -> None:
        self._store(self.setup)

    def start(self) -> None:
        setup = self.setup
        beginning = []
        if self.match is None:
            self.match = Match.new(len(setup.seats), setup.options, self.seed)
            beginning.append(self.match.beginning())
        setup.started = True
        for seat in setup.seats:
            seat.was = ""
        log.info("table %s: the game begins", self.id)
        self._store(*beginning, setup, then=self._started)

    def _started(self) -> None:
        assert self.match is not None
        self.play = Play(self, self.match)
        self.play.keep_earlier_copy()
        for member in self.members:
            member.owed = "began"
        if self.setup.from_save:
            self.notify("from_save")

    def changed(self) -> None:
        setup = self.setup
        full = all(seat.kind != "open" for seat in setup.seats)
        if setup.start_when_full and full and not setup.started:
            self.start()
        elif records.encode(setup) != self._written_setup:
            self.store_setup()
        self._watch_owner()
        self._publish()
        self.on_change(self)

    def _store(self, *lines: Record, then: Callable[[], None] | None = None) -> None:
        def stored() -> None:
            self._unstored -= 1
            if then:
                then()
            self._publish()
            self.on_change(self)

        self._written_setup = records.encode(self.setup)
        self._unstored += 1
        self.recorder.write(b"".join(map(records.encode, lines)), stored)

    def _storing_changed(self) -> None:
        if self.recorder.error is None:
            self.notify("stored_again")
        else:
            self._notices.append(describe.storing_problem(self.recorder.error))
        self._publish()

    def _publish(self) -> None:
        if self.play:
            self.play.drive()
        if self._unstored and not self.recorder.paused:
            return
        notices, self._notices = self._notices, []
        for member in self.members:
            seats = self.seats_of(member.token)
            if seats != member.seats:
                member.seats, member.owed = seats, member.owed or "seats"
            member.send(describe.state(self, member))
            if not member.greeted:
                member.greeted = True
                member.send(ChatLog(list(self._chat)))
                error = self.recorder.error
                if error and describe.storing_problem(error) not in notices:
                    member.send(describe.storing_problem(error))
            if self.play:
                self.play.catch_up(member)
            for notice in notices:
                member.send(notice)

    def close(self, then: Callable[[], None]) -> None:
        """Stop everything, and call `then` once the journal is no longer being written."""
        self.closed = True
        for member in list(self.members):
            self._drop(member)
        cancel(self._owner_timer)
        if self.play:
            self.play.drive()
        self.recorder.close(then)
