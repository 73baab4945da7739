"""Chat: what was said, and a line to type in."""

from collections import deque
from collections.abc import Iterator, Sequence
from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from cyclades_qt.widgets import forms
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import column
from cyclades_qt.widgets.log import Log
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, tables, times
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.names import isolated
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol import CHAT_LENGTH, Message
from cyclades_server.protocol.messages import Refused, Said
from cyclades_server.protocol.names import NOT_TEXT
from cyclades_server.protocol.requests import Say

_PAUSE = timedelta(minutes=10)
"""After a longer silence, the time is shown again."""


class ChatBox(QWidget):
    said = Signal(object)
    """A `Say` to send."""

    def __init__(self) -> None:
        super().__init__()
        self.log = Log(tr("Chat"))
        self.entry = forms.entry("chat", tr("Say something…"), limit=CHAT_LENGTH)
        self._sent: deque[str] = deque(maxlen=20)
        self._awaited = ""
        self.entry.returnPressed.connect(self._send)
        self._aloud = QCheckBox(tr("Let those not at the table hear me"))
        self._aloud.setObjectName("aloud")
        self._aloud.hide()
        self.setLayout(column(self.log, self._aloud, self.entry, spacing=4))

    def show_chat(self, chat: Sequence[Said], players: Players) -> None:
        self.log.show_lines(list(_lines(chat, players)), players)
        self._aloud.setVisible(any(said.outside for said in chat))

    def _send(self) -> None:
        text = " ".join(NOT_TEXT.sub(" ", self.entry.text()).split())
        self.entry.clear()
        if text:
            self._sent.append(text)
            self._awaited = text
            self.said.emit(Say(text, aloud=self._aloud.isChecked()))

    def hear(self, item: Message | Status) -> None:
        """A line that was refused comes back, to be sent again.

        Another's line is announced, unless a toast or a strip will do that.
        """
        if isinstance(item, Said) and self.isVisible() and not item.operator:
            if item.text == self._awaited:
                self._awaited = ""
            else:
                announce(self, _spoken(item, ()).text)
        if isinstance(item, Refused) and item.request == "Say" and self._sent:
            self.entry.setText(f"{self._sent.pop()} {self.entry.text()}".strip())


def _lines(chat: Sequence[Said], players: Players) -> Iterator[LogLine]:
    last = None
    for said in chat:
        if said.at and (last is None or said.at - last > _PAUSE):
            yield LogLine(names.capital(times.when(said.at)), weight="minor")
        last = said.at
        yield _spoken(said, players)


def _spoken(said: Said, players: Players) -> LogLine:
    if said.operator:
        return LogLine(tables.announcement(said), weight="great")
    seat = said.seat if said.seat is not None and said.seat < len(players) else None
    name = isolated(said.name)
    name = tr("{name} (not at the table)").format(name=name) if said.outside else name
    return LogLine(f"{name}: {isolated(said.text)}", seat)
