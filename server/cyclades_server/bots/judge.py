"""Each seat's chance to win from a position, judged without looking ahead.

A seat's strength is a weighted sum of features, and its chance is its share of the exponentials
of all strengths. So a setback to the leader is worth more than the same setback to a straggler.
"""

from collections.abc import Mapping, Sequence
from math import exp, log1p, sqrt, tanh
from operator import mul

from cyclades_server.bots.prospects import Prospects, likelihood, survey
from cyclades_server.bots.realms import KIND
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

Standing = tuple[float, float, float, float, float, float]
"""A seat apart from its gold, so that the offerings can try many prices on one board: strength,
income, priests, metropolises missing, nearness to winning in the next cycle, and the chance of
having enough metropolises when this one ends."""

_OUT: Standing = (-50.0, 0.0, 0.0, 9.0, 0.0, 0.0)
_DOUBT = 0.002
"""Even a decided game is left this open, so that a bot goes on playing sensibly."""


def earliness(position: Position) -> float:
    """From 1 at the start to 0 when a game of this length is usually about to end."""
    return max(0.0, 1 - position.cycle / (5 * position.goal))


def board_features(own: Prospects, priests: int, early: float, pegasus: float) -> list[float]:
    """In the order of `BOARD_FEATURES`."""
    realm = own.realm
    last = 1.0 if own.missing <= 1 else 0.0
    philosophers, kinds = float(own.philosophers), float(realm.variety)
    both = philosophers * kinds / 9
    income = float(realm.income + own.trade_routes)
    chain, near, now = own.chain, own.near, own.now
    return [
        float(realm.metropolises),
        last,
        0.0 if realm.has_site else 1.0,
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
        max(0.0, 4 - kinds - realm.room),
        1.0 if realm.kinds & KIND["university"] else 0.0,
        float(realm.buildings),
        (1 - last) * realm.pairs,
        float(realm.ports),
        float(min(3, realm.temples)),
        float(realm.on_site),
        income,
        early * income,
        float(own.trade_routes),
        sqrt(1 + priests),
        early * priests,
        sqrt(len(realm.islands)),
        float(realm.troops),
        float(realm.army),
        float(own.fleets),
        sqrt(own.fleets),
        realm.thin,
        realm.thin_metropolis,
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


def gold_features(standings: Sequence[Standing], gold: Sequence[float], seat: int) -> list[float]:
    """In the order of `GOLD_FEATURES`. They go by the gold at the next offerings."""
    _, income, priests, missing, closing, _ = standings[seat]
    purse = max(0.0, gold[seat] + income)
    first = log1p(purse / 6)
    richer = 0.0
    if closing > 0:
        most = max([gold[at] + it[1] + it[2] for at, it in enumerate(standings) if at != seat])
        richer = closing * (1 + tanh((purse + priests - most) / 6)) / 2
    return [purse, first, first if missing <= 1 else 0.0, closing, richer]


def _closing(position: Position, own: Prospects, pegasus: float) -> float:
    """How many ways the seat has to win in the next cycle, from 0 toward 1."""
    if own.missing != 1:
        return 0.0
    realm = own.realm
    fails = (1 - 0.6 * own.chain.prize) * (1 - 0.7 * pegasus * own.flight.prize)
    if realm.has_site:
        fails *= (1.0, 1.0, 0.55, 0.4)[own.philosophers]
        if realm.variety == 3 and realm.room:
            fails *= 0.45
        for creature in own.founding_creatures():
            fails *= 1 - 0.6 * likelihood(position, creature)
    return 1 - fails


def _arrival(own: Prospects, gold: int, contested: bool) -> float:
    """The chance that the seat has enough metropolises when this cycle ends."""
    if own.missing > 1:
        return 0.0
    holds = 1 - 0.9 * own.now.danger
    if own.missing == 1:
        return 0.95 * holds * (1.0 if own.founds_now else own.now.prize)
    # A rival still to move may draw level in some way that is not foreseen; then gold decides.
    return (1.0 if own.missing < 0 else holds) * (1 - 0.5 * contested / (10 + gold))


def features(
    position: Position, gold: Mapping[int, int], standings: Sequence[Standing]
) -> list[list[float]]:
    """Each seat's `FEATURES`, for fitting their weights."""
    early, pegasus = earliness(position), likelihood(position, "pegasus")
    purses = [gold[seat] for seat in range(len(standings))]
    return [
        board_features(own, position.players[seat].priests, early, pegasus)
        + gold_features(standings, purses, seat)
        for seat, own in enumerate(survey(position, gold))
    ]


class Judge:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._board = [weights[name] for name in BOARD_FEATURES]
        self._gold = [weights[name] for name in GOLD_FEATURES]
        self._metropolis = weights["metropolises"]
        self.weights = (*self._board, *self._gold)

    def __hash__(self) -> int:
        return hash(self.weights)

    def __eq__(self, other: object) -> bool:
        """Equal judges share cached work, even when each bot is made afresh."""
        return isinstance(other, Judge) and self.weights == other.weights

    def standings(self, position: Position, gold: Mapping[int, int]) -> list[Standing]:
        early, pegasus = earliness(position), likelihood(position, "pegasus")
        seats = survey(position, gold)
        to_come = sum([len(own.gods) for own in seats])
        found: list[Standing] = []
        for seat, own in enumerate(seats):
            if not own.realm.islands:
                found.append(_OUT)
                continue
            priests = position.players[seat].priests
            strength = sum(map(mul, self._board, board_features(own, priests, early, pegasus)))
            found.append(
                (
                    strength,
                    float(own.realm.income + own.trade_routes),
                    float(priests),
                    float(own.missing),
                    _closing(position, own, pegasus),
                    _arrival(own, gold[seat], to_come > len(own.gods)),
                )
            )
        return found

    def chances(
        self, position: Position, standings: Sequence[Standing], gold: Sequence[float]
    ) -> list[float]:
        """Each seat's chance to win. Only the table options are read from the position."""
        odds = []
        arriving = []
        for seat, standing in enumerate(standings):
            strength = standing[0] + sum(map(mul, self._gold, gold_features(standings, gold, seat)))
            if standing[5] > 0:
                arriving.append(seat)
                if standing[3] <= 0:
                    # Strength matters only if the game goes on, so only if a metropolis is lost.
                    strength -= 2 * self._metropolis
            odds.append(exp(min(strength, 200.0)))
        total = sum(odds)
        if not arriving:
            return [it / total for it in odds]
        by_count = position.options.most_metropolises_first
        rank = [gold[at] - 100 * by_count * min(0.0, it[3]) for at, it in enumerate(standings)]
        wins = [0.0] * len(odds)
        goes_on = 1.0
        for seat in arriving:
            goes_on *= 1 - standings[seat][5]
            wins[seat] = standings[seat][5]
            for other in arriving:
                if other != seat:
                    wins[seat] *= 1 - standings[other][5] * _richer(rank[other] - rank[seat])
        scale = (1 - _DOUBT) * (1 - goes_on) / sum(wins)
        rest = 1 - scale * sum(wins)
        return [scale * win + rest * it / total for win, it in zip(wins, odds, strict=True)]


def _richer(lead: float) -> float:
    """The chance to win the tie-break. Never quite sure, so that every coin keeps some worth."""
    return 0.5 + 0.5 * lead / (abs(lead) + 0.3)
