"""Finding servers on the local network by mDNS.

An announcement outlives a server that was killed, so a server is listed only while it answers
probes. Without multicast nothing is found, and nothing fails.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from twisted.internet.task import LoopingCall

from cyclades_server.net.addresses import (
    Endpoint,
    interface_names,
    is_loopback,
    looks_like_gateway,
    own_addresses,
    reachable_at,
)
from cyclades_server.net.background import Service
from cyclades_server.net.dialling import Call
from cyclades_server.net.runtime import reactor
from cyclades_server.net.server import Server
from cyclades_server.net.threads import Threads
from cyclades_server.protocol import FoundServer, Message
from cyclades_server.protocol.messages import ServerInfo
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import Probe

if TYPE_CHECKING:
    from zeroconf import Zeroconf

log = logging.getLogger(__name__)
SERVICE = "_cyclades._tcp.local."
PROBE_SECONDS = 2.0
_MOST_SERVERS = 100
_MOST_ADDRESSES = 8
_MOST_INTERFACES = 20
"""Linux lets a socket hear a multicast group on no more."""
_IP_MULTICAST_ALL = 49


class Closeable(Protocol):
    def close(self) -> None: ...


def browse(
    on_change: Callable[[list[FoundServer]], None],
    *,
    interfaces: Sequence[str] | None = ("127.0.0.1",),
) -> Closeable:
    """Report the live servers whenever they change, looking on these interfaces or on all.

    An interface is given by its address, or by a host name for that.
    """
    return _Browser(on_change, interfaces)


_thread = Threads(1, "mdns", reactor.callFromThread)
"""zeroconf's calls block for seconds. One thread keeps them in order, and off the reactor."""


def _aside(work: Callable[[], None], then: Callable[[], None] = lambda: None) -> None:
    def done(error: Exception | None) -> None:
        if error is not None:
            log.warning("mDNS is not available, so addresses must be typed: %r", error)
        then()

    _thread.submit(work, done)


def _zeroconf(interfaces: Sequence[str]) -> "Zeroconf":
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
        self._responders: list[Zeroconf] = []
        names = interface_names()
        networks: dict[str, list[str]] = {}
        for host in server.hosts:
            networks.setdefault(names.get(host, host), []).append(host)
        # Guests listen in IPv4, unless they are told otherwise.
        with_ipv4 = [hosts for hosts in networks.values() if any("." in host for host in hosts)]
        for number, hosts in enumerate(with_ipv4 or networks.values()):
            # Under one name, they would cancel each other's addresses for whoever hears two.
            _aside(partial(self._register, f"{server.hall.id}-{number}", hosts, server.port))

    def _register(self, name: str, hosts: list[str], port: int) -> None:
        from zeroconf import ServiceInfo

        responder = _zeroconf([min(hosts, key=lambda host: ":" in host)])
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

    def withdraw(self, then: Callable[[], None]) -> None:
        _aside(self._close, then)

    def _close(self) -> None:
        # A goodbye takes a quarter of a second, so they are all said at once.
        wait([_on_loop(one, one.async_unregister_all_services()) for one in self._responders])
        for responder in self._responders:
            responder.close()


class _Browser(Service[list[FoundServer]]):
    def __init__(
        self, on_change: Callable[[list[FoundServer]], None], interfaces: Sequence[str] | None
    ) -> None:
        super().__init__(on_change)
        self._interfaces = interfaces
        self._zeroconf: Zeroconf | None = None
        self._announced: dict[str, list[Endpoint]] = {}
        self._calls: dict[Endpoint, Call] = {}
        self._alive: dict[Endpoint, ServerInfo] = {}
        self._listed: list[FoundServer] = []
        self._probes = LoopingCall(self._probe_all)
        self.launch()

    def start(self) -> None:
        self._probes.start(PROBE_SECONDS, now=False)
        _aside(self._listen)

    def _listen(self) -> None:
        from zeroconf import ServiceBrowser

        if self._interfaces is not None:
            named = [own_addresses(it) for it in self._interfaces]
            self._interfaces = None if None in named else [it for one in named for it in one or ()]
        likeliest = self._interfaces
        if likeliest is None:
            likeliest = list(dict.fromkeys(["127.0.0.1", *reachable_at("0.0.0.0")]))
        self._zeroconf = _zeroconf(likeliest[:_MOST_INTERFACES])
        self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._heard])

    def _heard(self, zeroconf: "Zeroconf", service_type: str, name: str, state_change: Any) -> None:
        gone = state_change.name == "Removed"
        info = None if gone else zeroconf.get_service_info(service_type, name, timeout=1500)
        endpoints = []
        if info is not None and info.port:
            hosts = info.parsed_scoped_addresses()
            if self._interfaces and all(map(is_loopback, self._interfaces)):
                hosts = list(filter(is_loopback, hosts))
            # A server of the first release names the addresses of all its interfaces.
            hosts.sort(key=lambda host: (":" in host, looks_like_gateway(host), host))
            endpoints = [Endpoint(host, info.port) for host in hosts[:_MOST_ADDRESSES]]
        reactor.callFromThread(self._update, name, endpoints)

    def _update(self, name: str, endpoints: list[Endpoint]) -> None:
        self._announced.pop(name, None)
        if endpoints:
            self._announced[name] = endpoints
        if len(self._announced) > _MOST_SERVERS:
            del self._announced[next(iter(self._announced))]
        self._probe_all()

    def _probe_all(self) -> None:
        if self.closing:
            return
        wanted = {endpoint for endpoints in self._announced.values() for endpoint in endpoints}
        for endpoint in wanted - self._calls.keys():
            done = partial(self._probed, endpoint)
            self._calls[endpoint] = Call(endpoint, done, done, PROBE_SECONDS, Probe())
        self._alive = {at: info for at, info in self._alive.items() if at in wanted}
        self._report()

    def _probed(self, endpoint: Endpoint, outcome: Message | object) -> None:
        self._calls.pop(endpoint).hang_up()
        if isinstance(outcome, ServerInfo):
            self._alive[endpoint] = outcome
        else:
            self._alive.pop(endpoint, None)
        self._report()

    def _report(self) -> None:
        found: dict[str, FoundServer] = {}
        # Always the same one of a server's addresses, since older servers know people by address.
        for endpoint in sorted(self._alive, key=lambda it: (":" in it.host, it)):
            info = self._alive[endpoint]
            name = tidied(info.name)
            server = FoundServer(name, str(endpoint), info.protocol, info.locked, info.tables)
            found.setdefault(info.id, server)
        listed = sorted(found.values(), key=lambda server: (server.name, server.address))
        if listed != self._listed:
            self._listed = listed
            self.tell(list(listed))

    def stop(self) -> None:
        self._probes.stop()
        for call in self._calls.values():
            call.hang_up()
        _aside(self._stop_listening, self.stopped)

    def _stop_listening(self) -> None:
        if self._zeroconf is not None:
            self._browser.cancel()
            self._zeroconf.close()
