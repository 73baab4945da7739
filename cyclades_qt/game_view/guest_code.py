"""The panel with the code by which friends' phones come to this table."""

from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_qt.widgets.link_code import LinkCode
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import BrowserLink, Refused, TableState
from cyclades_server.protocol.requests import InviteGuests


class GuestCode(QWidget):
    """It appears when the link that it asked for comes, and keeps that link up to date."""

    toggled = Signal(bool)
    """Whether it is on show."""

    def __init__(self, session: ClientSession) -> None:
        super().__init__()
        self._session = session
        self._wanted = False
        self.link = LinkCode()
        self._steps = label(size=14, wrap=True)
        close = Button(tr("Hide the code"), self.dismiss, "hide_code")
        title = row((heading(tr("Play from a phone"), 17, wrap=True), 1), close)
        self.setLayout(column(title, self._steps, (self.link, 1)))
        self.hide()
        session.received.connect(self._receive)

    def resume_from(self, old: Self) -> None:
        if old._wanted:
            self.ask()

    def ask(self) -> None:
        self._wanted = True
        self._session.send(InviteGuests())

    def dismiss(self) -> None:
        self._wanted = False
        self.hide()
        self.toggled.emit(False)

    def _receive(self, item: Message | Status) -> None:
        if not self._wanted:
            return
        match item:
            case BrowserLink(purpose="guests"):
                self._show_link(item)
            case TableState():
                # A new password or a removal voids the link, and nothing else tells of that.
                self.ask()
            case Refused(request="InviteGuests"):
                self.dismiss()

    def _show_link(self, link: BrowserLink) -> None:
        steps = tr("Join the same Wi-Fi, scan the code with the camera, and type your name.")
        if link.urls[0].startswith("https:"):
            steps = tr("Scan the code with the camera, and type your name.")
        self._steps.setText(steps)
        self.link.show_urls(link.urls)
        if self.isHidden():
            self.toggled.emit(True)
            self.show()
            announce(self, steps)
