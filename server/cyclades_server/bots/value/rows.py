"""A position as one row of numbers: its islands, its table, and then each seat.

Each part is a dict, whose names are those of the network's inputs unless they begin with _. A
move changes few parts, so each is remembered by what it depends on.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cyclades_server.bots.tactics import settled, tactics_for
from cyclades_server.bots.value.bitboard import Waters, forget_with_boards, waters
from cyclades_server.bots.value.holdings import KIND, Holdings, packed, summarise_land
from cyclades_server.bots.value.prospects import (
    NO_FORCE,
    Deal,
    Names,
    Standing,
    eased,
    next_cycle,
    this_cycle,
)
from cyclades_server.engine import Game, Options, Position, gods_due_next
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.position import Player
from cyclades_server.engine.terms import APOLLO_GOLD, APOLLO_GOLD_WITH_ONE_ISLAND, MAX_PIECES

_USUAL_RECRUITS = 2
_MODULE_NUMBERS = ("unrest", "tribute")


def _held(own: Holdings, player: Player, fleets: int, routes: int, goal: int) -> dict[str, float]:
    missing, buildings, count = goal - own.metropolises, own.buildings, len(own.islands)
    variety, philosophers, last = own.kinds.bit_count(), player.philosophers, missing == 1
    return {
        "out": player.out,
        "_kinds": own.kinds,
        "_army": own.army,
        "_usual": min(_USUAL_RECRUITS, max(0, MAX_PIECES - own.troops)),
        "metropolises": own.metropolises,
        "past the goal": missing < 0,
        "at the goal": missing <= 0,
        "one short": last,
        "two short": missing == 2,
        "islands": eased(count, 3),
        "one island": count == 1,
        "no site": count == own.metropolises,
        "short of sites": count < goal,
        "1 philosopher": philosophers > 0,
        "2 philosophers": philosophers > 1,
        "3 philosophers": philosophers > 2,
        "1 kind": variety > 0,
        "2 kinds": variety > 1,
        "3 kinds": variety > 2,
        "last philosophers": last * philosophers / 3,
        "last kinds": last * variety / 3,
        "both ways": philosophers * variety / 9,
        "port": bool(own.kinds & KIND["port"]),
        "fortress": bool(own.kinds & KIND["fortress"]),
        "temple": bool(own.kinds & KIND["temple"]),
        "university": bool(own.kinds & KIND["university"]),
        "spare buildings": eased(len(buildings) - variety, 2),
        "discounts": min(3, buildings.count("temple") + own.metropolises) / 3,
        "on sites": eased(own.on_site, 3),
        "room": eased(own.room, 3),
        "cramped": max(0, 4 - variety - own.room) / 2,
        "income": 2 * eased(own.income + routes, 15),
        "first income": eased(own.income + routes, 3),
        "trade routes": eased(routes, 2),
        "priests": eased(player.priests, 4),
        "troops": own.troops / MAX_PIECES,
        "first troops": eased(own.troops, 1),
        "army": own.army / MAX_PIECES,
        "empty islands": eased(own.empty, 2),
        "fleets": fleets / MAX_PIECES,
        "first fleets": eased(fleets, 1),
        "thin": eased(own.thin, 20),
        "thin metropolises": own.thin_metropolis,
        "thinnest metropolis": own.thinnest_metropolis,
    }


@lru_cache(maxsize=8192)
def _holding(
    own: Holdings, player: Player, fleets: int, routes: int, goal: int, more: int
) -> tuple[bytes, Standing]:
    """`more` is what the modules add to its next income."""
    standing = Standing(
        own.metropolises < len(own.islands),
        own.room > 0,
        own.kinds,
        min(4, len(own.buildings)),
        player.philosophers,
        player.priests,
        own.army,
        max(0, MAX_PIECES - own.troops),
        own.buildings.count("temple") + own.metropolises,
        max(0, own.income + routes + more),
        player.priests + fleets // 2,
    )
    return packed(_held(own, player, fleets, routes, goal).values()), standing


def _at_sea(own: Waters, blocked: int) -> dict[str, float]:
    shores = own.shores.bit_count() or 1
    return {
        "spaces": own.fleets.bit_count() / MAX_PIECES,
        "linked": own.linked.bit_count() / MAX_PIECES,
        "screened": (own.fleets & own.shores).bit_count() / shores,
        "besieged": (blocked & own.shores).bit_count() / shores,
        "routes at hand": eased(
            (own.bitboard.trade_routes & own.sight & ~blocked & ~own.fleets).bit_count(), 1
        ),
    }


@lru_cache(maxsize=8192)
def _seaways(own: Waters, blocked: int) -> bytes:
    return packed([*_at_sea(own, blocked).values(), *own.gaps(blocked)])


@lru_cache(maxsize=8192)
def _chained(own: Holdings, sea: Waters) -> bytes:
    """For each island, the troops that a chain could bring to it."""
    forces = [NO_FORCE] * len(sea.bitboard.names)
    for homes, targets in sea.chains:
        troops = sum([home.marchers for home in own.summaries if home.at in homes])
        for at in targets:
            forces[at] = max(forces[at], troops)
    return packed(forces)


def _in_order(waits: int, bids: float, prospers: bool, wins: float) -> dict[str, float]:
    """It `waits` for so many great gods' turns, and `bids` from first, 0, to last, 1."""
    return {
        "moves next": waits == 0,
        "first pick": 1 / (1 + waits) if waits >= 0 else 0.0,
        "bids late": bids,
        "bids last": bids == 1,
        "prospers": prospers,
        "_wins": wins,
    }


