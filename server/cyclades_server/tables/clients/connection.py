"""One client's lines, turned into requests and handled strictly in the order sent.

While one request waits for slow work, the rest queue. Whatever a request raises becomes a refusal
to that client alone.
"""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from cyclades_server.protocol import PROTOCOL, Request, wire
from cyclades_server.protocol.messages import Goodbye, Pong, Refused
from cyclades_server.protocol.requests import Ping
from cyclades_server.tables.clients.budget import COSTS, UNREADABLE_COST, Budget
from cyclades_server.tables.clients.limits import Address, Limits
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.passwords import Password
from cyclades_server.tables.runtime import Denied, Peer, Runtime

log = logging.getLogger(__name__)
T = TypeVar("T")
_PING, _PONG = wire.encode(Ping()).strip(), Pong()


class Host(Protocol):
    """What a connection needs to know of the hall."""

    runtime: Runtime
    limits: Limits
    closed: bool

    def lose(self, member: Member) -> None: ...


class Connection:
    """`member` is set once the client has been welcomed."""

    def __init__(
        self, host: Host, peer: Peer, address: Address | None, handle: Callable[[Request], None]
    ) -> None:
        self.member: Member | None = None
        self.peer = peer
        self.address = address
        self.budget = Budget(host.runtime, host.limits, address)
        self._host = host
        self._handle = handle
        self._queue: deque[Request] = deque()
        self._current = ""
        self._waiting = False
        self._ended = False

    def receive(self, line: bytes) -> None:
        if self._ended:
            return
        if line == _PING and not self._waiting:
            # Heartbeats outnumber all other requests.
            if self._afford(1, "Ping"):
                self.peer.send(_PONG)
            return
        try:
            request = wire.decode_request(line)
        except wire.BadMessage as bad:
            if self.member is None and not self._waiting:
                self.turn_away(bad.protocol, str(bad))
            elif self._afford(UNREADABLE_COST, bad.type):
                self.peer.send(Refused(bad.type, "bad_message", {"detail": str(bad)}))
            return
        if self._afford(COSTS.get(type(request), 1), type(request).__name__):
            self._queue.append(request)
            self._drain()

    def end(self) -> None:
        self._ended = True
        self._queue.clear()
        if self.member is not None:
            self._host.lose(self.member)

    def dismiss(self, code: str, **values: int | float | str) -> None:
        if not self._ended:
            self.peer.send(Goodbye(code, values))
            self.peer.hang_up()
            self.end()

    def turn_away(self, protocol: int | None, detail: str) -> None:
        if protocol is not None and protocol != PROTOCOL:
            self.dismiss("other_version", server=PROTOCOL, client=protocol)
        else:
            self.dismiss("hello_expected", detail=detail)

    def _afford(self, cost: int, request: str) -> bool:
        left = self.budget.spend(cost)
        if left < -self.budget.burst:
            self.dismiss("too_fast")
        elif left < 0:
            self.peer.send(Refused(request, "too_fast"))
        return left >= 0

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
                self.peer.send(Refused(self._current, denied.code, denied.values))
        except Exception:
            table = self.member.table_id if self.member else None
            log.exception("table %s: %s failed", table, self._current)
            self.peer.send(Refused(self._current, "server_error"))

    def resume_with(
        self, step: Callable[[T], None], discard: Callable[[T], None] | None = None
    ) -> Callable[[T | Exception], None]:
        """Hold back further requests until the callback that this returns is called."""

        def resume(outcome: T | Exception) -> None:
            self._waiting = False
            if not (self._ended or self._host.closed):
                self._attempt(lambda: step(_unwrap(outcome)))
                self._drain()
            elif discard and not isinstance(outcome, Exception):
                discard(outcome)

        self._waiting = True
        return resume

    def check_password(
        self, password: Password | None, given: str, code: str, then: Callable[[], None]
    ) -> None:
        """Go on with `then` if it is right, and otherwise refuse with `code`."""
        runtime, address = self._host.runtime, self.address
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

        resume = self.resume_with(checked)

        def count(right: bool | Exception) -> None:
            # Counted even if the client has hung up meanwhile.
            if right is not True:
                log.warning("a wrong password came from %s", address.name)
                address.wrong_passwords.spend(1, runtime.now())
            resume(right)

        runtime.run("chores", partial(password.accepts, given), count)


def _unwrap(outcome: T | Exception) -> T:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
