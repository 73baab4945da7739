"""One link to a table, offline, hosted or remote, with its messages brought to the GUI thread."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject, Qt, Signal

from cyclades_qt.i18n import tr
from cyclades_qt.text import names
from cyclades_qt.text.players import PlayerInfo, own_name
from cyclades_server.protocol import Link, Message, Picture, Request, Status
from cyclades_server.protocol.messages import Notice, SeatInfo, TableState
from cyclades_server.protocol.status import Listener

Kind = Literal["offline", "hosted", "remote"]


class ClientSession(QObject):
    """`picture` is up to date whenever `received` is emitted."""

    received = Signal(object)
    _arrived = Signal(object)

    def __init__(self, kind: Kind, connect: Callable[[Listener], Link], address: str = "") -> None:
        super().__init__()
        self.kind, self.address = kind, address
        self.picture = Picture()
        self.notices: list[tuple[int, Notice]] = []
        """Each with the length that the history had when it came."""
        self._open = True
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._link = connect(self._deliver)

    def _deliver(self, item: Message | Status) -> None:
        """Called on the reactor's thread."""
        if self._open:
            self._arrived.emit(item)

    def _receive(self, item: Message | Status) -> None:
        if not self._open:
            return
        table = self.picture.table
        if isinstance(item, TableState) and (table is None or table.id != item.id):
            self.notices.clear()
        self.picture.fold(item)
        if isinstance(item, Notice):
            self.notices.append((len(self.picture.history), item))
        self.received.emit(item)

    def send(self, request: Request) -> None:
        self._link.send(request)

    def close(self) -> None:
        self._open = False
        self._link.close()

    @property
    def addresses(self) -> tuple[str, ...]:
        """What others can type to reach this table's server, the likeliest first."""
        return (self.address,) if self.kind == "remote" else self.picture.status.addresses

    @property
    def players(self) -> list[PlayerInfo]:
        table, mine = self.picture.table, self.picture.seats
        players = []
        for index, seat in enumerate(table.seats if table else ()):
            name = own_name(seat.city, seat.name)
            players.append(
                PlayerInfo(
                    seat.city,
                    name,
                    _note(seat, mine == [index] and not name),
                    index in mine,
                    seat.kind == "bot",
                )
            )
        return players


def _note(seat: SeatInfo, nameless_me: bool) -> str:
    if seat.level:
        return names.level(seat.level)
    if seat.presence in ("lost", "left"):
        return tr("away")
    return tr("you") if nameless_me else ""
