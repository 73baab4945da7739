"""The review's lists, each with the story of the entry that is chosen in it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLabel, QListWidget, QScrollArea, QWidget

from cyclades_qt.style import theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, boxed, column, empty, label
from cyclades_server.analysis.review import Mistake, Review, TurningPoint
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import review as words
from cyclades_server.presenter.text.players import Players
from cyclades_server.storage import Save

ReviewEntry = Mistake | TurningPoint


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setWidget(content)
    return area


def _caption(text: str, colour: str) -> QLabel:
    result = label(text, colour=colour, wrap=True)
    result.setFont(theme.font(13, bold=True))
    return result


class Page(QWidget):
    """A list of findings. `wanted` is its button, for the chosen one."""

    chosen = Signal(object)
    wanted = Signal(object)

    def __init__(self, name: str, title: str, button: str, players: Players) -> None:
        super().__init__()
        self.players = players
        self.entries: Sequence[ReviewEntry] = ()
        self.list = QListWidget()
        self.list.setObjectName(name)
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet("QListWidget { padding: 2px; } QListWidget::item { padding: 2px; }")
        self.list.currentRowChanged.connect(self._tell)
        # The replay may have moved on since this row was chosen.
        self.list.itemClicked.connect(self._tell)
        self.list.itemActivated.connect(self._tell)
        self._story = column(spacing=2)
        self.story = scrolling(boxed(column(self._story, None), 2, 0, 2, 0))
        self._button = Button(button, lambda: self.wanted.emit(self.entry), f"{name}_button", True)
        self.body = column(self.list, self.story, self._button, spacing=5)
        self.setLayout(self.body)

    @property
    def entry(self) -> ReviewEntry | None:
        return self.entries[self.list.currentRow()] if self.entries else None

    def fill(self, entries: Sequence[ReviewEntry], if_none: str) -> None:
        self.entries, self._if_none = entries, if_none
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([self.title_of(it) for it in entries])
            self.list.setCurrentRow(0)
        self.list.setVisible(bool(entries))
        self._button.setVisible(bool(entries))
        self.list.setFixedHeight(len(entries) * max(0, self.list.sizeHintForRow(0)) + 8)
        self._tell()

    def choose(self, entry: ReviewEntry) -> None:
        with QSignalBlocker(self.list):
            self.list.setCurrentRow(self.entries.index(entry))
        self._tell()

    def title_of(self, entry: ReviewEntry) -> str:
        return words.title(entry, self.players)

    def story_of(self, entry: ReviewEntry) -> list[QLabel]:
        raise NotImplementedError

    def _tell(self) -> None:
        empty(self._story)
        entry = self.entry
        parts = self.story_of(entry) if entry else [label(self._if_none, 13, theme.MUTED, True)]
        for part in parts:
            self._story.addWidget(part)
        self.story.setAccessibleName(" ".join(it.text() for it in parts))
        self.list.setAccessibleDescription(self.story.accessibleName())
        self.chosen.emit(entry)


class MistakesPage(Page):
    def __init__(self, review: Review, save: Save, players: Players) -> None:
        super().__init__("mistakes", tr("Mistakes"), tr("Try it again from here"), players)
        self._review, self._save = review, save
        seats = sorted(range(len(players)), key=lambda it: (not players[it].mine, players[it].bot))
        self.city = forms.combo("city", tr("City"), {it: players[it].title for it in seats})
        narrow = self.city.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        self.city.setSizeAdjustPolicy(narrow)
        self.city.currentIndexChanged.connect(self._fill)
        self.body.insertWidget(0, self.city)
        QWidget.setTabOrder(self.city, self.list)
        self._fill()

    @property
    def moments(self) -> list[Mistake]:
        return [it for it in self._review.moments if it.seat == self.city.currentData()]

    def _fill(self) -> None:
        self.fill(self.moments, tr("No decision of this city was clearly worse than the best."))

    def story_of(self, entry: ReviewEntry) -> list[QLabel]:
        assert isinstance(entry, Mistake)
        position = self._save.view_after(entry.step).position
        gain = tr("Better: %n point(s) more chance to win", "", max(1, round(100 * entry.loss)))
        return [
            _caption(tr("Played"), theme.DANGER),
            label(words.played(entry, position, self.players), wrap=True),
            _caption(gain, theme.GOOD),
            label(words.better(entry, position, self.players), wrap=True),
        ]


class TurningPointsPage(Page):
    def __init__(self, review: Review, save: Save, players: Players) -> None:
        super().__init__("turning_points", tr("Turning points"), tr("Watch it"), players)
        self._review, self._save = review, save
        self.fill(review.turning_points, tr("The chances shifted only little by little."))

    def title_of(self, entry: ReviewEntry) -> str:
        return f"{self.entries.index(entry) + 1}. {super().title_of(entry)}"

    def story_of(self, entry: ReviewEntry) -> list[QLabel]:
        assert isinstance(entry, TurningPoint)
        players = self.players
        within = [it for it in self._review.moments if entry.first <= it.step < entry.last]
        slips = [f"{players[it.seat].city_name}: {words.verdict(it)}" for it in within]
        return [
            _caption(words.cause(entry, self._save.position, players), theme.GOLD),
            label(words.swing(entry, players), wrap=True),
            *[label(it, colour=theme.DANGER, wrap=True) for it in slips],
        ]
