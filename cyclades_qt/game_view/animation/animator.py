"""Plays events on the table one after another, at the chosen speed."""

from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from cyclades_qt.game_view.animation.choreography import Choreography
from cyclades_qt.game_view.animation.cues import cue, weightiest
from cyclades_qt.game_view.animation.motions import Motion
from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import sound
from cyclades_qt.widgets.accessibility import announce
from cyclades_server.engine import Event, View
from cyclades_server.engine import events as ev
from cyclades_server.presenter.story.commentary import commentary
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.log_line import LogLine

_SILENT = (ev.Asked, ev.Settled, ev.MarkerCalled, ev.CreatureUsed, ev.OfferingsClosed)
_PATIENT_BACKLOG = 60
"""With this many events waiting, animations run twice as fast, so that a watcher catches up."""


class Animator(QObject):
    """The queue of events to show. `pace` stretches every animation; at 0 there are none."""

    advanced = Signal()
    """The view on show has changed, and `busy` may have."""

    def __init__(self, game_view: GameView) -> None:
        super().__init__(game_view)
        self.pace = 1.0
        self.ran_out = False
        """Whether the last animation was watched to its end."""
        self._game_view = game_view
        self._view = game_view.view
        self._queue: deque[Event] = deque()
        self._untold: list[LogLine] = []
        self._repeats = 0
        """How many of the next events are being shown again, and so are in the chronicle."""
        self._motions: list[Motion] = []
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._frame)
        self._clock.finished.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return bool(self._motions or self._queue)

    def jump(self, view: View, then: Iterable[Event] = ()) -> None:
        """Drop whatever was playing and go on from this view. The caller sets the chronicle."""
        self._queue, self._untold, self._repeats = deque(then), [], 0
        self._view = view
        self._go_on()

    def repeat(self, view: View, events: Sequence[Event]) -> None:
        """Show again the events that led from that view to the one on show."""
        self.skip()
        self._view, self._queue, self._repeats = view, deque(events), len(events)
        self._go_on()

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        if not self._motions:
            self._go_on()

    def skip(self) -> None:
        if self.busy:
            self._go_on(animate=False)

    def _frame(self, share: float) -> None:
        longest = max((motion.milliseconds for motion in self._motions), default=0)
        for motion in self._motions:
            motion.frame(min(1.0, share * longest / motion.milliseconds))

    def _go_on(self, animate: bool = True) -> None:
        self._clock.stop()
        self.ran_out = animate and bool(self._motions)
        while self._motions:
            self._motions.pop().end()
        game_view = self._game_view
        players = game_view.players
        # Somebody who asks to see something again wants it to move, whatever their setting.
        pace = self.pace or float(self._repeats > 0)
        animate = animate and pace > 0 and game_view.isVisible()
        lines, self._untold = self._untold, []
        cues, spoken = [], []
        while self._queue and not self._motions:
            event = self._queue.popleft()
            before, self._view = self._view, self._view.after([event])
            repeated = self._repeats > 0
            said = [] if repeated else told([event], players, before.position)
            self._repeats = max(0, self._repeats - 1)
            cues.append(cue(event, players, before.position))
            animated = animate and not isinstance(event, _SILENT)
            if not repeated:
                spoken += commentary(event, players, before.position, staged=animated)
            if animated:
                game_view.show_view(before)
            game_view.battles.note(event, before.position)
            if animated:
                self._motions = Choreography(game_view, before, self._view).motions(event)
            # The chronicle must not give away dice that are still in the air.
            rolling = self._motions and isinstance(event, ev.RoundFought)
            (self._untold if rolling else lines).extend(said)
        game_view.chronicle.log.add(lines, players)
        announce(game_view, " ".join(spoken))
        if (loudest := weightiest(cues)) and game_view.isVisible():
            sound.play(loudest)
        if self._motions:
            longest = max(motion.milliseconds for motion in self._motions)
            unhurried = any(motion.unhurried for motion in self._motions)
            hurry = 1 if unhurried else 1 + len(self._queue) / _PATIENT_BACKLOG
            self._clock.setDuration(max(1, round(longest * pace / hurry)))
            self._clock.start()
        else:
            game_view.show_view(self._view)
        game_view.warnings.watch(None if self._motions else self._view.position)
        self.advanced.emit()
