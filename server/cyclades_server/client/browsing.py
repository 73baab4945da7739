"""Finding servers on the local network by mDNS.

An announcement outlives a server that was killed, so a server is listed only while it answers
probes. Without multicast nothing is found, and nothing fails.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from twisted.internet.task import LoopingCall

from cyclades_server.client.background import Service
from cyclades_server.client.dialling import Call
from cyclades_server.client.status import FoundServer
from cyclades_server.net.addresses import (
    Endpoint,
    is_loopback,
    looks_like_gateway,
    own_addresses,
    reachable_at,
)
from cyclades_server.net.discovery import SERVICE, aside, open_zeroconf
from cyclades_server.net.runtime import reactor
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import ServerInfo
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import Probe

if TYPE_CHECKING:
    from zeroconf import Zeroconf

PROBE_SECONDS = 2.0
_MOST_SERVERS = 100
_MOST_ADDRESSES = 8
_MOST_INTERFACES = 20
"""Linux lets a socket hear a multicast group on no more."""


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
        aside(self._listen)

    def _listen(self) -> None:
        from zeroconf import ServiceBrowser

        if self._interfaces is not None:
            named = [own_addresses(it) for it in self._interfaces]
            self._interfaces = None if None in named else [it for one in named for it in one or ()]
        likeliest = self._interfaces
        if likeliest is None:
            likeliest = list(dict.fromkeys(["127.0.0.1", *reachable_at("0.0.0.0")]))
        self._zeroconf = open_zeroconf(likeliest[:_MOST_INTERFACES])
        self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._heard])

    def _heard(self, zeroconf: "Zeroconf", service_type: str, name: str, state_change: Any) -> None:
        gone = state_change.name == "Removed"
        info = None if gone else zeroconf.get_service_info(service_type, name, timeout=1500)
        endpoints = []
        if info is not None and info.port:
            hosts = info.parsed_scoped_addresses()
            if self._interfaces and all(map(is_loopback, self._interfaces)):
                hosts = list(filter(is_loopback, hosts))
            # A server with several interfaces names an address for each.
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
        # Always the same one of a server's addresses, so that the list holds still.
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
        aside(self._stop_listening, self.stopped)

    def _stop_listening(self) -> None:
        if self._zeroconf is not None:
            self._browser.cancel()
            self._zeroconf.close()
