"""Chat: what was said, and a line to type in."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cyclades_qt.i18n import tr
from cyclades_qt.text.chronicle import LogLine
from cyclades_qt.text.players import Players
from cyclades_qt.widgets.basics import column
from cyclades_qt.widgets.log import Log
from cyclades_server.protocol import CHAT_LENGTH
from cyclades_server.protocol.messages import Said
from cyclades_server.protocol.requests import Say


class Chat(QWidget):
    said = Signal(object)
    """A `Say` to send."""

    def __init__(self) -> None:
        super().__init__()
        self.log = Log(tr("Chat"))
        self.entry = QLineEdit()
        self.entry.setObjectName("chat")
        self.entry.setPlaceholderText(tr("Say something…"))
        self.entry.setAccessibleName(tr("Say something…"))
        self.entry.setMaxLength(CHAT_LENGTH)
        self.entry.returnPressed.connect(self._send)
        self._aloud = QCheckBox(tr("Let those not at the table hear me"))
        self._aloud.hide()
        self.setLayout(column(self.log, self._aloud, self.entry, spacing=4))

    def show_chat(self, chat: Sequence[Said], players: Players) -> None:
        self.log.show_lines([_spoken(said, players) for said in chat], players)
        self._aloud.setVisible(any(said.outside for said in chat))

    def _send(self) -> None:
        if text := " ".join(self.entry.text().split()):
            self.said.emit(Say(text, aloud=self._aloud.isChecked()))
        self.entry.clear()


def _spoken(said: Said, players: Players) -> LogLine:
    seat = said.seat if said.seat is not None and said.seat < len(players) else None
    name = tr("{name} (not at the table)").format(name=said.name) if said.outside else said.name
    return LogLine(f"{name}: {said.text}", seat)
