"""What each seat could take, found or lose: in this cycle, in the next, or with more fleets."""

from collections.abc import Collection, Mapping

from cyclades_server.bots.evaluation.bitboard import BITBOARDS, chains, nearby
from cyclades_server.bots.evaluation.holdings import (
    ALL_KINDS,
    KIND,
    Holdings,
    IslandSummary,
    LandSummary,
    summarise_land,
)
from cyclades_server.engine import Position, closed_waters, creature_price
from cyclades_server.engine.rules.conquest import may_land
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


class Landings:
    """One seat's chances and dangers by one way of landing.

    `loot` and `loss` are an island's worth times the odds. `prize` is the odds of a landing that
    gives the seat a metropolis, and `danger` of one that takes one from it. These go
    by the best or worst landing, while `all_loot` and `all_loss` add up every march.
    """

    def __init__(self) -> None:
        self.loot = self.loss = self.prize = self.danger = 0.0
        self.all_loot = self.all_loss = 0.0


class Threats:
    """The ways of landing are `now`, in a turn still to come this cycle; by a `chain` that
    stands; by a chain that is `near` completion; and by `flight` with the Pegasus.
    """

    def __init__(self, holdings: Holdings, philosophers: int, missing: int) -> None:
        self.holdings = holdings
        self.philosophers = philosophers
        self.missing = missing
        """The metropolises that it still needs."""
        self.fleets = self.waters = self.trade_routes = 0
        self.gods: list[God] = []
        """The great gods of its turns to come in this cycle."""
        self.founds_now = self.prospers_now = False
        self.forbidden: Collection[int] = ()
        """The rivals' last islands, on which it may not land."""
        self.now = Landings()
        self.chain = Landings()
        self.near = Landings()
        self.flight = Landings()

    def founding_price(self, god: God) -> int | None:
        """The gold with which the god's own favours would give the seat a metropolis."""
        holdings = self.holdings
        if not holdings.has_site:
            return None
        short = PHILOSOPHERS_NEEDED - self.philosophers
        if god == "athena" and short == 1:
            return 0
        if holdings.room and holdings.kinds | KIND[FAVOURS[god].building] == ALL_KINDS:
            return BUILDING_PRICE
        return FAVOURS[god].prices[1] if god == "athena" and short == 2 else None

    def founding_creatures(self) -> list[Creature]:
        holdings = self.holdings
        found: list[Creature] = []
        if holdings.has_site and self.philosophers == PHILOSOPHERS_NEEDED - 1:
            found.append("satyr")
        if holdings.has_site and holdings.variety == 3 and holdings.buildings > 3:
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


def find_threats(position: Position, gold: Mapping[int, int]) -> list[Threats]:
    players = len(position.players)
    bitboard = BITBOARDS[players]
    land = summarise_land(position)
    goal = position.goal
    seats = [
        Threats(holdings, position.players[seat].philosophers, goal - holdings.metropolises)
        for seat, holdings in enumerate(land.holdings)
    ]
    taken = 0
    for space, fleets in position.fleets.items():
        bit = bitboard.bits[space]
        taken |= bit
        seats[fleets.seat].waters |= bit
        seats[fleets.seat].fleets += fleets.count
    for space in closed_waters(position):
        taken |= bitboard.bits[space]
    for turn in position.queue:
        if turn.god != "apollo":
            seats[turn.seat].gods.append(turn.god)
        elif turn.seat == position.apollo[0]:
            seats[turn.seat].prospers_now = True
    last_islands = [it.islands[0] for it in land.holdings if len(it.islands) == 1]
    for seat, own in enumerate(seats):
        if own.holdings.islands:
            if last_islands:
                own.forbidden = [
                    at for at in last_islands if not may_land(position, seat, bitboard.names[at])
                ]
            own.trade_routes = (own.waters & bitboard.trade_routes).bit_count()
            _by_sea(land, seats, own, taken & ~own.waters, gold[seat])
            _by_air(position, land, seats, seat, gold[seat])
            if own.gods:
                own.founds_now = _founds_now(position, own, seat, gold[seat])
    return seats


def _by_sea(land: LandSummary, seats: list[Threats], own: Threats, blocked: int, gold: int) -> None:
    holdings, summaries = own.holdings, land.summaries
    reserve = MAX_PIECES - holdings.troops
    usual = min(reserve, _USUAL_RECRUITS)
    marching = gold > 0 and "ares" in own.gods
    for homes, targets in chains(len(seats), holdings.islands, own.waters)[0]:
        troops = 0
        for at in homes:
            if at != land.medusa:
                troops += summaries[at].troops
        if homes == (land.medusa,):
            continue
        for at in targets:
            _march(seats, own, summaries[at], troops + usual, _CHAIN)
            if marching:
                force = troops + min(reserve, troops_for(gold - 1))
                _march(seats, own, summaries[at], force, _NOW)
    for at, gap in nearby(len(seats), holdings.islands, own.waters, blocked):
        _land(seats, own, summaries[at], holdings.army + usual, _BY_GAP[gap], _NEAR)


def _by_air(
    position: Position, land: LandSummary, seats: list[Threats], seat: int, gold: int
) -> None:
    own = seats[seat]
    holdings = own.holdings
    now = 0
    if own.gods:
        left = gold - _price(position, seat, "pegasus")
        if left >= 0:
            recruits = troops_for(left) if "ares" in own.gods else 0
            now = holdings.army + min(MAX_PIECES - holdings.troops, recruits)
    for summary in land.summaries:
        if summary.owner != seat and summary.at != land.chiron:
            if summary.metropolis or holdings.kinds | summary.kinds == ALL_KINDS:
                _land(seats, own, summary, holdings.army, 1.0, _FLIGHT)
            if now:
                _land(seats, own, summary, now, 1.0, _NOW)


_NOW, _CHAIN, _NEAR, _FLIGHT = range(4)


def _landings(own: Threats, way: int) -> Landings:
    if way == _NEAR:
        return own.near
    return own.chain if way == _CHAIN else own.now if way == _NOW else own.flight


def _march(
    seats: list[Threats], own: Threats, summary: IslandSummary, force: int, way: int
) -> None:
    loot = _land(seats, own, summary, force, 1.0, way)
    _landings(own, way).all_loot += loot
    if summary.owner >= 0:
        _landings(seats[summary.owner], way).all_loss += loot


def _land(
    seats: list[Threats], own: Threats, summary: IslandSummary, force: int, share: float, way: int
) -> float:
    """Note a landing for both sides, if it is the best or worst so far. Returns its loot."""
    if summary.at in own.forbidden:
        return 0.0
    chance = summary.falls[force] * share
    loot = chance * summary.worth
    prize = summary.metropolis or own.holdings.kinds | summary.kinds == ALL_KINDS
    if summary.owner >= 0:
        victim = seats[summary.owner]
        landings = _landings(victim, way)
        if loot > landings.loss:
            landings.loss = loot
        if summary.metropolis and chance > landings.danger:
            landings.danger = chance
    landings = _landings(own, way)
    if loot > landings.loot:
        landings.loot = loot
    if prize and chance > landings.prize:
        landings.prize = chance
    return loot


def _price(position: Position, seat: int, creature: Creature) -> int:
    """More than anyone has, if the creature is not on offer."""
    card = card_for(position, creature)
    return creature_price(position, seat, card) if card else 10**6


def _founds_now(position: Position, own: Threats, seat: int, gold: int) -> bool:
    for god in own.gods:
        price = own.founding_price(god)
        if price is not None and price <= gold:
            return True
    return any(_price(position, seat, it) <= gold for it in own.founding_creatures())
