"""The offers of `master`: each is played to the cycle's end against two kinds of bidder."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cyclades_server.bots.auction.bidders import PACE, Bidders, played_out
from cyclades_server.bots.auction.heuristic import Rules
from cyclades_server.bots.auction.rollout import amounts, apollo_is_wasted, open_gods
from cyclades_server.engine import Position
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.terms import GodName

_TRIALS = 8
_SEEDS = 2
"""Looking ahead is dear, so the trials share this many sets of its answers."""
_DEPTH = 4
"""For the same reason, rivals look ahead for only so many offers of a trial."""
_FINALISTS = 4
"""The offers that get all the trials, and not only those of the first seed."""
_HOPELESS = 0.8
"""Offers stop rising once, even left unbeaten, they give this share of the best chance so far."""


class _Habits(NamedTuple):
    """How a seat bids in a trial: by looking ahead with this seed or, with none, by forecast."""

    seed: int | None
    noise: dict[GodName, float]
    jump: float


class Contest:
    """An auction, played out among the rivals that `master` expects.

    `expects` is the `contest` of weights.json.
    """

    def __init__(
        self, bidders: Bidders, position: Position, rules: Rules, expects: Mapping[str, float]
    ) -> None:
        self.bidders = bidders
        self.position = position
        self.seat = position.stack[-1].seat
        self.rules = rules
        self.expects = expects
        self._outbid = False

    def values(self, rng: Random) -> dict[Offer, float]:
        """The seat's chance to win after each of its few best offers."""
        position, bidders, seat = self.position, self.bidders, self.seat
        trials = self._trials(rng)
        first, rest = trials[: _TRIALS // _SEEDS], trials[_TRIALS // _SEEDS :]
        turns = [Turn(it, god) for it in bidders.gold for god in position.gods]
        quiet = not any(bidders.forecast.win(it)[0] for it in turns)
        values = {Offer("apollo"): self._mean(Offer("apollo"), first)}
        for god in open_gods(position, seat):
            for amount in self._amounts(god):
                offer = Offer(god, amount)
                if quiet and self.if_settled(offer) < _HOPELESS * max(values.values()):
                    break
                self._outbid = False
                values[offer] = self._mean(offer, first)
                if not self._outbid:
                    break
        if quiet and len(values) > 1 and apollo_is_wasted(position, seat, bidders.gold[seat]):
            del values[Offer("apollo")]
        finalists = sorted(values, key=values.__getitem__, reverse=True)[:_FINALISTS]
        return {it: (values[it] + (_SEEDS - 1) * self._mean(it, rest)) / _SEEDS for it in finalists}

    def samples(self, offer: Offer, rng: Random) -> list[float]:
        """The seat's chance after the offer in each trial. An equal `rng` gives the same trials."""
        return [self._trial(offer, habits) for habits in self._trials(rng)]

    def _trials(self, rng: Random) -> list[list[_Habits]]:
        return [self._habits(rng, number * _SEEDS // _TRIALS) for number in range(_TRIALS)]

    def limit(self, offer: Offer, rng: Random) -> int:
        """The most that the offer's god is worth: beyond it, another choice would be better."""
        others = [value for it, value in self.values(rng).items() if it.god != offer.god]
        other = max(others, default=self.if_settled(Offer("apollo")))
        gold = self.bidders.gold[self.seat]
        limit = offer.amount
        for amount in amounts(self.position, self.seat, offer.god, gold):
            if amount > limit:
                if self.if_settled(Offer(offer.god, amount)) < other:
                    break
                limit = amount
        return limit

    def _amounts(self, god: GodName) -> list[int]:
        """Widening steps, and the amounts at which a win stops being affordable to somebody."""
        position, gold = self.position, self.bidders.gold
        steps = set(amounts(position, self.seat, god, gold[self.seat], PACE))
        limits = [self.bidders.winning_offer(position, it, god) for it in gold]
        return sorted(steps | {it for it in limits if steps and min(steps) < it < max(steps)})

    def _mean(self, offer: Offer, trials: list[list[_Habits]]) -> float:
        return sum([self._trial(offer, habits) for habits in trials]) / len(trials)

    def if_settled(self, offer: Offer) -> float:
        """The seat's chance if, after this offer, nobody raises except to win."""
        return self._chance(self.bidders.settled(self.position, offer))

    def _habits(self, rng: Random, seed: int) -> list[_Habits]:
        expects = self.expects
        gods: tuple[GodName, ...] = (*self.position.gods, "apollo")
        habits = [
            _Habits(
                seed if rng.random() < expects["looks_ahead"] else None,
                {god: rng.gauss(0, expects["noise"]) for god in gods},
                rng.uniform(0, 2 * expects["jump"]),
            )
            for _ in self.bidders.gold
        ]
        habits[self.seat] = _Habits(None, dict.fromkeys(gods, 0.0), expects["jump"])
        return habits

    def _trial(self, offer: Offer, habits: list[_Habits]) -> float:
        trust, depth = 1.0, 0

        def bid(position: Position) -> Offer:
            nonlocal trust, depth
            decision = position.stack[-1]
            if decision.seat == self.seat and decision != PlaceOffering(self.seat):
                # A plan that counts on what rivals will offer is worth less than one that does not.
                self._outbid, trust = True, self.expects["trust"]
            seed, noise, jump = habits[decision.seat]
            if seed is None or depth == _DEPTH:
                return self.bidders.by_forecast(position, noise, jump)
            depth += 1
            return self.bidders.by_looking_ahead(position, self.rules, seed)

        chance = self._chance(played_out(self.position, offer, bid))
        return trust * chance

    def _chance(self, closed: Position) -> float:
        chance = self.bidders.chances(closed)[self.seat]
        # The judge does not know that the first to move is the last to bid in the next cycle.
        first = offerings.turns_due(closed)[0].seat == self.seat
        return chance + first * self.expects["bids_last"] * chance * (1 - chance)
