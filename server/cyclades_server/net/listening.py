"""Opening a port, and saying why that failed."""

import errno
import os
import socket
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IProtocolFactory

from cyclades_server.net.addresses import Endpoint
from cyclades_server.net.runtime import reactor
from cyclades_server.protocol.codes import FAILURES, Values, word

_PORT_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE))


class CannotListen(Exception):
    """`code` is a key of `FAILURES`, and `values` fill its gaps."""

    def __init__(self, bind: str, port: int, error: Exception) -> None:
        in_use = getattr(error, "errno", None) in _PORT_IN_USE
        reason = getattr(error, "strerror", None) or str(error)
        address = str(Endpoint(bind or "*", port))
        self.code = "port_in_use" if in_use else "cannot_listen"
        self.values: Values = {"port": port} if in_use else {"address": address, "reason": reason}
        super().__init__(word(FAILURES, self.code, self.values))


def listen(bind: str, port: int, factory: IProtocolFactory) -> Any:
    """Twisted's listening port. Raises `CannotListen`.

    An empty `bind` is every interface, in IPv4 and, except on Windows, in IPv6 if it exists.
    """
    try:
        return _listen(bind.strip(" []"), port, factory)
    except (OSError, OverflowError, UnicodeError) as error:
        raise CannotListen(bind, port, error) from error


def _listen(bind: str, port: int, factory: IProtocolFactory) -> Any:
    both = bind in ("", "::") and os.name != "nt" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in bind else socket.AF_INET
    # Reactors cannot adopt a socket on Windows, where binding anew is the only way.
    with socket.create_server((bind, port), family=family, dualstack_ipv6=both) as bound:
        if os.name == "nt":
            host, port = bound.getsockname()[:2]
        else:
            bound.listen(1024)
            bound.setblocking(False)
            return reactor.adoptStreamPort(bound.fileno(), family, factory)
    try:
        return reactor.listenTCP(port, factory, 1024, host)
    except CannotListenError as error:
        raise error.socketError from None
