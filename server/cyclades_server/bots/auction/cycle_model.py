"""What each seat could do with each god in this cycle, and how a cycle would end as a result.

Every turn is planned once, from the board as it stands. A cycle is then estimated by adding up
the changes that its turns make, which is fast enough to try hundreds of ways to end the offerings.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add, mul, sub

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from cyclades_server.bots.evaluation.value import Evaluator, SeatValue
from cyclades_server.bots.search.candidates import free_recruits
from cyclades_server.bots.search.prosperity import enriched, island_to_enrich
from cyclades_server.bots.search.simulation import Ending, TurnLine, simulated_game
from cyclades_server.bots.search.turn import Planner, value_of
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Position, apollo_gift
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.terms import CreatureName, GodName

_BUDGET = 130
"""The positions weighed for one seat and one god."""


class SeatState(Struct, frozen=True, gc=False):
    """The parts of a seat's value that turns add to, with its gold; or a change in them."""

    strength: float = 0.0
    income: float = 0.0
    priests: float = 0.0
    missing: float = 0.0
    closing: float = 0.0
    gold: float = 0.0

    def __add__(self, other: "SeatState") -> "SeatState":
        return SeatState(
            self.strength + other.strength,
            self.income + other.income,
            self.priests + other.priests,
            self.missing + other.missing,
            self.closing + other.closing,
            self.gold + other.gold,
        )

    def __sub__(self, other: "SeatState") -> "SeatState":
        return SeatState(*map(sub, astuple(self), astuple(other)))

    def at_cycle_end(self) -> SeatValue:
        missing = float(round(self.missing))
        closing = min(1.0, self.closing) if missing == 1 else 0.0
        return SeatValue(
            self.strength, self.income, self.priests, missing, closing, float(missing <= 0)
        )


Seats = list[SeatState]
Branches = list[tuple[float, Seats]]
"""Each with its chance."""


def seats_of(ending: Ending) -> Seats:
    return [
        SeatState(it.strength, it.income, it.priests, it.missing, it.closing, gold)
        for it, gold in zip(ending.seat_values, ending.gold, strict=True)
    ]


class TurnPlan:
    """One way to play a turn: the gold and the cards that it needs, and what it changes."""

    def __init__(self, line: TurnLine, gold: int, before: Seats) -> None:
        self.line = line
        self.needs = gold - line.least_gold
        self.cards = frozenset(line.bought)
        # Endings that leave everyone the same metropolises are alike enough to be averaged.
        alike: dict[tuple[float, ...], Branches] = {}
        for ending in line.endings:
            change = list(map(sub, seats_of(ending), before))
            if ending.odds > 0:
                key = tuple([it.missing for it in change])
                alike.setdefault(key, []).append((ending.odds, change))
        self.branches = [_mean(branches) for branches in alike.values()]
        self.decisive = any(any(missing) for missing in alike)


def _mean(branches: Branches) -> tuple[float, Seats]:
    if len(branches) == 1:
        return branches[0]
    chances = [odds for odds, _ in branches]
    total = sum(chances)

    def mean(states: Sequence[SeatState]) -> SeatState:
        fields = zip(*map(astuple, states), strict=True)
        return SeatState(*[sum(map(mul, chances, values)) / total for values in fields])

    return total, [mean(states) for states in zip(*[it for _, it in branches], strict=True)]


