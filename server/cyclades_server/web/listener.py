"""The port that browsers come to, and the limits that concern its sockets."""

import time
from collections.abc import Callable
from http import HTTPStatus
from io import BytesIO
from typing import Any

from twisted.internet.defer import maybeDeferred
from twisted.internet.protocol import Factory
from twisted.internet.task import LoopingCall
from twisted.protocols.tls import TLSMemoryBIOFactory
from twisted.web import http

from cyclades_server.net.addresses import origin, plain_address
from cyclades_server.net.listening import listen
from cyclades_server.net.runtime import reactor
from cyclades_server.tables import Hall
from cyclades_server.tables.clients.limits import Address
from cyclades_server.tables.tasks import Callback
from cyclades_server.web.exchange import SAFETY_HEADERS, Exchange
from cyclades_server.web.settings import WebSettings

MOST_BODY = 8 * 1024
"""The longest is a line of chat, at up to twelve bytes for a character."""
_IDLE_SECONDS = 60
_LINGER_SECONDS = 1
_REFUSAL_HEADERS = "".join(
    f"{name}: {value}\r\n"
    for name, value in (SAFETY_HEADERS | {"Content-Length": "0", "Connection": "close"}).items()
)


class _Request(http.Request):
    channel: Any

    def __init__(self, channel: "_Channel", queued: object) -> None:
        super().__init__(channel, queued, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.content = BytesIO()
        if length is None:
            self.channel.refuse(HTTPStatus.LENGTH_REQUIRED)
        elif length > MOST_BODY:
            self.channel.refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    def process(self) -> None:
        self.channel.handle(self)


class _Channel(http.HTTPChannel):
    """Twisted's own timeout starts anew with every byte, so this has a `deadline` instead."""

    requestFactory: Any = _Request
    transport: Any

    def __init__(self, listener: "Listener", address: Address | None) -> None:
        """The proxy has no `address`: it stands for many."""
        super().__init__()  # type: ignore[no-untyped-call]
        self._listener, self.address = listener, address
        self._limits = listener.hall.limits
        self.deadline: float | None = time.monotonic() + self._limits.hello_seconds
        self.idle = self._ending = self._unread = False
        self._latest: _Request | None = None

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        if status := self._listener.admit(self):
            self.refuse(status)

    def dataReceived(self, data: bytes) -> None:
        if self._ending:
            return
        if self.idle:
            self.idle, self.deadline = False, time.monotonic() + self._limits.hello_seconds
        try:
            super().dataReceived(data)  # type: ignore[no-untyped-call]
        except ValueError:
            # Twisted takes a length of thousands of digits for a number.
            self.refuse(HTTPStatus.BAD_REQUEST)

    def lineReceived(self, line: bytes) -> None:
        if not self._ending:
            super().lineReceived(line)  # type: ignore[no-untyped-call]

    def lineLengthExceeded(self, line: bytes) -> None:
        self.refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def _respondToBadRequestAndDisconnect(self) -> None:
        self.refuse(HTTPStatus.BAD_REQUEST)

    def pauseProducing(self) -> None:
        self._unread = True
        super().pauseProducing()  # type: ignore[no-untyped-call]

    def resumeProducing(self) -> None:
        self._unread = False
        super().resumeProducing()  # type: ignore[no-untyped-call]

    def handle(self, request: _Request) -> None:
        if self._unread:
            # A browser reads one answer before it asks again. These would pile up in memory.
            self._hang_up()
        elif not self._ending:
            self.idle, self.deadline, self._latest = False, None, request
            request.notifyFinish().addBoth(self._answered, request)
            self._listener.handle(Exchange(request))

    def _answered(self, _reason: object, request: _Request) -> None:
        if self.deadline is None and request is self._latest:
            self.idle, self.deadline = True, time.monotonic() + _IDLE_SECONDS
        if request.code == HTTPStatus.TOO_MANY_REQUESTS:
            self._hang_up()

    def refuse(self, status: HTTPStatus) -> None:
        if not self._ending:
            head = f"HTTP/1.1 {status.value} {status.phrase}\r\n{_REFUSAL_HEADERS}\r\n"
            self.transport.write(head.encode())
            self._hang_up()

    def _hang_up(self) -> None:
        self._ending, self.idle = True, False
        self.deadline = time.monotonic() + _LINGER_SECONDS
        # Closing with input unread resets the connection, which can destroy the answer.
        reactor.callLater(0.1, self.loseConnection)

    def connectionLost(self, reason: Any = None) -> None:
        self._listener.forget(self)
        super().connectionLost(reason)  # type: ignore[no-untyped-call]


class Listener(Factory):
    noisy = False

    def __init__(
        self, hall: Hall, settings: WebSettings, handle: Callable[[Exchange], None]
    ) -> None:
        """Raises `CannotListen`."""
        self.hall, self.handle, self._proxy = hall, handle, settings.proxy
        self._channels: dict[Address | None, set[_Channel]] = {}
        self._tls = settings.tls and TLSMemoryBIOFactory(settings.tls, False, self)
        self._port = listen(settings.bind, settings.port, self)
        self.host: str = self._port.getHost().host
        self.port: int = self._port.getHost().port
        self._checks = LoopingCall(self._check)
        self._checks.start(min(1, hall.limits.hello_seconds / 4), now=False)

    def buildProtocol(self, addr: Any) -> Any:
        """A flood of connections gets no answer at all."""
        address = None
        if str(plain_address(addr.host)) != self._proxy:
            address, now = self.hall.address(origin(addr.host)), time.monotonic()
            if address.dials.spend(0, now) < 1:
                return None
            address.dials.spend(1, now)
        channel = _Channel(self, address)
        return self._tls.protocol(self._tls, channel) if self._tls else channel

    def admit(self, channel: _Channel) -> HTTPStatus | None:
        """Count a new socket, and say why it is one too many."""
        address, limits = channel.address, self.hall.limits
        self._channels.setdefault(address, set()).add(channel)
        self.hall.sockets += 1
        if address:
            address.connections += 1
            if not self.make_room(address, 0):
                return HTTPStatus.TOO_MANY_REQUESTS
        return HTTPStatus.SERVICE_UNAVAILABLE if self.hall.sockets > limits.connections else None

    def make_room(self, address: Address, more: int) -> bool:
        """Whether the address may have so many more connections, once its idle ones are closed.

        A browser keeps six open, and a room full of phones may share one address.
        """
        excess = address.connections + more - self.hall.limits.connections_per_address
        idle = [it for it in self._channels.get(address, ()) if it.idle] if excess > 0 else []
        for channel in idle[:excess]:
            self._drop(channel)
        return excess <= len(idle)

    def _drop(self, channel: _Channel) -> None:
        self.forget(channel)
        channel.transport.abortConnection()

    def forget(self, channel: _Channel) -> None:
        others = self._channels.get(channel.address, set())
        if channel in others:
            others.remove(channel)
            self.hall.sockets -= 1
            if channel.address:
                channel.address.connections -= 1
            if not others:
                del self._channels[channel.address]

    def _all(self) -> list[_Channel]:
        return [channel for channels in self._channels.values() for channel in channels]

    def _check(self) -> None:
        now = time.monotonic()
        for channel in self._all():
            if channel.deadline is not None and now > channel.deadline:
                self._drop(channel)

    async def close(self) -> None:
        self._checks.stop()
        for channel in self._all():
            self._drop(channel)
        stopping = maybeDeferred(self._port.stopListening)
        await Callback[None](lambda done: stopping.addBoth(lambda _: done(None)))
