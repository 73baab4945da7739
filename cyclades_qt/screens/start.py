"""The start screen: every way into a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal

from cyclades_qt.connection.launch import Where
from cyclades_qt.connection.my_games import MyGame, MyGames, forget_game
from cyclades_qt.profile.copies import Copy, list_copies
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.screens.game_list import GameList
from cyclades_qt.screens.start_tiles import Tiles
from cyclades_qt.style import theme
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, literal, row
from cyclades_qt.widgets.waiting import when_read
from cyclades_server import storage
from cyclades_server.client.identity import forget_server
from cyclades_server.client.persons import person_folders
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.protocol.names import shortened
from cyclades_server.storage import Autosave, Save, SaveError


def _stored_games(data_dir: Path, own_folder: Path) -> tuple[list[Autosave], list[Copy]]:
    return storage.list_autosaves(data_dir), list_copies(own_folder)


class StartScreen(BackdropScreen):
    veil = 0

    new_wanted = Signal()
    host_wanted = Signal()
    join_wanted = Signal()
    open_wanted = Signal()
    learn_wanted = Signal()
    people_wanted = Signal()
    rejoin_wanted = Signal(str, str)
    """The server's address and the table's id."""
    game_wanted = Signal(object)
    """A `MyGame` that is played elsewhere."""
    server_wanted = Signal(str)
    """The address of a server whose tables are to be listed."""
    rehost_wanted = Signal(object)
    """A guest's `Copy`."""
    resume_wanted = Signal(object)
    """The `Autosave` to go on with, as it is seated."""
    reseat_wanted = Signal(str, object, str)
    """Where to play, the game as a `Save`, and its autosave's id."""
    replay_wanted = Signal(object)
    outdated = Signal()
    """The list of games is no longer true."""

    def __init__(self, settings: Settings, mine: MyGames) -> None:
        super().__init__()
        self.games: GameList | None = None
        self._settings, self._mine, self._data_dir = settings, mine, settings.data_dir
        self._latest: Autosave | None = None
        self._autosaves: list[Autosave] = []
        self._continue = self._button(tr("Continue"), self._resume_latest, "continue", primary=True)
        self._continue.hide()
        self._rejoin = self._button("", self._rejoin_bookmark, "rejoin")
        self._new = self._button(tr("New game"), self.new_wanted.emit, "new")
        buttons = column(
            self._continue,
            self._rejoin,
            self._new,
            self._button(tr("Learn to play"), self.learn_wanted.emit, "learn"),
            self._button(tr("Host a network game"), self.host_wanted.emit, "host"),
            self._button(tr("Join a network game"), self.join_wanted.emit, "join"),
            self._button(tr("Open a save…"), self.open_wanted.emit, "open"),
            spacing=9,
        )
        motto = label(
            tr("Win the favour of the gods. Rule the Aegean."), 17, theme.IVORY, wrap=True
        )
        credit = label(
            tr(
                "An unofficial fan edition of the board game by Bruno Cathala and Ludovic Maublanc."
            ),
            12,
            theme.MUTED,
            wrap=True,
        )
        menu = column(None, heading(tr("Cyclades"), 72), motto, spacing=0)
        menu.addSpacing(30)
        menu.addLayout(row(buttons, None))
        if len(person_folders(settings.data_dir)) > 1:
            name = shortened(settings.name, 20) or tr("Player")
            text = literal(tr("Playing as {name}…").format(name=isolated(name)))
            menu.addSpacing(14)
            menu.addLayout(row(Button(text, self.people_wanted.emit, "people"), None))
        menu.addStretch(1)
        menu.addWidget(credit)
        left = boxed(menu)
        left.setFixedWidth(430)
        self.tiles = Tiles(settings)
        self.tiles.hide()
        self._side = column(self.tiles, None)
        self.setLayout(row(left, None, self._side, margins=(70, 24, 28, 22)))
        self._new.setFocus()
        self._offer_rejoin()
        settings.changed.connect(self._offer_rejoin)
        # Reading many autosaves takes a moment, which the first paint need not wait for.
        read = partial(_stored_games, self._data_dir, settings.folder)
        QTimer.singleShot(30, self, lambda: when_read(self, read, self._list_games, self._tell))

    def _button(
        self, text: str, on_click: Callable[[], object], name: str, primary: bool = False
    ) -> Button:
        button = Button(text, on_click, name, primary)
        button.setFont(theme.font(17, bold=primary))
        button.setMinimumSize(310, 46)
        return button

    def _offer_rejoin(self) -> None:
        mark = self._settings.bookmark
        table = mark.name if mark else ""
        short = self._rejoin.fontMetrics().elidedText(table, Qt.TextElideMode.ElideRight, 170)
        self._rejoin.setText(literal(tr("Rejoin: {table}").format(table=isolated(short))))
        self._rejoin.setVisible(mark is not None)

    def _rejoin_bookmark(self) -> None:
        if mark := self._settings.bookmark:
            self.rejoin_wanted.emit(mark.address, mark.table)

    def _resume_latest(self) -> None:
        if self._latest:
            self._resume(self._latest)

    def _list_games(self, stored: tuple[list[Autosave], list[Copy]]) -> None:
        autosaves, copies = stored
        self._latest = next((it for it in autosaves if not it.finished and not it.in_use), None)
        self.games = games = GameList(self._mine, autosaves, copies)
        self._side.addWidget(games)
        games.refresh()
        self._autosaves = autosaves
        self._refresh_tiles()
        self.tiles.show()
        self._mine.changed.connect(self._refresh_tiles)
        # Midnight brings another daily game.
        clock = QTimer(self, interval=600_000)
        clock.timeout.connect(self._refresh_tiles)
        clock.start()
        games.open_wanted.connect(self._open)
        games.reseat_wanted.connect(self._give_seats)
        games.server_wanted.connect(lambda game: self.server_wanted.emit(game.address))
        games.replay_wanted.connect(self._replay)
        games.delete_wanted.connect(self._ask_to_delete)
        if self._latest:
            self._continue.show()
            self._continue.setFocus()
        # After the list is painted, since this may load the network.
        QTimer.singleShot(30, self, self._mine.watch)

    def _refresh_tiles(self) -> None:
        self.tiles.refresh(self._mine.listed(self._autosaves, []))

    def _open(self, game: MyGame) -> None:
        if game.autosave:
            self._resume(game.autosave)
        else:
            self.game_wanted.emit(game)

    def _give_seats(self, game: MyGame) -> None:
        if game.autosave:
            self._reseat(game.autosave, "offline")
        else:
            self.rehost_wanted.emit(game.copy)

    def _tell(self, error: SaveError) -> None:
        dialogs.tell(self, server.save_error(error))

    def _load(self, game: Autosave, then: Callable[[Save], None]) -> None:
        when_read(self, partial(storage.load_autosave, self._data_dir, game.id), then, self._tell)

    def _resume(self, game: Autosave) -> None:
        """An earlier copy does not know of guests, but only network tables need a name."""
        several = sum(not seat.bot for seat in game.seats) > 1
        if game.with_guests or (game.name and several):
            self._reseat(game, "hosted")
        else:
            self.resume_wanted.emit(game)

    def _reseat(self, game: Autosave, where: Where) -> None:
        self._load(game, lambda save: self.reseat_wanted.emit(where, save, game.id))

    def _replay(self, game: MyGame) -> None:
        if game.autosave:
            self._load(game.autosave, self.replay_wanted.emit)
        elif game.copy:
            self.replay_wanted.emit(game.copy.save)

    def _ask_to_delete(self, game: MyGame) -> None:
        def delete() -> None:
            try:
                if game.autosave:
                    storage.delete_autosave(self._data_dir, game.id)
                elif game.copy:
                    forget_game(self._settings, game.id)
                elif game.server:
                    forget_server(self._settings.folder, game.server.server)
            except SaveError as error:
                dialogs.tell(self.window(), server.save_error(error))
            self.outdated.emit()

        text, yes = tr("Delete this game for good?"), tr("Delete")
        if game.copy:
            text = tr("Delete your copy of this game? Your seat stays yours if its host returns.")
        elif not game.autosave:
            text = tr("Stop looking for games on this server? Your seats there stay yours.")
            yes = tr("Forget the server")
        dialogs.confirm(self.window(), text, yes, delete)
