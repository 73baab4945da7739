"""Who is on the other end of a request, and how far its way can be trusted."""

import ipaddress
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from http import HTTPStatus

from cyclades_server.i18n import later
from cyclades_server.net.addresses import origin, plain_address
from cyclades_server.web.exchange import Exchange, Refusal
from cyclades_server.web.settings import WebSettings

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_LOOPBACK_HOSTS = re.compile(r"localhost|127(\.[0-9]+){3}|::1")
# Python's own `is_private` also takes in ranges that no home uses.
_PRIVATE = [
    ipaddress.ip_network(network)
    for network in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/8"),
        *("fc00::/7", "fe80::/10", "::1"),
    )
]
_OF_A_PROXY = (
    "X-Forwarded-For",
    "X-Forwarded-Proto",
    "X-Forwarded-Host",
    "X-Real-IP",
    "Forwarded",
    "Via",
)
_UNNAMED_PROXY = later(
    "This came through a proxy. The server's operator must name it in web_proxy, and have it "
    "send X-Forwarded-For and X-Forwarded-Proto."
)
_OTHER_HOST = later("This server does not go by that name. Its operator can set web_address.")
_OTHER_ORIGIN = later("That came from another site's page, so nothing was done.")
_NEEDS_HTTPS = later("From outside its own network, this server can be used only over HTTPS.")


@dataclass(frozen=True)
class Caller:
    """`address` is what the limits count. Only a `confidential` way may carry a password or a
    lasting identity: HTTPS, or one that does not leave the server's own computer.
    """

    address: str
    https: bool
    confidential: bool


def caller_of(exchange: Exchange, settings: WebSettings) -> Caller:
    """Raises `Refusal`."""
    address, https = plain_address(exchange.peer), exchange.over_tls
    proxied = str(address) == settings.proxy
    if proxied:
        # Only the last is the proxy's own word; a browser may have sent any before it.
        forwarded, scheme = (
            exchange.header(it).rpartition(",")[2].strip() for it in _OF_A_PROXY[:2]
        )
        try:
            address, https = plain_address(forwarded), scheme == "https"
        except ValueError:
            raise Refusal(HTTPStatus.BAD_REQUEST, _UNNAMED_PROXY) from None
    elif exchange.version == "HTTP/1.0" or any(map(exchange.header, _OF_A_PROXY)):
        # No browser speaks that version, but nginx does when it is told to add no header.
        raise Refusal(HTTPStatus.FORBIDDEN, _UNNAMED_PROXY)

    host = exchange.header("Host").lower()
    name = found[1] or found[2] if (found := _HOST.fullmatch(host)) else ""
    local = address.is_loopback and not proxied and bool(_LOOPBACK_HOSTS.fullmatch(name))
    names = (str(plain_address(exchange.own_address)), *settings.names)
    if not (local or any(fnmatchcase(name, known) for known in names)):
        raise Refusal(HTTPStatus.MISDIRECTED_REQUEST, _OTHER_HOST)

    claimed = exchange.header("Origin").lower()
    # A proxy may leave the port out of the host.
    own = (f"{'https' if https else 'http'}://{host}", settings.address if proxied else "")
    if (claimed or exchange.method == "POST") and not (claimed and claimed in own):
        raise Refusal(HTTPStatus.FORBIDDEN, _OTHER_ORIGIN)
    if not (https or any(address in network for network in _PRIVATE)):
        raise Refusal(HTTPStatus.FORBIDDEN, _NEEDS_HTTPS)
    return Caller(origin(str(address)), https, https or local)
