"""The chronicle dock: the game in sentences and, at a network table, the chat."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from cyclades_qt.i18n import tr
from cyclades_qt.style import theme
from cyclades_qt.text import chronicle
from cyclades_qt.text.players import Players
from cyclades_qt.widgets.chat import Chat
from cyclades_qt.widgets.log import Log
from cyclades_server.engine import Event


def told(events: Iterable[Event], players: Players) -> list[chronicle.LogLine]:
    return [line for event in events if (line := chronicle.line(event, players))]


class ChroniclePanel(QStackedWidget):
    def __init__(self, with_chat: bool) -> None:
        super().__init__()
        self.log = Log(tr("Chronicle"))
        self.chat = Chat()
        self.addWidget(self.log)
        self.tabs = QTabBar()
        """For the dock's title bar."""
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setFont(theme.font(14, bold=True, serif=True))
        self.tabs.setAccessibleName(tr("Chronicle"))
        self.tabs.addTab(tr("Chronicle"))
        if with_chat:
            self.addWidget(self.chat)
            self.tabs.addTab(tr("Chat"))
        self.tabs.currentChanged.connect(self._turn_to)
        self.setContentsMargins(4, 0, 4, 4)
        self._unread = 0

    def heard(self, lines: int) -> None:
        """Somebody spoke: count it if the chat is not showing."""
        if self.currentWidget() is not self.chat:
            self._unread += lines
            self.tabs.setTabText(1, tr("Chat ({n})").format(n=self._unread))

    def open_chat(self) -> None:
        self.tabs.setCurrentIndex(1)
        self.chat.entry.setFocus()

    def _turn_to(self, index: int) -> None:
        self.setCurrentIndex(index)
        if self.currentWidget() is self.chat:
            self._unread = 0
            self.tabs.setTabText(1, tr("Chat"))
