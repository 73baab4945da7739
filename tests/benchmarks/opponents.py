"""Bots with styles that `master` does not model. Each plays its turns with the search of `hard`."""

from msgspec.structs import replace

from cyclades_server.bots.evaluation.weights import WEIGHTS
from cyclades_server.bots.players import HardBot, NormalBot
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.rules.offerings import highest_offer


def changed(features, bids):
    return replace(WEIGHTS, features=WEIGHTS.features | features, bids=WEIGHTS.bids | bids)


class Hoarder(HardBot):
    """For six cycles it wants prosperity and cheap gods, and holds gold dear. Then it spends."""

    def __init__(self):
        super().__init__(0)
        cheap = {god: WEIGHTS.bids[god] / 2 for god in ("poseidon", "ares", "zeus", "athena")}
        self.miser = NormalBot(0, changed({"gold": 0.08}, cheap | {"jump": 0.0}))

    def choose(self, view, events, actions):
        bot = self.miser if view.position.cycle <= 6 else super()
        return bot.choose(view, events, actions)


class Raider(HardBot):
    """Overpays for Ares and Poseidon from the first cycle, and wants armies and islands."""

    def __init__(self):
        greedy = {"islands": 0.9, "troops": 0.14, "army": 0.1, "chain_loot": 0.02}
        super().__init__(0, changed(greedy, {"ares": 9.0, "poseidon": 6.0, "loot": 0.8}))

    def offer(self, position, gold, decision):
        bidder = NormalBot if position.cycle <= 6 else HardBot
        return bidder.offer(self, position, gold, decision)


class JumpBidder(HardBot):
    """Takes the god that `hard` would, and adds a quarter of its gold while rivals can answer."""

    def __init__(self):
        super().__init__(0)

    def offer(self, position, gold, decision):
        offer, seat = super().offer(position, gold, decision), decision.seat
        if offer.god == "apollo" or not (position.order or offer.god in position.offerings):
            return offer
        highest = highest_offer(position, seat, offer.god, gold[seat])
        return Offer(offer.god, min(highest, offer.amount + gold[seat] // 4))
