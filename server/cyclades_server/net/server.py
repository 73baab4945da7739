"""The listening server. It frames lines and enforces the limits that concern sockets."""

import logging
import re
import time
from collections.abc import Callable
from typing import Any

from twisted.internet.interfaces import IPushProducer
from twisted.internet.protocol import Factory
from twisted.internet.task import LoopingCall
from zope.interface import implementer

from cyclades_server.net.addresses import Endpoint, origin, reachable_at
from cyclades_server.net.lines import Lines
from cyclades_server.net.listening import listen
from cyclades_server.net.tls import ServerTls
from cyclades_server.protocol import Message, wire
from cyclades_server.protocol.messages import Goodbye
from cyclades_server.tables import Hall, Session

log = logging.getLogger(__name__)

SHORT_LINE = 16 * 1024
"""Only a save needs a longer line, so those have a budget, and none may come before `Hello`."""
SLOW_SECONDS = 60
"""The most time for sending one line, or for reading what the server has queued."""
# So many connections past a limit are given time to hear why; any more are closed at once.
_POLITE_REFUSALS = 16
_TLS_HANDSHAKE = re.compile(rb"\x16(.{4}\x01|.{0,4}\Z)", re.DOTALL)
"""How a ClientHello begins, or as much of that as has come."""


@implementer(IPushProducer)
class _Connection(Lines):
    def __init__(self, server: "Server", host: str) -> None:
        super().__init__()
        self._server = server
        self._limits = server.hall.limits
        self._host = host
        self._address = server.hall.address(origin(host))
        self._opened = self._last_line = self.heard
        self._first_bytes = True
        self._stalled: float | None = None
        self._unread = 0
        self._refusal = ""
        self.session = Session(server.hall, self, self._address)

    def connectionMade(self) -> None:
        super().connectionMade()
        self._server.connections.add(self)
        self._address.connections += 1
        self._server.hall.sockets += 1
        over_all = self._server.hall.sockets - self._limits.connections
        over_here = self._address.connections - self._limits.connections_per_address
        if self._address.dials.spend(0, self.heard) < 1:
            over_here = _POLITE_REFUSALS + 1
        else:
            self._address.dials.spend(1, self.heard)
        excess = max(over_all, over_here)
        if excess > 0:
            self._refusal = "too_many_connections" if over_here > 0 else "server_full"
        if excess > _POLITE_REFUSALS:
            self.session.dismiss(self._refusal)
            self.transport.loseConnection()

    def _begin(self) -> None:
        self._first_bytes = False
        self.transport.registerProducer(self, True)
        if self._refusal:
            self.session.dismiss(self._refusal)

    def dataReceived(self, data: bytes) -> None:
        if self.ending:
            return
        if not self._first_bytes:
            super().dataReceived(data)
        elif _TLS_HANDSHAKE.match(data):
            # Looking first lets a client that came without TLS be told so in its own terms.
            self.transport.startTLS(self._server.tls)
            self._begin()
            self.transport.protocol.dataReceived(data)
        elif self._server.hall.tls_offered:
            self._begin()
            super().dataReceived(data)
        else:
            self.session.dismiss("tls_required")

    def may_grow(self, length: int, added: int) -> bool:
        if length <= min(SHORT_LINE, self._limits.line_bytes):
            return True
        limit = self._limits.line_bytes if self.session.member else SHORT_LINE
        if length > limit:
            self.session.dismiss("line_too_long", limit=limit)
        elif self._address.long_lines.spend(added, self.heard) < 0:
            self.session.dismiss("too_fast")
        return not self.ending

    def line_received(self, line: bytes) -> None:
        self._last_line = self.heard
        self.session.receive(line)

    def send(self, message: Message) -> None:
        if self.ending:
            return
        if isinstance(message, Goodbye) and message.code not in ("tls_required", "shutting_down"):
            self._server.report(self._host, message.code)
        data = wire.encode(message)
        if self._stalled is not None:
            self._unread += len(data)
            if self._unread > self._limits.unread_bytes:
                self._drop_deaf()
                return
        self.transport.write(data)

    def _drop_deaf(self) -> None:
        self._server.report(self._host, "unread output")
        self.abort()

    def pauseProducing(self) -> None:
        self._stalled = self._stalled or time.monotonic()

    def resumeProducing(self) -> None:
        self._stalled, self._unread = None, 0

    def stopProducing(self) -> None:
        pass

    def close_transport(self) -> None:
        if not self._first_bytes:
            self.transport.unregisterProducer()
        super().close_transport()

    def check(self, now: float) -> None:
        limits = self._limits
        if self.session.member is None:
            late = now - self._opened > limits.hello_seconds
        else:
            silent = now - self.heard > limits.silence_seconds
            late = silent or now - self._last_line > max(SLOW_SECONDS, limits.silence_seconds)
        if late:
            self.session.dismiss("too_slow")
        elif self._stalled is not None and now - self._stalled > SLOW_SECONDS and not self.ending:
            self._drop_deaf()

    def connectionLost(self, reason: object = None) -> None:
        super().connectionLost(reason)
        self._address.connections -= 1
        self._server.hall.sockets -= 1
        self._server.connections.discard(self)
        self.session.end()
        self._server.check_closed()


class Server(Factory):
    """The port that windows and bots come to."""

    noisy = False

    def __init__(self, hall: Hall, bind: str, port: int, tls: ServerTls, plain_too: bool) -> None:
        """Raises `CannotListen`."""
        self.hall = hall
        hall.key = tls.fingerprint
        hall.tls_offered = plain_too
        self.tls = tls
        self.connections: set[_Connection] = set()
        self._listener = listen(bind, port, self)
        where = self._listener.getHost()
        self.port: int = where.port
        self.hosts = reachable_at(where.host)
        self._reported: set[tuple[str, str]] = set()
        self._on_closed: Callable[[], None] | None = None
        self._checks = LoopingCall(self._check)
        limits = hall.limits
        self._checks.start(min(1, limits.silence_seconds / 4, limits.hello_seconds / 4), now=False)

    @property
    def addresses(self) -> tuple[str, ...]:
        return tuple(str(Endpoint(host, self.port)) for host in self.hosts)

    def buildProtocol(self, addr: Any) -> _Connection:
        return _Connection(self, addr.host)

    def report(self, host: str, why: str) -> None:
        """Log a dismissal, but a flood of the same one only once a second."""
        if (host, why) not in self._reported:
            self._reported.add((host, why))
            log.info("dropped a connection from %s: %s", host, why)

    def _check(self) -> None:
        self._reported.clear()
        now = time.monotonic()
        for connection in list(self.connections):
            try:
                connection.check(now)
            except Exception:
                log.exception("checking a connection failed")

    def close(self, then: Callable[[], None]) -> None:
        """Close the hall too, and call `then` once the journals, clients and port are done with."""
        self._checks.stop()

        def hall_closed() -> None:
            self._on_closed = then
            self.check_closed()

        stopping = self._listener.stopListening()
        self.hall.close(lambda: stopping.addBoth(lambda _: hall_closed()))
        for connection in list(self.connections):
            connection.session.dismiss("shutting_down")

    def check_closed(self) -> None:
        if self._on_closed and not self.connections:
            then, self._on_closed = self._on_closed, None
            then()
