"""Today's daily game: its board and seats, how it went, and the week before it."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date, timedelta
from functools import lru_cache, partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from cyclades_qt.connection import daily
from cyclades_qt.game_view.board.thumbnail import StartPicture
from cyclades_qt.profile import record_words as words
from cyclades_qt.profile.my_record import Record, RecordedGame, read_record, replay_path
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.screens.ways import Ways
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_qt.widgets.canvas import Canvas
from cyclades_qt.widgets.waiting import when_done
from cyclades_server.engine import Layout, board_for
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, server
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.presenter.text.tips import tip
from cyclades_server.storage import SavedSeat, SaveError, load_autosave, read_save

_BOARD = 420
_THREAD = ThreadPoolExecutor(1, "daily")


@lru_cache(maxsize=1)
def _layout(game: daily.Daily) -> Future[Layout]:
    return _THREAD.submit(game.layout)


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Week(Canvas):
    """The first tries of the last seven days."""

    def __init__(self, record: Record, last: date) -> None:
        super().__init__()
        days = [last - timedelta(ago) for ago in range(6, -1, -1)]
        self._days = {day: record.dailies.get(day) for day in days}
        self.setFixedHeight(58)
        self.setAccessibleName(tr("The last seven days"))
        self.setAccessibleDescription(". ".join(map(self._told, days)))

    def _told(self, day: date) -> str:
        entry = self._days[day]
        name = QLocale().standaloneDayName(day.isoweekday())
        return dotted(name, words.outcome(entry) if entry else tr("Not played"))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        across = rect.width() / len(self._days)
        for at, (day, entry) in enumerate(self._days.items()):
            spot = paint.square(QPointF((at + 0.5) * across, 19), 34)
            if entry and entry.ended:
                fill, picture = (theme.GOLD, "laurel") if entry.won else (theme.MUTED, "swords")
                paint.disc(painter, spot, fill)
                art.draw(painter, picture, paint.inset(spot, 5), theme.INK, fill)
            else:
                paint.disc(painter, spot, theme.LINE if entry else None, theme.LINE, 2)
            name = QLocale().standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
            today = at == len(self._days) - 1
            under, ink = QRectF(at * across, 40, across, 18), theme.TEXT if today else theme.MUTED
            paint.text(painter, under, name, theme.font(12, bold=today), ink, paint.CENTRE)
            self.tips.append((spot, tip("", self._told(day))))


def _seat(seat: SavedSeat) -> QLayout:
    emblem = label()
    emblem.setPixmap(paint.emblem_pixmap(seat.city, 24))
    text = dotted(names.city(seat.city), names.level(seat.bot) if seat.bot else tr("you"))
    return row(emblem, label(text, 15, theme.TEXT if seat.bot else theme.GOLD), None)


class DailyScreen(BackdropScreen):
    def __init__(self, ways: Ways, settings: Settings) -> None:
        super().__init__()
        self._ways, self._settings, self._game = ways, settings, daily.Daily(daily.today())
        day, trouble = self._game.day, ""
        try:
            record = read_record(settings.folder)
        except SaveError as error:
            record, trouble = Record(), server.save_error(error)
        first = record.dailies.get(day)
        self.board = StartPicture(_BOARD)
        self.board.setText(tr("Drawing the board…"))
        self.board.setAlignment(paint.CENTRE)
        told = dotted(words.outcome(first), words.marks(first)) if first else tr("Not played yet")
        self.status = label(told, 17, theme.GOOD if first and first.won else theme.TEXT, wrap=True)
        days = daily.streak(record, day)
        rule = tr(
            "Everyone gets this board, these seats and these bots today. The bots grow stronger "
            "from Monday to Sunday. Only your first try is rated."
        )
        side = column(
            heading(QLocale().toString(_qt_date(day), QLocale.FormatType.LongFormat), 17, True),
            label(rule, 13, theme.MUTED, wrap=True),
            column(*map(_seat, self._game.seats), spacing=5),
            None,
            self.status,
            Week(record, day),
            label(tr("%n day(s) in a row", "", days) if days > 1 else "", 13, theme.GOLD),
            spacing=10,
        )
        way_back = self._way_back_to(first) if first else None
        text = tr("Play again, not rated") if first else tr("Play today's game")
        # A second try would show the cards and dice that are still to come in the first.
        waits = first and way_back and not first.ended
        play = None if waits else Button(text, self._begin, "play", primary=way_back is None)
        ways_on = [it for it in (play, way_back) if it]
        buttons = row(Button(tr("Back"), self.back_wanted.emit, "back"), None, *ways_on)
        self.lay_out(tr("Daily game"), row(self.board, side, spacing=22), buttons, 900)
        self.complain(trouble)
        ways_on[-1].setFocus()
        when_done(self, _layout(self._game), self._show_board)

    def _way_back_to(self, first: RecordedGame) -> Button | None:
        """To its replay, or to the game itself. None if that has been deleted."""
        ways, settings = self._ways, self._settings
        try:
            if first.ended:
                save = read_save(replay_path(settings.folder, first.id))
                watch = partial(ways.replay, save, first)
                return Button(tr("Watch the replay"), watch, "replay", primary=True)
            save = load_autosave(settings.data_dir, first.table)
        except SaveError:
            return None
        resume = partial(ways.play_here, save.name, save.seats, autosave=first.table)
        return Button(tr("Continue"), resume, "continue", primary=True)

    def _show_board(self, layout: Layout) -> None:
        cities = [it.city for it in self._game.seats]
        self.board.show_board(board_for(layout), cities)

    def _begin(self) -> None:
        day = QLocale().toString(_qt_date(self._game.day), QLocale.FormatType.ShortFormat)
        name, layout = dotted(tr("Daily game"), day), _layout(self._game).result()
        self._ways.play(self._game.table(name, layout, self._settings.bot_pause))
