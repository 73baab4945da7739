"""Each seat's chance to win from a position, judged without looking ahead.

A seat's strength is a weighted sum of features, and its chance is its share of the exponentials
of all strengths. So a setback to the leader is worth more than the same setback to a straggler.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, log1p, sqrt, tanh
from operator import mul
from typing import Any

from msgspec import Struct

from cyclades_server.bots.evaluation.bitboard import forget_with_boards
from cyclades_server.bots.evaluation.holdings import KIND, Holdings, LandSummary, summarise_land
from cyclades_server.bots.evaluation.threats import Threats, find_threats, likelihood
from cyclades_server.bots.tactics import Tactics, settled, tactics_of
from cyclades_server.engine import Position, closed_waters

BOARD_FEATURES = (
    *("metropolises", "one_short", "no_site"),
    *("philosopher_1", "philosopher_2", "philosopher_3", "kind_1", "kind_2", "kind_3"),
    *("last_philosophers", "last_kinds", "both_ways", "last_both_ways", "cramped"),
    *("university", "buildings", "pairs", "ports", "temples", "on_site"),
    *("income", "early_income", "trade_routes", "priests", "early_priests"),
    *("islands", "troops", "army", "fleets", "first_fleets", "thin", "thin_metropolis"),
    *("chain_loot", "chain_prize", "chain_loss", "chain_danger"),
    *("near_loot", "near_prize", "near_loss", "near_danger"),
    *("now_loot", "now_prize", "now_loss", "now_danger"),
    *("chain_all_loot", "chain_all_loss", "now_all_loot", "now_all_loss"),
    *("flight_prize", "flight_danger", "turns_to_come", "founds_now", "prospers_now"),
)
GOLD_FEATURES = ("gold", "first_gold", "last_gold", "closing", "closing_richer")
FEATURES = BOARD_FEATURES + GOLD_FEATURES


class SeatValue(Struct, frozen=True, gc=False):
    """A seat apart from its gold, so that the offerings can try many prices on one board."""

    strength: float
    income: float
    priests: float
    missing: float
    """The metropolises that it still needs."""
    closing: float
    """How near it is to winning in the next cycle, from 0 toward 1."""
    reaches_goal: float
    """The chance that it has enough metropolises when this cycle ends."""


class ValueTactics(Tactics):
    """A module's part in the value of a position."""

    def adjust_values(self, position: Position, values: list[SeatValue], per_income: float) -> None:
        """Replace the values of seats. `per_income` is the strength of 1 more gold a cycle."""


_OUT = SeatValue(
    strength=-50.0, income=0.0, priests=0.0, missing=9.0, closing=0.0, reaches_goal=0.0
)
_REMEMBERED = 8192
_DOUBT = 0.002
"""Even a decided game is left this open, so that a bot goes on playing sensibly."""


def earliness(position: Position) -> float:
    """From 1 at the start to 0 when a game of this length is usually about to end."""
    return max(0.0, 1 - position.cycle / (5 * position.goal))


def board_features(own: Threats, priests: int, early: float, pegasus: float) -> list[float]:
    """In the order of `BOARD_FEATURES`."""
    held = own.holdings, own.missing, own.philosophers, priests, own.fleets, own.trade_routes
    return _held_features(*held, early) + _threat_features(own, early, pegasus)


def _held_features(
    holdings: Holdings,
    missing: int,
    philosophers: int,
    priests: int,
    fleets: int,
    trade_routes: int,
    early: float,
) -> list[float]:
    last = 1.0 if missing <= 1 else 0.0
    kinds = float(holdings.variety)
    both = philosophers * kinds / 9
    income = float(holdings.income + trade_routes)
    return [
        float(holdings.metropolises),
        last,
        0.0 if holdings.has_site else 1.0,
        1.0 if philosophers > 0 else 0.0,
        1.0 if philosophers > 1 else 0.0,
        1.0 if philosophers > 2 else 0.0,
        1.0 if kinds > 0 else 0.0,
        1.0 if kinds > 1 else 0.0,
        1.0 if kinds > 2 else 0.0,
        last * philosophers,
        last * kinds,
        (1 - last) * both,
        last * both,
        max(0.0, 4 - kinds - holdings.room),
        1.0 if holdings.kinds & KIND["university"] else 0.0,
        float(holdings.buildings),
        (1 - last) * holdings.pairs,
        float(holdings.ports),
        float(min(3, holdings.temples)),
        float(holdings.on_site),
        income,
        early * income,
        float(trade_routes),
        sqrt(1 + priests),
        early * priests,
        sqrt(len(holdings.islands)),
        float(holdings.troops),
        float(holdings.army),
        float(fleets),
        sqrt(fleets),
        holdings.thin,
        holdings.thin_metropolis,
    ]


