"""Where browsers reach a server."""

from dataclasses import dataclass

from cyclades_server.net.tls import ServerTls


@dataclass(frozen=True)
class WebSettings:
    """`address` is the start of every link, such as "https://club.example", if one was named.

    `names` are the host names that the server answers to besides. `proxy` is the IP address whose
    word is taken for who a browser is.
    """

    bind: str
    port: int
    address: str = ""
    names: tuple[str, ...] = ()
    proxy: str = ""
    tls: ServerTls | None = None
