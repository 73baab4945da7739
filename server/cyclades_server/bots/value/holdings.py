"""What each seat has on land, summed up once for all the positions that share those islands."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, repeat

from cyclades_server.bots.battles import odds
from cyclades_server.bots.value.bitboard import Bitboard, bitboard_for, forget_with_boards
from cyclades_server.engine import Position
from cyclades_server.engine.position import Land
from cyclades_server.engine.rules.battles import land_defence
from cyclades_server.engine.terms import BUILDINGS, MAX_PIECES, Building

KIND: dict[Building, int] = {building: 1 << at for at, building in enumerate(BUILDINGS)}
ALL_KINDS = sum(KIND.values())
_RAIDERS = 3
"""The size of a landing that could come from anywhere, given a few cycles."""


def packed(numbers: Iterable[float]) -> bytes:
    """A part of a row. Parts are kept as bytes, since joining those costs next to nothing."""
    return array("f", numbers).tobytes()


class IslandSummary:
    """One island. `worth` is roughly in gold, and leaves out a metropolis."""

    def __init__(self, bitboard: Bitboard, at: int, land: Land, marks: str) -> None:
        """`marks` has a letter if it is guarded, held or shielded, or its site is covered."""
        printed = bitboard.islands[at]
        self.at = at
        self.owner = -1 if land.owner is None else land.owner
        self.troops = land.troops
        self.marchers = 0 if "h" in marks else land.troops
        self.metropolis = land.metropolis
        self.income = printed.prosperity + land.prosperity
        self.buildings = [building for building in land.plots if building]
        self.on_site = printed.site - land.plots[: printed.site].count(None)
        self.room = land.plots[printed.site if land.metropolis or "c" in marks else 0 :].count(None)
        self.worth = 2.0 + 2.5 * self.income + 3.0 * len(self.buildings) + 0.4 * self.room
        held = land_defence(land, "g" in marks)
        self.falls = [odds(n, held.units, held.bonus, held.minotaur) for n in range(MAX_PIECES + 1)]
        """The chance that it falls to each number of attackers."""
        self.thin = [odds(n, held.units, held.bonus, False) for n in (_RAIDERS, _RAIDERS + 2)]
        kinds = sum({KIND[building] for building in self.buildings})
        facts = self.owner, land.metropolis, kinds, "s" in marks, 1 + min(self.income, 8)
        self.row = packed([*facts, len(self.buildings), *self.falls])


class Holdings:
    """One seat's islands together. `army` is its largest stack of troops that is free to leave."""

    def __init__(self, summaries: tuple[IslandSummary, ...]) -> None:
        self.summaries = summaries
        self.islands = tuple([summary.at for summary in summaries])
        self.buildings: list[Building] = []
        self.income = self.troops = self.army = self.metropolises = 0
        self.on_site = self.room = self.empty = 0
        self.thin = self.thin_metropolis = self.thinnest_metropolis = 0.0
        for summary in summaries:
            self.buildings += summary.buildings
            self.income += summary.income
            self.troops += summary.troops
            self.empty += not summary.troops
            self.on_site += summary.on_site
            self.room += summary.room
            self.thin += summary.worth * summary.thin[0]
            if summary.marchers > self.army:
                self.army = summary.marchers
            if summary.metropolis:
                self.metropolises += 1
                self.thin_metropolis += summary.thin[1]
                self.thinnest_metropolis = max(self.thinnest_metropolis, summary.thin[0])
        self.kinds = sum({KIND[building] for building in self.buildings})


class LandSummary:
    """All the islands, and each seat's holdings."""

    def __init__(self, bitboard: Bitboard, lands: tuple[Land, ...], marks: tuple[str, ...]) -> None:
        self.bitboard = bitboard
        self.summaries = list(
            map(_island_summary, repeat(bitboard), count(), lands, marks or repeat(""))
        )
        owned: list[list[IslandSummary]] = [[] for _ in range(bitboard.players + 1)]
        for summary in self.summaries:
            owned[summary.owner].append(summary)
        self.holdings = [_holdings(tuple(summaries)) for summaries in owned[:-1]]
        self.row = b"".join([summary.row for summary in self.summaries])


_island_summary = lru_cache(maxsize=8192)(IslandSummary)
_holdings = lru_cache(maxsize=4096)(Holdings)
_land_summary = lru_cache(maxsize=1024)(LandSummary)
forget_with_boards(_island_summary.cache_clear, _land_summary.cache_clear)


def summarise_land(position: Position) -> LandSummary:
    bitboard, marks = bitboard_for(position.board), {}
    if position.figures or position.modules:
        rules = position.rules
        hooks = rules.guarded_islands, rules.held_islands, rules.shielded_islands
        marks = dict.fromkeys(rules.covered_sites(position), "c")
        for mark, hook in zip("ghs", hooks, strict=True):
            for island in hook(position):
                marks[island] = marks.get(island, "") + mark
    marked = tuple([marks.get(name, "") for name in bitboard.names]) if marks else ()
    return _land_summary(bitboard, tuple(map(position.islands.__getitem__, bitboard.names)), marked)
