"""The ways to the puzzles, the daily game and the record. Each is imported when first shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cyclades_qt.connection.launch import Launch
from cyclades_qt.profile.my_record import Entry
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import Screen
from cyclades_qt.shell.launcher import Launcher
from cyclades_server.protocol.requests import CreateTable
from cyclades_server.storage import Save

if TYPE_CHECKING:
    from cyclades_qt.connection.session import ClientSession
    from cyclades_qt.game_view.docks.lookup import LookUp
    from cyclades_qt.puzzles.library import Attempt
    from cyclades_qt.puzzles.screen import PuzzleScreen


@dataclass(eq=False)
class Practice:
    """The functions are the navigator's."""

    settings: Settings
    launcher: Launcher
    player: Callable[[], str]
    push: Callable[[Callable[[], Screen]], object]
    show_start: Callable[[], None]
    resume: Callable[[Save, str], None]
    replay: Callable[[Save, Entry, bool], None]

    def show_puzzles(self) -> None:
        from cyclades_qt.puzzles.puzzle_list import PuzzleListScreen

        def make() -> Screen:
            screen = PuzzleListScreen(self.settings)
            screen.attempt_wanted.connect(self.set_puzzle)
            return screen

        self.push(make)

    def set_puzzle(self, attempt: Attempt) -> None:
        from cyclades_qt.puzzles.screen import PuzzleScreen

        def make(session: ClientSession, settings: Settings, look_up: LookUp) -> PuzzleScreen:
            screen = PuzzleScreen(session, settings, look_up, attempt)
            screen.attempt_wanted.connect(self.set_puzzle)
            screen.list_wanted.connect(self._leave_puzzle)
            return screen

        # The table's warnings of a win would give the solution away.
        self.launcher.stage(self.player(), attempt.puzzle.game(), make, hints=False)

    def _leave_puzzle(self) -> None:
        self.show_start()
        self.show_puzzles()

    def show_daily(self) -> None:
        from cyclades_qt.record.daily_screen import DailyScreen

        def make() -> Screen:
            screen = DailyScreen(self.settings)
            screen.table_wanted.connect(self.play)
            screen.resume_wanted.connect(self.resume)
            screen.replay_wanted.connect(self.replay)
            return screen

        self.push(make)

    def play(self, table: CreateTable) -> None:
        self.launcher.launch(Launch("offline", table, self.player()))

    def show_record(self) -> None:
        from cyclades_qt.record.screen import RecordScreen

        def make() -> Screen:
            screen = RecordScreen(self.settings.folder)
            screen.replay_wanted.connect(self.replay)
            return screen

        self.push(make)
