"""The list of chapters, with a tick on each that has been finished."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.style import art, paint, theme
from cyclades_qt.tutorial.chapters import BASICS, CHAPTERS
from cyclades_qt.tutorial.lessons import Chapter
from cyclades_qt.widgets.basics import Button, column, label, row
from cyclades_server.i18n import tr


class ChapterButton(Button):
    def __init__(self, screen: "ChapterListScreen", chapter: Chapter, finished: bool) -> None:
        super().__init__("", partial(screen.chapter_wanted.emit, chapter), chapter.key)
        self.finished = finished
        self._picture = chapter.picture
        self._title = f"{CHAPTERS.index(chapter) + 1}. {tr(chapter.title)}"
        self._summary = tr(chapter.summary)
        done = tr("{chapter} (finished)").format(chapter=self._title)
        self.setAccessibleName(done if finished else self._title)
        self.setAccessibleDescription(self._summary)
        self.setFixedHeight(76)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHints(art.HINTS)
            paint.medallion(painter, QRectF(10, 10, 56, 56), self._picture)
            width = self.width() - 122
            font = theme.font(17, bold=True, serif=True)
            paint.fitted(painter, QRectF(78, 7, width, 26), self._title, font, theme.GOLD)
            paint.fitted(painter, QRectF(78, 32, width, 38), self._summary, theme.font(14))
            if self.finished:
                mark = QRectF(self.width() - 38, 25, 26, 26)
                paint.disc(painter, mark, theme.GOOD)
                art.draw(painter, "tick", paint.inset(mark, 4))


class ChapterListScreen(BackdropScreen):
    chapter_wanted = Signal(object)
    game_wanted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        finished = settings.chapters
        buttons = [ChapterButton(self, it, it.key in finished) for it in CHAPTERS]
        grid = QGridLayout()
        grid.setSpacing(8)
        for index, button in enumerate(buttons):
            grid.addWidget(button, *divmod(index, 2))
        to_do = [it for it in buttons[: len(BASICS)] if not it.finished]
        play = Button(tr("Play against easy bots"), self.game_wanted.emit, "play", not to_do)
        text = tr("Each chapter is a few moves of a real game. Take them in order, or pick any.")
        self.lay_out(
            tr("Learn to play"),
            column(label(text, 14, theme.MUTED, wrap=True), grid, spacing=12),
            row(Button(tr("Back"), self.back_wanted.emit, "back"), None, play),
            920,
        )
        (to_do[0] if to_do else play).setFocus()
