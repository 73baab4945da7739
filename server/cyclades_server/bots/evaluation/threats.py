"""What each seat could take, found or lose: in this cycle, in the next, or with more fleets."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec import Struct, field

from cyclades_server.bots.evaluation.bitboard import chains, nearby
from cyclades_server.bots.evaluation.holdings import (
    ALL_KINDS,
    KIND,
    Holdings,
    IslandSummary,
    LandSummary,
    summarise_land,
)
from cyclades_server.bots.tactics import Tactics, tactics_of
from cyclades_server.engine import Position, closed_waters, creature_price, god_rules
from cyclades_server.engine.rules.conquest import may_land
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    FAVOURS,
    MAX_PIECES,
    PHILOSOPHERS_NEEDED,
    CreatureName,
    GodName,
)

_USUAL_RECRUITS = 2
_ONE_FLEET_SHORT = 0.7
"""How much an island counts when the chain to it lacks a fleet."""


class LandingOdds(Struct, gc=False):
    """One seat's chances and dangers by one way of landing.

    `loot` and `loss` are an island's worth times the odds. `prize` is the odds of a landing that
    gives the seat a metropolis, and `danger` of one that takes one from it. These go
    by the best or worst landing, while `all_loot` and `all_loss` add up every march.
    """

    loot: float = 0.0
    loss: float = 0.0
    prize: float = 0.0
    danger: float = 0.0
    all_loot: float = 0.0
    all_loss: float = 0.0


class Threats(Struct, gc=False):
    """The ways of landing are `now`, in a turn still to come this cycle; by a `chain` that
    stands; by a chain that is `near` completion; and by `flight` with the Pegasus.
    """

    holdings: Holdings
    philosophers: int
    missing: int
    """The metropolises that it still needs."""
    fleets: int = 0
    waters: int = 0
    trade_routes: int = 0
    gods: tuple[GodName, ...] = ()
    """The great gods of its turns to come in this cycle."""
    founds_now: bool = False
    prospers_now: bool = False
    forbidden: Collection[int] = ()
    """The rivals' last islands, on which it may not land."""
    now: LandingOdds = field(default_factory=LandingOdds)
    chain: LandingOdds = field(default_factory=LandingOdds)
    near: LandingOdds = field(default_factory=LandingOdds)
    flight: LandingOdds = field(default_factory=LandingOdds)

    def founding_price(self, god: GodName) -> int | None:
        """The gold with which the god's own favours would give the seat a metropolis."""
        holdings = self.holdings
        if not holdings.has_site:
            return None
        short = PHILOSOPHERS_NEEDED - self.philosophers
        if god == "athena" and short == 1:
            return 0
        building = god_rules(god).building
        if building and holdings.room and holdings.kinds | KIND[building] == ALL_KINDS:
            return BUILDING_PRICE
        return FAVOURS[god].prices[1] if god == "athena" and short == 2 else None

    def founding_creatures(self) -> list[CreatureName]:
        holdings = self.holdings
        found: list[CreatureName] = []
        if holdings.has_site and self.philosophers == PHILOSOPHERS_NEEDED - 1:
            found.append("satyr")
        if holdings.has_site and holdings.variety == 3 and holdings.buildings > 3:
            found.append("cyclops")
        return found


class ThreatTactics(Tactics):
    """A module's own ways of landing."""

    def landings(
        self, land: LandSummary, own: Threats, blocked: int, gold: int
    ) -> Iterable[tuple[Sequence[int], int]]:
        """The islands that a turn to come under its god could land on, each with its force."""
        return ()


def troops_for(gold: int, god: GodName = "ares") -> int:
    """How many troops the god recruits for this gold."""
    count = 0
    for price in god_rules(god).prices:
        gold -= price
        count += gold >= 0
    return count


def card_for(position: Position, creature: CreatureName) -> CreatureName | None:
    """The card on the track that would play this creature: itself, or the Chimera."""
    if creature in position.track:
        return creature
    return "chimera" if "chimera" in position.track and creature in position.discard else None


def likelihood(position: Position, creature: CreatureName) -> float:
    """Roughly the chance that the creature can be bought in the next cycle."""
    staying = position.track[:-1]
    if creature in staying:
        return 1.0
    if creature in position.deck:
        return min(0.8, 2 / len(position.deck))
    return 1.0 if "chimera" in staying else 0.08


