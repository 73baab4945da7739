"""What each seat has on land, summed up once for all the positions that share those islands."""

from functools import lru_cache
from itertools import count, repeat

from cyclades_server.bots.evaluation.battles import odds
from cyclades_server.bots.evaluation.bitboard import Bitboard, bitboard_for, forget_with_boards
from cyclades_server.engine import Position
from cyclades_server.engine.position import Land
from cyclades_server.engine.rules.battles import land_defence
from cyclades_server.engine.terms import BUILDINGS, MAX_PIECES, Building

KIND: dict[Building, int] = {building: 1 << at for at, building in enumerate(BUILDINGS)}
ALL_KINDS = sum(KIND.values())
_RAIDERS = 3
"""The size of a landing that could come from anywhere, given a few cycles."""


class IslandSummary:
    """One island. `worth` is roughly in gold, and leaves out a metropolis."""

    def __init__(
        self, bitboard: Bitboard, at: int, land: Land, minotaur: bool, covered: bool
    ) -> None:
        printed = bitboard.islands[at]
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
        self.room = land.plots[printed.site if land.metropolis or covered else 0 :].count(None)
        self.worth = 2.0 + 2.5 * self.income + 3.0 * self.buildings + 0.4 * self.room
        held = land_defence(land, minotaur)
        self.falls = [odds(it, held.units, held.bonus, minotaur) for it in range(MAX_PIECES + 1)]
        """The chance that it falls to each number of attackers."""


class Holdings:
    """One seat's islands together. `army` is its largest stack of troops that is free to leave."""

    def __init__(self, summaries: tuple[IslandSummary, ...], medusa: int) -> None:
        self.islands = tuple([summary.at for summary in summaries])
        self.income = self.troops = self.army = self.metropolises = 0
        self.kinds = self.buildings = self.ports = self.temples = self.on_site = self.room = 0
        self.thin = self.thin_metropolis = 0.0
        pairs = 0
        for summary in summaries:
            pairs |= summary.pairs | self.kinds & summary.kinds
            self.income += summary.income
            self.troops += summary.troops
            self.kinds |= summary.kinds
            self.buildings += summary.buildings
            self.ports += summary.ports
            self.temples += summary.temples
            self.on_site += summary.on_site
            self.room += summary.room
            self.thin += summary.worth * summary.falls[_RAIDERS]
            if summary.metropolis:
                self.metropolises += 1
                self.thin_metropolis += (summary.falls[_RAIDERS] + summary.falls[_RAIDERS + 2]) / 2
            if summary.troops > self.army and summary.at != medusa:
                self.army = summary.troops
        self.standing_kinds = self.kinds
        if self.kinds == ALL_KINDS:
            # Only a simulated conquest leaves a full set standing.
            self.metropolises += 1
            self.kinds = 0
        self.variety = self.kinds.bit_count()
        self.pairs = pairs.bit_count()
        """The kinds of building of which it has more than one."""
        self.has_site = self.metropolises < len(summaries)


class LandSummary:
    """All the islands, and each seat's holdings.

    `medusa` and `chiron` are the islands of Medusa and Chiron, or -1.

    `covered` has the names of those whose sites a module has taken up.
    """

    def __init__(
        self,
        bitboard: Bitboard,
        lands: tuple[Land, ...],
        minotaur: int,
        medusa: int,
        chiron: int,
        covered: tuple[str, ...],
    ) -> None:
        players = bitboard.players
        guarded = [at == minotaur for at in range(len(lands))]
        taken = map(covered.__contains__, bitboard.names) if covered else repeat(False)
        self.summaries = list(
            map(_island_summary, repeat(bitboard), count(), lands, guarded, taken)
        )
        owned: list[list[IslandSummary]] = [[] for _ in range(players + 1)]
        for summary in self.summaries:
            owned[summary.owner].append(summary)
        self.holdings = [_holdings(tuple(summaries), medusa) for summaries in owned[:players]]
        self.bitboard = bitboard
        self.medusa = medusa
        self.chiron = chiron
        self.last_islands = [it[0] for it in owned[:players] if len(it) == 1]
        built = [it for it in self.summaries if (it.metropolis or it.kinds) and it.at != chiron]
        self.prizes_by_air = [
            [
                it.at
                for it in built
                if it.owner != seat and (it.metropolis or own.kinds | it.kinds == ALL_KINDS)
            ]
            for seat, own in enumerate(self.holdings)
        ]
        """For each seat, the islands open to the Pegasus that would give it a metropolis."""


_island_summary = lru_cache(maxsize=8192)(IslandSummary)
_holdings = lru_cache(maxsize=4096)(Holdings)
_land_summary = lru_cache(maxsize=1024)(LandSummary)
forget_with_boards(_island_summary.cache_clear, _land_summary.cache_clear)


def summarise_land(position: Position) -> LandSummary:
    bitboard = bitboard_for(position.board)
    names = bitboard.names
    lands = tuple(map(position.islands.__getitem__, names))
    covered = position.rules.covered_sites(position) if position.modules else ()
    if not position.figures:
        return _land_summary(bitboard, lands, -1, -1, -1, covered)
    at = {creature: names.index(it.island) for creature, it in position.figures.items()}
    return _land_summary(
        bitboard, lands, at.get("minotaur", -1), at.get("medusa", -1), at.get("chiron", -1), covered
    )
