"""The bidders that `master` expects to meet, and how an auction among them ends."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import log
from random import Random

from cyclades_server.bots.auction.forecast import Forecast
from cyclades_server.bots.auction.heuristic import Rules
from cyclades_server.bots.auction.rollout import (
    LONGEST_AUCTION,
    Rollout,
    amounts,
    open_gods,
    place_marker,
)
from cyclades_server.engine import Position, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.terms import GodName

_APOLLO = Offer("apollo")
_LIKELY = 0.45
_LOOKAHEAD_TRIALS = 2
PACE = 3


def played_out(before: Position, offer: Offer, bid: Callable[[Position], Offer]) -> Position:
    """The offerings as they close, if `bid` makes every offer after this one."""
    position = before.copy()
    for _ in range(LONGEST_AUCTION):
        if not place_marker(position, offer):
            break
        offer = bid(position)
    return position


def _markers(position: Position) -> tuple[object, ...]:
    return *map(position.offerings.get, position.gods), *position.apollo


def _situation(position: Position) -> tuple[object, ...]:
    return *_markers(position), position.stack[-1], *position.order


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-9), 1 - 1e-9)
    return log(chance / (1 - chance))


class Bidders:
    """All of one cycle's auction goes by one forecast, so every answer is remembered."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.gold = forecast.model.gold
        self._ends: dict[object, list[float]] = {}
        self._scores: dict[object, dict[Offer, float]] = {}
        self._looked_ahead: dict[object, Offer] = {}
        self._worths: dict[Turn, float] = {}

    def chances(self, closed: Position) -> list[float]:
        """Each seat's chance to win the game, once the offerings have closed like this."""
        key = _markers(closed)
        if key not in self._ends:
            paid = [offerings.owed(closed, seat) for seat in self.gold]
            self._ends[key] = self.forecast.chances(offerings.turns_due(closed), paid)
        return self._ends[key]

    def by_looking_ahead(self, position: Position, rules: Rules, seed: int) -> Offer:
        """A player who plans each turn apart, and tries each offer against the rules of thumb."""
        seat, key = position.stack[-1].seat, (*_situation(position), seed)
        if key not in self._looked_ahead:
            rollout = Rollout(self.forecast.model, position, self.gold, seat, rules)
            self._looked_ahead[key] = rollout.best(Random(seed), _LOOKAHEAD_TRIALS, PACE)
        return self._looked_ahead[key]

    def by_forecast(self, position: Position, noise: Mapping[GodName, float], jump: float) -> Offer:
        """A player who goes by the same forecast, give or take `noise` gold for each god.

        It adds a share, `jump`, of its best choice's lead, to put off those still to bid.
        """
        seat = position.stack[-1].seat
        coin = self.forecast.evaluator.coin(self.gold[seat] + position.income(seat))
        worths = {it: score / coin + noise[it.god] for it, score in self._score(position).items()}
        offer = max(worths, key=worths.__getitem__)
        if offer == _APOLLO:
            return offer
        if most := self.winning_offer(position, seat, offer.god):
            reach = [self.gold[it] + position.players[it].priests for it in position.rivals(seat)]
            return Offer(offer.god, max(offer.amount, min(most, max(reach))))
        lead = min(worths.pop(offer) - max(worths.values()), 1 / coin) if position.order else 0.0
        highest = offerings.highest_offer(position, seat, offer.god, self.gold[seat])
        return Offer(offer.god, min(highest, offer.amount + round(jump * lead)))

    def _score(self, position: Position) -> dict[Offer, float]:
        """An offer for each god, and its seat's log odds of winning if the auction then settles."""
        key = _situation(position)
        if key not in self._scores:
            seat = position.stack[-1].seat
            offers = [_APOLLO]
            for god in open_gods(position, seat):
                if steps := list(amounts(position, seat, god, self.gold[seat])):
                    later = [
                        self.winning_offer(position, it, god) for it in position.order if it != seat
                    ]
                    shut_out = max(later, default=0)
                    offers.append(
                        Offer(god, shut_out if steps[0] < shut_out <= steps[-1] else steps[0])
                    )
            self._scores[key] = {
                it: _log_odds(self.chances(self.settled(position, it))[seat]) for it in offers
            }
        return self._scores[key]

    def settled(self, position: Position, offer: Offer) -> Position:
        """The offerings as they close if, after this offer, nobody raises except to win."""
        return played_out(position, offer, self._without_raising)

    def _without_raising(self, position: Position) -> Offer:
        seat = position.stack[-1].seat
        offer, best = _APOLLO, 0.0 if position.apollo else self._worth(Turn(seat, "apollo"))
        for god in open_gods(position, seat):
            lowest = lowest_offer(position, god)
            if lowest <= self.winning_offer(position, seat, god):
                return Offer(god, lowest)
            free = lowest == 1 and offerings.highest_offer(position, seat, god, self.gold[seat])
            if free and (worth := self._worth(Turn(seat, god))) > best:
                offer, best = Offer(god, 1), worth
        return offer

    def winning_offer(self, position: Position, seat: int, god: GodName) -> int:
        """The most that the seat could offer and still pay for a likely win; 0 if it has none."""
        chance, needs = self.forecast.win(Turn(seat, god))
        if chance <= _LIKELY:
            return 0
        return offerings.highest_offer(position, seat, god, max(0, self.gold[seat] - needs))

    def _worth(self, turn: Turn) -> float:
        """The seat's chance after a cycle in which it alone has a turn."""
        if turn not in self._worths:
            paid = [float(seat == turn.seat and turn.god != "apollo") for seat in self.gold]
            self._worths[turn] = self.forecast.chances([turn], paid)[turn.seat]
        return self._worths[turn]


bidders_for = lru_cache(maxsize=4)(Bidders)
