"""How a seat bids without looking ahead, which is how every rival is expected to bid."""

from collections.abc import Mapping, Sequence
from typing import cast

from cyclades_server.bots.auction.worths import FIRST_APOLLO, Closed, Worths, closed, widening
from cyclades_server.engine import Chance, Position, State
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.rules import dispatch, offerings

Fancy = Mapping[str, float]
"""What a seat adds to each god's worth, in log odds."""
APOLLO = Offer("apollo")
_NO_CHANCE = Chance("unused")
_STRIDE = 32
_LONGEST_AUCTION = 30
"""After so many offers, a supposed bidding war is cut short."""


def place_marker(position: Position, offer: Offer) -> bool:
    """Make the offer and call the next marker. False if all are placed."""
    # Nobody pays and nothing is drawn before the offerings close.
    state = State(position, {}, _NO_CHANCE)
    offerings.play(state, cast(PlaceOffering, position.stack[-1]), offer)
    return bool(position.stack) or offerings.call_marker(state)


def amounts(position: Position, god: str, gold: int) -> range:
    """What is worth offering to the god: from all that the least payment buys, and never against
    the seat's own marker.
    """
    decision, held = cast(PlaceOffering, position.stack[-1]), position.offerings.get(god)
    if held and held.seat == decision.seat:
        return range(0)
    legal = offerings.amounts(position, decision, god, gold)
    if not legal:
        return legal
    if not position.cycle and not allowed(position, Offer(god, legal[-1]), gold):
        legal = legal[:-1]
    # Rich seats that raised by 1 would take thousands of offers over an auction.
    least = max(position.players[decision.seat].priests + 1, legal.start + legal.start // _STRIDE)
    return range(max(legal.start, min(legal.stop - 1, least)), legal.stop)


def allowed(position: Position, offer: Offer, gold: int) -> bool:
    """By the modules, of an offer that the base rules allow."""
    return bool(dispatch.revised(position, position.stack[-1], gold, [offer]))


class Bidders:
    """The seats of one auction. Every answer is remembered, since its trials repeat so much."""

    def __init__(self, worths: Worths) -> None:
        self.worths, self.gold = worths, worths.gold
        position = worths.game.position
        self._priests = [player.priests for player in position.players]
        self._liked = [
            sorted(
                [FIRST_APOLLO, "apollo", *(position.gods if gold else ())],
                key=lambda god: -self._turn(seat, god, 1)[seat],
            )
            for seat, gold in self.gold.items()
        ]
        self._offers: dict[object, dict[Offer, float]] = {}
        self._deterrents: dict[object, int] = {}

    def _turn(self, seat: int, god: str, amount: int) -> list[float]:
        paid = 0 if god in (FIRST_APOLLO, "apollo") else max(1, amount - self._priests[seat])
        return self.worths.of_turn(seat, god, paid)

    def _deterrent(self, seat: int, god: str, rival: int, other: str) -> int:
        """The least offer at which the rival would rather keep the `other` god than swap."""
        key = seat, god, rival, other
        if key not in self._deterrents:
            reach = self.gold[rival] + self._priests[rival] if self.gold[rival] else 0
            keeps = self._turn(rival, other, 1)[rival] - self._turn(seat, other, 1)[rival]
            self._deterrents[key] = next(
                (
                    amount
                    for amount in widening(1, reach - 1, 16)
                    if self._turn(rival, god, amount + 1)[rival]
                    <= keeps + self._turn(seat, god, amount)[rival]
                ),
                reach,
            )
        return self._deterrents[key]

    def offers(self, position: Position, careless: bool = False) -> dict[Offer, float]:
        """One offer for each god, high enough to put off those still to bid, and its worth if they
        then take what is free. A `careless` seat minds only its own turn.
        """
        held = position.offerings
        markers = *map(held.get, position.gods), *position.apollo
        key = careless, *markers, position.stack[-1], *position.order
        if key not in self._offers:
            seat, found = position.stack[-1].seat, {}
            choices = {god: amounts(position, god, self.gold[seat]) for god in position.gods}
            if position.cycle or allowed(position, APOLLO, self.gold[seat]):
                choices["apollo" if position.apollo else FIRST_APOLLO] = range(1)
            for god, possible in choices.items():
                if possible:
                    amount, others = self._answered(position, seat, god, possible)
                    worth = self._own(position, seat, god, amount) + others * (not careless)
                    found[Offer(god, amount) if amount else APOLLO] = worth
            self._offers[key] = found or {APOLLO: 0.0}
        return self._offers[key]

    def _own(self, position: Position, seat: int, god: str, amount: int) -> float:
        """With two markers, both are paid from one purse, and the turn that suffers more counts."""
        own = [it for it, held in position.offerings.items() if held.seat == seat]
        if not amount or not own:
            return self._turn(seat, god, amount)[seat]
        worth, owed = self.worths.of_turn, offerings.owed(position, seat)
        both = offerings.cost_with(position, seat, Offer(god, amount))
        losses = (
            worth(seat, god, 1 + owed)[seat] - worth(seat, god, both)[seat],
            worth(seat, own[0], owed)[seat] - worth(seat, own[0], both)[seat],
        )
        return worth(seat, god, 1)[seat] - max(losses)

    def _answered(
        self, position: Position, seat: int, god: str, possible: range
    ) -> tuple[int, float]:
        """The amount that puts the others off, and what their turns add to the seat's log odds."""
        taken = {god, *position.offerings, *([FIRST_APOLLO] if position.apollo else [])}
        amount, worth, waiting = possible.start, 0.0, position.order
        for other, held in position.offerings.items():
            if other == god:
                waiting = [held.seat, *waiting]
            else:
                worth += self._turn(held.seat, other, held.amount)[seat]
        barred = len(waiting) - len(position.order)
        for at, rival in enumerate(waiting):
            for other in self._liked[rival]:
                if other == "apollo" or other not in taken:
                    break
            taken.add(other)
            worth += self._turn(rival, other, 1)[seat]
            if amount and rival != seat and at >= barred:
                amount = max(amount, self._deterrent(seat, god, rival, other))
        return min(amount, possible[-1]), worth

    def bid(self, position: Position, fancy: Fancy) -> Offer:
        offers = self.offers(position)
        return max(offers, key=lambda offer: offers[offer] + fancy[offer.god])

    def played_out(
        self, before: Position, offer: Offer, fancies: Sequence[Fancy]
    ) -> tuple[Closed, bool]:
        """How the auction closes after this offer, and whether the offer is beaten."""
        position, first = before.copy(), offer
        for _ in range(_LONGEST_AUCTION):
            if not place_marker(position, offer):
                break
            offer = self.bid(position, fancies[position.stack[-1].seat])
        else:
            while place_marker(position, APOLLO):
                pass
        held = position.offerings.get(first.god)
        return closed(position), held is not None and held.amount > first.amount
