"""A client's connection up to the point where it knows who answers, and how securely.

A server that wants or offers TLS says so to a plain `Probe`, and is then called again with it.
Nothing but that probe is ever sent in the clear.
"""

import time
from collections.abc import Callable
from typing import Any

from twisted.internet import error
from twisted.internet.endpoints import HostnameEndpoint
from twisted.internet.interfaces import IReactorPluggableNameResolver
from twisted.internet.protocol import Factory
from twisted.internet.task import LoopingCall
from twisted.python.failure import Failure
from zope.interface import implementer

from cyclades_server.client.status import Status
from cyclades_server.net.addresses import Endpoint
from cyclades_server.net.lines import Lines
from cyclades_server.net.runtime import reactor
from cyclades_server.net.tls import ClientTls, fingerprint
from cyclades_server.protocol import PROTOCOL, Message, wire
from cyclades_server.protocol.messages import Goodbye, ServerInfo
from cyclades_server.protocol.requests import PING_SECONDS, Ping, Probe

CONNECT_SECONDS = 8.0
SILENCE_SECONDS = 12.0
_LONGEST_LINE = 32 * 1024 * 1024


@implementer(IReactorPluggableNameResolver)
class _Resolving:
    """The reactor, looking up this host whatever name it is given.

    Twisted refuses a name that IDNA 2008 forbids, such as ann_pc, without asking the system.
    """

    def __init__(self, host: str) -> None:
        self._host = host
        self.nameResolver = self

    def __getattr__(self, name: str) -> Any:
        return getattr(reactor, name)

    def installNameResolver(self, resolver: Any) -> Any:
        return reactor.installNameResolver(resolver)

    def resolveHostName(self, receiver: Any, _name: str, *others: Any, **named: Any) -> Any:
        return reactor.nameResolver.resolveHostName(receiver, self._host, *others, **named)


class Call:
    """One attempt to talk to a server.

    `on_message` first gets its `ServerInfo`. `on_end` is called once, with a failed status, unless
    `hang_up` came first. A call that is made only for a `probe` does not take up an offer of TLS.
    """

    def __init__(
        self,
        endpoint: Endpoint,
        on_message: Callable[[Message], None],
        on_end: Callable[[Status], None],
        seconds: float | None = None,
        probe: Probe | None = None,
    ) -> None:
        self.endpoint = endpoint
        self.answered = False
        self.fingerprint = ""
        self._on_message = on_message
        self._on_end = on_end
        self.probe = probe
        self._over = False
        self._on_closed: Callable[[], None] | None = None
        self._deadline = time.monotonic() + (seconds or CONNECT_SECONDS)
        self._pinged = time.monotonic()
        self._checks = LoopingCall(self._check)
        self._checks.start(PING_SECONDS / 6, now=False)
        self._dial()

    def _dial(self) -> None:
        line = self._line = _CallProtocol(self)
        target = HostnameEndpoint(_Resolving(self.endpoint.host), "server", self.endpoint.port)
        self._dialling: Any = target.connect(Factory.forProtocol(lambda: line))
        self._dialling.addErrback(self._not_connected)

    def _not_connected(self, failure: Failure) -> None:
        if isinstance(failure.value, error.DNSLookupError | ValueError):
            self.fail("unknown_host", host=self.endpoint.host)
        elif isinstance(failure.value, error.ConnectionRefusedError):
            self.fail("refused")
        elif isinstance(failure.value, error.TimeoutError | error.TCPTimedOutError):
            self.fail("timed_out")
        else:
            self.fail("unreachable")

    def send(self, line: bytes) -> None:
        self._line.transport.write(line)

    def received(self, message: Message) -> None:
        if not (self.answered or self.endpoint.tls) and self._asks_for_tls(message):
            self._line.abort()
            self.endpoint = self.endpoint._replace(tls=True)
            self._dial()
        elif isinstance(message, Goodbye):
            self.fail(message.code, **message.values)
        elif self.answered:
            self._on_message(message)
        elif not isinstance(message, ServerInfo):
            self.fail("bad_server")
        elif not self.probe and message.protocol != PROTOCOL:
            self.fail("other_version", server=message.protocol, client=PROTOCOL)
        elif not (self.endpoint.tls or self.probe):
            self.fail("not_encrypted")
        else:
            self.answered = True
            if self.endpoint.tls:
                certificate = self._line.transport.getPeerCertificate()
                self.fingerprint = fingerprint(certificate.to_cryptography())
            self._on_message(message)

    def _asks_for_tls(self, message: Message) -> bool:
        if isinstance(message, ServerInfo):
            return message.tls_offered and not self.probe
        return isinstance(message, Goodbye) and message.code == "tls_required"

    def line_lost(self, line: "_CallProtocol") -> None:
        if line is not self._line:
            return
        if self._on_closed:
            self._on_closed()
        self.fail("tls_failed" if self.endpoint.tls and not self.answered else "connection_lost")

    def _check(self) -> None:
        now = time.monotonic()
        if not self.answered:
            if now > self._deadline:
                self.fail("timed_out")
        elif now - self._line.heard > SILENCE_SECONDS:
            self.fail("connection_lost")
        elif now - self._pinged >= PING_SECONDS:
            self._pinged = now
            self.send(wire.encode(Ping()))

    def fail(self, code: str, /, **values: int | float | str) -> None:
        if not self._over:
            if self._line.connected:
                self._line.abort()
            self._end()
            self._on_end(Status("failed", code, {"address": str(self.endpoint), **values}))

    def hang_up(self, then: Callable[[], None] = lambda: None) -> None:
        """Call `then` once what was sent is out."""
        self._end()
        if self._line.connected and not self._line.ending:
            self._on_closed = then
            self._line.hang_up()
        else:
            then()

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self._checks.stop()
            self._dialling.cancel()


class _CallProtocol(Lines):
    def __init__(self, call: Call) -> None:
        super().__init__()
        self._call = call

    def connectionMade(self) -> None:
        super().connectionMade()
        if self._call.endpoint.tls:
            self.transport.startTLS(ClientTls())
        self.transport.write(wire.encode(self._call.probe or Probe()))

    def may_grow(self, length: int, added: int) -> bool:
        if length > (_LONGEST_LINE if self._call.answered else 16 * 1024):
            self._call.fail("bad_server")
        return not self.ending

    def line_received(self, line: bytes) -> None:
        try:
            message = wire.decode_message(line)
        except wire.BadMessage as bad:
            if bad.protocol not in (None, PROTOCOL) and not self._call.answered:
                self._call.fail("other_version", server=bad.protocol or 0, client=PROTOCOL)
            elif bad.unknown_word and self._call.answered:
                self._call.fail("newer_server", detail=str(bad))
            else:
                self._call.fail("bad_server")
        else:
            if message is not None:
                self._call.received(message)

    def connectionLost(self, reason: object = None) -> None:
        super().connectionLost(reason)
        self._call.line_lost(self)
