"""What each seat has ashore, summed up once for all the positions that share those islands."""

from functools import lru_cache

from cyclades_server.bots.chart import CHARTS
from cyclades_server.bots.combat import odds
from cyclades_server.engine import BOARDS, Position
from cyclades_server.engine.position import Land
from cyclades_server.engine.terms import BUILDINGS, MAX_PIECES, Building

KIND: dict[Building, int] = {building: 1 << at for at, building in enumerate(BUILDINGS)}
ALL_KINDS = sum(KIND.values())
_RAIDERS = 3
"""The size of a landing that could come from anywhere, given a few cycles."""


class Isle:
    """One island. `worth` is roughly in gold, and leaves out a metropolis."""

    def __init__(self, players: int, at: int, land: Land, minotaur: bool) -> None:
        printed = BOARDS[players].islands[CHARTS[players].names[at]]
        buildings = [building for building in land.plots if building]
        self.at = at
        self.owner = -1 if land.owner is None else land.owner
        self.troops = land.troops
        self.metropolis = land.metropolis
        self.income = printed.prosperity + land.prosperity
        self.buildings = len(buildings)
        self.kinds = sum({KIND[building] for building in buildings})
        self.pairs = sum({KIND[it] for it in buildings if buildings.count(it) > 1})
        self.ports = buildings.count("port")
        self.temples = buildings.count("temple")
        self.on_site = printed.site - land.plots[: printed.site].count(None)
        self.room = land.plots[printed.site if land.metropolis else 0 :].count(None)
        self.worth = 2.0 + 2.5 * self.income + 3.0 * self.buildings + 0.4 * self.room
        walls = buildings.count("fortress") + land.metropolis
        self.falls = [odds(count, land.troops, walls, minotaur) for count in range(MAX_PIECES + 1)]
        """The chance that it falls to each number of attackers."""


class Realm:
    """One seat's islands together. `army` is its largest stack of troops that is free to leave."""

    def __init__(self, isles: tuple[Isle, ...], petrified: int) -> None:
        self.islands = tuple([isle.at for isle in isles])
        self.income = self.troops = self.army = self.metropolises = 0
        self.kinds = self.buildings = self.ports = self.temples = self.on_site = self.room = 0
        self.thin = self.thin_metropolis = 0.0
        pairs = 0
        for isle in isles:
            pairs |= isle.pairs | self.kinds & isle.kinds
            self.income += isle.income
            self.troops += isle.troops
            self.kinds |= isle.kinds
            self.buildings += isle.buildings
            self.ports += isle.ports
            self.temples += isle.temples
            self.on_site += isle.on_site
            self.room += isle.room
            self.thin += isle.worth * isle.falls[_RAIDERS]
            if isle.metropolis:
                self.metropolises += 1
                self.thin_metropolis += (isle.falls[_RAIDERS] + isle.falls[_RAIDERS + 2]) / 2
            if isle.troops > self.army and isle.at != petrified:
                self.army = isle.troops
        if self.kinds == ALL_KINDS:
            # Only an imagined conquest leaves a full set standing.
            self.metropolises += 1
            self.kinds = 0
        self.variety = self.kinds.bit_count()
        self.pairs = pairs.bit_count()
        """The kinds of building of which it has more than one."""
        self.has_site = self.metropolises < len(isles)


class Ashore:
    """`petrified` and `sheltered` are the islands of Medusa and Chiron, or -1."""

    def __init__(
        self, players: int, lands: tuple[Land, ...], guarded: int, petrified: int, sheltered: int
    ) -> None:
        self.isles = [_isle(players, at, land, at == guarded) for at, land in enumerate(lands)]
        owned: list[list[Isle]] = [[] for _ in range(players + 1)]
        for isle in self.isles:
            owned[isle.owner].append(isle)
        self.realms = [_realm(tuple(isles), petrified) for isles in owned[:players]]
        self.petrified = petrified
        self.sheltered = sheltered


_isle = lru_cache(maxsize=8192)(Isle)
_realm = lru_cache(maxsize=4096)(Realm)
_ashore = lru_cache(maxsize=1024)(Ashore)


def ashore(position: Position) -> Ashore:
    players = len(position.players)
    names = CHARTS[players].names
    lands = tuple(map(position.islands.__getitem__, names))
    if not position.figures:
        return _ashore(players, lands, -1, -1, -1)
    at = {creature: names.index(it.island) for creature, it in position.figures.items()}
    return _ashore(
        players, lands, at.get("minotaur", -1), at.get("medusa", -1), at.get("chiron", -1)
    )
