"""Puts a session's history, notices and chat into the chronicle dock."""

from collections.abc import Sequence

from cyclades_qt import theme
from cyclades_qt.docks.chronicle import told
from cyclades_qt.session import Session
from cyclades_qt.table.view import TableView
from cyclades_qt.words import server
from cyclades_qt.words.chronicle import Line
from cyclades_server.protocol.messages import ChatLog, Notice, Said
from cyclades_server.storage import Step

_OFFLINE_NOTICES = ("from_save", "from_earlier_copy", "disk_full", "not_stored", "stored_again")


class News:
    def __init__(self, session: Session, table: TableView) -> None:
        self._session, self._table = session, table
        table.chronicle.chat.show_chat(session.picture.chat, table.cast)

    def _lines(self, notices: Sequence[Notice]) -> list[Line]:
        """People at one computer need not be told what they did themselves."""
        online = self._session.kind != "offline"
        return [Line(server.notice(it)) for it in notices if online or it.code in _OFFLINE_NOTICES]

    def retell(self, steps: Sequence[Step]) -> None:
        """Write the chronicle afresh from these steps, with each notice where it came."""
        notices, cast = self._session.notices, self._table.cast
        lines: list[Line] = []
        for index, step in enumerate(steps):
            lines += self._lines([notice for at, notice in notices if at == index])
            lines += told(step.events, cast)
        lines += self._lines([notice for at, notice in notices if at >= len(steps)])
        self._table.chronicle.log.show_lines(lines, cast)

    def notice(self, notice: Notice) -> None:
        self._table.chronicle.log.add(self._lines([notice]), self._table.cast)

    def hear(self, item: Said | ChatLog) -> None:
        chronicle = self._table.chronicle
        known = chronicle.chat.log.lines.copy()
        chronicle.chat.show_chat(self._session.picture.chat, self._table.cast)
        lines = chronicle.chat.log.lines
        unread = lines[-1:] if isinstance(item, Said) else [it for it in lines if it not in known]
        if unread and not chronicle.chat.isVisible():
            chronicle.heard(len(unread))
            self._table.toast.say(unread[-1].text, theme.LINE)
