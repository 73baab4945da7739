"""Offerings by rules of thumb. Worths are in gold; the numbers are the `bids` of weights.json."""

from collections.abc import Mapping

from cyclades_server.bots.evaluation.holdings import KIND
from cyclades_server.bots.evaluation.threats import Threats, card_for, find_threats
from cyclades_server.bots.evaluation.value import earliness
from cyclades_server.bots.tactics import Tactics, tactics_of
from cyclades_server.engine import Position, apollo_gift, creature_price, god_rules, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.rules.offerings import highest_offer
from cyclades_server.engine.terms import (
    APOLLO_GOLD,
    BUILDING_PRICE,
    FAVOURS,
    SLOT_PRICES,
    SPECIAL_PRICE,
    CreatureName,
    GodName,
)

Rules = Mapping[str, float]

_USUAL_GOLD = 10


class GodValue:
    """What a god is worth to a seat if it can `keep` that much gold for the turn.

    `wins` is the chance that the turn would win the game. `bare` is the worth with no gold to
    spend, and `ways` are the god's own to a metropolis, each with its chance and its price.
    """

    def __init__(self, worth: float, keep: int = 0, wins: float = 0.0) -> None:
        self.worth = self.bare = worth
        self.ways: list[tuple[float, int]] = []
        self.keep = keep
        self.wins = wins


GodValues = list[dict[GodName, GodValue]]


class BidTactics(Tactics):
    """A module's part in bidding by rules of thumb."""

    def god_value(
        self, own: Threats, god: str, gold: int, rules: Mapping[str, float]
    ) -> GodValue | None:
        """By rule of thumb, for a god of its own."""
        return None


def god_values(position: Position, gold: Mapping[int, int], rules: Rules) -> GodValues:
    """What each open god, and Apollo, is worth to each seat."""
    found = []
    for seat, own in enumerate(find_threats(position, gold)):
        wanted = {
            god: _god_value(position, own, seat, god, gold[seat], rules) for god in position.gods
        }
        wanted["apollo"] = GodValue(float(apollo_gift(position, seat)))
        found.append(wanted)
    return found


def _own_favours(
    position: Position, own: Threats, seat: int, god: GodName, gold: int, rules: Rules
) -> GodValue:
    """Apart from its building, and from the creatures that any god can buy."""
    for tactics in tactics_of(BidTactics, position):
        if value := tactics.god_value(own, god, gold, rules):
            return value
    value = GodValue(rules.get(god, rules["poseidon"]))
    if god == "athena":
        value.worth += rules["per_philosopher"] * own.philosophers
    elif god == "zeus":
        value.worth += rules["priest"] * earliness(position) / (1 + position.players[seat].priests)
        swaps = _found_by_swaps(position, "pegasus", gold - 1)
        value.worth += rules["raid"] * min(own.holdings.army, 5) * swaps
    elif god == "poseidon":
        value.worth += rules["sea_loot"] * max(0.0, own.near.loot - own.chain.loot)
        value.worth += rules["sea_prize"] * max(0.0, own.near.prize - own.chain.prize)
        value.worth += rules["early_fleets"] * earliness(position)
    elif god == "ares":
        value.worth += rules["guard"] * (own.chain.loss + 15 * own.chain.danger)
        value.ways.append((own.chain.prize, SPECIAL_PRICE + FAVOURS[god].prices[1]))
        if gold > SPECIAL_PRICE and own.chain.loot:
            value.worth += rules["loot"] * own.chain.loot
            value.keep = SPECIAL_PRICE
    return value


def _god_value(
    position: Position, own: Threats, seat: int, god: GodName, gold: int, rules: Rules
) -> GodValue:
    holdings, building = own.holdings, god_rules(god).building
    spare = gold - 1
    value = _own_favours(position, own, seat, god, gold, rules)
    lacking = building and not holdings.kinds & KIND[building]
    if lacking and holdings.room and spare >= BUILDING_PRICE:
        value.worth += rules["building"] + rules["per_kind"] * holdings.variety
        value.keep = BUILDING_PRICE
    place = position.gods.index(god)
    bargains = sum(it in position.track for it in ("griffon", "fates", "satyr", "pegasus", "dryad"))
    value.worth += rules["first_pick"] * bargains / (1 + 2 * place)

    ways = value.ways + _metropolis_ways(position, own, seat, god, gold)
    chance, keep = max(
        [it for it in ways if it[1] <= spare],
        key=lambda way: (way[0], -way[1]),
        default=(0.0, 0),
    )
    if chance > 0.25:
        value.keep = keep
        value.worth += rules["metropolis"] * chance
        if own.missing <= 1:
            value.wins = chance
            value.worth += rules["win"] * chance
    return value


