"""The replay viewer: a saved game's events on a timeline."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QInputEvent, QKeyEvent, QPainter, QPolygonF, QResizeEvent

from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.game_view.review.analysis import Subject
from cyclades_qt.game_view.review.panel import Findings, ReviewPanel
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.game import GameScreen
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, boxed, column, label, row
from cyclades_qt.widgets.timeline import Timeline
from cyclades_server.analysis.review import TurningPoint
from cyclades_server.engine import Event, View
from cyclades_server.engine import events as ev
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.build import watching
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.players import players_of
from cyclades_server.storage import Save

_KEYFRAME = 32
"""A view is kept every so many steps, so a seek takes the same time anywhere in any game."""
_CHRONICLE_STEPS = 60
_MARKS: dict[type, str] = {
    ev.CycleBegan: "cycle",
    ev.Attacked: "battle",
    ev.MetropolisFounded: "metropolis",
}


def _arrows(name: str, meaning: str, arrows: int, on_click: Callable[[], object]) -> Button:
    """A button with so many arrows, which point back if the number is negative."""
    count, direction = abs(arrows), 1 if arrows > 0 else -1

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.style(painter, theme.TEXT)
        for index in range(count):
            middle = rect.center() + QPointF(7 * (index - (count - 1) / 2), 0)
            corners = ((-4, -6), (4, 0), (-4, 6))
            painter.drawPolygon(QPolygonF([middle + QPointF(x * direction, y) for x, y in corners]))

    button = Button("", on_click, name)
    button.setIcon(QIcon(art.painted(16, 16, draw)))
    button.setAccessibleName(meaning)
    button.setToolTip(meaning)
    button.repeats = True
    return button


class ReplayScreen(GameScreen):
    """A saved game on show, after `at` steps of its history.

    Without a `subject` it offers no review.
    """

    play_on_wanted = Signal(object)
    try_wanted = Signal(int, int)
    """The seat and the step of a mistake."""
    result_wanted = Signal()

    def __init__(
        self,
        save: Save,
        settings: Settings,
        look_up: LookUp,
        may_play_on: bool,
        mine: Sequence[int] = (),
        subject: Subject | None = None,
    ) -> None:
        self._save, self._subject = save, subject
        start = save.start.seen_by(None, *save.seats_shown)
        self._keyframes = [start]
        for first in range(0, len(save.history), _KEYFRAME):
            events = self._events(first, first + _KEYFRAME)
            self._keyframes.append(self._keyframes[-1].after(events))
        super().__init__(start, players_of(save.seats, mine), settings, look_up)
        self._first = min(len(save.history), int(start.position.is_setup))
        self.at = self._first
        self._marks: dict[str, list[int]] = {name: [] for name in _MARKS.values()}
        for number, step in enumerate(save.history, 1):
            for kind in _MARKS.keys() & map(type, step.events):
                self._marks[_MARKS[kind]].append(number)
        self._playing = False
        self._until = len(save.history)
        self._opened_at = self.at
        self._pause = QTimer(self, singleShot=True, interval=350)
        self._pause.timeout.connect(self._step_on)
        self._lay_out(may_play_on)
        self.animator.advanced.connect(self._advanced)
        self.seek(self._first)

    def _lay_out(self, may_play_on: bool) -> None:
        self.timeline = Timeline(self._first, len(self._save.history), self._marks)
        self.timeline.valueChanged.connect(self._scrub)
        self._play = Button(tr("Play"), self._toggle, "play", primary=True)
        self._where = label(size=12, colour=theme.MUTED)
        kinds = {"cycle": tr("Cycle"), "battle": tr("Battle"), "metropolis": tr("Metropolis")}
        self._kind = forms.combo("mark", tr("Jump to"), kinds)
        back = _arrows("step_back", tr("Step back"), -1, lambda: self._scrub(self.at - 1))
        on = _arrows("step", tr("Step on"), 1, self._step_on)
        earlier = _arrows("previous", tr("Previous"), -2, lambda: self._jump(-1))
        later = _arrows("next", tr("Next"), 2, lambda: self._jump(1))
        stepping, jumping = (back, self._play, on, self._where), (earlier, self._kind, later)
        controls = row(*stepping, None, *jumping, spacing=6)
        self._bottom = column(self.timeline, controls, spacing=2)
        self.game_view.bottom.addWidget(boxed(self._bottom, 8, 2, 8, 6))
        subject = self._subject or Subject(self._save, {})
        self.review = ReviewPanel(subject, self.game_view, self.timeline)
        self.review.found.connect(self._show_findings)
        self.review.cancelled.connect(lambda: self.show_review(False))
        self.game_view.beside.addWidget(self.review)
        self.review.hide()
        self._reviewing = Button(
            tr("Review"), lambda: self.show_review(self.review.isHidden()), "review_button"
        )
        self._reviewing.setCheckable(True)
        self._play_on = Button(tr("Play on from here…"), self._ask_to_play_on, "play_on")
        top_row = self.game_view.top_row
        top_row.addWidget(self._play_on)
        self._play_on.setVisible(may_play_on)
        top_row.addWidget(self._reviewing)
        self._reviewing.setVisible(self._subject is not None)
        if self._save.finished:
            top_row.addWidget(Button(tr("Result"), self.result_wanted.emit, "result"))
        top_row.addWidget(Button(tr("Close"), self.back_wanted.emit, "close"))
        self._play.setFocus()

    def _ask_to_play_on(self) -> None:
        self.play_on_wanted.emit(self._save.cut(self.at))

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self.show_review(not old.review.isHidden())
        if self.review.findings and old.review.findings:
            self.review.findings.resume_from(old.review.findings)
        self.seek(old.at)
        if old._playing:
            self._toggle()

    def retire(self) -> None:
        self.review.analysis.cancel()
        super().retire()

    # The review

    def show_review(self, shown: bool = True, mistake: int | None = None) -> None:
        """At the `mistake` that was made in that step."""
        shown = shown and self._subject is not None
        self._reviewing.setChecked(shown)
        self.review.setVisible(shown)
        self._opened_at = self.at
        if shown:
            self.review.start()
        else:
            self.review.analysis.cancel()
        if findings := self.review.findings:
            findings.graph.setVisible(shown)
            findings.go_to_mistake(mistake)
        self._advanced()

    def _show_findings(self, findings: Findings) -> None:
        self._bottom.insertWidget(0, findings.graph)
        self._fit_review()
        findings.mistakes.wanted.connect(lambda it: self.try_wanted.emit(it.seat, it.step))
        findings.points.wanted.connect(self._watch)
        findings.graph.show_marks(findings.mistakes.moments, None)
        self._advanced()
        # Whoever has begun to watch meanwhile is left to it.
        if self.at == self._opened_at and not self._playing:
            findings.go_to_chosen()
            (findings.mistakes.list if findings.mistakes.entry else findings.tabs).setFocus()

    def _fit_review(self) -> None:
        self.review.setFixedWidth(max(284, min(380, round(self.width() * 0.21))))
        if findings := self.review.findings:
            findings.graph.setFixedHeight(max(64, min(150, (self.height() - 350) // 4)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_review()

    def _watch(self, point: TurningPoint) -> None:
        self.seek(point.first)
        self._set_playing(True, point.last)
        self._advanced()

    # Moving through the game

    def _events(self, first: int, last: int) -> list[Event]:
        return [event for step in self._save.history[max(0, first) : last] for event in step.events]

    def _view_at(self, steps: int) -> View:
        frame = steps // _KEYFRAME
        return self._keyframes[frame].after(self._events(frame * _KEYFRAME, steps))

    def seek(self, steps: int) -> None:
        self.at = steps = max(self._first, min(steps, len(self._save.history)))
        game_view = self.game_view
        recent = self._events(steps - _CHRONICLE_STEPS, steps)
        before = self._view_at(max(0, steps - _CHRONICLE_STEPS)).position
        lines = told(recent, game_view.players, before)
        game_view.chronicle.log.show_lines(lines, game_view.players)
        game_view.battles.recall(before, recent)
        self.animator.jump(self._view_at(steps))

    def _scrub(self, steps: int) -> None:
        if steps != self.at:
            self._set_playing(False)
            self.seek(steps)

    def _jump(self, direction: int) -> None:
        marks = self._marks[self._kind.currentData()]
        index = bisect_right(marks, self.at) if direction > 0 else bisect_left(marks, self.at) - 1
        if 0 <= index < len(marks):
            self._scrub(marks[index])
        else:
            self.complain(tr("There is none further that way."))

    def _step_on(self) -> None:
        if self.at < len(self._save.history):
            self.at += 1
            self.animator.play(self._events(self.at - 1, self.at))

    def _toggle(self) -> None:
        if not self._playing and self.at == len(self._save.history):
            self.seek(self._first)
        self._set_playing(not self._playing)
        self._advanced()

    def _set_playing(self, playing: bool, until: int | None = None) -> None:
        self._playing, self._until = playing, until or len(self._save.history)
        self._pause.stop()
        self._play.setText(tr("Pause") if playing else tr("Play"))

    def _advanced(self) -> None:
        game_view, total = self.game_view, len(self._save.history)
        position = game_view.view.position
        game_view.show_prompt(watching(position, game_view.players, self.animator.busy))
        self.timeline.setValue(self.at)
        step = tr("step {step} of {steps}").format(step=self.at, steps=total)
        self._where.setText(f"{names.cycle(position.cycle)} · {step}")
        self._play_on.setEnabled(not (self._save.finished and self.at == total))
        if findings := self.review.findings:
            findings.show_step(None if self.animator.busy or self.review.isHidden() else self.at)
        if self._playing and not self.animator.busy:
            if self.at < self._until:
                self._pause.start()
            else:
                self._set_playing(False)

    def intercept(self, event: QInputEvent) -> bool:
        if self.skips(event):
            self.animator.skip()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)