def _threat_features(own: Threats, early: float, pegasus: float) -> list[float]:
    chain, near, now = own.chain, own.near, own.now
    return [
        chain.loot,
        chain.prize,
        chain.loss,
        chain.danger,
        near.loot,
        near.prize,
        near.loss,
        near.danger,
        now.loot,
        now.prize,
        now.loss,
        now.danger,
        chain.all_loot,
        chain.all_loss,
        now.all_loot,
        now.all_loss,
        own.flight.prize * pegasus,
        own.flight.danger * pegasus,
        float(len(own.gods)),
        1.0 if own.founds_now else 0.0,
        0.5 + early if own.prospers_now else 0.0,
    ]


def gold_features(
    seat_values: Sequence[SeatValue], gold: Sequence[float], seat: int
) -> list[float]:
    """In the order of `GOLD_FEATURES`. They go by the gold at the next offerings."""
    own = seat_values[seat]
    purse = gold[seat] + own.income
    if purse < 0:
        purse = 0.0
    first = log1p(purse / 6)
    richer = 0.0
    if own.closing > 0:
        most = max(
            [gold[at] + it.income + it.priests for at, it in enumerate(seat_values) if at != seat]
        )
        richer = own.closing * (1 + tanh((purse + own.priests - most) / 6)) / 2
    return [purse, first, first if own.missing <= 1 else 0.0, own.closing, richer]


def _closing(position: Position, own: Threats, pegasus: float) -> float:
    """How many ways a seat that lacks one metropolis has to win in the next cycle, from 0 to 1."""
    holdings = own.holdings
    fails = (1 - 0.6 * own.chain.prize) * (1 - 0.7 * pegasus * own.flight.prize)
    if holdings.has_site:
        fails *= (1.0, 1.0, 0.55, 0.4)[own.philosophers]
        if holdings.variety == 3 and holdings.room:
            fails *= 0.45
        for creature in own.founding_creatures():
            fails *= 1 - 0.6 * likelihood(position, creature)
    return 1 - fails


def _reaches_goal(own: Threats, gold: int, contested: bool) -> float:
    """The chance that the seat has enough metropolises when this cycle ends."""
    holds = 1 - 0.9 * own.now.danger
    if own.missing == 1:
        return 0.95 * holds * (1.0 if own.founds_now else own.now.prize)
    # A rival still to move may draw level in some way that is not foreseen; then gold decides.
    return (1.0 if own.missing < 0 else holds) * (1 - 0.5 * contested / (10 + gold))


def features(
    position: Position, gold: Mapping[int, int], seat_values: Sequence[SeatValue]
) -> list[list[float]]:
    """Each seat's `FEATURES`, for fitting their weights."""
    early, pegasus = earliness(position), likelihood(position, "pegasus")
    golds = [gold[seat] for seat in range(len(seat_values))]
    return [
        board_features(own, position.players[seat].priests, early, pegasus)
        + gold_features(seat_values, golds, seat)
        for seat, own in enumerate(find_threats(position, gold))
    ]


def _cards(position: Position) -> tuple[object, ...]:
    return *position.track, *position.discard, len(position.deck), *position.figures.items()


