"""Giving a seat up for good, and the ways in which a rated game takes it from its player."""

from collections.abc import Callable

from cyclades_server.storage.records import SeatRecord, Setup
from cyclades_server.tables.context import Context
from cyclades_server.tables.game.deciders import people_left
from cyclades_server.tables.game.play import Play
from cyclades_server.tables.runtime import Timer, cancel


def give_up(setup: Setup, index: int) -> None:
    """A bot has the seat from now on, and the game counts as its player's loss."""
    seat = setup.seats[index]
    setup.seats[index] = SeatRecord(seat.city, "bot", seat.name, "normal", resigned=seat.token)


def disown(setup: Setup, token: str) -> None:
    """If that token owns the table, another player does from now on."""
    if setup.owner == token:
        others = [seat.token for seat in setup.seats if seat.token and seat.token != token]
        setup.owner = next(iter(others), token)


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
        tokens = {seat: setup.seats[seat].token for seat in people_left(setup, play.match)}
        if sitting.present.isdisjoint(tokens.values()):
            return
        for seat, token in tokens.items():
            if token in sitting.away_since:
                self.due[seat] = sitting.away_since[token] + self._context.limits.walk_out_seconds
        if self.due:
            first = min(self.due, key=self.due.__getitem__)
            wait = max(0.0, self.due[first] - runtime.now())
            self._timer = runtime.later(wait, lambda: self._forfeit(first))
