"""The start screen's ways to the puzzles, the daily game and the record, with how each stands."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyclades_qt.connection.my_games import MyGame
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.ways import Ways
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.basics import Button, row
from cyclades_server.i18n import tr
from cyclades_server.storage import SaveError


class Tile(Button):
    def __init__(self, title: str, picture: str, on_click: Callable[[], object], name: str) -> None:
        super().__init__("", on_click, name)
        self.note, self._colour = "", theme.MUTED
        self._title, self._picture = title, picture
        self.setAccessibleName(title)
        self.setFixedHeight(58)

    def say(self, note: str, colour: str = theme.MUTED) -> None:
        self.note, self._colour = note, colour
        self.setAccessibleDescription(note)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHints(art.HINTS)
            paint.medallion(painter, QRectF(9, 10, 38, 38), self._picture)
            line = QRectF(54, 8, self.width() - 60, 23)
            paint.fitted(painter, line, self._title, theme.font(16))
            paint.fitted(
                painter, line.adjusted(0, 23, 0, 18), self.note, theme.font(12), self._colour
            )


class Tiles(QWidget):
    def __init__(self, ways: Ways, settings: Settings) -> None:
        super().__init__()
        self._settings, self._folder = settings, settings.folder
        self.puzzles = Tile(tr("Puzzles"), "sphinx", ways.show_puzzles, "puzzles")
        self.daily = Tile(tr("Daily game"), "apollo", ways.show_daily, "daily")
        self.record = Tile(tr("My record"), "laurel", ways.show_record, "record")
        self.setLayout(row(self.puzzles, self.daily, self.record, spacing=7))
        self.setMinimumWidth(500)

    def refresh(self, games: Sequence[MyGame]) -> None:
        """What is wrong with a file is said on the screen that its tile leads to."""
        # Imported late, since the first paint need not wait for them.
        from cyclades_qt.connection import daily, record_keeper
        from cyclades_qt.profile.my_record import read_record
        from cyclades_qt.profile.puzzle_progress import read_progress
        from cyclades_qt.profile.record_words import outcome

        with suppress(SaveError):
            progress = read_progress(self._folder)
            solved = sum(map(progress.is_won, progress.grades))
            self.puzzles.say(tr("%n solved", "", solved) if solved else tr("Win in one turn"))
        with suppress(SaveError):
            record = read_record(self._folder)
            with suppress(SaveError):
                record_keeper.catch_up(self._settings, record, games)
            if first := record.dailies.get(daily.today()):
                self.daily.say(outcome(first), theme.GOOD if first.won else theme.MUTED)
            else:
                self.daily.say(tr("Not played yet"), theme.GOLD)
            own = [it for it in record.finished if "shared" not in it.marks]
            wins = tr("Won {wins} of {games}").format(
                wins=sum(it.won for it in own), games=len(own)
            )
            self.record.say(wins if own else tr("No games yet"))
