"""Who could land on an island as the board stands, and with what odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from cyclades_server.analysis.modules import LANDINGS
from cyclades_server.bots.tactics import settled
from cyclades_server.engine import Action, Position, defence, march_route
from cyclades_server.engine.actions import March
from cyclades_server.engine.decisions import PlaceMetropolis, UseCreature
from cyclades_server.engine.events import MetropolisFounded
from cyclades_server.engine.rules import creatures, movement


class Approach(NamedTuple):
    """A way to land, `by` Ares, the Pegasus or a module, on a `route` from the troops' island."""

    troops: int
    route: tuple[str, ...]
    by: str


@dataclass(frozen=True)
class Landing:
    """A rival's strongest `Approach`."""

    seat: int
    odds: Fraction
    troops: int
    route: tuple[str, ...]
    by: str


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
        for name in filter(LANDINGS.__contains__, position.options.modules):
            ways += [Approach(*way, name) for way in LANDINGS[name](position, seat, island)]
        if ways:
            best = max(ways, key=lambda way: way.troops)
            found.append(Landing(seat, held.odds(best.troops), *best))
    return sorted(found, key=lambda landing: -landing.odds)


def _usual_ways(position: Position, seat: int, island: str) -> Iterator[Approach]:
    def strongest(moves: list[Action]) -> March | None:
        there = [move for move in moves if isinstance(move, March) and move.target == island]
        return max(there, key=lambda march: march.count, default=None)

    if march := strongest(movement.marches(_with_a_recruit_everywhere(position, seat), seat)):
        chain = march_route(position, seat, march.origin, island)
        yield Approach(march.count, (march.origin, *chain, island), "ares")
    if "pegasus" in position.track and (
        flight := strongest(creatures.targets(position, UseCreature(seat, "pegasus")))
    ):
        yield Approach(flight.count, (flight.origin, island), "pegasus")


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
