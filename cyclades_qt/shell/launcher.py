"""Opens the window's one session, offline, hosted or remote, and ends it.

The start screen must not wait for Twisted or for the game's widgets to load, so each way imports
what it needs when it is first taken.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace as replace_fields
from PySide6.QtCore import QObject, QTimer, Signal

from cyclades_qt.connection.launch import Launch
from cyclades_qt.connection.session import ClientSession
from cyclades_qt.screens.base import Screen
from cyclades_qt.shell.window import MainWindow
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.waiting import when_read
from cyclades_server.client.status import Status
from cyclades_server.engine import Game
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.protocol.invitation import find_invitation
from cyclades_server.protocol.messages import Refused
from cyclades_server.protocol.requests import CreateTable, JoinTable
from cyclades_server.storage import SaveError

if TYPE_CHECKING:
    from cyclades_qt.shell.screen_router import MakePlayScreen, ScreenRouter

Opening = CreateTable | JoinTable | None
"""What a new session asks for first. With None, it shows the server's tables."""
_NOBODY_THERE = ("refused", "timed_out", "unreachable", "unknown_host")


def _vetted(data_dir: Path, launch: Launch, leaving: str) -> Launch | None:
    """A resumption, with the password that its game had. None if that game goes on. It blocks."""
    from cyclades_qt.connection import resuming

    table, save = launch.table, launch.table.save
    if resuming.is_still_played(data_dir, table, leaving):
        return None
    if save and save.terms.locked and not table.password and launch.where in ("offline", "hosted"):
        table = replace_fields(table, password_hash=resuming.known_password(data_dir, save))
    return replace(launch, table=table)


