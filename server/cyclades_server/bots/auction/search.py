"""The search for an offer: each is played out against rivals of several fancies."""

from collections.abc import Collection, Iterable
from math import exp
from random import Random

from cyclades_server.bots.auction.bidders import APOLLO, Bidders, Fancy, amounts
from cyclades_server.bots.auction.worths import Closed, log_odds, widening
from cyclades_server.bots.search.cycle import Playouts
from cyclades_server.engine import Position
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import Turn

_RIVALS_FANCY = 0.12
"""How far a rival's worth for a god is expected to differ from the value's, in log odds."""
_MARGIN = 0.12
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
        self._changes: dict[tuple[Turn, ...], float] = {}
        for usual in bidders.offers(position):
            self.play(usual)
            if usual != APOLLO:
                possible = amounts(position, usual.god, bidders.gold[seat])
                for amount in widening(possible.start, possible[-1], pace):
                    if not self.play(Offer(usual.god, amount)):
                        break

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
        for each in higher:
            self.play(each)
        values = self.values()
        return max([offer.amount, *[each.amount for each in higher if values[each] >= other]])

    def play(self, offer: Offer) -> bool:
        """Try the offer. True if any trial beats it."""
        ends = [self.bidders.played_out(self.position, offer, trial) for trial in self._trials]
        self.closings[offer] = [auction for auction, _ in ends]
        return any(beaten for _, beaten in ends)

    def play_out(self, playouts: Playouts, budget: int, offers: Collection[Offer] = ()) -> None:
        """If somebody can win in this cycle, play out where the best offers lead, or else these.

        What each adds to the value is added for any closing with the same turns.
        """
        worths = self.bidders.worths
        while budget > 0 and any(worths.wins.values()):
            values = self.values()
            best = max(values.values())
            doubts: dict[Closed, float] = {}
            for offer, value in values.items():
                lead = float(offer in offers) if offers else value - best + _MARGIN
                for auction in self.closings[offer] if lead > 0 else ():
                    if auction.turns not in self._changes and auction.turns[0].god != "apollo":
                        doubts[auction] = doubts.get(auction, 0.0) + lead**2
            if not doubts:
                return
            auction = max(doubts, key=doubts.__getitem__)
            chances, weighed = playouts.of_game(worths.game_after(auction))
            valued = worths.of_closed([auction])[0]
            self._changes[auction.turns] = _TRUST * (
                log_odds(chances[self.seat]) - log_odds(valued[self.seat])
            )
            budget -= weighed

    def _chance(self, auction: Closed, chance: float) -> float:
        if auction.turns not in self._changes:
            return chance
        return 1 / (1 + exp(-log_odds(chance) - self._changes[auction.turns]))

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
