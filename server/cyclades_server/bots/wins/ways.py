"""The ways to gain a metropolis within a turn."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins import landings
from cyclades_server.bots.wins.means import Means, Prospect, WinningWay
from cyclades_server.engine.actions import (
    Build,
    ChangeBuilding,
    PickBuilding,
    PickRival,
    Recruit,
    Sell,
    TakeIncome,
)
from cyclades_server.engine.rules import metropolises, routes
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    BUILDINGS,
    PHILOSOPHERS_NEEDED,
    Building,
)


def by_philosophers(means: Means) -> Prospect:
    count = means.position.players[means.seat].philosophers + means.uses("satyr")
    if means.turn.god == "athena":
        count += len(means.recruit_costs(means.budget))
    most = count // PHILOSOPHERS_NEEDED
    return Prospect(most, _philosopher_moves(means) if most else ())


def _philosopher_moves(means: Means) -> Iterator[Move]:
    position = means.position
    if means.turn.god == "athena":
        yield (Recruit("philosopher"),)
    if (call := means.call("satyr")) is not None:
        victim = max(position.rivals(means.seat), key=lambda it: position.players[it].philosophers)
        yield (*call, PickRival(victim))
    yield from _for_a_site(means)


def _for_a_site(means: Means) -> Iterator[Move]:
    if len(metropolises.sites(means.position, means.seat)) < means.missing:
        yield from landings.moves(means, landings.within_reach(means, means.position.islands))


def by_conquest(means: Means) -> Prospect:
    prizes = [name for name, land in means.position.islands.items() if land.metropolis]
    targets = landings.within_reach(means, prizes)
    return Prospect(min(len(targets), landings.most(means)), landings.moves(means, targets))


def by_buildings(means: Means) -> Prospect:
    islands = means.position.islands
    owned = means.position.buildings_of(means.seat)
    targets = landings.within_reach(means, [it for it in islands if any(islands[it].plots)])
    if landings.most(means) == 1:
        targets = [it for it in targets if _sets(means, [*owned, *islands[it].plots])]
    most = _sets(means, [*owned, *[it for name in targets for it in islands[name].plots]])
    return Prospect(most, _building_moves(means, Counter(owned), targets, most) if most else ())


def _sets(means: Means, buildings: list[Building | None]) -> int:
    """The most full sets that building and the Cyclops could make of these."""
    own_kind, changes = means.god.building, means.uses("cyclops")
    builds = means.budget // BUILDING_PRICE if own_kind else 0
    total = len(buildings) - buildings.count(None) + builds
    for sets in range(1, means.missing + 1):
        lacking = [sets - buildings.count(it) - builds * (it == own_kind) for it in BUILDINGS]
        if sum([it for it in lacking if it > 0]) > changes or total < sets * len(BUILDINGS):
            return sets - 1
    return means.missing


def _building_moves(
    means: Means, owned: Counter[Building], targets: list[str], sets: int
) -> Iterator[Move]:
    position = means.position
    islands = position.islands
    lacking = [kind for kind in BUILDINGS if owned[kind] < sets]
    any_will_do = means.uses("cyclops") and owned.total() < len(BUILDINGS) * sets + 1
    spare = {
        kind: (name, plot)
        for name in means.islands
        for plot, kind in enumerate(islands[name].plots)
        if kind and owned[kind] > 1
    }
    if (call := means.call("cyclops")) is not None:
        for kind in lacking:
            yield from ((*call, ChangeBuilding(*at, kind)) for at in spare.values())
    targets = [it for it in targets if any_will_do or set(lacking) & set(islands[it].plots)]
    if means.god.building and (any_will_do or means.god.building in lacking):
        roomy = [it for it in islands if position.free_plot(it) is not None]
        own = [it for it in roomy if it in means.islands]
        if own:
            yield (Build(own[0]),)
        else:
            targets += [it for it in landings.within_reach(means, roomy) if it not in targets]
            if (call := means.call("giant")) is not None:
                yield from ((*call, PickBuilding(*at)) for at in spare.values())
    yield from landings.moves(means, targets)
    yield from _for_a_site(means)


def by_earning(means: Means) -> Prospect:
    """Gives no metropolis itself, but pays for one."""
    return Prospect(0, _earning_moves(means) if means.budget > means.gold else ())


def _earning_moves(means: Means) -> Iterator[Move]:
    yield from (move for _, move in means.earnings if move)
    if (call := means.call("fates")) is not None:
        yield (*call, TakeIncome())
    if (call := means.call("sphinx")) is not None:
        if means.turn.god == "ares" and not means.turn.recruited:
            yield (Recruit("troop", means.islands[0]),)
        elif means.turn.god == "poseidon" and not means.turn.recruited:
            shores = [it for name in means.islands for it in means.position.board.shores[name]]
            for space in routes.berths(means.position, means.seat, shores)[:1]:
                yield (Recruit("fleet", space),)
        yield from ((*call, *sales) for sales in dict.fromkeys(_sales(means)) if sales)


def _sales(means: Means) -> Iterable[Move]:
    """Everything but what one plan or another needs, the least valuable first."""
    position, seat = means.position, means.seat
    player = position.players[seat]
    spaces, islands = position.spaces_of(seat), position.islands
    fleets = [Sell("fleet", it) for it in spaces for _ in range(position.fleets[it].count)]
    troops = [Sell("troop", it) for it in means.islands for _ in range(islands[it].troops)]
    rest = [Sell("priest")] * player.priests
    if not by_philosophers(means).most:
        rest += [Sell("philosopher")] * player.philosophers
    yield (*fleets, *rest, *troops)
    if landings.most(means):
        army = max(means.islands, key=lambda it: islands[it].troops)
        yield (*fleets, *rest, *[it for it in troops if it.place != army])
    if means.may_march:
        yield (*fleets, *rest)
        for chain in landings.chains_to_prizes(means):
            idle = fleets.copy()
            for space in chain:
                idle.remove(Sell("fleet", space))
            yield (*idle, *rest)


WAYS: list[WinningWay] = [by_philosophers, by_buildings, by_conquest, by_earning]
