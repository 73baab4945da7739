"""One client's conversation with a hall.

Requests are handled strictly in the order sent: while one waits for slow work, the rest queue.
Whatever a request raises becomes a refusal to that client alone.
"""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cyclades_server.protocol import CHAT_LENGTH, PROTOCOL, Request, wire
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Goodbye, Pong, Refused, ServerInfo, Welcome
from cyclades_server.storage.journal import new_id
from cyclades_server.tables import opening, seating
from cyclades_server.tables.hall import Hall
from cyclades_server.tables.limits import Address, Allowance, clean_name, one_line
from cyclades_server.tables.member import Member
from cyclades_server.tables.passwords import Password, hash_password, hash_token
from cyclades_server.tables.play import Play
from cyclades_server.tables.runtime import Denied, Peer
from cyclades_server.tables.table import Table

log = logging.getLogger(__name__)
T = TypeVar("T")

BURST_SECONDS = 8
# What a request costs of a client's allowance, if not 1. An action that is accepted is free.
COSTS: dict[type, int] = {
    ask.CreateTable: 20,
    ask.JoinTable: 10,
    ask.Rematch: 10,
    ask.AskSave: 20,
    ask.AskHint: 10,
    ask.ListTables: 5,
    ask.Say: 5,
    ask.Configure: 3,
    ask.Undo: 3,
}
_UNREADABLE_COST = 10
# A hoard of gold makes a list of offers that is slow to send, so such actions are not free.
_FREE_CHOICES = 500
_BYTES_PER_CHOICE = 50


