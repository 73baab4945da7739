"""Who could land on an island as the board stands, and with what odds."""

from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from cyclades_qt.i18n import tr
from cyclades_qt.text import names
from cyclades_qt.text.odds import percent
from cyclades_qt.text.players import Players
from cyclades_server.bots.tactics import settled
from cyclades_server.engine import Action, Position, defence, march_route
from cyclades_server.engine.actions import March
from cyclades_server.engine.decisions import PlaceMetropolis, UseCreature
from cyclades_server.engine.events import MetropolisFounded
from cyclades_server.engine.rules import creatures, movement


@dataclass(frozen=True)
class Landing:
    """`route` runs from the troops' island to the target, by a chain of fleets unless `flying`."""

    seat: int
    troops: int
    odds: Fraction
    route: tuple[str, ...]
    flying: bool


def landings(position: Position, island: str) -> list[Landing]:
    """Each rival's strongest, the likeliest first: under Ares, with his free troop, or by the
    Pegasus if that is on the track. An island that may get a metropolis now is taken to have it,
    and pieces that leave before a rival can move count for nothing.
    """
    owner = position.islands[island].owner
    position = _as_chosen(settled(position), island)
    held, found = defence(position, island), []
    for seat in position.rivals(-1 if owner is None else owner):
        flights: list[Action] = []
        if "pegasus" in position.track:
            flights = creatures.targets(position, UseCreature(seat, "pegasus"))
        marches = movement.marches(_with_a_recruit_everywhere(position, seat), seat)
        ways = [(it, False) for it in marches] + [(it, True) for it in flights]
        there = [
            (it, flying) for it, flying in ways if isinstance(it, March) and it.target == island
        ]
        if there:
            best, flying = max(there, key=lambda way: way[0].count)
            chain = [] if flying else march_route(position, seat, best.origin, island)
            route = (best.origin, *chain, island)
            found.append(Landing(seat, best.count, held.odds(best.count), route, flying))
    return sorted(found, key=lambda it: -it.odds)


def _as_chosen(position: Position, island: str) -> Position:
    decision, land = position.decision, position.islands[island]
    if not isinstance(decision, PlaceMetropolis) or land.owner != decision.seat or land.metropolis:
        return position
    position = position.copy()
    site = position.board.islands[island].site
    position.islands[island] = replace(land, plots=(None,) * site + land.plots[site:])
    MetropolisFounded(decision.seat, island).apply(position, {})
    return position


def _with_a_recruit_everywhere(position: Position, seat: int) -> Position:
    """Only one island's troops land, so only one of these recruits ever counts."""
    if not position.troop_reserve(seat):
        return position
    position = position.copy()
    for name in position.islands_of(seat):
        position.islands[name] = replace(
            position.islands[name], troops=position.islands[name].troops + 1
        )
    return position


def described(position: Position, players: Players, island: str) -> list[str]:
    owner = position.islands[island].owner
    mine = owner is not None and players[owner].mine
    lines = []
    for it in landings(position, island):
        text = tr("With Ares, {city} can land {units} from {origin}.")
        if it.flying:
            text = tr("With the Pegasus, {city} can land {units} from {origin}.")
        units, origin = names.units(it.troops, on_land=True), names.island(it.route[0])
        text = text.format(city=players[it.seat].city_name, units=units, origin=origin)
        odds = (
            tr("Your chance to hold it: {percent}.")
            if mine
            else tr("Chance to take it: {percent}.")
        )
        lines.append(f"{text} {odds.format(percent=percent(1 - it.odds if mine else it.odds, 0))}")
    return lines or [tr("No rival can land here as the fleets stand.")]
