"""A session's game as a save, and the file that it was last saved to."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection.session import ClientSession
from cyclades_server.protocol import Message, Status
from cyclades_server.protocol.messages import Refused, SaveGiven
from cyclades_server.protocol.requests import AskSave
from cyclades_server.storage import Save, SaveError


class Saving(QObject):
    """`file` is where Save writes."""

    failed = Signal(object)
    """The `SaveError` that says why there is no save to be had."""

    def __init__(self, session: ClientSession, file: Path | None) -> None:
        super().__init__(session)
        self.file = file
        self._session = session
        self._copied_at: int | None = None
        self._waiting: list[Callable[[Save], object]] = []
        session.received.connect(self._receive)

    def _receive(self, item: Message | Status) -> None:
        if isinstance(item, Refused) and item.request == "AskSave":
            self._waiting.clear()
        elif isinstance(item, SaveGiven) and self._waiting:
            self._waiting.pop(0)(item.save)

    def with_save(self, then: Callable[[Save], object], quietly: bool = False) -> None:
        """Get the game as a save. It is made here if the server is gone, or need not be told."""
        picture = self._session.picture
        connected = picture.status.state == "connected"
        if quietly or not connected or picture.finished:
            try:
                save = picture.save()
            except SaveError as error:
                if not connected:
                    self.failed.emit(error)
                    return
            else:
                then(save)
                return
        self._waiting.append(then)
        self._session.send(AskSave())

    def note_copy(self) -> None:
        """The player has a copy of the game as it stands."""
        self._copied_at = self._session.picture.seq

    @property
    def has_copy(self) -> bool:
        return self._copied_at == self._session.picture.seq
