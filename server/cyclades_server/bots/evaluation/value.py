"""Each seat's chance to win from a position, judged without looking ahead.

A seat's strength is a weighted sum of features, and its chance is its share of the exponentials
of all strengths. So a setback to the leader is worth more than the same setback to a straggler.
"""

from collections.abc import Mapping, Sequence
from math import exp, log1p, sqrt, tanh
from operator import mul

from msgspec import Struct

from cyclades_server.bots.evaluation.holdings import KIND
from cyclades_server.bots.evaluation.threats import Threats, find_threats, likelihood
from cyclades_server.engine import Position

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


_OUT = SeatValue(
    strength=-50.0, income=0.0, priests=0.0, missing=9.0, closing=0.0, reaches_goal=0.0
)
_DOUBT = 0.002
"""Even a decided game is left this open, so that a bot goes on playing sensibly."""


def earliness(position: Position) -> float:
    """From 1 at the start to 0 when a game of this length is usually about to end."""
    return max(0.0, 1 - position.cycle / (5 * position.goal))


def board_features(own: Threats, priests: int, early: float, pegasus: float) -> list[float]:
    """In the order of `BOARD_FEATURES`."""
    holdings = own.holdings
    last = 1.0 if own.missing <= 1 else 0.0
    philosophers, kinds = float(own.philosophers), float(holdings.variety)
    both = philosophers * kinds / 9
    income = float(holdings.income + own.trade_routes)
    chain, near, now = own.chain, own.near, own.now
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
        float(own.trade_routes),
        sqrt(1 + priests),
        early * priests,
        sqrt(len(holdings.islands)),
        float(holdings.troops),
        float(holdings.army),
        float(own.fleets),
        sqrt(own.fleets),
        holdings.thin,
        holdings.thin_metropolis,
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
    purse = max(0.0, gold[seat] + own.income)
    first = log1p(purse / 6)
    richer = 0.0
    if own.closing > 0:
        most = max(
            [gold[at] + it.income + it.priests for at, it in enumerate(seat_values) if at != seat]
        )
        richer = own.closing * (1 + tanh((purse + own.priests - most) / 6)) / 2
    return [purse, first, first if own.missing <= 1 else 0.0, own.closing, richer]


def _closing(position: Position, own: Threats, pegasus: float) -> float:
    """How many ways the seat has to win in the next cycle, from 0 toward 1."""
    if own.missing != 1:
        return 0.0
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
    if own.missing > 1:
        return 0.0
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


class Evaluator:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._board = [weights[name] for name in BOARD_FEATURES]
        self._gold = [weights[name] for name in GOLD_FEATURES]
        self._metropolis = weights["metropolises"]
        self.weights = (*self._board, *self._gold)

    def __hash__(self) -> int:
        return hash(self.weights)

    def __eq__(self, other: object) -> bool:
        """Equal evaluators share cached work, even when each bot is made afresh."""
        return isinstance(other, Evaluator) and self.weights == other.weights

    def seat_values(self, position: Position, gold: Mapping[int, int]) -> list[SeatValue]:
        early, pegasus = earliness(position), likelihood(position, "pegasus")
        seats = find_threats(position, gold)
        to_come = sum([len(own.gods) for own in seats])
        found: list[SeatValue] = []
        for seat, own in enumerate(seats):
            if not own.holdings.islands:
                found.append(_OUT)
                continue
            priests = position.players[seat].priests
            strength = sum(map(mul, self._board, board_features(own, priests, early, pegasus)))
            found.append(
                SeatValue(
                    strength,
                    float(own.holdings.income + own.trade_routes),
                    float(priests),
                    float(own.missing),
                    _closing(position, own, pegasus),
                    _reaches_goal(own, gold[seat], to_come > len(own.gods)),
                )
            )
        return found

    def chances(
        self, position: Position, seat_values: Sequence[SeatValue], gold: Sequence[float]
    ) -> list[float]:
        """Each seat's chance to win. Only the table options are read from the position."""
        odds = []
        at_goal = []
        for seat, own in enumerate(seat_values):
            strength = own.strength + sum(
                map(mul, self._gold, gold_features(seat_values, gold, seat))
            )
            if own.reaches_goal > 0:
                at_goal.append(seat)
                if own.missing <= 0:
                    # Strength matters only if the game goes on, so only if a metropolis is lost.
                    strength -= 2 * self._metropolis
            odds.append(exp(min(strength, 200.0)))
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


def _richer(lead: float) -> float:
    """The chance to win the tie-break. Never quite sure, so that every coin keeps some worth."""
    return 0.5 + 0.5 * lead / (abs(lead) + 0.3)
