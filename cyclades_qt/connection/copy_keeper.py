"""Keeps a copy of a game that somebody else hosts, without being asked."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer

from cyclades_qt.connection.my_games import forget_game
from cyclades_qt.connection.session import ClientSession
from cyclades_qt.settings import Bookmark, Settings
from cyclades_server.protocol import Message, Picture, Status
from cyclades_server.protocol.messages import Standing, TableState
from cyclades_server.storage import Save, SaveError
from cyclades_server.storage.copies import Copy, Guest, goes_on_from, list_copies, write_copy

_GATHER_MILLISECONDS = 500


class CopyKeeper(QObject):
    """It also drops the copies that this session's game makes needless.

    `resumed` is the save that the session's first table is made from, if any.
    """

    def __init__(self, session: ClientSession, settings: Settings, resumed: Save | None) -> None:
        super().__init__(session)
        self._session, self._settings, self._resumed = session, settings, resumed
        self._table = ""
        self._unwritten: Copy | None = None
        self._written: Future[None] | None = None
        # Syncing a file can take longer than a frame.
        self._disk = ThreadPoolExecutor(1)
        self._timer = QTimer(self, singleShot=True, interval=_GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._write)
        session.received.connect(self._receive)

    def _receive(self, item: Message | Status) -> None:
        picture, table = self._session.picture, self._session.picture.table
        if table is None or not isinstance(item, Standing | TableState):
            return
        if self._resumed and table.stored:
            self._drop_earlier(self._resumed, table.id)
            self._resumed = None
        if self._session.kind != "remote" or picture.view is None:
            return
        if picture.finished or not picture.seats:
            self.flush()
            if picture.finished or table.your_resigned:
                forget_game(self._settings, table.id)
        else:
            self._note(picture, table)

    def _note(self, picture: Picture, table: TableState) -> None:
        address = self._session.address
        if table.pace == "live":
            self._settings.bookmark = Bookmark(address, table.id, table.name)
        arrived, self._table = table.id != self._table, table.id
        if arrived:
            self.flush()
            self._written = None
        try:
            save = picture.save()
        except SaveError:
            return
        self._unwritten = Copy(Guest(address, table.id, tuple(picture.seats)), save)
        if arrived and table.from_save and self.flush():
            self._drop_earlier(save, table.id)
        elif not self._timer.isActive():
            self._timer.start()

    def _drop_earlier(self, save: Save, table: str) -> None:
        for copy in list_copies(self._settings.folder):
            if copy.guest.table != table and goes_on_from(save, copy.save):
                forget_game(self._settings, copy.guest.table)

    def _write(self) -> None:
        copy, self._unwritten = self._unwritten, None
        if copy:
            self._written = self._disk.submit(write_copy, self._settings.folder, copy)

    def flush(self) -> bool:
        """Wait for the disk. True if it then has the game as it stands."""
        self._write()
        return self._written is not None and self._written.exception() is None

    def close(self) -> None:
        self._write()
        self._disk.shutdown()
