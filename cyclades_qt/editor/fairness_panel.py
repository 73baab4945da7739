"""Testing a board's fairness: each start's share of the wins among equal bots, as it comes in."""

import os
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar, QWidget

from cyclades_qt.editor import edits
from cyclades_qt.setting_up.generating import new_seed
from cyclades_qt.style import paint, theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.bots.arena import BotFailed
from cyclades_server.bots.fairness import Fairness, Share, TrialGame, play_game
from cyclades_server.engine import Layout
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.terms import bots
from cyclades_server.workers.batch import Batch

GAMES = 240
"""A whole number of deals for any number of players."""
_TOLERANCE = 0.1
"""How far above an even share the best start of a fair board may be."""
_FEWEST_GAMES = 60
"""A verdict that is tried anew after every game soon meets a run of luck."""
_MOST_WORKERS = 8
_ROW = 26


def _figures(share: Share) -> str:
    return f"{share.share:.0%} ({100 * share.low:.0f}–{100 * share.high:.0f})"


def verdict(shares: list[Share]) -> str:
    """Only what the intervals bear out."""
    even = 1 / len(shares)
    best = max(range(len(shares)), key=lambda start: shares[start].share)
    if shares[best].high <= even + _TOLERANCE:
        return tr("Fair: no start is more than 10 points above an even share.")
    # The best of several starts is a little above an even share by chance alone.
    if shares[best].low > even + _TOLERANCE / 2:
        return tr("Start {n} has an edge.").format(n=best + 1)
    return tr("Too few games to tell yet.")


class _Shares(Canvas):
    """A bar for each start's interval, across the line of an even share, beside its income."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("shares")
        self._incomes: list[int] = []
        self._shares: list[Share] = []

    def show_shares(self, layout: Layout, shares: list[Share]) -> None:
        worth = {it.name: it.prosperity for it in layout.islands}
        worth |= dict.fromkeys(layout.trade_routes, 1)
        self._incomes = [
            sum(worth.get(it, 0) for it in (*start.troops, *start.fleets))
            for start in layout.starts
        ]
        self._shares = shares
        self.setFixedHeight(_ROW * layout.players)
        starts = [tr("Start {n}").format(n=n + 1) for n in range(layout.players)]
        told = [f"{start}: {_figures(it)}" for start, it in zip(starts, shares, strict=False)]
        self.setAccessibleName(names.listing(told))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        track = QRectF(72, 0, rect.width() - 72 - 92, rect.height())

        def x(share: float) -> float:
            return track.left() + share * track.width()

        for start, (city, income) in enumerate(zip(theme.CITIES, self._incomes, strict=False)):
            y = _ROW * (start + 0.5)
            paint.emblem(painter, paint.square(QPointF(11, y), 22), city)
            tag = QRectF(26, y - 9, 40, 18)
            paint.prosperity(painter, tag, income)
            self.tips.append((tag, tr("Income: %n gold a cycle.", "", income)))
            paint.box(painter, QRectF(x(0), y - 6, track.width(), 12), 3, theme.NIGHT)
            if self._shares:
                it = self._shares[start]
                interval = QRectF(QPointF(x(it.low), y - 6), QPointF(x(it.high), y + 6))
                paint.box(painter, interval, 3, theme.chart_colour(city))
                paint.disc(
                    painter, paint.square(QPointF(x(it.share), y), 8), theme.IVORY, theme.INK
                )
                words = QRectF(track.right(), y - 10, rect.right() - track.right(), 20)
                paint.text(painter, words, _figures(it), theme.font(12), align=paint.RIGHT)
        paint.style(painter, None, theme.MUTED)
        paint.dashes(painter, 2, 3)
        even = x(1 / len(self._incomes))
        painter.drawLine(QLineF(even, 0, even, rect.height()))
        meaning = tr("The share of wins, with its 95% interval. The line marks an even share.")
        self.tips.append((rect, meaning))


class FairnessPanel(QWidget):
    """The test and its results. Those belong to a board and a level, so undo finds them again."""

    def __init__(self, layout: Layout, results: dict[tuple[Layout, str], Fairness]) -> None:
        super().__init__()
        self._layout, self._results = layout, results
        self._games: Batch[TrialGame] | None = None
        self._shares = _Shares()
        levels = {it: bots()[it] for it in ("normal", "hard")}
        self._level = forms.combo("fairness_level", tr("Who plays"), levels)
        self._button = Button("", self._toggle, "fairness")
        self._progress = QProgressBar(maximum=GAMES, textVisible=False)
        self._progress.setAccessibleName(tr("Fairness"))
        self._words = label("", 12, theme.MUTED, wrap=True)
        self._words.setObjectName("verdict")
        self._polling = QTimer(self, interval=200)
        self._polling.timeout.connect(self._collect)
        self._level.activated.connect(self.stop)
        parts = (self._shares, self._button, self._progress, self._words, None)
        self.setLayout(column(row(heading(tr("Fairness")), None, self._level), *parts, spacing=6))

    def show_layout(self, layout: Layout) -> None:
        layout = edits.nameless(layout)
        changed, self._layout = layout != self._layout, layout
        if changed:
            self.stop()
        self._refresh()

    @property
    def _key(self) -> tuple[Layout, str]:
        return self._layout, self._level.currentData()

    def _toggle(self) -> None:
        if self._games:
            self.stop()
            return
        self._results.setdefault(self._key, Fairness(self._layout.players))
        (layout, level), seed = self._key, new_seed()
        games = (partial(play_game, layout, seed, number, level) for number in range(GAMES))
        # One core is left to the window.
        self._games = Batch(games, max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS)))
        self._progress.setValue(0)
        self._polling.start()
        self._refresh()

    def stop(self) -> None:
        if self._games:
            self._games.close()
        self._games = None
        self._polling.stop()
        self._refresh()

    def _collect(self) -> None:
        assert self._games is not None
        try:
            for result in self._games.collect():
                self._results[self._key].add(result)
                self._progress.setValue(self._progress.value() + 1)
        except (BotFailed, OSError):
            self.stop()
            self._words.setText(tr("The test broke off, because a bot failed."))
            return
        self._refresh()
        if self._games.finished:
            self.stop()

    def _refresh(self) -> None:
        found = self._results.get(self._key, Fairness(self._layout.players))
        won = found.games > found.unfinished
        self._shares.show_shares(self._layout, found.shares() if won else [])
        self._progress.setVisible(self._games is not None)
        again = tr("Play more games") if found.games else tr("Test fairness")
        self._button.setText(tr("Stop the test") if self._games else again)
        words = [
            tr("Bots play %n game(s) in the background, to see which start wins most.", "", GAMES)
        ]
        if found.games:
            words = [tr("%n game(s) played.", "", found.games)]
            words.append(tr("A game lasts about %n cycle(s).", "", round(found.median_cycles)))
            if found.unfinished:
                words.append(tr("%n game(s) did not end.", "", found.unfinished))
            enough = found.games - found.unfinished >= _FEWEST_GAMES
            words.append(verdict(found.shares()) if enough else tr("Too few games to tell yet."))
        self._words.setText(" ".join(words))
