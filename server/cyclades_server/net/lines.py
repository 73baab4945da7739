"""What both ends of a connection share: lines of bounded length, and noticing silence."""

import time
from contextlib import suppress
from typing import Any

from twisted.internet.protocol import Protocol

from cyclades_server.net.runtime import reactor
from cyclades_server.tables.runtime import Timer, cancel

_DRAIN_SECONDS = 0.1
_LINGER_SECONDS = 2


class Lines(Protocol):
    """Unlike `LineReceiver`, it is linear in the length of a line and says when one is too long."""

    transport: Any

    def __init__(self) -> None:
        self.heard = time.monotonic()
        self.ending = False
        self._partial = bytearray()
        self._linger: Timer | None = None

    def connectionMade(self) -> None:
        # macOS refuses this once the other end has reset the connection.
        with suppress(OSError):
            self.transport.setTcpNoDelay(True)

    def line_received(self, line: bytes) -> None:
        raise NotImplementedError

    def may_grow(self, length: int, added: int) -> bool:
        """Whether a line may reach this length. If not, the connection must be ended."""
        raise NotImplementedError

    def dataReceived(self, data: bytes) -> None:
        self.heard = time.monotonic()
        *lines, rest = data.split(b"\n")
        for line in lines:
            if self.ending or not self.may_grow(len(self._partial) + len(line), len(line)):
                return
            if self._partial:
                line = bytes(self._partial) + line
                self._partial = bytearray()
            self.line_received(line)
        if rest and not self.ending and self.may_grow(len(self._partial) + len(rest), len(rest)):
            self._partial += rest

    def hang_up(self) -> None:
        """Close once the last words are out, or soon anyway if the other end does not read."""
        if not self.ending:
            self.ending = True
            self._partial = bytearray()
            # Closing with input unread resets the connection, which can destroy those words.
            self._linger = reactor.callLater(_DRAIN_SECONDS, self.close_transport)

    def close_transport(self) -> None:
        self.transport.loseConnection()
        self._linger = reactor.callLater(_LINGER_SECONDS, self.transport.abortConnection)

    def abort(self) -> None:
        self.ending = True
        self.transport.abortConnection()

    def connectionLost(self, reason: object = None) -> None:
        self.ending = True
        cancel(self._linger)
