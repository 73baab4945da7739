"""Offerings by playing the auction out against rivals who go by the same forecast.

A simulated rival compares its choices as if nobody would raise after it, with some noise.
"""

from collections.abc import Mapping
from math import exp, log
from random import Random
from typing import NamedTuple, cast

from cyclades_server.bots.auction import heuristic
from cyclades_server.bots.auction.forecast import Forecast
from cyclades_server.bots.auction.rollout import amounts, open_gods
from cyclades_server.engine import Chance, Position, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.position import Offering
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import God

_NO_CHANCE = Chance("unused")
_LONGEST = 60
"""A simulated bidding war is cut short after this many offers."""
_LIKELY = 0.45


class Choice(NamedTuple):
    """An offer, and the log odds that its seat wins if nobody raises afterwards."""

    offer: Offer
    score: float


class Habits(NamedTuple):
    """How one seat bids in one trial."""

    liking: dict[God, float]
    jump: float
    by_rules: bool


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-9), 1 - 1e-9)
    return log(chance / (1 - chance))


def _key(position: Position) -> tuple[object, ...]:
    return *map(position.offerings.get, position.gods), *position.apollo


class Contest:
    def __init__(
        self,
        forecast: Forecast,
        position: Position,
        rules: heuristic.Rules,
        tuning: Mapping[str, float],
    ) -> None:
        self.forecast = forecast
        self.position = position
        self.gold = forecast.model.gold
        self.seat = position.stack[-1].seat
        self.rules = rules
        self.tuning = tuning
        self.wanted = heuristic.god_values(position, self.gold, rules)
        self._ends = cast(dict[object, list[float]], forecast.auctions.setdefault("ends", {}))
        self._choices = cast(dict[object, list[Choice]], forecast.auctions.setdefault("c", {}))
        self._worths: dict[tuple[int, God], float] = {}
        self._outbid = False

    def values(self, rng: Random) -> dict[Offer, float]:
        """The seat's chance to win after each offer that is worth a thought."""
        position, tuning = self.position, self.tuning
        trials = self._trials(rng)

        def value(offer: Offer) -> float:
            self._outbid = False
            return sum([self._play(position, offer, it, True) for it in trials]) / len(trials)

        values = {Offer("apollo"): value(Offer("apollo"))}
        for god in open_gods(position, self.seat):
            for amount in amounts(position, self.seat, god, self.gold[self.seat]):
                offer = Offer(god, amount)
                if self._settled(position, offer)[self.seat] < tuning["hopeless"] * max(values.values()) and amount > lowest_offer(position, god) + 1 and not self._at_stake():
                    break
                values[offer] = value(offer)
                if not self._outbid:
                    break
        return values

    def _at_stake(self) -> bool:
        return any(self.forecast.win(Turn(seat, god))[0] for seat in self.gold for god in self.position.gods)

    def _trials(self, rng: Random) -> list[list[Habits]]:
        tuning, gods = self.tuning, (*self.position.gods, "apollo")
        trials = []
        for _ in range(int(tuning["trials"]) // 2):
            likings = [{god: rng.gauss(0, 1) for god in gods} for _ in self.gold]
            for sign in (1, -1):
                habits = [
                    Habits(
                        {god: sign * it for god, it in liking.items()},
                        2 * rng.random() * tuning["jump"],
                        rng.random() < tuning["by_rules"],
                    )
                    for liking in likings
                ]
                habits[self.seat] = Habits(dict.fromkeys(gods, 0.0), tuning["own_jump"], False)
                trials.append(habits)
        return trials

    def _play(self, before: Position, offer: Offer, habits: list[Habits], thinking: bool) -> float:
        """The seat's chance after this offer."""
        position = before.copy()
        # Nobody pays and nothing is drawn before the offerings close.
        state = State(position, {}, _NO_CHANCE)
        doubt = 1.0
        for _ in range(_LONGEST):
            offerings.play(state, cast(PlaceOffering, position.stack[-1]), offer)
            if not position.stack and not offerings.call_marker(state):
                break
            decision = cast(PlaceOffering, position.stack[-1])
            if decision.seat == self.seat and decision.barred:
                self._outbid = True
                doubt = self.tuning["trust"]
            offer = self._bid(position, decision, habits[decision.seat])
        return doubt * self._end(position)[self.seat]

    def _bid(self, position: Position, decision: PlaceOffering, habits: Habits) -> Offer:
        seat, liking = decision.seat, habits.liking
        if habits.by_rules and not self._at_stake():
            return heuristic.bid(position, self.gold, self.wanted, seat, decision.barred, self.rules, liking)
        # What a coin is worth in log odds, as the judge has it.
        coin = self.forecast.model.evaluator.coin(self.gold[seat] + position.income(seat) - 2)
        noise = coin * self.tuning["noise"]
        ranked = sorted([(score + noise * liking[it.god], it.god, it.amount) for it, score in self._choices_at(position)])
        best, god, amount = ranked[-1]
        if god == "apollo":
            return Offer("apollo")
        highest = offerings.highest_offer(position, seat, god, self.gold[seat])
        chance, needs = self.forecast.win(Turn(seat, god))
        if chance > _LIKELY:
            spare = offerings.highest_offer(position, seat, god, max(0, self.gold[seat] - needs))
            reach = max([self.gold[it] + position.players[it].priests for it in position.rivals(seat)])
            return Offer(god, max(amount, min(spare, reach)))
        if position.order or god in position.offerings:
            jump = habits.jump if position.order else habits.jump * self.tuning["late_jump"]
            lead = min(best - ranked[-2][0], 1.0) / coin
            amount = min(highest, amount + int(jump * lead + 0.5))
        return Offer(god, amount)

    def _choices_at(self, position: Position) -> list[Choice]:
        key = *_key(position), position.stack[-1], len(position.order)
        if key not in self._choices:
            seat = position.stack[-1].seat
            offers = [Offer("apollo")]
            for god in open_gods(position, seat):
                highest = offerings.highest_offer(position, seat, god, self.gold[seat])
                least = next(amounts(position, seat, god, self.gold[seat]), None)
                if least is not None:
                    shut_out = max([self._winning_offer(position, it, god) for it in position.order if it != seat], default=0)
                    offers.append(Offer(god, shut_out if least < shut_out <= highest else least))
            self._choices[key] = [Choice(it, _log_odds(self._settled(position, it)[seat])) for it in offers]
        return self._choices[key]

    def _winning_offer(self, position: Position, seat: int, god: God) -> int:
        """The most that the seat could offer and still pay for a win; 0 if it has none."""
        chance, needs = self.forecast.win(Turn(seat, god))
        if chance <= _LIKELY:
            return 0
        return offerings.highest_offer(position, seat, god, max(0, self.gold[seat] - needs))

    def settled(self, before: Position, offer: Offer) -> Position:
        """The offerings as they close if, after this offer, nobody raises except to win."""
        position = before.copy()
        state = State(position, {}, _NO_CHANCE)
        for _ in range(_LONGEST):
            offerings.play(state, cast(PlaceOffering, position.stack[-1]), offer)
            if not position.stack and not offerings.call_marker(state):
                break
            seat = position.stack[-1].seat
            offer = Offer("apollo")
            best = self._worth(seat, "apollo") if not position.apollo else 0.0
            for god in open_gods(position, seat):
                lowest = lowest_offer(position, god)
                if lowest <= self._winning_offer(position, seat, god):
                    offer = Offer(god, lowest)
                    break
                if lowest == 1 and self._worth(seat, god) > best and offerings.highest_offer(position, seat, god, self.gold[seat]):
                    offer, best = Offer(god, 1), self._worth(seat, god)
        return position

    def _settled(self, before: Position, offer: Offer) -> list[float]:
        return self._end(self.settled(before, offer))

    def _worth(self, seat: int, god: God) -> float:
        """The seat's chance after a cycle in which it alone has a turn."""
        if (seat, god) not in self._worths:
            paid = [float(it == seat and god != "apollo") for it in self.gold]
            self._worths[seat, god] = self.forecast.chances([Turn(seat, god)], paid)[seat]
        return self._worths[seat, god]

    def _end(self, position: Position) -> list[float]:
        key = _key(position)
        if key not in self._ends:
            paid = [offerings.owed(position, it) for it in self.gold]
            self._ends[key] = self.forecast.chances(offerings.turns_due(position), paid)
        return self._ends[key]
