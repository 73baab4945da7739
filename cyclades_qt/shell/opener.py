"""Opening a link or a file that comes from outside the window.

Any web page can send a link. So nothing of its text is used or shown but the invitation that is
read from it, and the player is asked before it costs a game or reaches a new server.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtWidgets import QMessageBox
from shiboken6 import isValid

from cyclades_qt.setting_up.board_files import is_meant_as_board
from cyclades_qt.shell import save_dialogs
from cyclades_qt.shell.navigator import Navigator
from cyclades_qt.widgets import dialogs
from cyclades_server.client.identity import read_identity
from cyclades_server.i18n import tr
from cyclades_server.net.addresses import parse_address
from cyclades_server.presenter.text.names import isolated
from cyclades_server.protocol.invitation import LONGEST_TEXT, Invitation, find_invitation
from cyclades_server.storage import SaveError

_LONGEST_INVITATION = 400
"""The longest name of a host, with a port, a table and a key."""


def read_target(text: str, folder: str = "") -> Invitation | Path | None:
    """What a desktop or a command in `folder` means by this text. None if it is a broken link."""
    if len(text) > LONGEST_TEXT:
        return None
    if invitation := find_invitation(text):
        return _checked(invitation)
    if text.lower().startswith("cyclades:"):
        return None
    if text.lower().startswith("file:/"):
        url = QUrl(text)
        if url.host() == "localhost":
            url.setHost("")
        text = url.toLocalFile()
    return Path(folder, text) if text and "\0" not in text else None


def _checked(invitation: Invitation) -> Invitation | None:
    """With its address as it is dialled, in which no letter can pass for another."""
    try:
        invitation = invitation._replace(address=str(parse_address(invitation.address)))
    except ValueError:
        return None
    text = str(invitation)
    plain = text.isascii() and text.isprintable()
    return invitation if plain and len(text) <= _LONGEST_INVITATION else None


def _has_met(folder: Path, invitation: Invitation) -> bool:
    """A key alone is not enough: it is public, and a link may put it beside any address."""
    with suppress(SaveError):
        identity = read_identity(folder)
        server = identity.at(invitation.address) if identity else None
        return server is not None and invitation.key in ("", server.key)
    return False


class Opener(QObject):
    """Takes a window to a link's table or a file's game. It has one question up at most."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.window)
        self._navigator, self._window = navigator, navigator.window
        self._box: QMessageBox | None = None

    def open(self, text: str, folder: str = "") -> None:
        if self._box and isValid(self._box):
            self._box.close()
        self._window.come_to_front()
        match read_target(text, folder):
            case Invitation() as invitation:
                self._join(invitation)
            case Path() as path:
                self._open_file(path)
            case None:
                text = tr("This link is damaged, and cannot be opened. Ask for it again.")
                self._box = dialogs.tell(self._window, text)

    def _join(self, invitation: Invitation) -> None:
        if invitation.table and invitation.table == self._navigator.table:
            return
        join = partial(self._navigator.show_join, str(invitation), at_once=True)
        stranger = tr(
            "You have not played on this server before. "
            "It will learn your name and your computer's address."
        )
        warnings = [] if _has_met(self._window.settings.folder, invitation) else [stranger]
        if warnings := warnings + self._cost_of_leaving():
            question = tr("Join the game at {address}?").format(address=invitation.address)
            self._ask([question, *warnings], tr("Join"), join)
        else:
            self._navigator.show_start(join)

    def _open_file(self, path: Path) -> None:
        open_file = partial(self._navigator.open_file, path, at_once=True)

        def ask(_: object) -> None:
            question = tr("Open {file}?").format(file=isolated(path.name))
            self._ask([question, *self._cost_of_leaving()], tr("Open the save"), open_file)

        # A board is laid over the game, and nobody should leave one for a save that is broken.
        if self._cost_of_leaving() and not is_meant_as_board(path):
            save_dialogs.read(self._window, path, ask)
        else:
            open_file()

    def _cost_of_leaving(self) -> list[str]:
        """Even a game that is safely stored counts, since the player did not choose to leave."""
        if (router := self._navigator.router) is None:
            return []
        picture, reason = router.session.picture, router.reason_to_stay()
        leaving = tr("You will leave the game that you are in.")
        if reason:
            return [f"{leaving} {reason}"]
        return [leaving] if picture.table and not picture.finished else []

    def _ask(self, paragraphs: list[str], yes: str, then: Callable[[], object]) -> None:
        leave = partial(self._navigator.show_start, then)
        dialogs.confirm(self._window, "\n\n".join(paragraphs), yes, leave)
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        *_, self._box = self._window.findChildren(QMessageBox, options=direct)
