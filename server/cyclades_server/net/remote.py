"""The link to a server elsewhere. It keeps coming back, and returns to its table by itself.

A request is never sent twice: one that was lost with a connection shows as a question that is
still open in the snapshot that follows.
"""

import random
from pathlib import Path

from cyclades_server.net.addresses import parse_address
from cyclades_server.net.dialling import Call
from cyclades_server.net.link import BaseLink
from cyclades_server.net.runtime import reactor
from cyclades_server.protocol import PROTOCOL, Link, Listener, Message, Request, Status, wire
from cyclades_server.protocol.codes import Values
from cyclades_server.protocol.features import FEATURES, lacking
from cyclades_server.protocol.messages import Left, Pong, Refused, ServerInfo, TableState, Welcome
from cyclades_server.protocol.requests import CreateTable, Hello, JoinTable, LeaveTable, ListTables
from cyclades_server.protocol.vetting import Vet
from cyclades_server.storage.keys import Keys
from cyclades_server.tables.runtime import Timer, cancel

_RETRY_SECONDS = (0.1, 0.3, 0.5, 1, 1, 2, 2, 3)
_TRIES_FOR_A_TABLE = 40
# Trying again would only meet the same answer.
_FINAL = (
    "wrong_password",
    "other_version",
    "bad_name",
    "bad_server",
    "newer_server",
    "certificate_changed",
)


def remote_link(
    listener: Listener,
    address: str,
    data_dir: Path | None,
    *,
    name: str,
    password: str = "",
    trust: str = "",
    table: str = "",
) -> Link:
    """A link to the address as typed. `data_dir` keeps its token and pins between runs.

    `trust` is the fingerprint of a key to accept in place of the one that is pinned. `table` is
    the id of a table where this computer has a seat: of several windows' tokens, its own is used.
    """
    return _RemoteLink(listener, address, data_dir, name, password, trust, table)


class _RemoteLink(BaseLink):
    def __init__(
        self,
        listener: Listener,
        address: str,
        data_dir: Path | None,
        name: str,
        password: str,
        trust: str,
        wanted: str,
    ) -> None:
        super().__init__(listener)
        self._typed, self._data_dir, self._wanted = address, data_dir, wanted
        self._name, self._password, self._trust = name, password, trust
        self._early: list[tuple[Request, bytes]] | None = []
        self._features: tuple[str, ...] = ()
        self._connected = False
        self._failures = self._gone = 0
        self._playing = False
        self._retry: Timer | None = None
        self._table: str | None = None
        self._table_password = ""
        self._returning = False
        self._listing: bytes | None = None
        self.launch()

    def start(self) -> None:
        self.tell(Status("connecting"))
        try:
            self._endpoint = parse_address(self._typed)
        except ValueError:
            self.stopped(Status("failed", "bad_address"))
            return
        self._keys = Keys(self._data_dir, str(self._endpoint), self._wanted)
        self._table = self._keys.table
        self._dial()

    def _dial(self) -> None:
        self._vet = Vet()
        secure = self._endpoint.tls or bool(self._keys.pin or self._trust)
        self._call = Call(self._endpoint._replace(tls=secure), self._received, self._ended)

    def forward(self, request: Request, line: bytes) -> None:
        if self.closing:
            return
        if isinstance(request, JoinTable | CreateTable):
            self._table_password = request.password
        elif isinstance(request, ListTables):
            self._listing = line
        if self._connected:
            self._pass_on(request, line)
        elif self._early is not None:
            self._early.append((request, line))
        elif isinstance(request, LeaveTable) and self._table and not self._returning:
            self._received(Left(self._table, "left"))
        else:
            self.tell(Refused(type(request).__name__, "not_connected"))

    def _pass_on(self, request: Request, line: bytes) -> None:
        """The first release would silently drop an option that it does not know."""
        asked = request.save or request if isinstance(request, CreateTable) else request
        options = getattr(asked, "options", None)
        if options and (missing := lacking(options, self._features)):
            values: Values = {"features": ", ".join(missing)}
            self.tell(Refused(type(request).__name__, "old_server", values))
        else:
            self._call.send(line)

    def _received(self, message: Message) -> None:
        if not self._vet.accepts(message):
            self._call.fail("bad_server")
            return
        match message:
            case Pong():
                return
            case ServerInfo():
                self._say_hello(message)
                return
            case Welcome():
                self._features = message.features
                self._return()
            case TableState():
                self._announce()
                self._table, self._returning, self._listing = message.id, False, None
                self._playing = self._playing or message.phase == "playing"
                unfinished = message.phase != "finished"
                self._keys.remember_table(message.id if unfinished else None)
                self._keys.remember_seat(message.id, unfinished and bool(message.your_seats))
            case Left():
                self._table, self._playing = None, False
                self._keys.remember_table(None)
            case Refused(request="JoinTable") if self._returning and self._table:
                self._not_let_back(self._table, message.code)
                return
        self.tell(message)

    def _not_let_back(self, table: str, code: str) -> None:
        self._returning = False
        if self._playing and code not in ("banned", "table_password", "table_full"):
            # A host that has restarted may be about to resume the game.
            self._call.fail("too_fast" if code == "too_fast" else "table_gone")
        else:
            self._announce()
            self._received(Left(table, "removed" if code == "banned" else "closed"))

    def _say_hello(self, info: ServerInfo) -> None:
        seen, expected = self._call.fingerprint, self._trust or self._keys.pin
        if seen and expected and seen != expected:
            self._call.fail("certificate_changed", pinned=expected, fingerprint=seen)
        elif info.protocol != PROTOCOL:
            self._call.fail("other_version", server=info.protocol, client=PROTOCOL)
        else:
            if seen:
                self._keys.remember_pin(seen)
            password = self._password if info.locked else ""
            hello = Hello(PROTOCOL, self._name, self._keys.token, password, tuple(FEATURES))
            self._call.send(wire.encode(hello))

    def _return(self) -> None:
        self._returning = self._table is not None
        if self._table is not None:
            self._call.send(wire.encode(JoinTable(self._table, self._table_password, sit=False)))
        elif self._listing and self._early is None:
            self._call.send(self._listing)
        if not self._playing:
            self._announce()

    def _announce(self) -> None:
        if not self._connected:
            self._connected, self._failures, self._gone = True, 0, 0
            for request, line in self._early or ():
                self._pass_on(request, line)
            self._early = None
            self.tell(Status("connected"))

    def _ended(self, why: Status) -> None:
        self._connected = self._returning = False
        self._gone += why.code == "table_gone"
        if self._early is not None or why.code in _FINAL or self._gone > _TRIES_FOR_A_TABLE:
            if why.code == "table_gone":
                self._keys.remember_table(None)
            self._keys.give_up()
            self.stopped(why)
            return
        if not self._failures or (why.code == "table_gone" and self._gone == 1):
            self.tell(Status("reconnecting", why.code, why.values))
        wait = _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]
        self._failures += 1
        # Spread out, so that a restarted server is not met by everybody at once.
        self._retry = reactor.callLater(wait * random.uniform(0.7, 1.3), self._dial)

    def stop(self) -> None:
        cancel(self._retry)
        if self._connected:
            self._connected = False
            self._call.send(wire.encode(LeaveTable()))
        self._keys.remember_table(None)
        self._keys.close()
        self._call.hang_up(lambda: self.stopped(Status("closed")))
