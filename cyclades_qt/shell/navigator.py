"""The ways from screen to screen: start, set up, join, open, replay and leave.

The start screen must not wait for the others to load, so each is imported when first shown.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace as replace_fields
from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection.launch import Launch, Where
from cyclades_qt.connection.my_games import MyGame, MyGames
from cyclades_qt.screens.base import Screen
from cyclades_qt.screens.start import StartScreen
from cyclades_qt.shell import save_dialogs
from cyclades_qt.shell.launcher import Launcher
from cyclades_qt.shell.practice import Practice
from cyclades_qt.shell.replays import Replays
from cyclades_qt.shell.window import MainWindow, S
from cyclades_server.engine import Layout, Options, layout_faults
from cyclades_server.engine.boards.file import read_draft
from cyclades_server.engine.layouts import BALANCED
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.protocol.messages import TableState
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import CreateTable, JoinTable, SeatPlan
from cyclades_server.storage import CITIES, Save, SavedSeat

if TYPE_CHECKING:
    from cyclades_qt.connection.session import ClientSession
    from cyclades_qt.editor.document import Document
    from cyclades_qt.editor.screen import EditorScreen
    from cyclades_qt.game_view.docks.lookup import LookUp
    from cyclades_qt.profile.settings import Settings
    from cyclades_qt.screens.join import JoinScreen
    from cyclades_qt.screens.play import PlayScreen
    from cyclades_qt.shell.rules_viewer import RulesViewer
    from cyclades_qt.shell.screen_router import ScreenRouter
    from cyclades_qt.tutorial.lessons import Chapter


class Navigator(QObject):
    changed = Signal()

    def __init__(self, window: MainWindow, bind: str = "") -> None:
        super().__init__(window)
        self.window = window
        self.rules_viewer: RulesViewer | None = None
        self.games = MyGames(window.settings, self)
        self._edited: Document | None = None
        self._launcher = Launcher(window, bind, self.look_up)
        self.replays = Replays(
            window,
            self._launcher,
            lambda: self._player,
            self._push,
            self.look_up,
            partial(self.set_up, "offline"),
            self.resume_as_saved,
        )
        self.practice = Practice(
            window.settings,
            self._launcher,
            lambda: self._player,
            self._push,
            self.show_start,
            lambda save, autosave: self.play_here(save.name, save.seats, autosave=autosave),
            self.replays.show,
        )
        self._launcher.opened.connect(self._follow)
        self._launcher.emptied.connect(self.show_start)
        window.editor_wanted.connect(self.edit_board)
        window.file_dropped.connect(self.open_file)
        window.screen_changed.connect(self.changed)
        window.closed.connect(self.games.close)
        self.games.changed.connect(self.changed)

    @property
    def router(self) -> ScreenRouter | None:
        """That of the open session, if there is one."""
        return self._launcher.router

    @property
    def playing(self) -> PlayScreen | None:
        """The game's screen, while it is the one on show."""
        router = self.router
        return router.play if router and router.play is self.window.current else None

    @property
    def table(self) -> str:
        """The id of the table that the window is at, if any."""
        table = self.router.session.picture.table if self.router else None
        return table.id if table else ""

    @property
    def _player(self) -> str:
        return self.window.settings.name or tr("Player")

    def _follow(self, router: ScreenRouter) -> None:
        router.changed.connect(self.changed)
        router.leave_wanted.connect(self.leave)
        router.new_table_wanted.connect(partial(self.set_up, "connected"))
        router.table_from_save_wanted.connect(partial(self.choose_file, "connected"))
        router.reseat_wanted.connect(partial(self.set_up, "offline"))
        router.rehost_wanted.connect(self._host_again)
        router.replay_wanted.connect(self.replays.show_this_table)
        router.review_wanted.connect(partial(self.replays.show_this_table, reviewing=True))
        router.results_wanted.connect(self.show_results)
        router.session.received.connect(self._watch_servers)

    def _watch_servers(self, item: object) -> None:
        """A first seat on a server makes it worth watching."""
        if isinstance(item, TableState):
            self.games.watch()

    def look_up(self, entry: str = "") -> None:
        self._rules().open_at(entry)

    def _rules(self) -> RulesViewer:
        from cyclades_qt.shell.rules_viewer import RulesViewer

        self.rules_viewer = self.rules_viewer or RulesViewer(self.window)
        return self.rules_viewer

    def redraw(self) -> None:
        """Build the screens again as they stand, in the language now in use."""
        self.window.remake()
        if old := self.rules_viewer:
            self.rules_viewer = None
            if old.isVisible():
                self._rules().open_at("")
                self._rules().contents.setCurrentRow(old.contents.currentRow())
            old.deleteLater()

    def _push(self, make: Callable[[], S]) -> S:
        def with_way_back() -> S:
            screen = make()
            screen.back_wanted.connect(lambda: self._go_back(screen))
            return screen

        return self.window.push(with_way_back)

    def _go_back(self, screen: Screen) -> None:
        if self.router and not self.router.has_screen:
            self._launcher.end()
        if len(self.window.screens) > 1:
            self.window.drop(screen)
        else:
            self.show_start()

    def leave(self, then: Callable[[], object] = lambda: None) -> None:
        """Go to the start screen, unless the player is asked and would rather stay."""

        def go() -> None:
            self.show_start()
            then()

        self._launcher.if_free_to_go(go)

    def leave_table(self) -> None:
        """For the other tables of its server."""
        if self.router:
            self._launcher.if_free_to_go(self.router.leave_table)

    def show_start(self) -> None:
        self._launcher.end()
        self.window.replace_all(self._start_screen)

    def _start_screen(self) -> StartScreen:
        screen = StartScreen(self.window.settings, self.games)
        screen.new_wanted.connect(partial(self.set_up, "offline"))
        screen.host_wanted.connect(partial(self.set_up, "hosted"))
        screen.join_wanted.connect(self.show_join)
        screen.rejoin_wanted.connect(self.rejoin)
        screen.game_wanted.connect(self.open_game)
        screen.server_wanted.connect(lambda address: self._launcher.join(address, self._player))
        screen.rehost_wanted.connect(lambda it: self._host_again(it.save, it.guest.seats))
        screen.open_wanted.connect(self.choose_file)
        screen.learn_wanted.connect(self.learn)
        screen.resume_wanted.connect(lambda it: self.play_here(it.name, it.seats, autosave=it.id))
        screen.reseat_wanted.connect(self.set_up)
        screen.replay_wanted.connect(self.replay)
        screen.tiles.puzzles_wanted.connect(self.practice.show_puzzles)
        screen.tiles.daily_wanted.connect(self.practice.show_daily)
        screen.tiles.record_wanted.connect(self.practice.show_record)
        screen.people_wanted.connect(self.show_people)
        screen.outdated.connect(self.show_start)
        return screen

    # Beginning a game

    def set_up(
        self,
        where: Where,
        save: Save | None = None,
        autosave: str | None = None,
        file: Path | None = None,
        mine: Sequence[int] = (),
    ) -> None:
        from cyclades_qt.screens.setup import SetupScreen

        there = self.router.session.picture if self.router and where == "connected" else None
        taken = [it.name for it in there.tables if it.phase != "finished"] if there else []

        def make() -> Screen:
            screen = SetupScreen(self.window.settings, where, save, autosave, mine, taken)
            screen.launch_wanted.connect(lambda it: self._launcher.launch(replace(it, file=file)))
            if save:
                screen.replay_wanted.connect(lambda: self.replay(save))
            return screen

        self._push(make)

    def _host_again(self, save: Save, mine: Sequence[int]) -> None:
        self.set_up("hosted", save, mine=mine)

    def quick(self, players: int, level: str = "normal") -> None:
        me = SavedSeat(CITIES[0], self.window.settings.name or names.city(CITIES[0]))
        bots = [SavedSeat(city, bot=level) for city in CITIES[1:players]]
        options = Options(layout=BALANCED if players == 2 else None)
        shuffled = self.window.settings.shuffle_seats
        table = replace_fields(
            self._table("", [me, *bots]), options=options, shuffle_seats=shuffled
        )
        self._launcher.launch(Launch("offline", table, self._player))

    def learn(self) -> None:
        from cyclades_qt.tutorial.chapter_list import ChapterListScreen

        def make() -> Screen:
            screen = ChapterListScreen(self.window.settings)
            screen.chapter_wanted.connect(self._teach)
            screen.game_wanted.connect(self._play_first_game)
            return screen

        self._push(make)

    def _teach(self, chapter: Chapter) -> None:
        from cyclades_qt.tutorial.screen import TutorialScreen

        def make(session: ClientSession, settings: Settings, look_up: LookUp) -> TutorialScreen:
            screen = TutorialScreen(session, settings, look_up, chapter)
            screen.chapter_wanted.connect(self._teach)
            screen.list_wanted.connect(self._leave_chapter)
            screen.game_wanted.connect(self._play_first_game)
            return screen

        self._launcher.stage(self._player, chapter.game(), make)

    def _leave_chapter(self) -> None:
        self.show_start()
        self.learn()

    def _play_first_game(self) -> None:
        """On the board that the chapters use."""
        self.quick(3, "easy")

    def play_here(
        self,
        name: str,
        seats: list[SavedSeat],
        save: Save | None = None,
        autosave: str | None = None,
        file: Path | None = None,
    ) -> None:
        """Play offline at once, with every person at this computer."""
        table = replace_fields(self._table(name, seats), save=save, autosave=autosave)
        self._launcher.launch(Launch("offline", table, self._player, file=file))

    def _table(self, name: str, seats: list[SavedSeat]) -> CreateTable:
        # A save may name a bot that is not ours, or hold a name that no table would take.
        plans = [
            SeatPlan("bot", it.city, level=it.bot if it.bot in names.LEVELS else "normal")
            if it.bot
            else SeatPlan("mine", it.city, tidied(it.name))
            for it in seats
        ]
        pause = self.window.settings.bot_pause
        return CreateTable(tidied(name), plans, bot_pause=pause, start_when_full=True)

    # Servers

    def show_join(self, address: str = "", at_once: bool = False) -> None:
        """With `at_once`, it asks only for a name, and only if there is none yet."""
        screen = self._show_join(address, keep_trying=False)
        if at_once:
            screen.submit()

    def _show_join(self, address: str, keep_trying: bool) -> JoinScreen:
        from cyclades_qt.screens.join import JoinScreen

        launcher = self._launcher
        interface = launcher.bind if launcher.on_a_network else None

        def make() -> JoinScreen:
            screen = JoinScreen(self.window.settings, interface, address)
            screen.join_wanted.connect(launcher.join)
            screen.people_wanted.connect(self.show_people)
            launcher.keeps_trying_on = screen if keep_trying else None
            return screen

        return self._push(make)

    def rejoin(self, address: str, table: str = "") -> None:
        """Return to a game on a server, and keep trying for as long as nobody answers there.

        With no `table`, it is the game that a crash interrupted.
        """
        self._show_join(address, keep_trying=True)
        if table:
            self._launcher.join(address, self._player, JoinTable(table, sit=False))
        else:
            self._launcher.come_back(address, self._player)

    @property
    def next_games(self) -> list[MyGame]:
        """Those that wait for the player at other tables than this."""
        return [it for it in self.games.waiting if it.id != self.table]

    def open_next_game(self) -> None:
        for game in self.next_games[:1]:
            self.open_game(game)

    def open_game(self, game: MyGame) -> None:
        def go() -> None:
            if not isinstance(self.window.current, StartScreen):
                self.show_start()
            if game.reachable:
                self._launcher.join(game.address, self._player, JoinTable(game.id, sit=False))
            elif game.id:
                self.rejoin(game.address, game.id)
            else:
                self.show_join(game.address, at_once=True)

        if not game.id or game.id != self.table:
            self._launcher.if_free_to_go(go)

    def show_results(self) -> None:
        from cyclades_qt.screens.standings import StandingsScreen

        if self.router and not isinstance(self.window.current, StandingsScreen):
            self._push(partial(StandingsScreen, self.router.session))

    def show_people(self) -> None:
        from cyclades_qt.shell.people_dialog import PeopleDialog

        PeopleDialog(self.window, self.window.settings, self._between_sessions).open()

    def _between_sessions(self, change: Callable[[], None]) -> None:
        """All that is open belongs to one person, who may be another afterwards."""

        def go() -> None:
            self._launcher.end()
            self.games.forget()
            change()
            self.show_start()

        self._launcher.if_free_to_go(go)

    # Boards

    def edit_board(self, layout: Layout | None = None, path: Path | None = None) -> EditorScreen:
        """Without a layout, go on with the board that was edited last."""
        from cyclades_qt.editor.document import Document
        from cyclades_qt.editor.screen import EditorScreen

        window = self.window
        document = self._edited = self._edited or Document(window.data_dir, self)

        def make() -> EditorScreen:
            screen = EditorScreen(document)
            screen.play_wanted.connect(self._play_on)
            return screen

        window.drop(*(it for it in window.screens if isinstance(it, EditorScreen)))
        editor = self._push(make)
        if layout:
            editor.begin(layout, path)
        return editor

    def _open_board(self, path: Path) -> bool:
        """If it is a board, it goes to the game that is being set up, or else to the editor."""
        from cyclades_qt.setting_up import board_files
        from cyclades_qt.widgets import dialogs

        try:
            layout = board_files.read(path, read_draft)
        except board_files.Unreadable as error:
            if meant := board_files.is_meant_as_board(path):
                dialogs.tell(self.window, str(error))
            return meant
        screen = self.window.current
        if layout_faults(layout) or not (screen and screen.use_board(layout, path)):
            self.edit_board().open_file(path)
        return True

    def _play_on(self, layout: Layout, path: Path | None) -> None:
        """In the game that the editor was opened from, or else in a new one."""
        *beneath, editor = self.window.screens
        if beneath and beneath[-1].use_board(layout, path):
            self.window.drop(editor)
        else:
            self.set_up("offline")
            self.window.screens[-1].use_board(layout, path)

    # Saves

    def choose_file(self, where: Where = "offline") -> None:
        save_dialogs.choose_to_open(self.window, partial(self.open_file, where=where))

    def open_file(self, path: Path, where: Where = "offline", at_once: bool = False) -> None:
        if not self._open_board(path):
            save_dialogs.read(self.window, path, partial(self._open_save, path, where, at_once))

    def _open_save(self, path: Path, where: Where, at_once: bool, save: Save) -> None:
        if save.finished:
            self.replay(save)
        elif at_once and all(save.seats[seat].bot for seat in save.hidden):
            self.resume_as_saved(save, path)
        else:
            self.set_up(where, save, file=path)

    def resume_as_saved(self, save: Save, file: Path | None = None) -> None:
        self.play_here(save.name, save.seats, save, file=file)

    def replay(self, save: Save) -> None:
        self.replays.show(save)
