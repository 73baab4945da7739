"""`master` with a count of its work, which bounds a review as a clock would, but repeats."""

from collections.abc import Callable, Mapping, Sequence

from cyclades_server.bots.evaluation.holdings import LandSummary
from cyclades_server.bots.evaluation.value import Evaluator, SeatValue
from cyclades_server.bots.evaluation.weights import WEIGHTS
from cyclades_server.bots.players import MasterBot
from cyclades_server.bots.search.foresight import WinAwareEvaluator
from cyclades_server.bots.wins.playing import METER
from cyclades_server.engine import Position

EFFORT = 75_000
"""With so much done, a review begins on no further auction or cycle of turns."""
_MOST = 200_000
"""With the moves of searches for wins, which great armies can make a hundred times dearer."""
_MOVE = 2
_SEARCH_FOR_WINS = 4
"""What one such move costs, and a search for a seat that is near the goal, in positions weighed."""


class Spent(Exception):
    """The review has done all the work that it may."""


class _Counting(Evaluator):
    def __init__(self, weights: Mapping[str, float], check: Callable[[], None]) -> None:
        super().__init__(weights)
        self.effort = 0
        self._check = check

    def chances(
        self, position: Position, seat_values: Sequence[SeatValue], gold: Sequence[float]
    ) -> list[float]:
        self.effort += 1
        self._check()
        return super().chances(position, seat_values, gold)


class _CountingWins(_Counting, WinAwareEvaluator):
    def _seat_values(
        self, position: Position, gold: Mapping[int, int], land: LandSummary, to_come: int
    ) -> list[SeatValue]:
        values = super()._seat_values(position, gold, land, to_come)
        self.effort += 1 + _SEARCH_FOR_WINS * min(to_come, sum(it.missing <= 1 for it in values))
        return values


class Reviewer(MasterBot):
    """The `master` bot that judges a game.

    Its evaluators are its own, so that nothing remembered from elsewhere changes the count.
    """

    budget = 120

    def __init__(self) -> None:
        super().__init__(0)
        self.plain_evaluator = self._plain = _Counting(WEIGHTS.features, self.check)
        self.evaluator = self._aware = _CountingWins(WEIGHTS.corrected, self.check)
        self._moves_before = METER.moves

    @property
    def effort(self) -> int:
        """Roughly, the positions weighed so far."""
        return self._plain.effort + self._aware.effort

    def check(self) -> None:
        """Raise `Spent` if even what has been begun must be left, being far dearer than usual."""
        if self.effort + _MOVE * (METER.moves - self._moves_before) > _MOST:
            raise Spent
