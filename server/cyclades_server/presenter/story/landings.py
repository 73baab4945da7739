"""Who could land on an island as the board stands, and with what odds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from cyclades_server.bots.tactics import settled
from cyclades_server.engine import Action, Position, defence, march_route
from cyclades_server.engine.actions import March
from cyclades_server.engine.decisions import PlaceMetropolis, UseCreature
from cyclades_server.engine.events import MetropolisFounded
from cyclades_server.engine.rules import creatures, movement
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.hooks import Hooks
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.odds import percent
from cyclades_server.presenter.text.players import Players

BY_ARES = later("With Ares, {city} can land {units} from {origin}.")
BY_PEGASUS = later("With the Pegasus, {city} can land {units} from {origin}.")


class Way(NamedTuple):
    """`route` runs from the troops' island to the target, and `sentence` is like `BY_ARES`."""

    troops: int
    route: tuple[str, ...]
    sentence: str


@dataclass(frozen=True)
class Landing:
    """A rival's strongest `Way`."""

    seat: int
    odds: Fraction
    troops: int
    route: tuple[str, ...]
    sentence: str


class Landings(Hooks):
    FILE = "landings"

    def ways(self, position: Position, seat: int, island: str) -> Iterable[Way]:
        """How the module lets the seat land there."""
        return ()

    def caveats(self, position: Position) -> list[str]:
        """Why an island that nobody can land on may still not be safe."""
        return []


def landings(position: Position, island: str) -> list[Landing]:
    """Each rival's strongest, the likeliest first: under Ares, with his free troop, by the Pegasus
    if that is on the track, or by a module's means. An island that may get a metropolis now is
    taken to have it, and pieces that leave before a rival can move count for nothing.
    """
    owner = position.islands[island].owner
    position = _as_chosen(position, island)
    lasting = settled(position)
    held, found = defence(lasting, island), []
    for seat in position.rivals(-1 if owner is None else owner):
        ways = [*_usual_ways(lasting, seat, island)]
        ways += [way for it in Landings.of(position) for way in it.ways(position, seat, island)]
        if ways:
            best = max(ways, key=lambda it: it.troops)
            found.append(Landing(seat, held.odds(best.troops), *best))
    return sorted(found, key=lambda it: -it.odds)


def _usual_ways(position: Position, seat: int, island: str) -> Iterator[Way]:
    def strongest(moves: list[Action]) -> March | None:
        there = [it for it in moves if isinstance(it, March) and it.target == island]
        return max(there, key=lambda it: it.count, default=None)

    if march := strongest(movement.marches(_with_a_recruit_everywhere(position, seat), seat)):
        chain = march_route(position, seat, march.origin, island)
        yield Way(march.count, (march.origin, *chain, island), BY_ARES)
    if "pegasus" in position.track and (
        flight := strongest(creatures.targets(position, UseCreature(seat, "pegasus")))
    ):
        yield Way(flight.count, (flight.origin, island), BY_PEGASUS)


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
        units, origin = names.units(it.troops, on_land=True), names.island(it.route[0])
        text = tr(it.sentence).format(city=players[it.seat].city_name, units=units, origin=origin)
        odds = (
            tr("Your chance to hold it: {percent}.")
            if mine
            else tr("Chance to take it: {percent}.")
        )
        lines.append(f"{text} {odds.format(percent=percent(1 - it.odds if mine else it.odds, 0))}")
    caveats = [line for it in Landings.of(position) for line in it.caveats(position)]
    return lines or [tr("No rival can land here as the fleets stand."), *caveats]