def find_threats(
    position: Position, gold: Mapping[int, int], land: LandSummary | None = None
) -> list[Threats]:
    land = land or summarise_land(position)
    bitboard = land.bitboard
    bits = bitboard.bits
    goal = position.goal
    seats = [
        Threats(holdings, player.philosophers, goal - holdings.metropolises)
        for player, holdings in zip(position.players, land.holdings, strict=True)
    ]
    taken = 0
    for space, fleets in position.fleets.items():
        bit, own = bits[space], seats[fleets.seat]
        taken |= bit
        own.waters |= bit
        own.fleets += fleets.count
    for space in closed_waters(position):
        taken |= bits[space]
    for turn in position.queue:
        if turn.god != "apollo":
            seats[turn.seat].gods += (turn.god,)
        elif turn.seat == position.apollo[0]:
            seats[turn.seat].prospers_now = True
    for seat, own in enumerate(seats):
        if own.holdings.islands:
            if land.last_islands:
                own.forbidden = _forbidden(position, land, seat)
            own.trade_routes = (own.waters & bitboard.trade_routes).bit_count()
            _by_sea(land, seats, own, taken & ~own.waters, gold[seat])
            _by_air(position, land, seats, seat, gold[seat])
            if own.gods:
                own.founds_now = _founds_now(position, own, seat, gold[seat])
                for it in tactics_of(ThreatTactics, position):
                    for targets, force in it.landings(land, own, taken & ~own.waters, gold[seat]):
                        _land(seats, own, land.summaries, targets, force, _NOW, marching=True)
    return seats


def _forbidden(position: Position, land: LandSummary, seat: int) -> list[int]:
    """The engine is asked only about an island that could give a metropolis at all."""
    names, kinds = land.bitboard.names, land.holdings[seat].standing_kinds
    return [
        it.at
        for it in land.last_islands
        if it.owner != seat
        and not (
            (it.metropolis or kinds | it.kinds == ALL_KINDS)
            and may_land(position, seat, names[it.at])
        )
    ]


def _by_sea(land: LandSummary, seats: list[Threats], own: Threats, blocked: int, gold: int) -> None:
    holdings, summaries = own.holdings, land.summaries
    reserve = MAX_PIECES - holdings.troops
    usual = reserve if reserve < _USUAL_RECRUITS else _USUAL_RECRUITS
    for homes, targets in chains(land.bitboard, holdings.islands, own.waters)[0]:
        troops = 0
        for at in homes:
            if at != land.medusa:
                troops += summaries[at].troops
        if homes != (land.medusa,):
            _land(seats, own, summaries, targets, troops + usual, _CHAIN, marching=True)
            if gold > 0 and "ares" in own.gods:
                force = troops + min(reserve, troops_for(gold - 1))
                _land(seats, own, summaries, targets, force, _NOW, marching=True)
    joined, one_short = nearby(land.bitboard, holdings.islands, own.waters, blocked)
    if joined:
        _land(seats, own, summaries, joined, holdings.army + usual, _NEAR)
    if one_short:
        _land(seats, own, summaries, one_short, holdings.army + usual, _NEAR, _ONE_FLEET_SHORT)


def _by_air(
    position: Position, land: LandSummary, seats: list[Threats], seat: int, gold: int
) -> None:
    own = seats[seat]
    holdings = own.holdings
    if prizes := land.prizes_by_air[seat]:
        _land(seats, own, land.summaries, prizes, holdings.army, _FLIGHT)
    if own.gods and (left := gold - _price(position, seat, "pegasus")) >= 0:
        recruits = troops_for(left) if "ares" in own.gods else 0
        if force := holdings.army + min(MAX_PIECES - holdings.troops, recruits):
            targets = [it.at for it in land.summaries if it.owner != seat and it.at != land.chiron]
            _land(seats, own, land.summaries, targets, force, _NOW)


_NOW, _CHAIN, _NEAR, _FLIGHT = map(attrgetter, ("now", "chain", "near", "flight"))


def _land(
    seats: list[Threats],
    own: Threats,
    summaries: list[IslandSummary],
    targets: Iterable[int],
    force: int,
    way: Callable[[Threats], LandingOdds],
    share: float = 1.0,
    marching: bool = False,
) -> None:
    """Note each landing for both sides, if it is the best or worst so far."""
    mine, kinds, forbidden = way(own), own.holdings.kinds, own.forbidden
    for at in targets:
        summary = summaries[at]
        chance = summary.falls[force] * share
        if not chance or at in forbidden:
            continue
        loot = chance * summary.worth
        if summary.owner >= 0:
            theirs = way(seats[summary.owner])
            if loot > theirs.loss:
                theirs.loss = loot
            if summary.metropolis and chance > theirs.danger:
                theirs.danger = chance
            if marching:
                theirs.all_loss += loot
        if loot > mine.loot:
            mine.loot = loot
        if chance > mine.prize and (summary.metropolis or kinds | summary.kinds == ALL_KINDS):
            mine.prize = chance
        if marching:
            mine.all_loot += loot


def _price(position: Position, seat: int, creature: CreatureName) -> int:
    """More than anyone has, if the creature is not on offer."""
    card = card_for(position, creature)
    return creature_price(position, seat, card) if card else 10**6


def _founds_now(position: Position, own: Threats, seat: int, gold: int) -> bool:
    for god in own.gods:
        price = own.founding_price(god)
        if price is not None and price <= gold:
            return True
    return any(_price(position, seat, it) <= gold for it in own.founding_creatures())