def _table(deal: Deal, cycle: int, goal: int, to_come: int) -> dict[str, float]:
    return deal.numbers | {
        "placing": cycle == 0,
        "cycle": eased(cycle, 6),
        "goal": goal - 2,
        "turns to come": to_come / 3,
        "last turn done": not to_come,
    }


_deal = lru_cache(maxsize=512)(Deal)
_ordering = lru_cache(maxsize=1024)(lambda *order: packed(_in_order(*order).values()))
_tabled = lru_cache(maxsize=1024)(lambda *table: packed(_table(*table).values()))
_now = lru_cache(maxsize=8192)(lambda *means: packed(this_cycle(*means).values()))
_next = lru_cache(maxsize=8192)(lambda *means: packed(next_cycle(*means).values()))
_NO_MODULES = packed([0.0] * len(_MODULE_NUMBERS))
forget_with_boards(_seaways.cache_clear, _chained.cache_clear)


class Survey:
    """A position apart from its gold and its turns, so that an auction can try many of those."""

    def __init__(self, position: Position) -> None:
        players = len(position.players)
        more, modules = [0] * players, [_NO_MODULES] * players
        if position.options.modules:
            position = settled(position)
            numbers = [dict.fromkeys(_MODULE_NUMBERS, 0.0) for _ in more]
            for tactics in tactics_for(position):
                tactics.survey(position, more, numbers)
            modules = [packed(own.values()) for own in numbers]
        self.position, self.goal = position, position.goal
        self.land = land = summarise_land(position)
        bitboard = land.bitboard
        bits, spaces, fleets, taken = bitboard.bits, [0] * players, [0] * players, 0
        for space, stack in position.fleets.items():
            spaces[stack.seat] |= bits[space]
            fleets[stack.seat] += stack.count
            taken |= bits[space]
        if position.kraken or position.figures:
            taken |= bitboard.mask(position.rules.closed_waters(position))
        cards = tuple(position.track), tuple(position.deck), tuple(position.discard)
        self.deal = _deal(*cards, tuple(gods_due_next(position)), players)
        self.seats: list[tuple[bytes, Standing]] = []
        for seat, own in enumerate(land.holdings):
            sea = waters(bitboard, own.islands, spaces[seat])
            routes = (sea.fleets & bitboard.trade_routes).bit_count()
            held, standing = _holding(
                own, position.players[seat], fleets[seat], routes, self.goal, more[seat]
            )
            seaways = _seaways(sea, taken & sea.sight & ~sea.fleets)
            self.seats.append((held + modules[seat] + seaways + _chained(own, sea), standing))

    def row(
        self,
        gold: Mapping[int, int],
        turns: Sequence[Turn],
        bidding: Sequence[float],
        wins: Mapping[int, float] = {},
        waited: int = 0,
    ) -> bytes:
        """With these turns to come, after `waited` others.

        `bidding` has each seat's place in the next order, from 0 to 1, and `wins` its chance to
        win in such a turn where a search has found one.
        """
        players, deal, apollo = len(self.seats), self.deal, self.position.apollo
        gods: list[Names] = [()] * players
        waits, purses, prospers, to_come = [-1] * players, [*gold.values()], -1, 0
        for turn in turns:
            seat = turn.seat
            if turn.god != "apollo":
                waits[seat] = waits[seat] if gods[seat] else waited + to_come
                gods[seat] += (turn.god,)
                to_come += 1
                continue
            alone = len(self.land.holdings[seat].islands) == 1
            purses[seat] += APOLLO_GOLD_WITH_ONE_ISLAND if alone else APOLLO_GOLD
            if prospers < 0 and not waited and len(turns) - to_come >= len(apollo):
                prospers = seat
        parts = [self.land.row, _tabled(deal, self.position.cycle, self.goal, to_come)]
        for seat, (held, standing) in enumerate(self.seats):
            parts += (
                _now(standing, deal, gods[seat], gold[seat]) if gods[seat] else _IDLE,
                _next(standing, deal, purses[seat]),
                _ordering(waits[seat], bidding[seat], seat == prospers, wins.get(seat, 0.0)),
                held,
            )
        return b"".join(parts)


@lru_cache(maxsize=1024)
def bidding_after(players: int, turns: tuple[Turn | None, ...], *order: int) -> list[float]:
    """Each seat's last place in the next order, once these turns have joined it."""
    markers = [*[turn.seat for turn in turns[::-1] if turn], *order]
    places = {seat: at / max(1, len(markers) - 1) for at, seat in enumerate(markers)}
    return [places.get(seat, 0.0) for seat in range(players)]


def row_of(game: Game) -> bytes:
    """The game as it would be if the turn under way ended here."""
    position = game.position
    turns = position.turn, *position.queue
    bidding = bidding_after(len(position.players), turns, *position.order)
    return Survey(position).row(game.gold, position.queue, bidding)


def _names() -> tuple[list[str], list[str], bytes]:
    survey = Survey(Position.initial(2, Options()))
    own, deal, standing = survey.land.holdings[0], survey.deal, survey.seats[0][1]
    idle = this_cycle(standing, deal, (), 0) | {"_bridgers": NO_FORCE, "_fliers": 0}
    seat = [
        *idle,
        *next_cycle(standing, deal, 0),
        *_in_order(0, 0, False, 0),
        *_held(own, Player(), 0, 0, 2),
        *_MODULE_NUMBERS,
        *_at_sea(waters(survey.land.bitboard, (), 0), 0),
    ]
    return [*_table(deal, 0, 2, 0)], seat, packed(idle.values())


TABLE_NAMES, SEAT_NAMES, _IDLE = _names()
"""A seat's named numbers are followed by its gap to each island, and its force by a chain."""
