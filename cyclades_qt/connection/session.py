"""One link to a table, offline, hosted or remote, with its messages brought to the GUI thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from cyclades_server.client.status import Link, Listener, Status
from cyclades_server.presenter.visit import LinkKind, Visit
from cyclades_server.protocol import Message, Request


class ClientSession(Visit, QObject):
    """A visit with signals. `picture` is up to date whenever `received` is emitted."""

    received = Signal(object)
    sent = Signal(object)
    """A request, just before it goes."""
    closed = Signal()
    _arrived = Signal(object)

    def __init__(
        self, kind: LinkKind, connect: Callable[[Listener], Link], address: str = ""
    ) -> None:
        QObject.__init__(self)
        self._open = True
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        Visit.__init__(self, kind, connect(self.deliver), address)

    @property
    def around_one_screen(self) -> bool:
        """Whether this is a host with no seat, whose window shows the table to all its players."""
        table = self.picture.table
        seatless = table is not None and not (table.your_seats or table.your_resigned)
        return self.kind == "hosted" and seatless

    def deliver(self, item: Message | Status) -> None:
        """May be called on any thread."""
        if self._open:
            self._arrived.emit(item)

    def _receive(self, item: Message | Status) -> None:
        if self._open:
            self.fold(item)
            self.received.emit(item)

    def send(self, request: Request) -> None:
        self.sent.emit(request)
        super().send(request)

    def close(self) -> None:
        self._open = False
        super().close()
        self.closed.emit()
