"""My record: the rating, games and wins, and every finished game with its replay."""

from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox

from cyclades_qt.profile import record_words as words
from cyclades_qt.profile.my_record import Record, RecordedGame, read_record, replay_path
from cyclades_qt.record import figures
from cyclades_qt.record.charts import RatingChart, Tallies
from cyclades_qt.record.figures import PEOPLE, Tally
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.screens.ways import Ways
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.basics import Button, column, label, row
from cyclades_qt.widgets.game_rows import PICTURE, GameRows, Row
from cyclades_qt.widgets.waiting import Slices, when_read
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, server, times
from cyclades_server.presenter.text.players import own_name
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.storage import Save, SaveError, read_save

_FIRST_ROWS = 100
"""The rest of a long record is listed a slice at a time."""


def _rated(data_dir: Path) -> tuple[Record, dict[str, int]]:
    record = read_record(data_dir)
    return record, figures.ratings(record.finished)


def _picture(entry: RecordedGame) -> QPixmap:
    def draw(painter: QPainter, rect: QRectF) -> None:
        won = entry.won and "shared" not in entry.marks
        paint.box(painter, rect, 8, "#4a3a16" if won else theme.PANEL)
        if won:
            art.draw(painter, "laurel", paint.inset(rect, 3), theme.GOLD, "#4a3a16")
        paint.emblem(painter, paint.inset(rect, 18), entry.begun.seats[entry.begun.seat].city)

    return art.painted(PICTURE, PICTURE, draw)


def _rivals(entry: RecordedGame) -> str:
    counted = Counter(
        names.level(it.bot)
        if it.bot
        else names.isolated(own_name(it.city, it.name)) or names.city(it.city)
        for it in entry.rivals
    )
    return names.listing([f"{it} ×{count}" if count > 1 else it for it, count in counted.items()])


class RecordScreen(BackdropScreen):
    def __init__(self, ways: Ways, data_dir: Path) -> None:
        super().__init__()
        self._ways, self._folder = ways, data_dir
        self._record = Record()
        self.ratings: dict[str, int] = {}
        self._gains: dict[str, int] = {}
        self._filling = Slices(self)
        self._listed: list[RecordedGame] = []
        self.by_players = Tallies(tr("Wins by number of players"))
        self.by_level = Tallies(tr("Wins by strongest rival"))
        self.games = GameRows(tr("Finished games"))
        self.total = label(size=14, colour=theme.GOLD)
        self._rated_only = QCheckBox(tr("Only rated games"))
        self._rated_only.setObjectName("rated_only")
        self._replay = Button(tr("Watch the replay"), self._watch, "replay")
        self._review = Button(tr("Review the game"), partial(self._watch, True), "review", True)
        self._chart = RatingChart()
        charts = column(self._chart, row(self.by_players, self.by_level, spacing=10), spacing=10)
        listing = column(row(self.total, None, self._rated_only), self.games)
        body = row((charts, 6), (listing, 5), spacing=14)
        back = Button(tr("Back"), self.back_wanted.emit, "back")
        self.lay_out(tr("My record"), body, row(back, None, self._replay, self._review), 1160)
        self._rated_only.toggled.connect(self._show_games)
        self.games.itemActivated.connect(lambda: self._watch())
        self._show_games()
        self.total.clear()
        back.setFocus()
        when_read(self, partial(_rated, data_dir), self._show_record, self._cannot_read)

    def _cannot_read(self, error: SaveError) -> None:
        self.complain(server.save_error(error))

    def _show_record(self, rated: tuple[Record, dict[str, int]]) -> None:
        self._record, self.ratings = rated
        before = [figures.FIRST_RATING, *self.ratings.values()]
        self._gains = {it: self.ratings[it] - before[at] for at, it in enumerate(self.ratings)}
        self._chart.show_games([(self._record.games[it], at) for it, at in self.ratings.items()])
        self._show_games()
        if damaged := self._record.damaged:
            self.complain(tr("%n damaged line(s) of the record could not be read.", "", damaged))
        if self._listed:
            self.games.setFocus()

    def _show_games(self) -> None:
        everything = not self._rated_only.isChecked()
        self._listed = games = [
            it for it in self._record.finished[::-1] if everything or not it.marks
        ]
        rows = map(self._row, games)
        self.games.show_rows(list(islice(rows, _FIRST_ROWS)))
        self._filling.run(map(self.games.add_row, rows))
        self.games.make_room_for(5)
        self._replay.setEnabled(bool(games))
        self._review.setEnabled(bool(games))
        by_size = figures.tallies(games, lambda it: len(it.begun.seats))
        self.by_players.show_rows(
            {tr("%n player(s)", "", it): by_size.get(it, Tally()) for it in range(2, 6)}
        )
        by_level = figures.tallies(games, figures.opposition)
        levels = [it for it in figures.LEVELS if it != "random" or it in by_level]
        titles = {it: names.capital(names.level(it)) for it in levels} | {PEOPLE: tr("People")}
        self.by_level.show_rows({text: by_level.get(it, Tally()) for it, text in titles.items()})
        played, wins = map(sum, zip(Tally(), *by_size.values(), strict=True))
        total = dotted(tr("%n game(s)", "", played), tr("%n win(s)", "", wins))
        self.total.setText(total if games else tr("The games that you finish will appear here."))

    def _row(self, entry: RecordedGame) -> Row:
        assert entry.ended is not None
        kind = tr("Daily game") if entry.begun.daily else ""
        state = words.marks(entry) or tr("Rating {rating} ({gain})").format(
            rating=self.ratings[entry.id], gain=f"{self._gains[entry.id]:+}".replace("-", "−")
        )
        return Row(
            entry.id,
            dotted(words.outcome(entry), kind),
            state,
            dotted(times.when(entry.ended.at), _rivals(entry)),
            partial(_picture, entry),
            theme.MUTED if entry.marks else theme.GOOD if entry.won else theme.TEXT,
        )

    def _watch(self, reviewing: bool = False) -> None:
        entry = self._listed[self.games.currentRow()]

        def watch(save: Save) -> None:
            if reviewing and entry.begun.network and not save.finished:
                self.complain(tr("The others are still playing. Open its table once it has ended."))
            elif reviewing and save.hidden:
                self.complain(
                    tr("This game may be going on at its own table, so it has no review.")
                )
            else:
                self.complain("")
                self._ways.replay(save, entry, reviewing)

        def refuse(error: SaveError) -> None:
            elsewhere = error.code == "not_found" and entry.begun.network
            text = tr(
                "This game ended while you were away. Open its table once to keep its replay."
            )
            self.complain(text if elsewhere else server.save_error(error))

        when_read(self, partial(read_save, replay_path(self._folder, entry.id)), watch, refuse)