class Evaluator:
    """Take one from `evaluator_for`, so that bots that are made afresh share what it remembers."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._board = [weights[name] for name in BOARD_FEATURES]
        self._threats = self._board[BOARD_FEATURES.index("chain_loot") :]
        self._gold = [weights[name] for name in GOLD_FEATURES]
        self._metropolis = weights["metropolises"]
        self._income = weights["income"], weights["early_income"]
        self._held_strength = lru_cache(maxsize=_REMEMBERED)(self._weigh_held)
        self._known: dict[object, list[SeatValue]] = {}

    def _weigh_held(self, *held: Any) -> float:
        return float(sum(map(mul, self._board, _held_features(*held))))

    def seat_values(self, position: Position, gold: Mapping[int, int]) -> list[SeatValue]:
        """Shared with later callers, so not to be changed. Searches meet a position many times."""
        whole = position
        if position.modules:
            position = settled(position)
        land = summarise_land(position)
        to_come = [it for it in position.queue if it.god != "apollo"]
        key = (
            land,
            *position.fleets,
            *position.fleets.values(),
            *position.players,
            *position.queue,
            *position.apollo[:1],
            closed_waters(position),
            position.cycle,
            position.goal,
            *[likelihood(position, it) for it in ("pegasus", "satyr", "cyclops")],
            # Gold and cards matter only to turns that are still to come.
            (*gold.items(), *_cards(position), *whole.modules.values()) if to_come else None,
        )
        found = self._known.get(key)
        if found is None:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            found = self._known[key] = self._seat_values(whole, gold, land, len(to_come))
        if position.options.modules:
            found = found.copy()
            per_income = self._income[0] + self._income[1] * earliness(position)
            for tactics in tactics_of(ValueTactics, position):
                tactics.adjust_values(position, found, per_income)
        return found

    def _seat_values(
        self, position: Position, gold: Mapping[int, int], land: LandSummary, to_come: int
    ) -> list[SeatValue]:
        """The position is not yet settled, since a turn under way may need what will leave."""
        if position.modules:
            position = settled(position)
        early, pegasus = earliness(position), likelihood(position, "pegasus")
        found: list[SeatValue] = []
        for seat, own in enumerate(find_threats(position, gold, land)):
            holdings, missing = own.holdings, own.missing
            if not holdings.islands:
                found.append(_OUT)
                continue
            priests = position.players[seat].priests
            held = self._held_strength(
                holdings, missing, own.philosophers, priests, own.fleets, own.trade_routes, early
            )
            found.append(
                SeatValue(
                    sum(map(mul, self._threats, _threat_features(own, early, pegasus)), held),
                    holdings.income + own.trade_routes,
                    priests,
                    missing,
                    _closing(position, own, pegasus) if missing == 1 else 0.0,
                    _reaches_goal(own, gold[seat], to_come > len(own.gods)) if missing < 2 else 0.0,
                )
            )
        return found

    def coin(self, purse: float) -> float:
        """What one more gold is worth to a seat that will bid with so much, in log odds."""
        return self._gold[0] + self._gold[1] / (6 + max(0.0, purse))

    def chances(
        self, position: Position, seat_values: Sequence[SeatValue], gold: Sequence[float]
    ) -> list[float]:
        """Each seat's chance to win. Only the table options are read from the position."""
        odds = []
        at_goal = []
        by_purse, by_first, by_last, by_closing, by_richer = self._gold
        for seat, own in enumerate(seat_values):
            purse, first, last, closing, richer = gold_features(seat_values, gold, seat)
            strength = own.strength + (
                by_purse * purse
                + by_first * first
                + by_last * last
                + by_closing * closing
                + by_richer * richer
            )
            if own.reaches_goal > 0:
                at_goal.append(seat)
                if own.missing <= 0:
                    # Strength matters only if the game goes on, so only if a metropolis is lost.
                    strength -= 2 * self._metropolis
            odds.append(exp(strength if strength < 200.0 else 200.0))
        total = sum(odds)
        if not at_goal:
            return [it / total for it in odds]
        by_count = position.options.most_metropolises_first
        rank = [
            gold[at] - 100 * by_count * min(0.0, it.missing) for at, it in enumerate(seat_values)
        ]
        wins = [0.0] * len(odds)
        goes_on = 1.0
        for seat in at_goal:
            goes_on *= 1 - seat_values[seat].reaches_goal
            wins[seat] = seat_values[seat].reaches_goal
            for other in at_goal:
                if other != seat:
                    wins[seat] *= 1 - seat_values[other].reaches_goal * _richer(
                        rank[other] - rank[seat]
                    )
        scale = (1 - _DOUBT) * (1 - goes_on) / sum(wins)
        rest = 1 - scale * sum(wins)
        return [scale * win + rest * it / total for win, it in zip(wins, odds, strict=True)]


_EVALUATORS: dict[object, Evaluator] = {}


def _forget_positions() -> None:
    for evaluator in list(_EVALUATORS.values()):
        evaluator._known.clear()


forget_with_boards(_forget_positions)


def evaluator_for(weights: Mapping[str, float], kind: type[Evaluator] = Evaluator) -> Evaluator:
    key = kind, *weights.items()
    if key not in _EVALUATORS:
        if len(_EVALUATORS) >= 8:
            _EVALUATORS.clear()
        _EVALUATORS[key] = kind(weights)
    return _EVALUATORS[key]


def _richer(lead: float) -> float:
    """The chance to win the tie-break. Never quite sure, so that every coin keeps some worth."""
    return 0.5 + 0.5 * lead / (abs(lead) + 0.3)
