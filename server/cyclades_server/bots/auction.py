"""Offerings by looking ahead: play each offer out to the end of the cycle, and keep the best.

Rivals are expected to bid by the rules of thumb, each time with other likings, and to see a win
when they have one.
"""

from collections.abc import Iterator, Mapping
from random import Random

from cyclades_server.bots import bidding
from cyclades_server.bots.outlook import Outlook
from cyclades_server.engine import Position, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.position import Offering
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.terms import God

Whims = list[dict[God, float]]

_TRIALS = 8
_WHIM = 1.0
_TRUST = 0.98
"""A plan that counts on what rivals will offer is worth less than one that does not."""
_LONGEST = 60
"""An imagined bidding war is cut short after this many offers."""


class Auction:
    def __init__(
        self,
        outlook: Outlook,
        position: Position,
        gold: Mapping[int, int],
        seat: int,
        rules: bidding.Rules,
    ) -> None:
        self.outlook = outlook
        self.position = position
        self.gold = gold
        self.seat = seat
        self.rules = rules
        self.wanted = bidding.wishes(position, gold, rules)
        for rival in position.rivals(seat):
            for god in position.gods:
                wish = self.wanted[rival][god]
                chance, needs = outlook.win(rival, god)
                if chance > wish.wins + 0.5 and god == position.gods[0]:
                    wish.worth += rules["win"] * (chance - wish.wins)
                    wish.wins, wish.keep = chance, needs
        self._ends: dict[object, float] = {}
        self._outbid = False

    def best(self, barred: God | None, dice: Random) -> Offer:
        position = self.position
        trials: list[Whims] = []
        for _ in range(_TRIALS // 2):
            whims = [{god: dice.gauss(0, _WHIM) for god in position.gods} for _ in self.gold]
            trials += [whims, [{god: -it for god, it in own.items()} for own in whims]]

        def value(offer: Offer) -> float:
            self._outbid = False
            return sum([self._play(position, offer, whims, True) for whims in trials])

        values = {Offer("apollo"): value(Offer("apollo"))}
        for god in self._open_gods(position, barred):
            for amount in self._amounts(position, god):
                values[Offer(god, amount)] = value(Offer(god, amount))
                if not self._outbid:
                    break
        if not offerings.standing(position, self.seat) and bidding.apollo_is_idle(
            position, self.seat, self.gold[self.seat]
        ):
            del values[Offer("apollo")]
        return max(values, key=values.__getitem__)

    def _open_gods(self, position: Position, barred: God | None) -> list[God]:
        held = position.offerings
        return [
            god
            for god in position.gods
            if god != barred and (god not in held or held[god].seat != self.seat)
        ]

    def _amounts(self, position: Position, god: God) -> Iterator[int]:
        """Upward from all that the least payment buys, in widening steps."""
        seat = self.seat
        highest = offerings.highest_offer(position, seat, god, self.gold[seat])
        lowest = lowest_offer(position, god)
        amount = first = max(lowest, min(highest, position.players[seat].priests + 1))
        while amount < highest:
            yield amount
            amount += 1 + (amount - first) // 8
        if lowest <= highest:
            yield highest

    def _play(self, before: Position, offer: Offer, whims: Whims, thinking: bool) -> float:
        """The seat's chance after this offer. While `thinking` it weighs its next offer too."""
        position = before.copy()
        seat = self.seat
        for _ in range(_LONGEST):
            barred: God | None = None
            beaten = position.offerings.get(offer.god)
            if offer.god == "apollo":
                position.apollo.append(seat)
            else:
                position.offerings[offer.god] = Offering(seat, offer.amount)
            if beaten:
                seat, barred = beaten.seat, offer.god
                self._outbid |= thinking and seat == self.seat
            elif position.order:
                seat = position.order.pop(0)
            else:
                break
            offer = bidding.bid(
                position, self.gold, self.wanted, seat, barred, self.rules, whims[seat]
            )
            if seat == self.seat and thinking:
                offers = dict.fromkeys([offer, *self._second_offers(position, barred)])
                return _TRUST * max([self._play(position, it, whims, False) for it in offers])
        return self._end(position)

    def _second_offers(self, position: Position, barred: God | None) -> list[Offer]:
        offers = [Offer("apollo")]
        for god in self._open_gods(position, barred):
            amounts = list(self._amounts(position, god))
            offers += [Offer(god, amount) for amount in amounts[:3:2]]
        return offers

    def _end(self, position: Position) -> float:
        held = position.offerings
        key = (*[held.get(god) for god in position.gods], *position.apollo[:1])
        if key not in self._ends:
            turns = tuple([(held[god].seat, god) for god in position.gods if god in held])
            paid = tuple(
                [offerings.cost(position, it, offerings.standing(position, it)) for it in self.gold]
            )
            self._ends[key] = self.outlook.chances(turns, paid, tuple(position.apollo))[self.seat]
        return self._ends[key]
