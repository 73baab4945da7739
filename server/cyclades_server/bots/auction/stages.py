"""The tree of a forecast: a stage between two turns, and the options that lead on from it."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add

from cyclades_server.bots.auction.cycle_model import (
    Seats,
    SeatState,
    TurnPlan,
)
from cyclades_server.bots.evaluation.value import SeatValue
from cyclades_server.bots.search.simulation import TurnLine
from cyclades_server.engine import Position
from cyclades_server.engine.actions import BuyCreature, PickCreature, PickRival

_GRIFFON = (BuyCreature("griffon"), PickCreature("griffon"))
NEGLIGIBLE = 0.02


class SharedBoard:
    """A position between two turns, and the plans that have been played on it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.metropolises = [(at, it.owner) for at, it in position.islands.items() if it.metropolis]
        self.roots: dict[object, TurnLine] = {}
        self.replays: dict[tuple[TurnLine, TurnPlan | None], TurnPlan] = {}
        self.searched: dict[TurnLine, list[TurnPlan]] = {}
        self.after: dict[TurnPlan, SharedBoard] = {}

    def following(self, plan: TurnPlan) -> "SharedBoard":
        if plan not in self.after:
            position = plan.line.game.position.copy()
            position.stack, position.queue = [], []
            self.after[plan] = SharedBoard(position)
        return self.after[plan]


class CycleStage:
    """A board, and how each seat stands there, with its gold before any offering is paid."""

    def __init__(
        self, board: SharedBoard, seats: Seats, robberies: tuple[tuple[int, int], ...]
    ) -> None:
        self.board = board
        self.seats = seats
        self.robberies = robberies
        """The Griffon's buyer and victim: what the victim has paid cannot be taken."""
        self.gold = [it.gold for it in seats]
        self.options: dict[TurnPlan, Option] = {}
        self.chosen: dict[object, Option] = {}
        self.values: dict[int | None, list[SeatValue]] = {}

    def gold_after(self, paid: Sequence[float]) -> list[float]:
        gold = [it - amount for it, amount in zip(self.gold, paid, strict=True)]
        for thief, victim in self.robberies:
            gold[thief] -= paid[victim] / 2
            gold[victim] += paid[victim] / 2
        return gold


class Option:
    """One way to play a turn at a stage, and the stages that may follow, each with its chance."""

    def __init__(self, stage: CycleStage, seat: int, plan: TurnPlan) -> None:
        self.plan = plan
        line = plan.line
        board, seats, robberies = stage.board, stage.seats.copy(), stage.robberies
        # What a swap turns up is not known, so such a plan counts as it did on the first board.
        if not draws_a_card(plan):
            board = board.following(plan)
            for call, pick in pairwise(line.actions):
                if call in _GRIFFON and isinstance(pick, PickRival):
                    robberies += ((seat, pick.seat),)
                    # The plan counted on gold that the victim may have spent by now.
                    more = SeatState(
                        gold=stage.gold[pick.seat] // 2 + plan.branches[-1][1][pick.seat].gold
                    )
                    seats[seat] += more
                    seats[pick.seat] -= more
        branches = [it for it in plan.branches if it[0] > NEGLIGIBLE]
        total = sum([odds for odds, _ in branches])
        self.stages = [
            (
                odds / total,
                CycleStage(
                    # A line keeps the board only of the ending in which its attacks succeed.
                    board if change is plan.branches[-1][1] else stage.board,
                    list(map(add, seats, change)),
                    robberies,
                ),
            )
            for odds, change in branches
        ]
        self.gains = chance_to_gain(plan, seat, 1)
        self.wins = chance_to_gain(plan, seat, stage.seats[seat].missing)


def chance_to_gain(plan: TurnPlan, seat: int, metropolises: float) -> float:
    """The chance that the plan gives the seat so many more."""
    return sum([odds for odds, it in plan.branches if metropolises + it[seat].missing < 0.5])


def draws_a_card(plan: TurnPlan) -> bool:
    """Whether the plan goes by what a swap turns up, and not only by what it takes away."""
    line = plan.line
    return len(line.endings) > line.failures + 1
