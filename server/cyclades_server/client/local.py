"""Links to a hall in this process. They carry the same lines as a socket would, in memory."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cyclades_server.client import background
from cyclades_server.client.credentials import keys_failed
from cyclades_server.client.identity import read_identity, token_for_key
from cyclades_server.client.link import BaseLink
from cyclades_server.client.persons import person_folders
from cyclades_server.client.status import Link, Listener, Status
from cyclades_server.net.discovery import Announcement
from cyclades_server.net.listening import CannotListen
from cyclades_server.net.server import Server
from cyclades_server.net.tls import ServerTls, own_tls
from cyclades_server.protocol import DEFAULT_PORT, FEATURES, PROTOCOL, Message, Request, wire
from cyclades_server.protocol.messages import Goodbye, Welcome
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import Hello
from cyclades_server.storage import SaveError
from cyclades_server.storage.autosaves import autosave_folder
from cyclades_server.tables import Hall, Limits, Session
from cyclades_server.tables.clients.passwords import hash_password, hash_token
from cyclades_server.tables.hall.hall import Site

_HOSTED_LIMITS = Limits(connections=200, tables=20)


def offline_link(listener: Listener, data_dir: Path | None = None, *, name: str = "Player") -> Link:
    """A link to tables of its own, which autosave in `data_dir` if given. It opens no port."""

    def open_hall() -> tuple[Hall, None]:
        return Hall(background.runtime(), data_dir and autosave_folder(data_dir), "offline"), None

    return _LocalLink(listener, name, open_hall, announce=False)


def host_link(
    listener: Listener,
    data_dir: Path,
    *,
    name: str,
    bind: str = "127.0.0.1",
    port: int = DEFAULT_PORT,
    server_name: str = "",
    password: str = "",
    announce: bool = False,
    site: Callable[[Hall, str, int], Site] | None = None,
) -> Link:
    """A server in this process and the host's own link to it. Closing the link stops both.

    An empty `bind` is every interface, and port 0 any free port. `site` is given the hall, `bind`
    and the port in use, and makes what lets phones in: see `web.hosted_site`.
    """

    def open_hall() -> tuple[Hall, Server]:
        tls = _host_tls(data_dir)
        hall = Hall(
            background.runtime(),
            autosave_folder(data_dir),
            "hosted",
            name=tidied(server_name or name),
            password_hash=hash_password(password) if password else None,
            limits=_HOSTED_LIMITS,
            lives_here=partial(_lives_here, data_dir, tls.fingerprint),
        )
        try:
            server = Server(hall, bind, port, tls, plain_too=True)
        except CannotListen:
            hall.close(lambda: None)
            raise
        hall.site = site and site(hall, bind, server.port)
        return hall, server

    return _LocalLink(listener, name, open_hall, announce)


def _lives_here(data_dir: Path, key: str, hashed_token: str) -> bool:
    for folder in person_folders(data_dir):
        with suppress(SaveError):
            identity = read_identity(folder)
            if identity and hash_token(token_for_key(identity.secret, key)) == hashed_token:
                return True
    return False


def _host_tls(data_dir: Path) -> ServerTls:
    """Raises `OSError`: without the key no guest could connect."""
    path = data_dir / "keys" / "host.pem"
    try:
        return own_tls(path)
    except (ValueError, SaveError) as error:
        raise OSError(f"{path}: {error}") from error


class _LocalLink(BaseLink):
    def __init__(
        self,
        listener: Listener,
        name: str,
        open_hall: Callable[[], tuple[Hall, Server | None]],
        announce: bool,
    ) -> None:
        super().__init__(listener)
        self._name = name
        self._open_hall = open_hall
        self._announce = announce
        self._server: Server | None = None
        self._announcement: Announcement | None = None
        self._last = Status("closed")
        self.launch()

    def start(self) -> None:
        self.tell(Status("connecting"))
        try:
            self._hall, self._server = self._open_hall()
        except CannotListen as error:
            self.stopped(Status("failed", error.code, error.values))
            return
        except OSError as error:
            self.stopped(keys_failed(error))
            return
        if self._server and self._announce:
            self._announcement = Announcement(self._server)
        self._session = Session(self._hall, _Wire(self._received, self.close), None)
        name = tidied(self._name) or "Player"
        # In memory a snapshot is cheap, and it is what a link's user expects of an undo.
        features = tuple(it for it in FEATURES if it != "short_undo")
        hello = Hello(PROTOCOL, name, secrets.token_hex(16), features=features)
        self._session.receive(wire.encode(hello))

    def forward(self, request: Request, line: bytes) -> None:
        if not self.closing:
            self._session.receive(line)

    def _received(self, message: Message) -> None:
        if isinstance(message, Goodbye):
            self._last = Status("failed", message.code, message.values)
            return
        if isinstance(message, Welcome):
            addresses = self._server.addresses if self._server else ()
            self.tell(Status("connected", addresses=addresses, key=self._hall.key))
        self.tell(message)

    def stop(self) -> None:
        (self._announcement or self._server or self._hall).close(lambda: self.stopped(self._last))
        self._session.end()


class _Wire(NamedTuple):
    """A peer in memory. Encoding keeps the client's objects apart from the table's."""

    deliver: Callable[[Message], None]
    hang_up: Callable[[], None]

    def send(self, message: Message) -> None:
        copy = wire.decode_message(wire.encode(message))
        assert copy is not None
        self.deliver(copy)
