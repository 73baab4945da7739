"""Offerings by looking ahead: play each offer out to the end of the cycle, and keep the best.

Rivals are expected to bid by the rules of thumb, with other noise each time, and to see a win
when they have one.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import cast

from cyclades_server.bots.auction import heuristic
from cyclades_server.bots.auction.cycle_model import CycleModel
from cyclades_server.engine import Chance, Position, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import GodName

Noise = list[dict[GodName, float]]

_NO_CHANCE = Chance("unused")
_TRIALS = 8
_NOISE = 1.0
_TRUST = 0.98
"""A plan that counts on what rivals will offer is worth less than one that does not."""
LONGEST_AUCTION = 60
"""A simulated bidding war is cut short after this many offers."""


def place_marker(position: Position, offer: Offer) -> bool:
    """Make the offer and call the next marker. False if all are placed."""
    # Nobody pays and nothing is drawn before the offerings close.
    state = State(position, {}, _NO_CHANCE)
    offerings.play(state, cast(PlaceOffering, position.stack[-1]), offer)
    return bool(position.stack) or offerings.call_marker(state)


def open_gods(position: Position, seat: int) -> list[GodName]:
    """Those on which the seat to move may bid without outbidding itself."""
    held, barred = position.offerings, cast(PlaceOffering, position.stack[-1]).barred
    return [
        it for it in position.gods if it != barred and (it not in held or held[it].seat != seat)
    ]


def amounts(position: Position, seat: int, god: GodName, gold: int, pace: int = 8) -> Iterator[int]:
    """Upward from all that the least payment buys, in steps that widen by one every `pace` gold."""
    highest = offerings.highest_offer(position, seat, god, gold)
    lowest = lowest_offer(position, god)
    amount = first = max(lowest, min(highest, position.players[seat].priests + 1))
    while amount < highest:
        yield amount
        amount += 1 + (amount - first) // pace
    if lowest <= highest:
        yield highest


def apollo_is_wasted(position: Position, seat: int, gold: int) -> bool:
    """Whether a seat with no god yet would pass a free one up for a single coin."""
    return not offerings.standing(position, seat) and heuristic.apollo_is_idle(position, seat, gold)


class Rollout:
    def __init__(
        self,
        cycle_model: CycleModel,
        position: Position,
        gold: Mapping[int, int],
        seat: int,
        rules: heuristic.Rules,
    ) -> None:
        self.cycle_model = cycle_model
        self.position = position
        self.gold = gold
        self.seat = seat
        self.rules = rules
        self.wanted = heuristic.god_values(position, gold, rules)
        for rival in position.rivals(seat):
            for god in position.gods:
                value = self.wanted[rival][god]
                chance, needs = cycle_model.win(rival, god)
                if chance > value.wins + 0.5 and god == position.gods[0]:
                    value.worth += rules["win"] * (chance - value.wins)
                    value.wins, value.keep = chance, needs
        self._ends: dict[object, float] = {}
        self._outbid = False

    def best(self, rng: Random, count: int = _TRIALS, pace: int = 8) -> Offer:
        values = self.values(rng, count, pace)
        if apollo_is_wasted(self.position, self.seat, self.gold[self.seat]):
            del values[Offer("apollo")]
        return max(values, key=values.__getitem__)

    def values(self, rng: Random, count: int, pace: int, *also: Offer) -> dict[Offer, float]:
        """The seat's chance after each offer worth trying and these too, summed over the trials."""
        position = self.position
        trials: list[Noise] = []
        for _ in range(count // 2):
            noise = [{god: rng.gauss(0, _NOISE) for god in position.gods} for _ in self.gold]
            trials += [noise, [{god: -it for god, it in own.items()} for own in noise]]

        def value(offer: Offer) -> float:
            self._outbid = False
            return sum([self._play(position, offer, noise, True) for noise in trials])

        values = {Offer("apollo"): value(Offer("apollo"))}
        for god in open_gods(position, self.seat):
            for amount in amounts(position, self.seat, god, self.gold[self.seat], pace):
                values[Offer(god, amount)] = value(Offer(god, amount))
                if not self._outbid:
                    break
        return values | {it: value(it) for it in also if it not in values}

    def _play(self, before: Position, offer: Offer, noise: Noise, thinking: bool) -> float:
        """The seat's chance after this offer. While `thinking` it weighs its next offer too."""
        position = before.copy()
        for _ in range(LONGEST_AUCTION):
            if not place_marker(position, offer):
                break
            decision = cast(PlaceOffering, position.decision)
            seat, barred = decision.seat, decision.barred
            self._outbid |= thinking and seat == self.seat and barred is not None
            offer = heuristic.bid(
                position, self.gold, self.wanted, seat, barred, self.rules, noise[seat]
            )
            if seat == self.seat and thinking:
                offers = dict.fromkeys([offer, *self._second_offers(position)])
                return _TRUST * max([self._play(position, it, noise, False) for it in offers])
        return self._end(position)

    def _second_offers(self, position: Position) -> list[Offer]:
        offers = [Offer("apollo")]
        for god in open_gods(position, self.seat):
            steps = list(amounts(position, self.seat, god, self.gold[self.seat]))
            offers += [Offer(god, amount) for amount in steps[:3:2]]
        return offers

    def _end(self, position: Position) -> float:
        held = position.offerings
        key = (*[held.get(god) for god in position.gods], *position.apollo[:1])
        if key not in self._ends:
            paid = [offerings.owed(position, it) for it in self.gold]
            turns = offerings.turns_due(position)
            self._ends[key] = self.cycle_model.chances(turns, paid)[self.seat]
        return self._ends[key]
