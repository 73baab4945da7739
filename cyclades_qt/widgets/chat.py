"""Chat: what was said, and a line to type in."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from cyclades_qt.widgets import forms
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import column
from cyclades_qt.widgets.log import Log
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.chat import lines, on_one_line, spoken
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol import CHAT_LENGTH, Message
from cyclades_server.protocol.messages import Refused, Said
from cyclades_server.protocol.requests import Say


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
        self.log.show_lines(list(lines(chat, players)), players)
        self._aloud.setVisible(any(said.outside for said in chat))

    def _send(self) -> None:
        text = on_one_line(self.entry.text())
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
                announce(self, spoken(item, ()).text)
        if isinstance(item, Refused) and item.request == "Say" and self._sent:
            self.entry.setText(f"{self._sent.pop()} {self.entry.text()}".strip())
