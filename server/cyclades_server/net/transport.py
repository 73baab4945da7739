"""A server's TCP transport that writes without first asking the system whether it may.

Twisted registers each socket with the poller before a write and takes it off afterwards, which is
two more system calls and one more turn of the reactor for every message. A socket nearly always
has room, so this tries first, and leaves to the reactor only what did not fit.
"""

import logging

from twisted.internet import tcp

from cyclades_server.net.runtime import reactor

log = logging.getLogger(__name__)
_unflushed: list["EagerTransport"] = []


class EagerTransport(tcp.Server):
    _writing = _polled = False

    def startWriting(self) -> None:
        if not self._writing:
            self._writing = True
            if not _unflushed:
                # What one turn of the reactor sends to a client still goes in one piece.
                reactor.callLater(0, _flush)
            _unflushed.append(self)

    def stopWriting(self) -> None:
        self._writing = False
        if self._polled:
            self._polled = False
            reactor.removeWriter(self)

    def flush(self) -> None:
        if self._writing and self.connected:
            # If it has ended, the reactor finds that out again and sees to the rest.
            ended = self.doWrite()  # type: ignore[no-untyped-call]
            if ended or self._writing:
                self._writing = self._polled = True
                reactor.addWriter(self)


def _flush() -> None:
    transports = _unflushed.copy()
    _unflushed.clear()
    for transport in transports:
        try:
            transport.flush()
        except Exception:
            log.exception("writing to a client failed")
            transport.abortConnection()  # type: ignore[no-untyped-call]
