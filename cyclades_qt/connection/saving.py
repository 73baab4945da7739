"""A session's game as a save, and the file that it was last saved to."""

import copy
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection.session import ClientSession
from cyclades_server.client.picture import Picture
from cyclades_server.client.status import Status
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import Refused, SaveGiven, TableState
from cyclades_server.protocol.requests import AskSave
from cyclades_server.storage import Save, SaveError


def _stamp(path: Path) -> tuple[int, ...]:
    """It changes whenever the file is written. Empty if there is no file."""
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


class Saving(QObject):
    """The source of a session's saves. `file` is where its first game came from, if anywhere."""

    failed = Signal(object)
    """The `SaveError` that says why there is no save to be had."""

    def __init__(self, session: ClientSession, file: Path | None) -> None:
        super().__init__(session)
        self._session = session
        self.table = ""
        self._file = (file, _stamp(file)) if file else None
        self._copied_at: int | None = None
        self._waiting: list[Callable[[Save], object]] = []
        session.received.connect(self._receive)

    @property
    def file(self) -> Path | None:
        """Where Save writes: this game's file, unless something else has been put there since."""
        path, stamp = self._file or (None, ())
        return path if path and _stamp(path) in (stamp, ()) else None

    def _receive(self, item: Message | Status) -> None:
        if isinstance(item, TableState) and item.id != self.table:
            if self.table:
                self._file = self._copied_at = None
            self.table = item.id
        elif isinstance(item, Refused) and item.request == "AskSave":
            self._waiting.clear()
        elif isinstance(item, SaveGiven) and self._waiting:
            self._waiting.pop(0)(item.save)

    def of_this_game(self) -> Callable[[Callable[[Save], object]], None]:
        """A `with_save` for later, which gives this game even if the session has left it."""
        then_held = copy.copy(self._session.picture)

        def with_save(then: Callable[[Save], object]) -> None:
            table = self._session.picture.table
            if table and then_held.table and table.id == then_held.table.id:
                self.with_save(then)
            elif save := self._counted(then_held):
                then(save)

        return with_save

    def _counted(self, picture: Picture) -> Save | None:
        try:
            return picture.save()
        except SaveError as error:
            self.failed.emit(error)
            return None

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

    def note_copy(self, table: str, path: Path | None = None) -> None:
        """The player has a copy of that table's game, as it stands."""
        if table == self.table:
            self._file = (path, _stamp(path)) if path else self._file
            self._copied_at = self._session.picture.seq

    @property
    def has_copy(self) -> bool:
        return self._copied_at == self._session.picture.seq
