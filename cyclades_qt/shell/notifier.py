"""Tells the player when a game needs them or ends, and keeps the window in the system tray."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from cyclades_qt.connection.my_games import MyGame
from cyclades_qt.shell.navigator import Navigator
from cyclades_qt.shell.voice import Voice
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import literal
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import tables, times
from cyclades_server.presenter.text.names import isolated, listing
from cyclades_server.protocol.messages import TableSummary

_Words = Callable[[TableSummary], str]


class Notifier(QObject):
    """The icon is there only for somebody who has games on servers, or who closes to the tray."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.window)
        self._navigator, self._window, self._games = navigator, navigator.window, navigator.games
        self.icon: QSystemTrayIcon | None = None
        self._announced: MyGame | None = None
        self._voice = Voice(self._window.settings.folder)
        # The window that was here first has told of those.
        self._games.tells_old_waits = not self._voice.is_elsewhere()
        self._window.activated.connect(lambda: self._voice.take())
        self._window.closed.connect(lambda: self._voice.close())
        self._games.needed.connect(self._tell_of_moves)
        self._games.ended.connect(self._tell_of_ends)
        self._games.changed.connect(self._refresh)
        self._window.settings.changed.connect(self._refresh)
        self._window.closed.connect(lambda: self.icon and self.icon.hide())
        self._window.instead_of_closing = self._put_away

    def _refresh(self) -> None:
        if self._voice.folder != self._window.settings.folder:
            self._voice.close()
            self._voice = Voice(self._window.settings.folder)
        wanted = self._window.settings.tray or bool(self._games.servers)
        if wanted and self.icon is None and QSystemTrayIcon.isSystemTrayAvailable():
            self.icon = self._make_icon()
        if self.icon:
            waiting = len(self._games.waiting)
            count = tr("Your move in %n game(s)", "", waiting) if waiting else ""
            self.icon.setToolTip(tables.dotted(tr("Cyclades"), count))
            self.icon.setVisible(wanted or self._window.isHidden())

    def _make_icon(self) -> QSystemTrayIcon:
        icon, menu = QSystemTrayIcon(self._window.windowIcon(), self), QMenu(self._window)
        self._fill(menu)
        menu.aboutToShow.connect(lambda: self._fill(menu))
        icon.setContextMenu(menu)
        icon.activated.connect(self._clicked)
        icon.messageClicked.connect(lambda: self._open(self._announced))
        return icon

    def _clicked(self, how: QSystemTrayIcon.ActivationReason) -> None:
        if how == QSystemTrayIcon.ActivationReason.Trigger:
            self._open(None)

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        for game in self._games.waiting:
            if game.table:
                text = tables.dotted(isolated(game.table.name), tables.state(game.table))
                menu.addAction(literal(text), partial(self._open, game))
        menu.addAction(tr("Show the window"), lambda: self._open(None))
        menu.addAction(tr("&Quit"), self._window.quit)

    def _open(self, game: MyGame | None) -> None:
        self._window.come_to_front()
        if game:
            self._navigator.open_game(game)

    def _tell_of_moves(self, games: list[MyGame]) -> None:
        def body(table: TableSummary) -> str:
            missed = tr("You missed a deadline") if table.missed_in_a_row else ""
            move = (tr("Your move"), times.due(table.deadline)) if table.your_move else ()
            return tables.dotted(missed, *move)

        self._tell(games, lambda table: isolated(table.name), body)

    def _tell_of_ends(self, games: list[MyGame]) -> None:
        self._tell(
            games,
            lambda table: tables.dotted(isolated(table.name), tables.state(table)),
            lambda table: tr("The game is over."),
        )

    def _tell(self, games: list[MyGame], title_of: _Words, body_of: _Words) -> None:
        """The table on show calls the player by itself.

        Some desktops read a message's body as markup, so names stay in its title.
        """
        if self._voice.is_elsewhere():
            return
        elsewhere = [it for it in games if it.id != self._navigator.table]
        if elsewhere:
            self._window.alert()
        unseen = elsewhere if QApplication.activeWindow() else games
        if unseen and (first := unseen[0].table):
            title, body = listing([title_of(it.table) for it in unseen if it.table]), body_of(first)
            if self.icon:
                self._announced = unseen[0]
                self.icon.showMessage(title, body, self._window.windowIcon())
            else:
                announce(self._window, tables.dotted(title, body))

    def _put_away(self) -> bool:
        """Leave the table, as closing would, and go on watching from the tray."""
        self._refresh()
        if not (
            self._window.settings.tray and self.icon and QSystemTrayIcon.isSystemTrayAvailable()
        ):
            return False
        self._navigator.leave(then=self._window.hide)
        return True
