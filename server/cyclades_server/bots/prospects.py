"""What each seat could take, found or lose: in this cycle, in the next, or with more fleets."""

from collections.abc import Mapping

from cyclades_server.bots.chart import CHARTS, chains, nearby
from cyclades_server.bots.realms import ALL_KINDS, KIND, Ashore, Isle, Realm, ashore
from cyclades_server.engine import Position, closed_waters, creature_price
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    FAVOURS,
    MAX_PIECES,
    PHILOSOPHERS_NEEDED,
    Creature,
    God,
)

_USUAL_RECRUITS = 2
_BY_GAP = (1.0, 0.7)
"""How much an island counts when a chain to it stands, and when it is one fleet short."""


class Front:
    """One seat's chances and dangers by one way of landing.

    `loot` and `loss` are an island's worth times the odds. `prize` is the odds of a landing that
    gives the seat a metropolis, and `danger` of one that takes one from it. These go
    by the best or worst landing, while `all_loot` and `all_loss` add up every march.
    """

    def __init__(self) -> None:
        self.loot = self.loss = self.prize = self.danger = 0.0
        self.all_loot = self.all_loss = 0.0


class Prospects:
    """The ways of landing are `now`, in a turn still to come this cycle; by a `chain` that
    stands; by a chain that is `near` completion; and by `flight` with the Pegasus.
    """

    def __init__(self, realm: Realm, philosophers: int, missing: int) -> None:
        self.realm = realm
        self.philosophers = philosophers
        self.missing = missing
        """The metropolises that it still needs."""
        self.fleets = self.waters = self.trade_routes = 0
        self.gods: list[God] = []
        """The great gods of its turns to come in this cycle."""
        self.founds_now = self.prospers_now = False
        self.now = Front()
        self.chain = Front()
        self.near = Front()
        self.flight = Front()

    def founding_price(self, god: God) -> int | None:
        """The gold with which the god's own favours would give the seat a metropolis."""
        realm = self.realm
        if not realm.has_site:
            return None
        short = PHILOSOPHERS_NEEDED - self.philosophers
        if god == "athena" and short == 1:
            return 0
        if realm.room and realm.kinds | KIND[FAVOURS[god].building] == ALL_KINDS:
            return BUILDING_PRICE
        return FAVOURS[god].prices[1] if god == "athena" and short == 2 else None

    def founding_creatures(self) -> list[Creature]:
        realm = self.realm
        found: list[Creature] = []
        if realm.has_site and self.philosophers == PHILOSOPHERS_NEEDED - 1:
            found.append("satyr")
        if realm.has_site and realm.variety == 3 and realm.buildings > 3:
            found.append("cyclops")
        return found


def troops_for(gold: int) -> int:
    """How many troops Ares recruits for this gold."""
    count = 0
    for price in FAVOURS["ares"].prices:
        gold -= price
        count += gold >= 0
    return count


def card_for(position: Position, creature: Creature) -> Creature | None:
    """The card on the track that would play this creature: itself, or the Chimera."""
    if creature in position.track:
        return creature
    return "chimera" if "chimera" in position.track and creature in position.discard else None


def likelihood(position: Position, creature: Creature) -> float:
    """Roughly the chance that the creature can be bought in the next cycle."""
    staying = position.track[:-1]
    if creature in staying:
        return 1.0
    if creature in position.deck:
        return min(0.8, 2 / len(position.deck))
    return 1.0 if "chimera" in staying else 0.08


def survey(position: Position, gold: Mapping[int, int]) -> list[Prospects]:
    players = len(position.players)
    chart = CHARTS[players]
    land = ashore(position)
    goal = position.goal
    seats = [
        Prospects(realm, position.players[seat].philosophers, goal - realm.metropolises)
        for seat, realm in enumerate(land.realms)
    ]
    taken = 0
    for space, fleets in position.fleets.items():
        bit = chart.bits[space]
        taken |= bit
        seats[fleets.seat].waters |= bit
        seats[fleets.seat].fleets += fleets.count
    for space in closed_waters(position):
        taken |= chart.bits[space]
    for turn in position.queue:
        if turn.god != "apollo":
            seats[turn.seat].gods.append(turn.god)
        elif turn.seat == position.apollo[0]:
            seats[turn.seat].prospers_now = True
    for seat, own in enumerate(seats):
        if own.realm.islands:
            own.trade_routes = (own.waters & chart.trade_routes).bit_count()
            _by_sea(land, seats, own, taken & ~own.waters, gold[seat])
            _by_air(position, land, seats, seat, gold[seat])
            if own.gods:
                own.founds_now = _founds_now(position, own, seat, gold[seat])
    return seats


