"""Announcing a server on the local network by mDNS. Without multicast, nothing fails."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import TYPE_CHECKING, Any

from cyclades_server.net.addresses import interface_names
from cyclades_server.net.runtime import reactor
from cyclades_server.net.server import Server
from cyclades_server.workers.threads import Threads

if TYPE_CHECKING:
    from zeroconf import Zeroconf

log = logging.getLogger(__name__)
SERVICE = "_cyclades._tcp.local."
_IP_MULTICAST_ALL = 49
_thread = Threads(1, "mdns", reactor.callFromThread)
"""zeroconf's calls block for seconds. One thread keeps them in order, and off the reactor."""


def aside(work: Callable[[], None], then: Callable[[], None] = lambda: None) -> None:
    def done(error: Exception | None) -> None:
        if error is not None:
            log.warning("mDNS is not available, so addresses must be typed: %r", error)
        then()

    _thread.submit(work, done)


def open_zeroconf(interfaces: Sequence[str]) -> "Zeroconf":
    # Imported late: offline play never needs it.
    from zeroconf import Zeroconf

    return Zeroconf(list(interfaces))


def _on_loop(zeroconf: "Zeroconf", work: Coroutine[Any, Any, Any]) -> Future[Any]:
    assert zeroconf.loop is not None
    return asyncio.run_coroutine_threadsafe(work, zeroconf.loop)


class Announcement:
    """Announces a server on each interface where it listens, with that interface's addresses alone.

    RFC 6762 6.2 asks for that. zeroconf says the same on all its interfaces, so each has its own.
    """

    def __init__(self, server: Server) -> None:
        self._server = server
        self._responders: list[Zeroconf] = []
        names = interface_names()
        networks: dict[str, list[str]] = {}
        for host in server.hosts:
            networks.setdefault(names.get(host, host), []).append(host)
        # Guests listen in IPv4, unless they are told otherwise.
        with_ipv4 = [hosts for hosts in networks.values() if any("." in host for host in hosts)]
        for number, hosts in enumerate(with_ipv4 or networks.values()):
            # Under one name, they would cancel each other's addresses for whoever hears two.
            aside(partial(self._register, f"{server.hall.id}-{number}", hosts, server.port))

    def _register(self, name: str, hosts: list[str], port: int) -> None:
        from zeroconf import ServiceInfo

        responder = open_zeroconf([min(hosts, key=lambda host: ":" in host)])
        self._responders.append(responder)
        host = f"cyclades-{name}.local."
        # RFC 6763 6.1 forbids a TXT record of no length, and 6.7 recommends this key.
        text = {"txtvers": "1"}
        info = ServiceInfo(
            SERVICE, f"{name}.{SERVICE}", port, properties=text, parsed_addresses=hosts, server=host
        )

        async def register() -> None:
            await responder.async_wait_for_start()
            if sys.platform == "linux":
                # There, a socket would also hear the questions asked on other interfaces.
                for reader in responder.engine.readers:
                    reader.sock.setsockopt(socket.IPPROTO_IP, _IP_MULTICAST_ALL, 0)
            # The name is random, so the slow search for a clash is skipped.
            await responder.async_register_service(info, cooperating_responders=True)

        _on_loop(responder, register()).result()

    def close(self, then: Callable[[], None]) -> None:
        """Close the server, withdraw its announcement, and call `then`."""
        self._server.close(lambda: aside(self._withdraw, then))

    def _withdraw(self) -> None:
        # A goodbye takes a quarter of a second, so they are all said at once.
        wait([_on_loop(one, one.async_unregister_all_services()) for one in self._responders])
        for responder in self._responders:
            responder.close()