class Session:
    """A session with no `address` is trusted: it is in the hall's own process, and unlimited."""

    def __init__(self, hall: Hall, peer: Peer, address: Address | None) -> None:
        self.member: Member | None = None
        self._hall = hall
        self._peer = peer
        self._address = address
        rate = hall.limits.requests_per_second
        self._allowance = Allowance(rate, rate * BURST_SECONDS, hall.runtime.now())
        self._queue: deque[Request] = deque()
        self._current = ""
        self._waiting = False
        self._ended = False

    def receive(self, line: bytes) -> None:
        if self._ended:
            return
        try:
            request = wire.decode_request(line)
        except wire.BadMessage as bad:
            if self.member is None and not self._waiting:
                self._turn_away(bad.protocol, str(bad))
            elif self._afford(_UNREADABLE_COST, bad.type):
                self._peer.send(Refused(bad.type, "bad_message", {"detail": str(bad)}))
            return
        if self._afford(COSTS.get(type(request), 1), type(request).__name__):
            self._queue.append(request)
            self._drain()

    def end(self) -> None:
        """The connection is gone. Whoever had not left its table is lost."""
        self._ended = True
        self._queue.clear()
        if self.member is not None:
            self._hall.directory.unwatch(self.member)
            if self.member.table is not None:
                self.member.table.part(self.member, "lost")

    def dismiss(self, code: str, **values: int | float | str) -> None:
        if not self._ended:
            self._peer.send(Goodbye(code, values))
            self._peer.hang_up()
            self.end()

    def _afford(self, cost: int, request: str) -> bool:
        if self._address is None:
            return True
        left = self._allowance.spend(cost, self._hall.runtime.now())
        if left < -self._hall.limits.requests_per_second * BURST_SECONDS:
            self.dismiss("too_fast")
        elif left < 0:
            self._peer.send(Refused(request, "too_fast"))
        return left >= 0

    def _afford_work(self, amount: float) -> None:
        """Slow work is charged to the address, so reconnecting does not start afresh."""
        if self._address:
            now = self._hall.runtime.now()
            if self._address.work.spend(0, now) < 0:
                raise Denied("too_fast")
            self._address.work.spend(amount, now)

    def _afford_snapshots(self, table: Table, copies: int) -> None:
        if table.match:
            choices = len(table.match.game.legal_actions())
            self._afford_work(copies * table.match.log.size + choices * _BYTES_PER_CHOICE)

    def _afford_hashing(self, password: str) -> None:
        if password:
            self._afford_work(self._hall.limits.line_bytes / 8)

    def _drain(self) -> None:
        while self._queue and not self._waiting:
            request = self._queue.popleft()
            self._current = type(request).__name__
            self._attempt(partial(self._handle, request))

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Denied as denied:
            if self.member is None:
                self.dismiss(denied.code, **denied.values)
            else:
                self._peer.send(Refused(self._current, denied.code, denied.values))
        except Exception:
            table = self.member.table.id if self.member and self.member.table else None
            log.exception("table %s: %s failed", table, self._current)
            self._peer.send(Refused(self._current, "server_error"))

    def _resume_with(
        self, step: Callable[[T], None], discard: Callable[[T], None] | None = None
    ) -> Callable[[T | Exception], None]:
        """Hold back further requests until the callback that this returns is called."""

        def resume(outcome: T | Exception) -> None:
            self._waiting = False
            if not (self._ended or self._hall.closed):
                self._attempt(lambda: step(_unwrap(outcome)))
                self._drain()
            elif discard and not isinstance(outcome, Exception):
                discard(outcome)

        self._waiting = True
        return resume

    def _handle(self, request: Request) -> None:
        hall, member = self._hall, self.member
        if isinstance(request, ask.Ping):
            self._peer.send(Pong())
        elif isinstance(request, ask.Probe):
            locked, tables = hall.password is not None, hall.directory.unfinished.total()
            self._peer.send(ServerInfo(PROTOCOL, hall.id, hall.name, locked, tables))
        elif isinstance(request, ask.Hello):
            self._hello(request)
        elif member is None:
            self._turn_away(None, f"{self._current} came first")
        elif isinstance(request, ask.ListTables):
            hall.directory.watch(member, request.name)
        elif isinstance(request, ask.CreateTable):
            self._create(member, request)
        elif isinstance(request, ask.JoinTable):
            hall.find(request.table, self._resume_with(partial(self._join, member, request)))
        elif isinstance(request, ask.Say):
            hall.say(member, one_line(request.text, CHAT_LENGTH, "bad_chat"), request.aloud)
        elif member.table is not None:
            self._handle_at(member.table, member, request)
        else:
            raise Denied("not_at_table")

    def _handle_at(self, table: Table, member: Member, request: Request) -> None:
        match request:
            case ask.Act():
                play = _play(table)
                play.act(member, request)
                choices = len(play.match.game.legal_actions())
                self._allowance.spend(choices // _FREE_CHOICES - 1, self._hall.runtime.now())
            case ask.Undo():
                self._afford_snapshots(table, len(table.members))
                _play(table).undo(member, request)
            case ask.AskHint():
                _play(table).hint(member, request)
            case ask.AskSave():
                self._afford_snapshots(table, 1)
                _play(table).give_save(member)
            case ask.LeaveTable():
                table.part(member, "left")
            case ask.Rematch():
                self._rematch(table, member)
            case ask.Configure(password=password) if password:
                seating.require_owner(table, member)
                self._afford_hashing(password)
                then = self._resume_with(partial(_configure, table, member, request))
                self._hall.runtime.run("chores", partial(hash_password, password), then)
            case ask.Configure():
                _configure(table, member, request, None)
            case _:
                table.require_storing()
                seating.HANDLERS[type(request)](table, member, request)
                seating.drop_void_claims(table)
                table.changed()

    def _turn_away(self, protocol: int | None, detail: str) -> None:
        if protocol is not None and protocol != PROTOCOL:
            self.dismiss("other_version", server=PROTOCOL, client=protocol)
        else:
            self.dismiss("hello_expected", detail=detail)

    def _hello(self, hello: ask.Hello) -> None:
        hall = self._hall
        if self.member is not None:
            raise Denied("not_allowed")
        if hello.protocol != PROTOCOL:
            self._turn_away(hello.protocol, "")
            return
        name = clean_name(hello.name)

        def welcome() -> None:
            token, trusted = hash_token(hello.token), self._address is None
            self.member = Member(next(hall.member_ids), name, token, trusted, self._peer.send)
            log.info("%r connected from %s", name, self._address.name if self._address else "here")
            self._peer.send(Welcome(PROTOCOL, hall.name))

        self._check_password(hall.password, hello.password, "wrong_password", welcome)

    def _check_password(
        self, password: Password | None, given: str, code: str, then: Callable[[], None]
    ) -> None:
        runtime, address = self._hall.runtime, self._address
        if password is None or address is None:
            then()
            return
        if not given:
            raise Denied(code)
        if address.wrong_passwords.spend(0, runtime.now()) < 1:
            raise Denied("too_many_attempts")

        def checked(right: bool) -> None:
            if not right:
                raise Denied(code)
            then()

        resume = self._resume_with(checked)

        def count(right: bool | Exception) -> None:
            # Counted even if the client has hung up meanwhile.
            if right is not True:
                log.warning("a wrong password came from %s", address.name)
                address.wrong_passwords.spend(1, runtime.now())
            resume(right)

        runtime.run("chores", partial(password.accepts, given), count)

    def _create(self, member: Member, request: ask.CreateTable) -> None:
        hall = self._hall
        hall.require_room(request.name, self._address)
        self._afford_hashing(request.password)
        if member.trusted and member.table and member.table.id == request.autosave:
            member.table.part(member, "left")

        def discard(ready: opening.Opening) -> None:
            ready.journal.close()

        def create(ready: opening.Opening) -> None:
            table = self._open(member, ready)
            table.seed = request.seed if member.trusted else None
            if ready.from_earlier_copy:
                table.notify("from_earlier_copy")
            self._enter(table, member, sit=False)

        work = partial(opening.prepare, request, member, hall.journal)
        hall.runtime.run("chores", work, self._resume_with(create, discard))

    def _open(self, member: Member, ready: opening.Opening) -> Table:
        self._hall.require_room(ready.setup.name, self._address)
        table = self._hall.open(ready, self._address)
        log.info("table %s: %r opened it as %r", table.id, member.name, table.setup.name)
        if ready.written:
            table.store_setup()
        else:
            table.open_journal()
        return table

    def _join(self, member: Member, request: ask.JoinTable, table: Table) -> None:
        def enter(table: Table) -> None:
            if table.bans(member.token):
                raise Denied("banned")
            crowded = len(table.members) >= self._hall.limits.members_per_table
            if crowded and not (table.knows(member.token) or table.present(member.token)):
                raise Denied("table_full")
            self._afford_snapshots(table, 1)
            self._enter(table, member, request.sit)

        if table.knows(member.token) or table.setup.password is None:
            enter(table)
            return
        self._afford_hashing(request.password)
        # The table may leave memory while the password is checked.
        self._check_password(
            Password(table.setup.password),
            request.password,
            "table_password",
            lambda: self._hall.find(table.id, self._resume_with(enter)),
        )

    def _enter(self, table: Table, member: Member, sit: bool) -> None:
        if member.table is not None and member.table is not table:
            member.table.part(member, "left")
        self._hall.directory.unwatch(member)
        table.admit(member)
        seating.seat_newcomer(table, member, sit)
        seating.drop_void_claims(table)
        table.changed()

    def _rematch(self, table: Table, member: Member) -> None:
        hall, successor = self._hall, table.setup.rematch
        if table.phase != "finished":
            raise Denied("not_finished")
        if successor is not None and successor in hall.directory.entries:
            request = ask.JoinTable(successor, sit=False)
            hall.find(successor, self._resume_with(partial(self._join, member, request)))
            return
        if not table.knows(member.token):
            raise Denied("not_seated")
        new = self._open(member, opening.rematch(table.setup, member, hall.journal(new_id())))
        table.setup.rematch = new.id
        table.notify("rematch", name=member.name)
        self._enter(new, member, sit=False)


def _unwrap(outcome: T | Exception) -> T:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _play(table: Table) -> Play:
    if table.play is None:
        raise Denied("not_started")
    return table.play


def _configure(table: Table, member: Member, request: ask.Configure, hashed: str | None) -> None:
    if member.table is not table:
        raise Denied("not_at_table")
    table.require_storing()
    seating.configure(table, member, request, hashed)
    seating.drop_void_claims(table)
    table.changed()
