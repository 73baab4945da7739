"""How a seat bids without looking ahead, which is how every rival is expected to bid."""

from collections.abc import Mapping, Sequence
from typing import cast

from cyclades_server.bots.auction.worths import FIRST_APOLLO, Closed, Worths, log_odds
from cyclades_server.engine import Chance, Position, State, apollo_gift
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.rules import dispatch, offerings
from cyclades_server.engine.terms import APOLLO_GOLD

Fancy = Mapping[str, float]
"""What a seat adds to each god's worth, in log odds."""
APOLLO = Offer("apollo")
_NO_CHANCE = Chance("unused")
_CRAVING = 1.3
"""A god is craved if his turn adds this much more than Apollo's to the seat's log odds."""
_JUMP = 0.35
"""The share of its lead over the next best god that a seat offers besides."""
_RELUCTANCE = 0.08
"""To outbid, since whoever is driven off may drive off another."""
_DOUBT = 0.02
"""A seat makes little of the odds of a game that is this near to lost or won."""
_HIGH_OFFER = 32
"""From here on a seat raises by an eighth, or rich ones would take thousands of offers."""
_EFFORT, _USUAL_ISLANDS = 65_000, 13
"""They bound a search. An end that is weighed whole costs five times one that is summed."""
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
    if not allowed(position, Offer(god, legal[-1]), gold):
        legal = legal[:-1]
    stride = legal.start // 8 if legal.start >= _HIGH_OFFER else 0
    least = max(position.players[decision.seat].priests + 1, legal.start + stride)
    return range(max(legal.start, min(legal.stop - 1, least)), legal.stop)


def allowed(position: Position, offer: Offer, gold: int) -> bool:
    """By the modules, of an offer that the base rules allow."""
    modules = position.options.modules
    return not modules or bool(dispatch.revised(position, position.stack[-1], gold, [offer]))


Held = dict[str, tuple[int, int]]
"""By great god, a seat and its offer."""


