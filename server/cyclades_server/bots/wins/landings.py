"""Taking an island within a turn: raising an army, getting it there, and weakening the defence."""

from collections.abc import Iterable, Iterator
from functools import cache

from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins.bridges import bridge
from cyclades_server.bots.wins.means import LEAST_CHANCE, Means
from cyclades_server.engine import Defence, battle_odds, defence, march_route
from cyclades_server.engine.actions import March, PickBuilding, PickIsland, PickSpace, Recruit, Sail
from cyclades_server.engine.position import Fleets
from cyclades_server.engine.rules.routes import joined_islands
from cyclades_server.engine.terms import (
    SPECIAL_PRICE,
    SYLPH_STEPS,
    CreatureName,
)

_CARRIERS: tuple[CreatureName, ...] = ("pegasus", "sylph", "siren", "polyphemus")
"""The creatures that can bring troops where no chain leads yet."""
_BASES = 2
"""Flights and new chains are tried from this many of the largest armies."""


def most(means: Means) -> int:
    """The most landings that the turn could still make."""
    marches = means.budget // SPECIAL_PRICE if means.may_march else 0
    return means.uses("pegasus") + marches


def within_reach(means: Means, islands: Iterable[str]) -> list[str]:
    """Those of the islands that the seat might take, if all went well."""
    if not most(means):
        return []
    position = means.position
    islands = [it for it in islands if it not in means.islands]
    troops = [position.islands[it].troops for it in means.islands]
    if means.may_march:
        reserve = means.god.reserve(position, means.seat, "troop")
        force = sum(troops) + min(reserve, len(means.recruit_costs(means.budget)))
        if islands and Sail not in means.god.special and not any(map(means.uses, _CARRIERS)):
            joined = _joined(means, means.islands)
            islands = [it for it in islands if it in joined]
    else:
        force = max(troops)
    harpies, giants = means.uses("harpy"), means.uses("giant")
    found = []
    for island in islands:
        held = defence(position, island)
        guarded = held.minotaur and not any(map(means.uses, position.rules.figures))
        if force >= _needed(max(0, held.units - harpies), max(0, held.bonus - giants), guarded):
            found.append(island)
    return found


@cache
def _needed(defenders: int, bonus: int, minotaur: bool) -> int:
    """The fewest attackers whose chance is worth reporting."""
    attackers = 1
    while battle_odds(attackers, defenders, bonus, minotaur) < LEAST_CHANCE:
        attackers += 1
    return attackers


def _joined(means: Means, islands: list[str]) -> list[str]:
    """These islands, and all that troops could come to from them, march after march."""
    found = islands.copy()
    for island in found:
        found += [
            it for it in joined_islands(means.position, means.seat, island) if it not in found
        ]
    return found


def moves(means: Means, targets: list[str]) -> Iterator[Move]:
    """Each landing on one of the targets, and each move that prepares one."""
    if not targets:
        return
    position, seat = means.position, means.seat
    armies = sorted(means.islands, key=lambda it: -position.islands[it].troops)
    if (flight := means.call("pegasus")) is not None:
        for target in targets:
            for base in armies[:_BASES]:
                yield from _attacks(means, base, target, flight, means.call_price(flight))
    if means.may_march:
        near = {base: joined_islands(position, seat, base) for base in armies}
        for base in armies:
            for target in near[base]:
                if target in targets or _leads_on(means, target, [base, *near[base]], targets):
                    yield from _attacks(means, base, target, (), SPECIAL_PRICE)
        for target in targets:
            yield from _new_chains(means, [it for it in armies if target not in near[it]], target)
    for target in targets:
        yield from _weakenings(means, target)


def _leads_on(means: Means, island: str, near: list[str], targets: list[str]) -> bool:
    """Whether taking the island opens another chain, toward a target that is not yet near."""
    if island in means.islands:
        return False
    beyond = [it for it in joined_islands(means.position, means.seat, island) if it not in near]
    return any(it in targets and it not in near for it in _joined(means, beyond))


def _attacks(means: Means, base: str, target: str, call: Move, price: int) -> Iterator[Move]:
    """From the cheapest army that stands a chance to the cheapest that is sure."""
    held = defence(means.position, target)
    strongest = _needed(held.units, held.bonus, held.minotaur) - 1
    musters = _musters(means, base, means.gold - price, 0 if call else means.escort(base))
    for _, force, muster in sorted(musters, key=_cheapest):
        if force > strongest:
            strongest = force
            yield (*muster, *call, March(base, target, force))
            if held.odds(force) == 1:
                # The others may be needed for another landing from here.
                if (enough := _enough(held, force)) < force:
                    yield (*muster, *call, March(base, target, enough))
                return


