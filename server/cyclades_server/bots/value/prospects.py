"""What a seat's gold, the gods and the cards could do for it, in this cycle and in the next."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cyclades_server.bots.value.holdings import KIND
from cyclades_server.engine import god_rules
from cyclades_server.engine.actions import March, Sail, SwapCreature
from cyclades_server.engine.rules.cycle import OPEN_GODS
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    BUILDINGS,
    CREATURES,
    FAVOURS,
    GREAT_GODS,
    PHILOSOPHERS_NEEDED,
    SLOT_PRICES,
    SPECIAL_PRICE,
    SPHINX_GOLD,
    CreatureName,
    GodName,
)

Names = tuple[str, ...]
_NEVER = 10**7
"""The price of what is not to be had."""
NO_FORCE = -99
"""The troops of a landing that cannot be made, whatever recruits are added."""
_KINDS = [KIND[FAVOURS[god].building] for god in GREAT_GODS]


def eased(amount: float, half: float) -> float:
    """From 0 toward 1, and a half at `half`: each further coin or piece counts for less."""
    return amount / (amount + half)


class Deal:
    """The cards, and the gods that are due in the next cycle."""

    def __init__(
        self, track: tuple[str | None, ...], deck: Names, discard: Names, due: Names, players: int
    ) -> None:
        self.track, self.deck, self.discard, self.due = track, deck, discard, due
        self.prices = self._priced(track)
        staying = [card for card in track[:-1] if card]
        self.next_prices = self._priced((*[None] * (len(track) - len(staying)), *staying))
        self.dealt = len(track) - len(staying)
        undue = (OPEN_GODS[players] - len(due)) / (len(GREAT_GODS) - len(due))
        self.open = {god: 1.0 if god in due else undue for god in GREAT_GODS}
        """Each god's chance to be open in the next cycle."""
        self.numbers: dict[str, float] = {
            **{f"{players_} players": players_ == players for players_ in OPEN_GODS},
            **{f"{god} due": (god in due) / max(1, len(due)) for god in GREAT_GODS},
            **{f"{god} open": chance for god, chance in self.open.items()},
            **{f"{card} next": self.comes(card) for card in CREATURES},
            **{f"_{card} now": card in track for card in CREATURES},
            "deck": len(deck) / len(CREATURES),
        }

    def _priced(self, track: tuple[str | None, ...]) -> dict[CreatureName, int]:
        """What it costs to play each creature that a card on the track can call."""
        prices = {card: price for card, price in zip(track, SLOT_PRICES, strict=True) if card}
        if "chimera" in prices:
            return dict.fromkeys(self.discard, prices["chimera"]) | prices
        return prices

    def drawn(self, creature: CreatureName, draws: int) -> float:
        """Roughly the chance that so many cards turn up the creature, or the Chimera for it."""
        if draws <= 0 or creature not in (*self.deck, *self.discard, *self.track):
            return 0.0
        if creature in self.deck or "chimera" in self.deck:
            return min(1.0, draws / len(self.deck))
        return min(1.0, max(0, draws - len(self.deck)) / (1 + len(self.discard)))

    def comes(self, creature: CreatureName) -> float:
        """The chance that it can be played in the next cycle."""
        return 1.0 if creature in self.next_prices else self.drawn(creature, self.dealt)


class Standing(NamedTuple):
    """All that a seat's prospects depend on, apart from its gold and its turns."""

    has_site: bool
    has_room: bool
    kinds: int
    buildings: int
    philosophers: int
    priests: int
    army: int
    reserve: int
    discounts: int
    income: int
    wares: int
    """The pieces that it could spare for the Sphinx."""


@lru_cache(maxsize=1024)
def recruits_for(gold: int, god: GodName) -> int:
    """How many pieces the god recruits for this gold."""
    prices = god_rules(god).prices
    return sum([sum(prices[: at + 1]) <= gold for at in range(len(prices))])


def _price(own: Standing, prices: Mapping[str, int], creature: CreatureName) -> int:
    return max(1, prices[creature] - own.discounts) if creature in prices else _NEVER


def _founding_price(own: Standing, god: GodName, satyr: int, cyclops: int) -> int:
    """The least gold with which a turn under the god founds a metropolis, without any landing.

    The last two are the prices of those cards.
    """
    if not own.has_site:
        return _NEVER
    rules = god_rules(god)
    second = rules.prices[1] if god == "athena" else _NEVER
    short = PHILOSOPHERS_NEEDED - own.philosophers - (god == "athena")
    ways = [(0, min(satyr, second), satyr + second)[max(0, short)] if short < 3 else _NEVER]
    lacking = len(BUILDINGS) - own.kinds.bit_count()
    if lacking == 1 and own.buildings > 3:
        ways.append(cyclops)
    if rules.building and own.has_room and own.buildings >= 3:
        lacking -= not own.kinds & KIND[rules.building]
        ways.append(BUILDING_PRICE + (0, cyclops, _NEVER)[min(2, lacking)])
    return min(ways)


