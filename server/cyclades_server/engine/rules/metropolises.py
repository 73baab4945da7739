"""Founding a metropolis: rules 7.1 to 7.3."""

from collections import Counter

from cyclades_server.engine.actions import Action, PickBuilding, PickIsland
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis
from cyclades_server.engine.events import (
    Asked,
    BuildingLost,
    MetropolisForfeited,
    MetropolisFounded,
    PiecesLost,
    Settled,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import BUILDINGS, PHILOSOPHERS_NEEDED, Building


def found_if_due(state: State, seat: int) -> None:
    """Call after anything that gives the seat a building or a philosopher."""
    position = state.position
    if position.players[seat].philosophers >= PHILOSOPHERS_NEEDED:
        state.emit(PiecesLost(seat, "philosopher", None, PHILOSOPHERS_NEEDED, "metropolis"))
        _ask_for_site(state, seat)
    elif len(set(position.buildings_of(seat))) == len(BUILDINGS):
        _ask_for_buildings(state, seat, BUILDINGS)


def _ask_for_buildings(state: State, seat: int, kinds: tuple[Building, ...]) -> None:
    """Ask about the kinds that the seat has several of; the only one of its kind just goes."""
    owned = state.position.buildings_of(seat)
    several = tuple(kind for kind in kinds if owned.count(kind) > 1)
    if several:
        state.emit(Asked(GiveUpBuildings(seat, kinds)))
        return
    for pick in _plots(state.position, seat, kinds):
        _give_up(state, seat, pick)
    _ask_for_site(state, seat)


def _plots(position: Position, seat: int, kinds: tuple[Building, ...]) -> list[PickBuilding]:
    return [
        PickBuilding(island, plot)
        for island in position.islands_of(seat)
        for plot, building in enumerate(position.islands[island].plots)
        if building in kinds
    ]


def _give_up(state: State, seat: int, pick: PickBuilding) -> Building:
    building = state.position.islands[pick.island].plots[pick.plot]
    assert building is not None
    state.emit(BuildingLost(seat, pick.island, pick.plot, building, "given_up"))
    return building


def building_choices(position: Position, decision: GiveUpBuildings, gold: int) -> list[Action]:
    owned = position.buildings_of(decision.seat)
    several = tuple(kind for kind in decision.kinds if owned.count(kind) > 1)
    return [*_plots(position, decision.seat, several)]


def give_up(state: State, decision: GiveUpBuildings, action: PickBuilding) -> None:
    state.emit(Settled())
    gone = _give_up(state, decision.seat, action)
    _ask_for_buildings(state, decision.seat, tuple(it for it in decision.kinds if it != gone))


def sites(position: Position, seat: int) -> list[str]:
    return [name for name in position.islands_of(seat) if not position.islands[name].metropolis]


def site_buildings(position: Position, island: str) -> list[Building]:
    """The buildings that a metropolis on this island would destroy."""
    covered = position.islands[island].plots[: position.board.islands[island].site]
    return [building for building in covered if building]


def _ask_for_site(state: State, seat: int) -> None:
    if sites(state.position, seat):
        state.emit(Asked(PlaceMetropolis(seat)))
    else:
        state.emit(MetropolisForfeited(seat))
        found_if_due(state, seat)


def site_choices(position: Position, decision: PlaceMetropolis, gold: int) -> list[Action]:
    islands = sites(position, decision.seat)
    if position.options.free_site_first:
        covered = position.rules.covered_sites(position)
        free = [it for it in islands if it not in covered and not site_buildings(position, it)]
        islands = free or islands
    return [PickIsland(island) for island in islands]


def place(state: State, decision: PlaceMetropolis, action: PickIsland) -> None:
    state.emit(Settled())
    clear_site(state, decision.seat, action.island)
    state.emit(MetropolisFounded(decision.seat, action.island))
    found_if_due(state, decision.seat)


def clear_site(state: State, seat: int, island: str) -> None:
    position = state.position
    covered = position.islands[island].plots[: position.board.islands[island].site]
    for plot, building in enumerate(covered):
        if building:
            state.emit(BuildingLost(seat, island, plot, building, "site"))


def gained_by_taking(position: Position, seat: int, island: str) -> int:
    """How many more metropolises the seat could have once it took the island (rule 5.5)."""
    land = position.islands[island]
    buildings = position.buildings_of(seat) + [it for it in land.plots if it]
    if len(set(buildings)) < len(BUILDINGS):
        return int(land.metropolis)
    free = sites(position, seat) + ([] if land.metropolis else [island])
    on_sites = [Counter(site_buildings(position, name)) for name in free]
    return land.metropolis + _most_founded(Counter(buildings), on_sites, Counter(), Counter())


def _most_founded(
    owned: Counter[Building],
    on_sites: list[Counter[Building]],
    gone: Counter[Building],
    cleared: Counter[Building],
) -> int:
    """Try the sites in every order. `cleared` is what stood on those used so far.

    At best a founding gives up buildings from the sites that are used soonest, so a site destroys
    only those that the foundings up to it could not use.
    """
    if any(gone[kind] >= owned[kind] for kind in BUILDINGS):
        return 0
    most = 0
    for at, site in enumerate(on_sites):
        # An empty site destroys nothing, and of sites that are alike one will do.
        if site in on_sites[:at] or (site and not all(on_sites)):
            continue
        others = on_sites[:at] + on_sites[at + 1 :]
        spent = (gone + Counter(BUILDINGS)) | (cleared + site)
        most = max(most, 1 + _most_founded(owned, others, spent, cleared + site))
    return most
