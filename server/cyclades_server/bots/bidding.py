"""Offerings by rules of thumb. Worths are in gold; the numbers are the `bids` of weights.json."""

from collections.abc import Mapping

from cyclades_server.bots.judge import earliness
from cyclades_server.bots.prospects import Prospects, card_for, survey
from cyclades_server.bots.realms import KIND
from cyclades_server.engine import Position, creature_price, lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.rules.offerings import highest_offer
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    FAVOURS,
    SLOT_PRICES,
    SPECIAL_PRICE,
    Creature,
    God,
)

Rules = Mapping[str, float]

_USUAL_GOLD = 10


class Wish:
    """What a god is worth to a seat if it can `keep` that much gold for the turn.

    `wins` is the chance that the turn would win the game.
    """

    def __init__(self, worth: float, keep: int = 0, wins: float = 0.0) -> None:
        self.worth = worth
        self.keep = keep
        self.wins = wins


Wishes = list[dict[God, Wish]]


def wishes(position: Position, gold: Mapping[int, int], rules: Rules) -> Wishes:
    """Each seat's wish for each open god and for Apollo."""
    found = []
    for seat, own in enumerate(survey(position, gold)):
        wanted = {god: _wish(position, own, seat, god, gold[seat], rules) for god in position.gods}
        wanted["apollo"] = Wish(4.0 if len(own.realm.islands) == 1 else 1.0)
        found.append(wanted)
    return found


def _wish(position: Position, own: Prospects, seat: int, god: God, gold: int, rules: Rules) -> Wish:
    realm = own.realm
    spare = gold - 1
    wish = Wish(rules[god])
    if god == "athena":
        wish.worth += rules["per_philosopher"] * own.philosophers
    elif god == "zeus":
        wish.worth += rules["priest"] * earliness(position) / (1 + position.players[seat].priests)
        wish.worth += (
            rules["raid"] * min(realm.army, 5) * _found_by_swaps(position, "pegasus", spare)
        )
    elif god == "poseidon":
        wish.worth += rules["sea_loot"] * max(0.0, own.near.loot - own.chain.loot)
        wish.worth += rules["sea_prize"] * max(0.0, own.near.prize - own.chain.prize)
        wish.worth += rules["early_fleets"] * earliness(position)
    else:
        wish.worth += rules["guard"] * (own.chain.loss + 15 * own.chain.danger)
        if spare >= SPECIAL_PRICE and own.chain.loot:
            wish.worth += rules["loot"] * own.chain.loot
            wish.keep = SPECIAL_PRICE
    lacking = not realm.kinds & KIND[FAVOURS[god].building]
    if lacking and realm.room and spare >= BUILDING_PRICE:
        wish.worth += rules["building"] + rules["per_kind"] * realm.variety
        wish.keep = BUILDING_PRICE
    place = position.gods.index(god)
    bargains = sum(it in position.track for it in ("griffon", "fates", "satyr", "pegasus", "dryad"))
    wish.worth += rules["first_pick"] * bargains / (1 + 2 * place)

    chance, keep = max(
        [it for it in _metropolis_ways(position, own, seat, god, gold) if it[1] <= spare],
        key=lambda way: (way[0], -way[1]),
        default=(0.0, 0),
    )
    if chance > 0.25:
        wish.keep = keep
        wish.worth += rules["metropolis"] * chance
        if own.missing <= 1:
            wish.wins = chance
            wish.worth += rules["win"] * chance
    return wish


def _metropolis_ways(
    position: Position, own: Prospects, seat: int, god: God, gold: int
) -> list[tuple[float, int]]:
    """Each way to a metropolis in that turn: its chance and its price."""
    ways = []
    price = own.founding_price(god)
    if price is not None:
        ways.append((1.0, price))
    if god == "ares":
        ways.append((own.chain.prize, SPECIAL_PRICE + FAVOURS[god].prices[1]))
    creatures: dict[Creature, float] = dict.fromkeys(own.founding_creatures(), 1.0)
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


def _found_by_swaps(position: Position, creature: Creature, gold: int) -> float:
    """The chance that Zeus turns up the card, or the Chimera for it, with gold left to buy it."""
    if creature not in position.deck and "chimera" not in position.deck:
        return 0.0
    return min(1.0, max(0, gold - SLOT_PRICES[-1]) / len(position.deck))


def _lavishness(gold: int, rules: Rules) -> float:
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
        and len(position.islands_of(seat)) > 1
        and any(
            god not in position.offerings and highest_offer(position, seat, god, gold) > 0
            for god in position.gods
        )
    )


def bid(
    position: Position,
    gold: Mapping[int, int],
    wanted: Wishes,
    seat: int,
    barred: God | None,
    rules: Rules,
    whims: Mapping[God, float],
) -> Offer:
    """Take the best bargain, and offer enough of its lead over the next best to put rivals off.

    `whims` are added to the worths, so that no two games go alike.
    """
    priests = position.players[seat].priests
    own = wanted[seat]
    lavish = _lavishness(gold[seat], rules)
    best = own["apollo"].worth
    if not position.apollo:
        # Prosperity is only more gold, so riches do not make it dearer.
        prosperity = rules["prosperity"] + rules["early_prosperity"] * earliness(position)
        best += min(1.0, lavish) * prosperity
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
        wish, lowest = own[god], lowest_offer(position, god)
        highest = highest_offer(position, seat, god, purse)
        if lowest > highest:
            continue
        comfortable = highest_offer(position, seat, god, max(0, spare - wish.keep))
        worth = wish.worth + whims[god]
        if lowest > comfortable:
            worth = min(worth, rules[god]) - wish.keep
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
        surplus = lavish * (worth + threat) - max(1, lowest - priests)
        if surplus > best or (idle and offer.god == "apollo" and not held):
            second, best, offer = min(best, surplus), surplus, Offer(god, lowest)
            most = highest if threat and not wish.wins else max(lowest, comfortable)
            needed = _beyond_reach(position, gold, seat) if wish.wins > 0.6 else shut_out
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
