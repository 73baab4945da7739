"""What each seat could do with each god in this cycle, and how a cycle would end as a result.

Every turn is planned once, from the board as it stands. A cycle is then imagined by adding up
the changes that its turns make, which is fast enough to try hundreds of ways to end the offerings.
"""

from collections.abc import Mapping
from functools import lru_cache
from operator import add, sub

import msgspec

from cyclades_server.bots import standoffs
from cyclades_server.bots.judge import Judge, Standing
from cyclades_server.bots.lines import Line, Outcome, imagine
from cyclades_server.bots.moves import DECISIVE, free_recruits
from cyclades_server.bots.planner import Planner, value_of
from cyclades_server.engine import Position
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.terms import Creature, God

Tally = list[float]
"""Each seat's standing and gold, end to end; or a change in them."""
Branches = list[tuple[float, Tally]]

_STRIDE, _MISSING, _GOLD = 7, 3, 6
_BUDGET = 130
"""The positions weighed for one seat and one god."""


def _tally(outcome: Outcome) -> Tally:
    _, standings, gold = outcome
    return [
        it for standing, coins in zip(standings, gold, strict=True) for it in (*standing, coins)
    ]


class Plan:
    """One way to play a turn: the gold and the cards that it needs, and what it changes."""

    def __init__(self, line: Line, gold: int, before: Tally) -> None:
        self.needs = gold - line.least_gold
        self.cards = frozenset(line.bought)
        # Outcomes that leave everyone the same metropolises are alike enough to be averaged.
        alike: dict[tuple[float, ...], Branches] = {}
        for outcome in line.outcomes:
            change = list(map(sub, _tally(outcome), before))
            if outcome[0] > 0:
                alike.setdefault(tuple(change[_MISSING::_STRIDE]), []).append((outcome[0], change))
        self.branches = [_mean(branches) for branches in alike.values()]
        self.decisive = any(any(missing) for missing in alike)


def _mean(branches: Branches) -> tuple[float, Tally]:
    if len(branches) == 1:
        return branches[0]
    total = sum([odds for odds, _ in branches])
    size = len(branches[0][1])
    return total, [sum([odds * it[at] for odds, it in branches]) / total for at in range(size)]