class Launcher(QObject):
    """`bind` is the address to host on, or empty for every network of this computer."""

    opened = Signal(object)
    """The `ScreenRouter` of a new session."""
    emptied = Signal()
    """A session has failed, and left the window with no screen."""

    def __init__(self, window: MainWindow, bind: str, look_up: Callable[[str], None]) -> None:
        super().__init__(window)
        self.bind = bind
        self.router: ScreenRouter | None = None
        self.keeps_trying_on: Screen | None = None
        """While this screen shows, a server where nobody answers is tried again."""
        self._window, self._look_up = window, look_up
        self._retry: partial[None] | None = None
        window.closed.connect(self.end)
        window.before_closing = self.if_free_to_go

    @cached_property
    def on_a_network(self) -> bool:
        """Bound to loopback, a window neither announces its games nor looks for others."""
        from cyclades_server.net.addresses import is_loopback, own_addresses

        try:
            addresses = own_addresses(self.bind)
        except (OSError, UnicodeError):
            return False
        return addresses is None or not all(map(is_loopback, addresses))

    def launch(self, launch: Launch) -> None:
        if launch.table.save or launch.table.autosave:
            at = self.router.session.picture.table if self.router else None
            vet = partial(_vetted, self._window.data_dir, launch, at.id if at else "")
            when_read(self, vet, self._go_ahead, self._cannot_read)
        else:
            self._go_ahead(launch)

    def _cannot_read(self, error: SaveError) -> None:
        self._window.complain(server.save_error(error))

    def _go_ahead(self, launch: Launch | None) -> None:
        if launch is None:
            text = tr(
                "This game is still being played at its table. "
                "It can be resumed elsewhere once the others have left that table."
            )
            dialogs.tell(self._window, text)
        elif launch.where == "connected" and self.router:
            self.router.session.send(launch.table)
        elif launch.where == "remote":
            self.join(launch.address, launch.player, launch.table)
        else:
            self.if_free_to_go(partial(self._run_here, launch))

    def join(self, address: str, name: str, opening: Opening = None) -> None:
        """`address` may be an invitation, which leads to its table."""
        invitation = find_invitation(address)
        if invitation and invitation.table and not opening:
            opening = JoinTable(invitation.table)
        self.if_free_to_go(partial(self._connect, address, name, opening, returning=False))

    def come_back(self, address: str, name: str) -> None:
        """To whichever table a window was at when it died."""
        self._connect(address, name, None, returning=True)

    def stage(self, player: str, game: Game, screen: MakePlayScreen, hints: bool = True) -> None:
        """For a lesson or a puzzle."""
        from cyclades_qt.tutorial.staged import open_session

        def begin() -> None:
            self.end()
            self._route(*open_session(player, game, hints), screen=screen)

        self.if_free_to_go(begin)

    def _run_here(self, launch: Launch) -> None:
        from cyclades_server.client.local import host_link, offline_link

        self.end()
        folder = self._window.data_dir
        if launch.where == "offline":
            link = partial(offline_link, data_dir=folder, name=launch.player)
            session = ClientSession("offline", link)
        else:
            link = partial(
                host_link,
                data_dir=folder,
                name=launch.player,
                bind=self.bind,
                port=launch.port,
                server_name=launch.table.name,
                announce=self.on_a_network,
            )
            session = ClientSession("hosted", link)
        self._route(session, launch.table, launch.file)

    def _connect(
        self, typed: str, name: str, opening: Opening, returning: bool, **secrets: str
    ) -> None:
        from cyclades_server.client.remote import remote_link

        self.end()
        invitation = find_invitation(typed)
        address = invitation.address if invitation else typed.strip()
        link = partial(
            remote_link,
            address=typed,
            data_dir=self._window.settings.folder,
            name=name,
            table=opening.table if isinstance(opening, JoinTable) else "",
            returning=returning,
        )
        self._route(ClientSession("remote", partial(link, **secrets), address), opening)
        self._retry = partial(
            self._connect, typed, name, opening=opening, returning=returning, **secrets
        )
        self._window.settings.address = address

    def _route(
        self,
        session: ClientSession,
        opening: Opening,
        file: Path | None = None,
        screen: MakePlayScreen | None = None,
    ) -> None:
        from cyclades_qt.shell.screen_router import ScreenRouter

        self.router = ScreenRouter(self._window, session, file, self._look_up, opening, screen)
        self.router.failed.connect(self._failed)
        self.opened.emit(self.router)

    def _failed(self, cause: Status | Refused) -> None:
        window, retry = self._window, self._retry
        if retry and self.router and (table := self.router.session.picture.table):
            retry = partial(retry, opening=JoinTable(table.id, sit=False))
        with window.keeping_typing():
            self.end()
            if window.current is None:
                self.emptied.emit()
        text = server.failure(cause) if isinstance(cause, Status) else server.refusal(cause)
        screen = window.current
        if retry and screen and screen is self.keeps_trying_on and cause.code in _NOBODY_THERE:
            text += " " + tr("Trying to reconnect…")
            QTimer.singleShot(2000, self, partial(self._try_again, retry))
        window.complain(text)
        if retry and cause.code == "wrong_password":
            if "password" in retry.keywords:
                text = tr("Wrong password. Try again.")
            dialogs.ask_password(window, text, lambda password: retry(password=password))
        elif retry and cause.code == "certificate_changed":
            trust = partial(retry, trust=str(cause.values["fingerprint"]))
            dialogs.confirm(window, text, tr("Trust the new certificate"), trust)

    def _try_again(self, retry: Callable[[], None]) -> None:
        if self.router is None and self.keeps_trying_on in self._window.screens:
            retry()

    def if_free_to_go(self, then: Callable[[], None]) -> None:
        """Ask first if leaving the session would cost something."""
        reason = self.router.reason_to_stay() if self.router else ""
        if reason:
            dialogs.confirm(self._window, reason, tr("Leave"), then)
        else:
            then()

    def end(self) -> None:
        """Close the session, and with it the screens that show it."""
        router, self.router, self._retry = self.router, None, None
        if router:
            router.close()
