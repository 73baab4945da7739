"""The chronicle dock: the game in sentences, the recap and, at a network table, the chat."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QStackedWidget, QTabBar

from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import Button
from cyclades_qt.widgets.chat import ChatBox
from cyclades_qt.widgets.log import Log
from cyclades_qt.widgets.wheel import pass_wheel_on
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players


class Tabs(QTabBar):
    """Tabs that look like the docks' titles."""

    def __init__(self, name: str) -> None:
        super().__init__(drawBase=False, usesScrollButtons=False)
        pass_wheel_on(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFont(theme.font(14, bold=True, serif=True))
        self.setAccessibleName(name)


class ChroniclePanel(QStackedWidget):
    again_wanted = Signal()

    def __init__(self, with_chat: bool) -> None:
        super().__init__()
        self.log = Log(tr("Chronicle"))
        self.chat = ChatBox()
        self.addWidget(self.log)
        self.tabs = Tabs(tr("Chronicle"))
        """For the dock's title bar."""
        self.tabs.setExpanding(False)
        self.tabs.addTab(tr("Chronicle"))
        if with_chat:
            self.addWidget(self.chat)
            self.tabs.addTab(tr("Chat"))
        self.recap = Log(tr("Since your last move"), following=False)
        self._recap_page = self.addWidget(self.recap)
        self.again = Button("▶ A", self.again_wanted.emit, "again")
        """For the dock's title bar."""
        self.again.setAccessibleName(tr("See it again (A)"))
        self.again.setToolTip(tr("See it again (A)"))
        self.again.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.again.setStyleSheet("QPushButton { padding: 2px 8px; }")
        self.again.setFont(theme.font(12))
        self.again.hide()
        self.tabs.addTab(tr("Recap"))
        self.tabs.setTabVisible(self._recap_page, False)
        self.tabs.currentChanged.connect(self._turn_to)
        self.setContentsMargins(4, 0, 4, 4)
        self._unread = 0

    def show_recap(self, lines: list[LogLine], players: Players) -> None:
        """With no lines its tab goes. It never takes the place of a chat that is open."""
        self.recap.show_lines(lines, players)
        self.recap.moveCursor(QTextCursor.MoveOperation.Start)
        self.again.setVisible(bool(lines))
        if self.currentWidget() is not self.chat:
            self.tabs.setTabVisible(self._recap_page, True)
            self.tabs.setCurrentIndex(self._recap_page if lines else 0)
        self.tabs.setTabVisible(self._recap_page, bool(lines))
        self.tabs.updateGeometry()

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