class Outlook:
    def __init__(self, judge: Judge, position: Position, gold: dict[int, int]) -> None:
        self.judge = judge
        self.position = position
        self.gold = gold
        self._planners = [Planner(judge, seat, 3) for seat in range(len(gold))]
        later = self._without_old_figures(None)
        self._start = _tally(self._planners[0].outcome(later, gold)[0])
        self._plans: dict[tuple[int, God], list[Plan]] = {}
        self._prosperity: dict[int, Tally] = {}
        for seat, player in enumerate(position.players):
            if not player.out:
                planner = self._planners[seat]
                richer = standoffs.enriched(later, standoffs.island_to_enrich(planner, later, gold))
                after = _tally(planner.outcome(richer, gold)[0])
                self._prosperity[seat] = list(map(sub, after, self._start))
                for god in position.gods if gold[seat] else ():
                    self._plans[seat, god] = self._plan(planner, god)

    def _without_old_figures(self, only_of: int | None) -> Position:
        position = self.position.copy()
        for creature, figure in self.position.figures.items():
            if only_of in (None, figure.seat):
                del position.figures[creature]
                position.discard.append(creature)
        return position

    def _plan(self, planner: Planner, god: God) -> list[Plan]:
        """The best plans for each purse and each choice of cards, best first."""
        seat = planner.seat
        position = self._without_old_figures(seat if god == self.position.gods[0] else None)
        position.stack.append(Turn(seat, god))
        purse = self.gold[seat] - 1
        game = imagine(position, self.gold | {seat: purse})
        lines = planner.search(game, width=1, slack=0.05, budget=_BUDGET)
        before = _tally(lines[0].outcomes[0])
        if free_recruits(game):
            lines = lines[1:]
        if god == "zeus":
            lines += planner.digs(min(lines, key=lambda it: len(it.actions)), DECISIVE)
        kept: list[Line] = []
        for line in sorted(lines, key=value_of, reverse=True):
            if not any(_covers(better, line) for better in kept):
                kept.append(line)
        return [Plan(line, purse, before) for line in kept]

    def win(self, seat: int, god: God) -> tuple[float, int]:
        """The seat's best chance to reach its goal with this god, and the gold that takes."""
        at = seat * _STRIDE + _MISSING
        chances = [
            (
                sum([odds for odds, it in plan.branches if self._start[at] + it[at] < 0.5]),
                -plan.needs,
            )
            for plan in self._plans.get((seat, god), ())
        ]
        chance, cheapness = max(chances, default=(0.0, 0))
        return chance, -cheapness

    def chances(
        self, turns: tuple[tuple[int, God], ...], paid: tuple[int, ...], apollo: tuple[int, ...]
    ) -> list[float]:
        """Each seat's chance to win the game after a cycle with these turns and payments."""
        tally = self._start.copy()
        for seat, amount in enumerate(paid):
            tally[seat * _STRIDE + _GOLD] -= amount
        branches: Branches = [(1.0, tally)]
        sold: frozenset[Creature] = frozenset()
        for seat, god in turns:
            plan = self._choose(seat, god, paid[seat], branches, sold)
            branches = _after(branches, plan)
            sold |= plan.cards
        gifts = self._prosperity[apollo[0]].copy() if apollo else [0.0] * len(tally)
        for seat in apollo:
            gifts[seat * _STRIDE + _GOLD] += 4 if len(self.position.islands_of(seat)) == 1 else 1
        return self._judged([(odds, list(map(add, it, gifts))) for odds, it in branches])

    def _choose(
        self, seat: int, god: God, paid: int, branches: Branches, sold: frozenset[Creature]
    ) -> Plan:
        """Among the few best plans that the seat can still pay for."""
        plans = self._plans[seat, god]
        likeliest = max(branches, key=lambda it: it[0])[1]
        gold = max(0.0, likeliest[seat * _STRIDE + _GOLD]) + 0.5
        possible = [it for it in plans if it.needs <= gold and not it.cards & sold]
        if not possible:
            return plans[-1]
        short = possible[:3] + [it for it in possible[3:] if it.decisive][:2]
        if len(short) == 1:
            return short[0]
        return max(short, key=lambda it: self._judged(_after([(1.0, likeliest)], it))[seat])

    def _judged(self, branches: Branches) -> list[float]:
        total = [0.0] * len(self.gold)
        for odds, tally in branches:
            standings: list[Standing] = []
            for at in range(0, len(tally), _STRIDE):
                missing = float(round(tally[at + _MISSING]))
                closing = min(1.0, tally[at + 4]) if missing == 1 else 0.0
                arrived = 1.0 if missing <= 0 else 0.0
                standings.append(
                    (tally[at], tally[at + 1], tally[at + 2], missing, closing, arrived)
                )
            chances = self.judge.chances(self.position, standings, tally[_GOLD::_STRIDE])
            total = [it + odds * chance for it, chance in zip(total, chances, strict=True)]
        return total


def _covers(better: Line, line: Line) -> bool:
    """Whether the better line can be played whenever the other can, to the same ends."""
    if _metropolises(line) != _metropolises(better) and line.odds > 0.2 and line.actions:
        return False
    return better.least_gold >= line.least_gold and all(it in line.bought for it in better.bought)


def _metropolises(line: Line) -> list[float]:
    return [standing[_MISSING] for standing in line.outcomes[-1][1]]


def _after(branches: Branches, plan: Plan) -> Branches:
    return [
        (odds * chance, list(map(add, tally, change)))
        for odds, tally in branches
        for chance, change in plan.branches
    ]


def outlook(judge: Judge, position: Position, gold: Mapping[int, int]) -> Outlook:
    """The same for all of a cycle's offerings, so it is worked out once if it is still at hand."""
    bare = position.copy()
    bare.phase = "turns"
    bare.offerings, bare.apollo, bare.order, bare.stack = {}, [], [], []
    bare.fleets = dict(sorted(bare.fleets.items()))
    bare.figures = dict(sorted(bare.figures.items()))
    return _outlook(judge, msgspec.json.encode(bare), tuple(sorted(gold.items())))


@lru_cache(maxsize=16)
def _outlook(judge: Judge, position: bytes, gold: tuple[tuple[int, int], ...]) -> Outlook:
    return Outlook(judge, msgspec.json.decode(position, type=Position), dict(gold))