class CycleModel:
    def __init__(self, evaluator: Evaluator, position: Position, gold: dict[int, int]) -> None:
        self.evaluator = evaluator
        self.position = position
        self.gold = gold
        self._planners = [Planner(evaluator, seat, 3) for seat in range(len(gold))]
        later = self.without_old_figures(None)
        self._start = seats_of(self._planners[0].evaluate(later, gold)[0])
        self.plans: dict[tuple[int, GodName], list[TurnPlan]] = {}
        self._chances: dict[object, list[float]] = {}
        self.prosperity: dict[int, Seats] = {}
        for seat, player in enumerate(position.players):
            if not player.out:
                planner = self._planners[seat]
                richer = enriched(later, seat, island_to_enrich(planner, later, gold))
                after = seats_of(planner.evaluate(richer, gold)[0])
                self.prosperity[seat] = list(map(sub, after, self._start))
                for god in position.gods if gold[seat] else ():
                    self.plans[seat, god] = self._plan(planner, god)

    def without_old_figures(self, only_of: int | None) -> Position:
        position = self.position.copy()
        for creature, figure in self.position.figures.items():
            if only_of in (None, figure.seat):
                del position.figures[creature]
                position.discard.append(creature)
        return position

    def _plan(self, planner: Planner, god: GodName) -> list[TurnPlan]:
        seat = planner.seat
        position = self.without_old_figures(seat if god == self.position.gods[0] else None)
        position.stack.append(Turn(seat, god))
        purse = self.gold[seat] - 1
        game = simulated_game(position, self.gold | {seat: purse})
        lines = planner.search(game, width=1, slack=0.05, budget=_BUDGET)
        before = seats_of(lines[0].endings[0])
        if free_recruits(game):
            lines = lines[1:]
        if god == "zeus":
            lines += planner.swap_lines(min(lines, key=lambda it: len(it.actions)), DECISIVE)
        return [TurnPlan(line, purse, before) for line in worth_keeping(lines)]

    def win(self, seat: int, god: GodName) -> tuple[float, int]:
        """The seat's best chance to reach its goal with this god, and the gold that takes."""
        missing = self._start[seat].missing
        chances = [
            (
                sum([odds for odds, it in plan.branches if missing + it[seat].missing < 0.5]),
                -plan.needs,
            )
            for plan in self.plans.get((seat, god), ())
        ]
        chance, cheapness = max(chances, default=(0.0, 0))
        return chance, -cheapness

    def chances(self, turns: Sequence[Turn], paid: Sequence[int]) -> list[float]:
        """Each seat's chance to win the game after a cycle with these turns and payments."""
        key = *turns, *paid
        if key not in self._chances:
            self._chances[key] = self._estimate(turns, paid)
        return self._chances[key]

    def _estimate(self, turns: Sequence[Turn], paid: Sequence[int]) -> list[float]:
        start = [it + SeatState(gold=-amount) for it, amount in zip(self._start, paid, strict=True)]
        branches: Branches = [(1.0, start)]
        sold: frozenset[CreatureName] = frozenset()
        apollo = []
        for turn in turns:
            if turn.god == "apollo":
                apollo.append(turn.seat)
            else:
                plan = self._choose(turn, branches, sold)
                branches = _after(branches, plan)
                sold |= plan.cards
        gifts = self.prosperity[apollo[0]].copy() if apollo else [SeatState()] * len(start)
        for seat in apollo:
            gifts[seat] += SeatState(gold=apollo_gift(self.position, seat))
        return self._evaluated([(odds, list(map(add, it, gifts))) for odds, it in branches])

    def _choose(self, turn: Turn, branches: Branches, sold: frozenset[CreatureName]) -> TurnPlan:
        """Among the few best plans that the seat can still pay for."""
        seat, plans = turn.seat, self.plans[turn.seat, turn.god]
        likeliest = max(branches, key=lambda it: it[0])[1]
        gold = max(0.0, likeliest[seat].gold) + 0.5
        possible = [it for it in plans if it.needs <= gold and not it.cards & sold]
        if not possible:
            return plans[-1]
        short = possible[:3] + [it for it in possible[3:] if it.decisive][:2]
        if len(short) == 1:
            return short[0]
        return max(short, key=lambda it: self._evaluated(_after([(1.0, likeliest)], it))[seat])

    def _evaluated(self, branches: Branches) -> list[float]:
        total = [0.0] * len(self.gold)
        for odds, seats in branches:
            values, gold = [it.at_cycle_end() for it in seats], [it.gold for it in seats]
            chances = self.evaluator.chances(self.position, values, gold)
            total = [it + odds * chance for it, chance in zip(total, chances, strict=True)]
        return total


def worth_keeping(lines: list[TurnLine]) -> list[TurnLine]:
    """The best line for each purse and each choice of cards, best first."""
    kept: list[TurnLine] = []
    for line in sorted(lines, key=value_of, reverse=True):
        if not any(_covers(better, line) for better in kept):
            kept.append(line)
    return kept


def _covers(better: TurnLine, line: TurnLine) -> bool:
    """Whether the better line can be played whenever the other can, to the same ends."""
    if _metropolises(line) != _metropolises(better) and line.odds > 0.2 and line.actions:
        return False
    return better.least_gold >= line.least_gold and all(it in line.bought for it in better.bought)


def _metropolises(line: TurnLine) -> list[float]:
    return [it.missing for it in line.endings[-1].seat_values]


def _after(branches: Branches, plan: TurnPlan) -> Branches:
    return [
        (odds * chance, list(map(add, seats, change)))
        for odds, seats in branches
        for chance, change in plan.branches
    ]


def cycle_model(evaluator: Evaluator, position: Position, gold: Mapping[int, int]) -> CycleModel:
    """The same for all of a cycle's offerings, so it is worked out once if it is still at hand."""
    bare = position.copy()
    bare.phase = "turns"
    bare.offerings, bare.apollo, bare.order, bare.stack = {}, [], [], []
    bare.fleets = dict(sorted(bare.fleets.items()))
    bare.figures = dict(sorted(bare.figures.items()))
    return _cached_model(evaluator, msgspec.json.encode(bare), tuple(sorted(gold.items())))


@lru_cache(maxsize=16)
def _cached_model(
    evaluator: Evaluator, position: bytes, gold: tuple[tuple[int, int], ...]
) -> CycleModel:
    return CycleModel(evaluator, msgspec.json.decode(position, type=Position), dict(gold))
