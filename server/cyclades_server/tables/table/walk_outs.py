"""The time that a player has to come back to a live rated game."""

from collections.abc import Callable

from cyclades_server.storage.setup import Setup
from cyclades_server.tables.context import Context
from cyclades_server.tables.game.deciders import people_left
from cyclades_server.tables.game.play import Play
from cyclades_server.tables.runtime import Timer, cancel


class WalkOuts:
    """Whoever leaves a live rated game, while a rival waits there, has a few minutes to return.

    `due` has the time at which each such seat is forfeit.
    """

    def __init__(self, setup: Setup, context: Context, forfeit: Callable[[int], None]) -> None:
        self._setup, self._context, self._forfeit = setup, context, forfeit
        self.due: dict[int, float] = {}
        self._timer: Timer | None = None

    def watch(self, play: Play | None) -> None:
        cancel(self._timer)
        setup, runtime, self.due = self._setup, self._context.runtime, {}
        if not (play and setup.terms.rated and setup.terms.pace == "live" and play.undecided):
            return
        sitting = play.sitting
        tokens = {seat: setup.seats[seat].person for seat in people_left(setup, play.match)}
        if sitting.present.isdisjoint(tokens.values()):
            return
        for seat, token in tokens.items():
            if token in sitting.away_since:
                self.due[seat] = sitting.away_since[token] + self._context.limits.walk_out_seconds
        if self.due:
            first = min(self.due, key=self.due.__getitem__)
            wait = max(0.0, self.due[first] - runtime.now())
            self._timer = runtime.later(wait, lambda: self._forfeit(first))
