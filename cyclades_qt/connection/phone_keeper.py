"""Remembers at which tables the host let phones in, and lets them in again on resuming one."""

from PySide6.QtCore import QObject

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.profile.settings import Settings
from cyclades_server.client.status import Status
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import BrowserLink, TableState
from cyclades_server.protocol.requests import InviteGuests

_REMEMBERED = 50


class PhoneKeeper(QObject):
    """For a hosted session. A resumed autosave has the id that its table had."""

    def __init__(self, session: ClientSession, settings: Settings) -> None:
        super().__init__(session)
        self._session, self._settings = session, settings
        self._table = ""
        self._listening = False
        session.received.connect(self._receive)

    def _receive(self, item: Message | Status) -> None:
        if isinstance(item, TableState) and item.id != self._table:
            self._table = item.id
            # Phones that are in already go on to a rematch.
            if self._listening or item.id in self._settings.phone_tables:
                self._session.send(InviteGuests())
        elif isinstance(item, BrowserLink):
            self._listening, known = True, self._settings.phone_tables
            if self._table not in known:
                self._settings.phone_tables = (self._table, *known)[:_REMEMBERED]