def _enough(held: Defence, most: int) -> int:
    return next(count for count in range(1, most + 1) if held.odds(count) == 1)


def _cheapest(muster: tuple[int, int, Move]) -> tuple[int, int]:
    return muster[0], -muster[1]


def _musters(means: Means, base: str, gold: int, least: int) -> Iterator[tuple[int, int, Move]]:
    """Each way to raise an army on the base with `least` recruits or more: cost, size, actions."""
    position = means.position
    force = position.islands[base].troops
    if not means.may_march or means.playing:
        yield 0, force, ()
        return
    marches: Move = ()
    reserve = means.god.reserve(position, means.seat, "troop")
    for troops, way in [(0, ()), *_reinforcements(means, base)]:
        force, marches = force + troops, marches + way
        escorts = sum([isinstance(it, Recruit) for it in marches])
        paid = (len(marches) - escorts) * SPECIAL_PRICE
        if paid > gold:
            return
        for count, cost in enumerate([0, *means.recruit_costs(gold - paid)[:reserve]]):
            if count >= max(least, escorts):
                recruits = [Recruit("troop", base)] * (count - escorts)
                yield paid + cost, force + count, (*recruits, *marches)


def _reinforcements(means: Means, base: str) -> list[tuple[int, Move]]:
    """The troops of each other island, with their marches to the base; the best value first."""
    position = means.position
    onward = {base: base}
    frontier = [base]
    for island in frontier:
        for other in joined_islands(position, means.seat, island):
            if other in means.islands and other not in onward:
                onward[other] = island
                frontier.append(other)
    found = []
    for island in frontier[1:]:
        troops = position.islands[island].troops
        if troops and island not in position.rules.held_islands(position):
            escort = means.escort(island)
            way: Move = (Recruit("troop", island),) * escort
            while island != base:
                way += (March(island, onward[island], troops + escort),)
                island = onward[island]
            found.append((troops, way))
    return sorted(found, key=lambda it: -it[0] / len(it[1]))


def _new_chains(means: Means, bases: list[str], target: str) -> Iterator[Move]:
    position, seat = means.position, means.seat
    for tactics in means.tactics:
        yield from tactics.chains(means, bases[:_BASES], target)
    if (call := means.call("sylph")) is not None:
        steps = SYLPH_STEPS - (means.playing.step if means.playing else 0)
        for base in bases[:_BASES]:
            if sails := bridge(position, seat, base, target, steps):
                yield (*call, *sails)

    def links(space: str) -> bool:
        after = position.copy()
        after.fleets[space] = Fleets(seat, 1)
        return not set(bases).isdisjoint(joined_islands(after, seat, target))

    if (call := means.call("siren")) is not None:
        for space, fleets in sorted(position.fleets.items()):
            if fleets.seat != seat and fleets.count == 1 and links(space):
                yield (*call, PickSpace(space))
    if (call := means.call("polyphemus")) is not None:
        board = position.board
        for space in position.spaces_of(seat):
            gaps = [it for it in board.neighbours[space] if it not in position.fleets and links(it)]
            for island in board.coasts[space]:
                if any(it not in board.shores[island] for it in gaps):
                    yield (*call, PickIsland(island))


def _weakenings(means: Means, target: str) -> Iterator[Move]:
    position = means.position
    land = position.islands[target]
    if land.troops and (call := means.call("harpy")) is not None:
        yield (*call, PickIsland(target))
    if "fortress" in land.plots and (call := means.call("giant")) is not None:
        yield (*call, PickBuilding(target, land.plots.index("fortress")))
    for standing, figure in position.figures.items():
        if figure.island in (means.islands if standing == "medusa" else [target]):
            # Two figures on one island destroy each other.
            for creature in position.rules.figures:
                if (call := means.call(creature)) is not None:
                    yield (*call, PickIsland(figure.island))


def chains_to_prizes(means: Means) -> Iterator[list[str]]:
    """The fleets that each march on a metropolis or on buildings would need."""
    position = means.position
    for base in means.islands:
        for target in joined_islands(position, means.seat, base):
            land = position.islands[target]
            if land.owner != means.seat and (land.metropolis or any(land.plots)):
                yield march_route(position, means.seat, base, target)