def _by_sea(land: Ashore, seats: list[Prospects], own: Prospects, blocked: int, gold: int) -> None:
    realm, isles = own.realm, land.isles
    reserve = MAX_PIECES - realm.troops
    usual = min(reserve, _USUAL_RECRUITS)
    marching = gold > 0 and "ares" in own.gods
    for homes, targets in chains(len(seats), realm.islands, own.waters)[0]:
        troops = 0
        for at in homes:
            if at != land.petrified:
                troops += isles[at].troops
        if homes == (land.petrified,):
            continue
        for at in targets:
            _march(seats, own, isles[at], troops + usual, _CHAIN)
            if marching:
                force = troops + min(reserve, troops_for(gold - 1))
                _march(seats, own, isles[at], force, _NOW)
    for at, gap in nearby(len(seats), realm.islands, own.waters, blocked):
        _land(seats, own, isles[at], realm.army + usual, _BY_GAP[gap], _NEAR)


def _by_air(position: Position, land: Ashore, seats: list[Prospects], seat: int, gold: int) -> None:
    own = seats[seat]
    realm = own.realm
    now = 0
    if own.gods:
        left = gold - _price(position, seat, "pegasus")
        if left >= 0:
            recruits = troops_for(left) if "ares" in own.gods else 0
            now = realm.army + min(MAX_PIECES - realm.troops, recruits)
    for isle in land.isles:
        if isle.owner != seat and isle.at != land.sheltered:
            if isle.metropolis or realm.kinds | isle.kinds == ALL_KINDS:
                _land(seats, own, isle, realm.army, 1.0, _FLIGHT)
            if now:
                _land(seats, own, isle, now, 1.0, _NOW)


_NOW, _CHAIN, _NEAR, _FLIGHT = range(4)


def _front(own: Prospects, way: int) -> Front:
    if way == _NEAR:
        return own.near
    return own.chain if way == _CHAIN else own.now if way == _NOW else own.flight


def _march(seats: list[Prospects], own: Prospects, isle: Isle, force: int, way: int) -> None:
    loot = _land(seats, own, isle, force, 1.0, way)
    _front(own, way).all_loot += loot
    if isle.owner >= 0:
        _front(seats[isle.owner], way).all_loss += loot


def _land(
    seats: list[Prospects], own: Prospects, isle: Isle, force: int, share: float, way: int
) -> float:
    """Note a landing on both sides' fronts, if it is the best or worst so far. Returns its loot."""
    chance = isle.falls[force] * share
    loot = chance * isle.worth
    prize = isle.metropolis or own.realm.kinds | isle.kinds == ALL_KINDS
    if isle.owner >= 0:
        victim = seats[isle.owner]
        if len(victim.realm.islands) == 1 and not (prize and own.missing <= 1):
            return 0.0
        front = _front(victim, way)
        if loot > front.loss:
            front.loss = loot
        if isle.metropolis and chance > front.danger:
            front.danger = chance
    front = _front(own, way)
    if loot > front.loot:
        front.loot = loot
    if prize and chance > front.prize:
        front.prize = chance
    return loot


def _price(position: Position, seat: int, creature: Creature) -> int:
    """More than anyone has, if the creature is not on offer."""
    card = card_for(position, creature)
    return creature_price(position, seat, card) if card else 10**6


def _founds_now(position: Position, own: Prospects, seat: int, gold: int) -> bool:
    for god in own.gods:
        price = own.founding_price(god)
        if price is not None and price <= gold:
            return True
    return any(_price(position, seat, it) <= gold for it in own.founding_creatures())
