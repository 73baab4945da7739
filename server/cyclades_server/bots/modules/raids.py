"""What the undead are good for. They leave when the cycle ends, so only a whole raid has a worth.

A bot plans anew after each action, so a raid that is under way must be found again from there.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cyclades_server.bots.battles import odds
from cyclades_server.bots.moves.sailing import island_worths
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins.bridges import cheapest_chain
from cyclades_server.engine import Action, Position, defence, sail_routes
from cyclades_server.engine.actions import Done, March, Recruit, Sail
from cyclades_server.engine.decisions import Voyage
from cyclades_server.engine.modules.hades import HADES, undead_at, undead_reserve
from cyclades_server.engine.rules import routes
from cyclades_server.engine.rules.conquest import may_land
from cyclades_server.engine.rules.gods import god_rules
from cyclades_server.engine.terms import SAIL_STEPS, SPECIAL_PRICE

_PRICES = god_rules(HADES).prices
_LONGEST_CHAIN = 8
_DESPERATE, _FAIR, _GOOD, _SURE = 0.03, 0.45, 0.75, 0.95


class Bridge(NamedTuple):
    """A chain of fleets still to be laid.

    `price` is that of its sails, apart from the `fleets` that it raises.
    """

    actions: Move
    fleets: int
    price: int


def _berths(position: Position, seat: int) -> list[str]:
    return routes.berths(position, seat, routes.shores(position.board, *position.islands_of(seat)))


def _in_order(position: Position, recruits: list[Recruit], sails: list[Sail]) -> Bridge:
    """With a `Done` for each sail that ends early, the one under way included."""
    voyage = position.decision
    at, left = (voyage.at, voyage.steps) if isinstance(voyage, Voyage) else (None, 0)
    actions: list[Action] = []
    price = 0
    steps: list[Action] = [*recruits, *sails]
    for action in steps:
        if left and not (isinstance(action, Sail) and action.origin == at):
            actions.append(Done())
            left = 0
        if isinstance(action, Sail):
            price += 0 if left else SPECIAL_PRICE
            at, left = action.target, (left or SAIL_STEPS) - 1
        actions.append(action)
    return Bridge((*actions, *[Done()] * (left > 0)), len(recruits), price)


def bridge(position: Position, seat: int, base: str, target: str) -> Bridge | None:
    """Undead fleets for the gaps in a chain: raised there, or sailed along it and dropped."""
    berths, fleets = _berths(position, seat), position.fleets
    chain = cheapest_chain(
        position,
        seat,
        base,
        target,
        _LONGEST_CHAIN,
        lambda space: 1 if space in fleets else 10 if space in berths else 14,
    )
    recruits: list[Recruit] = []
    sails: list[Sail] = []
    wanted = 0
    for space, onward in [*pairwise([*chain, target])][::-1]:
        if wanted:
            sails.insert(0, Sail(space, onward, wanted))
        spare = min(undead_at(position, space), fleets[space].count - 1) if space in fleets else -1
        wanted = max(0, wanted - spare)
        if space in berths:
            recruits += [Recruit("fleet", space)] * wanted
            wanted = 0
    if not chain or len(recruits) > undead_reserve(position, "fleet"):
        return None
    return _in_order(position, recruits, sails)


def _affordable(position: Position, gold: int) -> int:
    """How many more undead the gold raises in this turn; -1 if it is spent already."""
    assert position.turn is not None
    prices = _PRICES[position.turn.recruited :]
    return sum(sum(prices[:count]) <= gold for count in range(len(prices) + 1)) - 1


def _forces(position: Position, target: str, sizes: range, least: float) -> list[int]:
    """The smallest that has a chance, a good one and a sure one; and the largest if none is."""
    held = defence(position, target)
    chances = {it: odds(it, held.units, held.bonus, held.minotaur) for it in sizes if it}
    fair = [it for it, chance in chances.items() if chance >= least]
    bars = (least, _GOOD, _SURE) if fair else ()
    return sorted({next((it for it in fair if chances[it] >= bar), fair[-1]) for bar in bars})


def landings(position: Position, seat: int, gold: int, breadth: int) -> list[Move]:
    """On the islands that promise most: with the undead alone, or with the living of their base."""
    islands, worths = position.islands, island_worths(position)
    held = position.rules.held_islands(position)
    bases = [it for it in position.islands_of(seat) if it not in held]
    found: list[tuple[float, list[Move]]] = []
    for target, land in islands.items():
        if may_land(position, seat, target) and (land.owner != seat or land.metropolis):
            ways = [
                _landings_from(position, seat, gold, it, target) for it in bases if it != target
            ]
            for chance, price, moves in sorted(
                filter(None, ways), key=lambda it: it[1] - 10 * it[0]
            )[:2]:
                found.append((chance * worths[target] - price, moves))
    found.sort(key=lambda it: -it[0])
    return [move for _, moves in found[: 1 + breadth] for move in moves]


def _landings_from(
    position: Position, seat: int, gold: int, base: str, target: str
) -> tuple[float, int, list[Move]] | None:
    """The best chance, roughly the price of the way, and the moves."""
    way = bridge(position, seat, base, target)
    if way is None:
        return None
    room = _affordable(position, gold - way.price - SPECIAL_PRICE) - way.fleets
    most = min(room, undead_reserve(position, "troop"))
    undead, land = undead_at(position, base), position.islands[target]
    living = position.islands[base].troops - undead
    first = 0 if undead else 1
    plans: list[tuple[int, int]] = []
    if land.owner == seat:
        plans += [(first, living)] if living and first <= most else []
    else:
        least = _DESPERATE if land.metropolis else _FAIR
        for along in sorted({0, min(1, living), living}):
            sizes = range(undead + along + first, undead + along + most + 1)
            plans += [
                (it - undead - along, along) for it in _forces(position, target, sizes, least)
            ]
    if not plans:
        return None
    moves: list[Move] = [
        (
            *way.actions,
            *[Recruit("troop", base)] * raised,
            March(base, target, undead + raised + along),
        )
        for raised, along in plans
    ]
    force = undead + max(map(sum, plans))
    chance = 0.3 if land.owner == seat else float(defence(position, target).odds(force))
    return chance, way.price + 2 * way.fleets, moves


def sea_attacks(position: Position, seat: int, gold: int, breadth: int) -> list[Move]:
    """On the rivals' fleets that are nearest, and stand in the way most."""
    fleets, berths, board = position.fleets, _berths(position, seat), position.board
    found: list[tuple[float, list[Move]]] = []
    for goal, met in sorted(fleets.items()):
        if met.seat == seat:
            continue
        # A way out from the goal is as good a way in.
        clear = position.copy()
        del clear.fleets[goal]
        ways = sail_routes(clear, seat, goal, SAIL_STEPS)
        starts = [it for it in ways if it in berths or undead_at(position, it)]
        if starts:
            start = max(starts, key=lambda it: undead_at(position, it))
            route = [*ways[start][::-1], goal]
            near = sum(position.islands[it].owner == seat for it in board.coasts[goal])
            rank = near + (goal in board.trade_routes) - 0.3 * met.count - 0.2 * len(route)
            moves = [*_sea_attacks_by(position, gold, route, start in berths)]
            found += [(rank + undead_at(position, start), moves)] if moves else []
    found.sort(key=lambda it: -it[0])
    return [move for _, moves in found[: 1 + breadth // 2] for move in moves]


def _sea_attacks_by(position: Position, gold: int, route: list[str], berth: bool) -> Iterator[Move]:
    undead = undead_at(position, route[0])
    room = undead_reserve(position, "fleet") * berth
    for force in _forces(position, route[-1], range(undead, undead + room + 1), _FAIR):
        recruits = [Recruit("fleet", route[0])] * (force - undead)
        way = _in_order(position, recruits, [Sail(*step, force) for step in pairwise(route)])
        if way.fleets <= _affordable(position, gold - way.price):
            # A battle ends the sail.
            yield way.actions[:-1] if way.actions[-1] == Done() else way.actions
