"""`master` with a count of its work, which bounds a review as a clock would, but repeats."""

from collections.abc import Mapping, Sequence

from cyclades_server.bots.evaluation.holdings import LandSummary
from cyclades_server.bots.evaluation.value import Evaluator, SeatValue
from cyclades_server.bots.evaluation.weights import WEIGHTS
from cyclades_server.bots.players import MasterBot
from cyclades_server.bots.search.foresight import WinAwareEvaluator
from cyclades_server.engine import Position

_SEARCH_FOR_WINS = 4
"""What that costs for a seat that is near the goal, in positions weighed."""


class _Counting(Evaluator):
    effort = 0

    def chances(
        self, position: Position, seat_values: Sequence[SeatValue], gold: Sequence[float]
    ) -> list[float]:
        self.effort += 1
        return super().chances(position, seat_values, gold)


class _CountingWins(_Counting, WinAwareEvaluator):
    def _seat_values(
        self, position: Position, gold: Mapping[int, int], land: LandSummary, to_come: int
    ) -> list[SeatValue]:
        values = super()._seat_values(position, gold, land, to_come)
        self.effort += 1 + _SEARCH_FOR_WINS * min(to_come, sum(it.missing <= 1 for it in values))
        return values


class Reviewer(MasterBot):
    """Its evaluators are its own, so that nothing remembered from elsewhere changes the count."""

    budget = 120

    def __init__(self) -> None:
        super().__init__(0)
        self._counters = _Counting(WEIGHTS.features), _CountingWins(WEIGHTS.corrected)
        self.plain_evaluator, self.evaluator = self._counters

    @property
    def effort(self) -> int:
        """Roughly, the positions weighed so far."""
        return sum(it.effort for it in self._counters)
