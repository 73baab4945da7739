"""The ways to a game's replay and review, and from there back to the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from cyclades_qt.profile.my_record import Entry, read_record
from cyclades_qt.screens.base import Screen
from cyclades_qt.shell.launcher import Launcher
from cyclades_qt.shell.window import MainWindow
from cyclades_server.storage import Save, SavedSeat, SaveError


@dataclass(eq=False)
class Replays:
    """The functions are the navigator's. Each screen is imported when first shown."""

    window: MainWindow
    launcher: Launcher
    player: Callable[[], str]
    push: Callable[[Callable[[], Screen]], object]
    look_up: Callable[[str], None]
    set_up: Callable[[Save], None]
    play: Callable[[Save], None]

    def show_this_table(self, save: Save, reviewing: bool = False) -> None:
        router = self.launcher.router
        table = router.session.picture.table if router else None
        try:
            folder = self.window.settings.folder
            entry = read_record(folder).at_table.get(table.id) if table else None
        except SaveError:
            entry = None
        mine = (*table.your_seats, *table.your_resigned) if table and reviewing else ()
        self.show(save, entry, reviewing, mine)

    def show(
        self,
        save: Save,
        entry: Entry | None = None,
        reviewing: bool = False,
        mine: Sequence[int] = (),
    ) -> None:
        """`entry` is the game's in the player's record."""
        from cyclades_qt.game_view.review.analysis import Subject
        from cyclades_qt.screens.replay import ReplayScreen
        from cyclades_qt.screens.result import ResultScreen

        session = self.launcher.router.session if self.launcher.router else None
        may_play_on = save.finished or session is None or session.kind == "offline"
        # In a game that somebody may yet go on with, a review would be a hint.
        over = save.finished or bool(entry and entry.ended and not entry.begun.network)
        subject = Subject(save, entry.resigned if entry else {}) if over and save.history else None
        if entry and reviewing and not mine:
            mine = [entry.begun.seat]

        def make() -> ReplayScreen:
            settings = self.window.settings
            screen = ReplayScreen(save, settings, self.look_up, may_play_on, mine, subject)
            screen.game_view.warnings.allow(save.terms.hints)
            screen.play_on_wanted.connect(self.set_up)
            screen.try_wanted.connect(try_again)
            screen.result_wanted.connect(lambda: self.push(result))
            return screen

        def result() -> Screen:
            screen = ResultScreen(save)
            screen.review_wanted.connect(screen.back_wanted)
            screen.review_wanted.connect(review)
            return screen

        def review(step: int | None = None) -> None:
            if isinstance(screen := self.window.current, ReplayScreen):
                screen.show_review(mistake=step)

        def try_again(seat: int, step: int) -> None:
            def come_back() -> None:
                self.push(make)
                review(step)

            self.launcher.if_free_to_go(partial(self._try_again, save.cut(step), seat, come_back))

        self.push(make)
        if reviewing:
            review()

    def _try_again(self, save: Save, seat: int, come_back: Callable[[], None]) -> None:
        """Whoever is at this computer takes that seat, and bots take the other people's."""
        seats = [SavedSeat(it.city, it.name, it.bot or "normal") for it in save.seats]
        own = save.seats[seat]
        seats[seat] = SavedSeat(own.city, self.player() if own.bot else own.name)
        self.launcher.end()
        self.play(replace(save, seats=seats))
        if router := self.launcher.router:
            router.leave_wanted.connect(come_back)
