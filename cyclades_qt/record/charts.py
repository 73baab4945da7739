"""The record's pictures: a rating over time, and bars of games and wins."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from cyclades_qt.profile import record_words as record
from cyclades_qt.profile.my_record import Entry
from cyclades_qt.record.figures import FIRST_RATING, LEVELS, Tally
from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, times
from cyclades_server.presenter.text.odds import percent
from cyclades_server.presenter.text.tips import tip

_ROW, _TOP = 25, 34
_LEAST_ROWS = 5
_MOST_DOTS = 60
_NARROWEST_TIP = 2


def _panel(painter: QPainter, rect: QRectF, title: str) -> None:
    paint.box(painter, rect, 8, theme.NIGHT)
    font = theme.font(15, bold=True, serif=True)
    paint.text(painter, QRectF(12, 6, rect.width() - 24, 22), title, font, theme.GOLD)


class RatingChart(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(210)
        self.setAccessibleName(tr("Rating"))
        self.show_games([])

    def show_games(self, games: Sequence[tuple[Entry, int]]) -> None:
        """The rated ones in the order played, each with the rating after it."""
        self._games = games
        self._values = [FIRST_RATING, *(rating for _, rating in games)]
        self.setAccessibleDescription(str(self._values[-1]) if games else "–")
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        _panel(painter, rect, tr("Rating"))
        values, small = self._values, theme.font(11)
        now = QRectF(rect.width() - 132, 4, 120, 30)
        paint.text(
            painter, now, self.accessibleDescription(), theme.font(24, bold=True), align=paint.RIGHT
        )
        plot = rect.adjusted(46, 44, -18, -26)
        step = 300 * math.ceil((max(values) - min(values) + 1) / 1200)
        low = FIRST_RATING + step * ((min(values) - FIRST_RATING - 1) // step)
        high = FIRST_RATING + step * ((max(values) - FIRST_RATING) // step + 1)
        across = plot.width() / max(4, len(values) - 1)

        def point(index: int, value: int) -> QPointF:
            up = plot.height() * (value - low) / (high - low)
            return QPointF(plot.left() + index * across, plot.bottom() - up)

        bots = {rating: names.level(level) for level, rating in LEVELS.items()}
        for value in range(low, high + 1, step):
            y = point(0, value).y()
            paint.box(painter, QRectF(plot.left(), y, plot.width(), 1), 0, theme.RAISED)
            paint.text(
                painter, QRectF(0, y - 8, 40, 16), str(value), small, theme.MUTED, paint.RIGHT
            )
            name = QRectF(plot.left() + 4, y - 16, 200, 16)
            paint.text(painter, name, bots.get(value, ""), small, theme.FAINT)
        under = QRectF(plot.left(), plot.bottom() + 6, plot.width(), 16)
        if not self._games:
            text = tr("Finish a game without hints to get a rating.")
            paint.text(painter, under, text, theme.font(12), theme.MUTED, paint.CENTRE)
            return
        paint.style(painter, None, theme.GOLD, 2.2)
        painter.drawPolyline(QPolygonF([point(*it) for it in enumerate(values)]))
        ends = [it.ended.at for it, _ in self._games if it.ended]
        stride = math.ceil(_NARROWEST_TIP / across)
        for index in range(len(ends), 0, -stride):
            entry, rating = self._games[index - 1]
            at = point(index, rating)
            if len(self._games) <= _MOST_DOTS:
                fill = theme.GOLD if entry.won else theme.NIGHT
                paint.disc(painter, paint.square(at, 8), fill, theme.GOLD, 1.5)
            area = QRectF(at.x() - stride * across / 2, 0, stride * across, rect.height())
            words = tip(str(rating), times.day(ends[index - 1]), record.outcome(entry))
            self.tips.append((area, words))
        first, last = times.day(ends[0]), times.day(ends[-1])
        paint.text(painter, under, first, small, theme.MUTED)
        if last != first:
            paint.text(painter, under, last, small, theme.MUTED, paint.RIGHT)


class Tallies(Canvas):
    """A row for each kind of game: its wins, of how many games, and a bar of their share."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.rows: Mapping[str, Tally] = {}
        self.setAccessibleName(title)

    def show_rows(self, rows: Mapping[str, Tally]) -> None:
        self.rows = rows
        self.setFixedHeight(_TOP + _ROW * max(_LEAST_ROWS, len(rows)) + 8)
        self.setAccessibleDescription(". ".join(f"{it}: {_score(rows[it])}" for it in rows))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        _panel(painter, rect, self._title)
        for index, (name, tally) in enumerate(self.rows.items()):
            line = QRectF(12, _TOP + index * _ROW, rect.width() - 24, _ROW - 6)
            ink, font = theme.TEXT if tally.games else theme.FAINT, theme.font(13)
            paint.text(painter, line.adjusted(0, 0, -115, 0), name, font, ink)
            paint.text(painter, line, _score(tally), font, ink, paint.RIGHT)
            bar = QRectF(line.left(), line.bottom(), line.width(), 3)
            paint.box(painter, bar, 1.5, theme.RAISED)
            if tally.wins:
                bar.setWidth(bar.width() * tally.wins / tally.games)
                paint.box(painter, bar, 1.5, theme.GOLD)


def _score(tally: Tally) -> str:
    if not tally.games:
        return "–"
    share = percent(Fraction(tally.wins, tally.games), 0)
    return tr("{wins} of {games} · {share}").format(wins=tally.wins, games=tally.games, share=share)