class Bidders:
    """The seats of one auction. Every answer is remembered, since its trials repeat so much.

    A seat tries an offer or two for each god, and supposes that the others then take what is free,
    unless they crave a god and can outbid for him. While nobody craves one, such an end is worth
    the sum of its turns. Otherwise the turns bear on each other, and it is weighed whole.
    """

    def __init__(self, worths: Worths) -> None:
        self.worths, self.gold = worths, worths.gold
        position = worths.game.position
        self._priests = [player.priests for player in position.players]
        self._reach = [gold and gold + self._priests[seat] for seat, gold in self.gold.items()]
        self._liked: list[list[str]] = []
        self._craved: list[dict[str, int]] = []
        """By seat, the most that it can offer a god who would still all but win it the game."""
        for seat, gold in self.gold.items():
            gods = position.gods if gold else ()
            own = {god: self._turn(seat, god, 1)[seat] for god in (FIRST_APOLLO, "apollo", *gods)}
            self._liked.append(sorted(own, key=own.__getitem__, reverse=True))
            limits = {god: worths.most_paid(seat, god, own["apollo"] + _CRAVING) for god in gods}
            self._craved.append(
                {god: paid + self._priests[seat] for god, paid in limits.items() if paid}
            )
        self.is_decisive = any(self._craved)
        # Two markers are paid from one purse, which no sum of turns knows.
        self._whole = self.is_decisive or len(self.gold) == 2
        self._most_seen = (
            _EFFORT // max(_USUAL_ISLANDS, len(position.islands)) // (5 if self._whole else 1)
        )
        self._offers: dict[object, dict[Offer, float]] = {}

    def _paid(self, seat: int, amount: int) -> int:
        return amount and max(1, amount - self._priests[seat])

    def _turn(self, seat: int, god: str, amount: int) -> list[float]:
        praying = god in (FIRST_APOLLO, "apollo")
        return self.worths.of_turn(seat, god, 0 if praying else self._paid(seat, amount))

    def _settled(self, position: Position, offer: Offer) -> tuple[Held, list[int]]:
        """Who holds each great god in the end, and who prays to Apollo."""
        held = {god: (bid.seat, bid.amount) for god, bid in position.offerings.items()}
        praying, waiting = position.apollo.copy(), position.order[::-1]
        seat, god, amount = position.stack[-1].seat, offer.god, offer.amount
        while True:
            barred = god if god in held else None
            if barred:
                waiting.append(held[god][0])
            if amount:
                held[god] = seat, amount
            else:
                praying.append(seat)
            if not waiting:
                return held, praying
            seat = waiting.pop()
            for god in self._liked[seat]:
                if god == "apollo" or (god == FIRST_APOLLO and not praying):
                    amount = 0
                    break
                if god != FIRST_APOLLO and god not in held:
                    amount = 1
                    break
                if god in self._craved[seat] and god != barred and held[god][0] != seat:
                    amount = max(held[god][1] + 1, self._to_keep(seat, god))
                    if amount <= self._craved[seat][god]:
                        break

    def _to_keep(self, seat: int, god: str) -> int:
        """For a god that it craves: more than any rival has, if it can spare so much."""
        return min(self._craved[seat][god], max(self._reach[:seat] + self._reach[seat + 1 :]))

    def _tried(self, position: Position) -> list[Offer]:
        """For each god: the least, or enough to keep him, and enough to shut out a rival."""
        seat = position.stack[-1].seat
        gold, found = self.gold[seat], []
        rivals = self._craved[:seat] + self._craved[seat + 1 :]
        for god in position.gods:
            if possible := amounts(position, god, gold):
                own = [self._to_keep(seat, god)] if god in self._craved[seat] else []
                others = [limits[god] for limits in rivals if god in limits]
                wanted = {max(possible.start, amount) for amount in (*(own or [0]), *others)}
                found += [Offer(god, amount) for amount in sorted(wanted) if amount in possible]
        if not found or (allowed(position, APOLLO, gold) and not self._is_idle(position, found)):
            found.append(APOLLO)
        return found

    def _is_idle(self, position: Position, offers: list[Offer]) -> bool:
        """Whether Apollo would give a single coin to a seat that could have a god for one."""
        seat = position.stack[-1].seat
        return (
            bool(position.apollo)
            and any(offer.god not in position.offerings for offer in offers)
            and not offerings.standing(position, seat)
            and apollo_gift(position, seat) == APOLLO_GOLD
        )

    def _closed(self, held: Held, praying: list[int]) -> Closed:
        position = self.worths.game.position
        turns = [Turn(held[god][0], god) for god in position.gods if god in held]
        offered: list[list[int]] = [[] for _ in self.gold]
        for seat, amount in held.values():
            offered[seat].append(amount)
        paid = [
            offerings.cost(position, seat, own) if own else 0 for seat, own in enumerate(offered)
        ]
        return Closed((*turns, *[Turn(seat, "apollo") for seat in praying]), tuple(paid))

    def _summed(self, seat: int, held: Held, praying: list[int], careless: bool) -> float:
        worth = 0.0
        for god, (holder, amount) in held.items():
            if holder == seat or not careless:
                worth += self._turn(holder, god, amount)[seat]
        for at, holder in enumerate(praying):
            if holder == seat or not careless:
                worth += self._turn(holder, "apollo" if at else FIRST_APOLLO, 0)[seat]
        return worth

    def offers(
        self, positions: Sequence[Position], careless: bool = False
    ) -> list[dict[Offer, float]]:
        """For the seat to move in each, its offers with their worths, roughly in log odds.

        A `careless` seat minds only its own turn.
        """
        keys = [(careless, *_markers(position)) for position in positions]
        new = {key: positions[at] for at, key in enumerate(keys) if key not in self._offers}
        ends = {
            key: {offer: self._settled(position, offer) for offer in self._tried(position)}
            for key, position in new.items()
        }
        whole = self._whole and not careless
        closings = [self._closed(*end) for own in ends.values() for end in own.values() if whole]
        chances = iter(self.worths.of_closed(closings))
        for key, position in new.items():
            seat = position.stack[-1].seat
            worths = {
                offer: log_odds(next(chances)[seat], _DOUBT)
                if whole
                else self._summed(seat, *end, careless)
                for offer, end in ends[key].items()
            }
            for offer in worths:
                worths[offer] -= _RELUCTANCE * (offer.god in position.offerings)
            self._offers[key] = self._raised(position, worths)
        return [self._offers[key] for key in keys]

    def _raised(self, position: Position, worths: dict[Offer, float]) -> dict[Offer, float]:
        """The best offer gives up a part of its lead, to put off those still to bid."""
        seat, best = position.stack[-1].seat, max(worths, key=worths.__getitem__)
        others = [worth for offer, worth in worths.items() if offer.god != best.god]
        if best == APOLLO or not position.order or not others or best.god in self._craved[seat]:
            return worths
        given_up = _JUMP * min(1.0, worths[best] - max(others))
        least = self._turn(seat, best.god, best.amount)[seat] - given_up
        amount = self.worths.most_paid(seat, best.god, least) + self._priests[seat]
        amount = min(amount, max([self._reach[rival] for rival in position.order]))
        if amount <= best.amount or amount not in amounts(position, best.god, self.gold[seat]):
            return worths
        raised = Offer(best.god, amount)
        return {raised if offer == best else offer: worth for offer, worth in worths.items()}

    def played_out(
        self, before: Position, trials: Sequence[tuple[Offer, Sequence[Fancy]]], seen: set[object]
    ) -> list[tuple[Closed, bool]]:
        """How the auction closes after each offer among such fancies, and whether it is beaten.

        The trials go on side by side, so that their ends are weighed in batches. `seen` gathers
        the markers that one search has met. Once they are too many, trials are simply settled.
        """
        ends: dict[int, tuple[Held, list[int]]] = {}
        going = [(at, before.copy(), offer) for at, (offer, _) in enumerate(trials)]
        for left in range(_LONGEST_AUCTION, -1, -1):
            waiting = []
            for at, position, offer in going:
                is_last = not position.order and offer.god not in position.offerings
                if is_last or not left or len(seen) > self._most_seen:
                    ends[at] = self._settled(position, offer)
                else:
                    place_marker(position, offer)
                    seen.add(_markers(position))
                    waiting.append((at, position))
            if not waiting:
                break
            offers = self.offers([position for _, position in waiting])
            going = [
                (at, position, fancied(own, trials[at][1][position.stack[-1].seat]))
                for (at, position), own in zip(waiting, offers, strict=True)
            ]
        return [
            (self._closed(*ends[at]), offer != APOLLO and ends[at][0][offer.god][1] > offer.amount)
            for at, (offer, _) in enumerate(trials)
        ]


def _markers(position: Position) -> tuple[object, ...]:
    held = map(position.offerings.get, position.gods)
    return *held, *position.apollo, position.stack[-1], *position.order


def fancied(offers: Mapping[Offer, float], fancy: Fancy) -> Offer:
    return max(offers, key=lambda offer: offers[offer] + fancy[offer.god])