def _metropolis_ways(
    position: Position, own: Threats, seat: int, god: GodName, gold: int
) -> list[tuple[float, int]]:
    """Each other way to a metropolis in that turn: its chance and its price."""
    ways = []
    price = own.founding_price(god)
    if price is not None:
        ways.append((1.0, price))
    creatures: dict[CreatureName, float] = dict.fromkeys(own.founding_creatures(), 1.0)
    creatures["pegasus"] = own.flight.prize
    unsold = 1.0 if god == position.gods[0] else 0.45
    for creature, chance in creatures.items():
        card = card_for(position, creature)
        if card:
            ways.append((chance * unsold, creature_price(position, seat, card)))
        elif god == "zeus":
            keep = gold * 2 // 3
            ways.append((chance * _found_by_swaps(position, creature, keep), keep))
    return ways


def _found_by_swaps(position: Position, creature: CreatureName, gold: int) -> float:
    """The chance that Zeus turns up the card, or the Chimera for it, with gold left to buy it."""
    if creature not in position.deck and "chimera" not in position.deck:
        return 0.0
    return min(1.0, max(0, gold - SLOT_PRICES[-1]) / len(position.deck))


def _gold_scale(gold: int, rules: Rules) -> float:
    """The fuller the purse, the more coins the same favour is worth."""
    return max(0.3, 1 + rules["riches"] * (gold - _USUAL_GOLD))


def _beyond_reach(position: Position, gold: Mapping[int, int], seat: int) -> int:
    """An offer that no rival can beat, even with far more gold than they seem to have."""
    return max([2 * gold[it] + position.players[it].priests for it in position.rivals(seat)]) + 4


def apollo_is_idle(position: Position, seat: int, gold: int) -> bool:
    """Whether Apollo would give a single coin while a great god is to be had for one."""
    return (
        bool(position.apollo)
        and gold > 0
        and apollo_gift(position, seat) == APOLLO_GOLD
        and any(
            god not in position.offerings and highest_offer(position, seat, god, gold) > 0
            for god in position.gods
        )
    )


def bid(
    position: Position,
    gold: Mapping[int, int],
    wanted: GodValues,
    seat: int,
    barred: GodName | None,
    rules: Rules,
    noise: Mapping[GodName, float],
) -> Offer:
    """Take the best bargain, and offer enough of its lead over the next best to put rivals off.

    `noise` is added to the worths, so that no two games go alike.
    """
    priests = position.players[seat].priests
    own = wanted[seat]
    scale = _gold_scale(gold[seat], rules)
    best = own["apollo"].worth
    if not position.apollo:
        # Prosperity is only more gold, so riches do not make it dearer.
        prosperity = rules["prosperity"] + rules["early_prosperity"] * earliness(position)
        best += min(1.0, scale) * prosperity
    second, offer, most, needed = best, Offer("apollo"), 0, 0
    # With two players, the other marker's turn needs its gold too.
    promised = [own[god] for god, held in position.offerings.items() if held.seat == seat]
    spare = gold[seat] - sum([it.keep for it in promised])
    purse = max(0, spare) if any(it.wins for it in promised) else gold[seat]
    idle = apollo_is_idle(position, seat, spare)
    for god in position.gods:
        held = position.offerings.get(god)
        if god == barred or (held and held.seat == seat):
            continue
        value, lowest = own[god], lowest_offer(position, god)
        highest = highest_offer(position, seat, god, purse)
        if lowest > highest:
            continue
        comfortable = highest_offer(position, seat, god, max(0, spare - value.keep))
        worth = value.worth + noise[god]
        if lowest > comfortable:
            worth = min(worth, value.bare) - value.keep
        shut_out = 0
        rivals = [held.seat, *position.order] if held else position.order
        threat = 0.0
        for rival in rivals:
            theirs = wanted[rival][god]
            if rival != seat and theirs.wins * rules["deny"] > threat:
                threat = theirs.wins * rules["deny"]
                if not held or rival != held.seat:
                    threat *= rules["deny_early"]
                    shut_out = gold[rival] + position.players[rival].priests - theirs.keep
        surplus = scale * (worth + threat) - max(1, lowest - priests)
        if surplus > best or (idle and offer.god == "apollo" and not held):
            second, best, offer = min(best, surplus), surplus, Offer(god, lowest)
            most = highest if threat and not value.wins else max(lowest, comfortable)
            needed = _beyond_reach(position, gold, seat) if value.wins > 0.6 else shut_out
        elif surplus > second:
            second = surplus
    if offer.god == "apollo":
        return offer
    # The last marker on a free god has nobody left to put off.
    contested = bool(position.order) or offer.god in position.offerings
    amount = max(offer.amount, priests + 1)
    if contested:
        jump = rules["jump"] if position.order else rules["late_jump"]
        amount = max(needed, amount + int(max(0.0, jump) * (best - second)))
    return Offer(offer.god, max(offer.amount, min(amount, most)))
