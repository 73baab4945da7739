"""Addresses as people type them, and the addresses of this computer."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize

from cyclades_server.protocol import DEFAULT_PORT
from cyclades_server.protocol.invitation import find_invitation

_PARTS = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<host>[^:\[\]]+))(?::(?P<port>[0-9]{1,5})?)?")
_HOST = re.compile(r"[a-z0-9_]([a-z0-9_-]*[a-z0-9_])?(\.[a-z0-9_]([a-z0-9_-]*[a-z0-9_])?)*\.?")
_EVERYWHERE = ("", "0.0.0.0", "::")
_BEYOND = {socket.AF_INET: "203.0.113.1", socket.AF_INET6: "2001:db8::1"}
"""Addresses kept for documentation, to which only a default route leads."""
_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Endpoint(NamedTuple):
    """`tls` is set by `tls://`, and then nothing less will do."""

    host: str
    port: int
    tls: bool = False

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str, default_port: int = DEFAULT_PORT) -> Endpoint:
    """Raises `ValueError` for what is neither an address nor an invitation.

    >>> str(parse_address(" tcp://Example.org : 7000/ ")), str(parse_address("::1"))
    ('example.org:7000', '[::1]:7455')
    """
    if invitation := find_invitation(text):
        text = invitation.address
    # Normalising turns the full-width digits and colon of an Asian keyboard into plain ones.
    tidy = normalize("NFKC", text).replace("。", ".").strip(" \t\r\n\u200b\ufeff\"'<>")
    tidy = re.sub(r"\s*([:\[\]/])\s*", r"\1", tidy[:300])
    scheme, _, rest = tidy.rpartition("://")
    rest = rest.rstrip("/")
    if scheme.lower() not in ("", "tcp", "tls"):
        raise ValueError(f"{text!r} is not an address")
    if rest.count(":") > 1 and not rest.startswith("["):
        rest = _bracketed(rest)
    parts = _PARTS.fullmatch(rest)
    port = int(parts["port"] or default_port) if parts else 0
    if parts is None or not 0 < port < 65536:
        raise ValueError(f"{text!r} is not an address")
    if parts["v6"]:
        host = str(ipaddress.IPv6Address(parts["v6"]))
    else:
        host = parts["host"].encode("idna").decode().lower()
        if re.fullmatch(r"[0-9.]+", host):
            ipaddress.IPv4Address(host)
        if not _HOST.fullmatch(host):
            raise ValueError(f"{text!r} is not an address")
    return Endpoint(host, port, scheme.lower() == "tls")


def _bracketed(text: str) -> str:
    """A bare IPv6 address has a port only if it cannot be read without one."""
    try:
        ipaddress.IPv6Address(text)
    except ValueError:
        host, _, port = text.rpartition(":")
        return f"[{host}]:{port}"
    return f"[{text}]"


def interface_names() -> dict[str, str]:
    """Each IP address of this computer that works, and the name of its interface."""
    # Imported late: offline play never needs it.
    import psutil

    working = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return {
        entry.address.partition("%")[0]: name
        for label, entries in psutil.net_if_addrs().items()
        for entry in entries
        # A second address on Linux may be labelled "eth0:1".
        if (name := label.partition(":")[0]) in working and entry.family in _BEYOND
    }


def reachable_at(bind: str) -> list[str]:
    """The IP addresses at which a server bound like this is found, the likeliest first."""
    if bind not in _EVERYWHERE:
        return [bind]
    import psutil

    names, routed = interface_names(), _on_default_routes()
    tunnels = {
        name for name, stats in psutil.net_if_stats().items() if "pointopoint" in stats.flags
    }

    def doubts(address: _Address) -> tuple[int, ...]:
        # A VPN may take the default route, but friends in the same room are not on it.
        tunnel = names[str(address)] in tunnels
        return (
            tunnel or str(address) not in routed,
            address.version,
            address.is_link_local,
            looks_like_gateway(str(address)),
            tunnel,
            not str(address).startswith("192.168."),
        )

    own = map(ipaddress.ip_address, names)
    # A link-local IPv6 address means nothing without the guest's own interface name.
    usable = [at for at in own if at.version == 4 or not (bind == "0.0.0.0" or at.is_link_local)]
    usable = [at for at in usable if not at.is_loopback] or usable
    return [str(at) for at in sorted(usable, key=doubts)] or ["127.0.0.1"]


def looks_like_gateway(host: str) -> bool:
    """Docker, VirtualBox and their like give a computer the first address of their networks."""
    return host.endswith(".1")


def _on_default_routes() -> set[str]:
    """Connecting a UDP socket sends nothing, but makes the system choose its own address."""
    found = set()
    for family, far in _BEYOND.items():
        with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((far, DEFAULT_PORT))
            found.add(probe.getsockname()[0])
    return found


def own_addresses(bind: str) -> list[str] | None:
    """The IP addresses that `bind` names, or None for all. It may block, and raise `OSError`."""
    bind = bind.strip(" []")
    if bind in _EVERYWHERE:
        return None
    found = sorted({str(it[4][0]) for it in socket.getaddrinfo(bind, None)})
    return [it for it in found if ":" not in it] or found


def plain_address(host: str) -> _Address:
    """Without an interface's name, and in IPv4 if that is how it came. Raises `ValueError`."""
    address = ipaddress.ip_address(host.partition("%")[0])
    return getattr(address, "ipv4_mapped", None) or address


def origin(host: str) -> str:
    """What counts as one address for the limits: an IPv4 address, or an IPv6 /64 network."""
    address = plain_address(host)
    return str(address if address.version == 4 else ipaddress.ip_network((address, 64), False))


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback
