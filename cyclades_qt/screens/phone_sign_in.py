"""The dialog that signs a phone in at a dedicated server as this person, and signs it out."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.style import theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, row
from cyclades_qt.widgets.link_code import LinkCode
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import BrowserLink, Refused, SignedIn
from cyclades_server.protocol.requests import SignInBrowser, SignOutBrowsers


class PhoneSignIn(QDialog):
    """A code is on show only while it works. Then `outcome` stands in its place."""

    def __init__(self, parent: QWidget, session: ClientSession) -> None:
        super().__init__(parent)
        self._session = session
        self._browsers = 0
        self.setWindowTitle(tr("Use my phone"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.link = LinkCode()
        self.outcome = label(size=16, wrap=True)
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._again = Button(tr("Show a new code"), self._ask, "new_code", primary=True)
        self._no_code = boxed(
            column(None, self.outcome, row(None, self._again, None), None, spacing=14)
        )
        self._place = QStackedWidget()
        self._place.addWidget(self._no_code)
        self._place.addWidget(self.link)
        self._place.setFixedSize(360, 450)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(lambda: self._end(tr("The code has run out.")))
        self.count = label(wrap=True)
        self._sign_out = Button(tr("Sign them all out"), self._sign_all_out, "sign_out")
        self._sign_out.hide()
        close = Button(tr("Close"), self.reject, "close")
        use = tr(
            "Scan the code with your phone's camera, and play your games on this server from there."
        )
        risk = tr("It works once. Whoever scans it plays as you, so show it to nobody.")
        words = column(
            heading(tr("Use my phone"), 20, wrap=True),
            label(use, 14, wrap=True),
            label(risk, 14, theme.GOLD, wrap=True),
            None,
            self.count,
            row(self._sign_out, None, close),
            spacing=12,
        )
        parts = self._place, boxed(words, width=320)
        self.setLayout(row(*parts, spacing=22, margins=(18, 18, 18, 18)))
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        close.setFocus()
        session.received.connect(self._receive)
        session.closed.connect(self.reject)
        self._ask()

    def _ask(self) -> None:
        self._session.send(SignInBrowser())

    def _sign_all_out(self) -> None:
        self._end("")
        self._session.send(SignOutBrowsers())

    def _end(self, why: str, colour: str = theme.TEXT) -> None:
        self._expiry.stop()
        self._place.setCurrentWidget(self._no_code)
        self.outcome.setText(why)
        self.outcome.setStyleSheet(f"color: {colour}")
        announce(self, why)

    def _receive(self, item: Message | Status) -> None:
        match item:
            case BrowserLink(purpose="sign_in"):
                self.link.show_urls(item.urls)
                self._place.setCurrentWidget(self.link)
                if item.seconds is not None:
                    self._expiry.start(1000 * min(item.seconds, 24 * 3600))
            case SignedIn(browsers=browsers):
                # One fewer is a browser that has signed itself out.
                if self._place.currentWidget() is self.link and browsers >= self._browsers:
                    self._end(tr("The code was used. That browser now plays as you."), theme.GOOD)
                self._show_count(browsers)
            case Refused(request="SignInBrowser"):
                self._end(server.refusal(item), theme.DANGER)
            case Status():
                self._end(server.reconnecting(item) if item.state == "reconnecting" else "")
                for button in (self._again, self._sign_out):
                    button.setEnabled(item.state == "connected")

    def _show_count(self, browsers: int) -> None:
        self._browsers = browsers
        some = tr("%n browser(s) signed in as you.", "", browsers)
        self.count.setText(some if browsers else tr("No browser is signed in as you."))
        self._sign_out.setVisible(browsers > 0)
