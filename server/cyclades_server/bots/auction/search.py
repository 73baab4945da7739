"""The search for an offer: each is played out against rivals of several fancies."""

from collections.abc import Collection, Iterable
from random import Random
from statistics import mode

from cyclades_server.bots.auction.bidders import APOLLO, Bidders, Fancy, amounts
from cyclades_server.bots.auction.worths import Closed, closed, widening
from cyclades_server.bots.search.cycle import Playouts
from cyclades_server.engine import Position
from cyclades_server.engine.actions import Offer

_RIVALS_FANCY = 0.25
"""How far a rival's worth for a god is expected to differ from the value's, in log odds."""
_MARGIN = 0.08
"""The closings of an offer that is further behind the best are not played out."""
_TRUST = 0.6


def fancy(position: Position, rng: Random, spread: float) -> Fancy:
    return {god: rng.gauss(0, spread) for god in (*position.gods, "apollo")}


def trials_for(position: Position, rng: Random, count: int, steady: int = -1) -> list[list[Fancy]]:
    """Each seat's fancy in each trial, in opposite pairs. The `steady` seat has none."""
    found: list[list[Fancy]] = []
    for _ in range(count // 2):
        seats = range(len(position.players))
        drawn = [fancy(position, rng, _RIVALS_FANCY * (seat != steady)) for seat in seats]
        found += [drawn, [{god: -it for god, it in own.items()} for own in drawn]]
    return found


class AuctionSearch:
    """The offers of the seat to move. Every offer meets the same `trials`."""

    def __init__(
        self, bidders: Bidders, position: Position, rng: Random, trials: int, pace: int
    ) -> None:
        self.bidders, self.position = bidders, position
        self.seat = seat = position.stack[-1].seat
        self._trials = trials_for(position, rng, trials, seat)
        self.closings: dict[Offer, list[Closed]] = {}
        """For each offer that has been tried, how each trial closed."""
        self._changes: dict[object, float] = {}
        gold = bidders.gold[seat]
        ladders = [
            [Offer(god, amount) for amount in widening(possible.start, possible.stop - 1, pace)]
            for god in position.gods
            if (possible := amounts(position, god, gold))
        ]
        self.play(*bidders.offers([position])[0])
        # The offers to a god rise until no trial beats one.
        while ladders:
            beaten = self.play(*[ladder[0] for ladder in ladders])
            ladders = [ladder[1:] for ladder in ladders if ladder[1:] and ladder[0] in beaten]

    @property
    def weighed(self) -> int:
        return len(self.closings) * len(self._trials)

    def limit(self, offer: Offer, pace: int) -> int:
        """The most that the offer's god is worth: beyond it, another choice would be better."""
        other = max([it for own, it in self.values().items() if own.god != offer.god], default=0.0)
        possible = amounts(self.position, offer.god, self.bidders.gold[self.seat])
        higher = [
            Offer(offer.god, it) for it in widening(offer.amount + 1, possible.stop - 1, pace)
        ]
        self.play(*higher)
        values = self.values()
        return max([offer.amount, *[each.amount for each in higher if values[each] >= other]])

    def play(self, *offers: Offer) -> set[Offer]:
        """Try the offers, and return those that any trial beats."""
        trials = [(offer, fancies) for offer in offers for fancies in self._trials]
        self.closings |= {offer: [] for offer in offers}
        beaten = set()
        for (offer, _), end in zip(
            trials, self.bidders.played_out(self.position, trials), strict=True
        ):
            self.closings[offer].append(closed(end))
            if offer != APOLLO and end.offerings[offer.god].amount > offer.amount:
                beaten.add(offer)
        return beaten

    def play_out(self, playouts: Playouts, budget: int, offers: Collection[Offer] = ()) -> None:
        """If somebody can win in this cycle, play out where the best offers lead, or else these.

        What each adds to the value is added for any closing of its kind.
        """
        worths = self.bidders.worths
        while budget > 0 and self.bidders.is_decisive and self.position.cycle:
            values = self.values()
            best = max(values.values())
            doubts: dict[object, list[Closed]] = {}
            for offer, value in values.items():
                if offer in offers if offers else value > best - _MARGIN:
                    for auction in self.closings[offer] * (1 + 2 * (value == best)):
                        kind = worths.kind(auction)
                        if kind not in self._changes and auction.turns[0].god != "apollo":
                            doubts.setdefault(kind, []).append(auction)
            if not doubts:
                return
            auction = mode(max(doubts.values(), key=len))
            chances, weighed = playouts.of_game(worths.game_after(auction))
            change = chances[self.seat] - worths.of_closed([auction])[0][self.seat]
            self._changes[worths.kind(auction)] = _TRUST * change
            budget -= weighed

    def _chance(self, auction: Closed, chance: float) -> float:
        change = self._changes.get(self.bidders.worths.kind(auction), 0.0) if self._changes else 0.0
        return min(1.0, max(chance / 10, chance + change))

    def samples(self, offers: Iterable[Offer]) -> dict[Offer, list[float]]:
        """The seat's chance to win the game in each trial."""
        closings = {offer: self.closings[offer] for offer in offers}
        auctions = [auction for own in closings.values() for auction in own]
        chances = dict(zip(auctions, self.bidders.worths.of_closed(auctions), strict=True))
        return {
            offer: [self._chance(auction, chances[auction][self.seat]) for auction in own]
            for offer, own in closings.items()
        }

    def values(self) -> dict[Offer, float]:
        return {offer: sum(own) / len(own) for offer, own in self.samples(self.closings).items()}