@lru_cache(maxsize=4096)
def _founding_prices(own: Standing, satyr: int, cyclops: int) -> list[int]:
    return [_founding_price(own, god, satyr, cyclops) for god in GREAT_GODS]


@lru_cache(maxsize=4096)
def _founding_cards(own: Standing, god: GodName) -> list[tuple[CreatureName, int]]:
    """Those that would let the god's turn found one, each with the gold that it needs besides."""
    prices = _founding_price(own, god, 1, _NEVER), _founding_price(own, god, _NEVER, 1)
    without = _founding_price(own, god, _NEVER, _NEVER)
    pairs = zip(("satyr", "cyclops"), prices, strict=True)
    return [(card, price - 1) for card, price in pairs if price < without]


def _swapped_for(own: Standing, deal: Deal, creature: CreatureName, gold: int) -> float:
    """The chance that Zeus turns the creature up, with gold left to buy it."""
    return deal.drawn(creature, (gold - max(1, SLOT_PRICES[-1] - own.discounts)) // SPECIAL_PRICE)


def _founds_by_swaps(own: Standing, deal: Deal, gold: int) -> float:
    cards = _founding_cards(own, "zeus")
    return max([_swapped_for(own, deal, card, gold - rest) for card, rest in cards]) if cards else 0


def this_cycle(own: Standing, deal: Deal, gods: Names, gold: int) -> dict[str, float]:
    """What its turns to come could do. The names that begin with _ go into the landings."""
    cards = "pegasus", "sylph", "satyr", "cyclops"
    flight, sylph, satyr, cyclops = [_price(own, deal.prices, card) for card in cards]
    gold += max(0, own.income - _price(own, deal.prices, "fates"))
    gold += max(0, SPHINX_GOLD * own.wares - _price(own, deal.prices, "sphinx"))
    founds = flies = 0.0
    marchers, bridgers, fliers, span = NO_FORCE, NO_FORCE, own.army, 0
    builds = lays = False
    for god in gods:
        rules = god_rules(god)
        founds = max(founds, _founding_price(own, god, satyr, cyclops) <= gold)
        flies = max(flies, flight <= gold)
        if rules.building and own.has_room and gold >= BUILDING_PRICE:
            builds |= not own.kinds & KIND[rules.building]
        if SwapCreature in rules.special:
            founds = max(founds, _founds_by_swaps(own, deal, gold))
            flies = max(flies, _swapped_for(own, deal, "pegasus", gold))
        if March in rules.special and gold >= SPECIAL_PRICE:
            lays = Sail in rules.special
            reserve = len(rules.prices) if lays else own.reserve
            marchers = min(reserve, recruits_for(gold - SPECIAL_PRICE, god))
            fliers = own.army + min(reserve, recruits_for(gold - flight, god))
            if lays:
                span, bridgers = min(2, marchers - 1), marchers
            elif "poseidon" in gods[: gods.index(god)] and gold > 2 * SPECIAL_PRICE:
                span, bridgers = 2, min(reserve, recruits_for(gold - 3 * SPECIAL_PRICE, god))
            elif gold > sylph:
                span, bridgers = 2, min(reserve, recruits_for(gold - sylph - SPECIAL_PRICE, god))
    return {
        **{god: god in gods for god in GREAT_GODS},
        "other god": any(god not in GREAT_GODS for god in gods),
        "to spend": eased(gold, 4) * len(gods),
        "can build": builds,
        "can buy a second": gold >= 4 and ("athena" in gods or "zeus" in gods),
        "founds": founds,
        "flies": flies,
        "_marchers": marchers,
        "_bridgers": own.army + bridgers,
        "_span": span,
        "_lays": lays,
        "_fliers": fliers,
    }


def next_cycle(own: Standing, deal: Deal, gold: int) -> dict[str, float]:
    """What it could do with its purse at the next offerings."""
    purse = gold + own.income
    satyr, cyclops = (
        _price(own, deal.next_prices, "satyr"),
        _price(own, deal.next_prices, "cyclops"),
    )
    prices = _founding_prices(own, satyr, cyclops)
    likeliest = founders = first = builders = by_card = 0.0
    for (god, chance), price, kind in zip(deal.open.items(), prices, _KINDS, strict=True):
        if price < purse:
            likeliest, founders = max(likeliest, chance), founders + chance
            first += (god in deal.due) / max(1, len(deal.due))
        if own.has_room and not own.kinds & kind:
            builders += chance
    for card, rest in _founding_cards(own, "apollo"):
        by_card = max(by_card, deal.comes(card) * (rest < purse))
    return {
        "gold": eased(gold, 6),
        "purse": eased(purse, 8),
        "full purse": eased(purse, 30),
        "_gold": gold,
        "_reach": purse + own.priests,
        "founds next": likeliest,
        "gods that found": founders / 2,
        "founds first": first,
        "founds cheaply": max(0, 5 - min(prices)) / 5,
        "founds by a card": by_card,
        "founds by swaps": deal.open["zeus"] * _founds_by_swaps(own, deal, purse // 2),
        "swaps for a flight": deal.open["zeus"] * _swapped_for(own, deal, "pegasus", purse // 2),
        "can build next": builders / 3,
    }
