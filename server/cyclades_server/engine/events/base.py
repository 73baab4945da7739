"""What all events share."""

from functools import lru_cache, reduce
from operator import or_
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import force_setattr, replace

from cyclades_server.engine.position import Fleets, Position
from cyclades_server.engine.rulebook import MODULES, Manifest
from cyclades_server.engine.terms import Building, Piece

Gold = dict[int, int]
"""Gold by seat, for the seats whose gold is known."""


class BaseEvent(Struct, frozen=True, tag=True, gc=False):
    def apply(self, position: Position, gold: Gold) -> None:
        """Record what happened. Never decides anything, so old histories outlive rule changes."""


class ModuleEvent(BaseEvent, frozen=True):
    """Holds one of the `events` of a module's manifest, so that the union of events is closed."""

    event: Any

    def __post_init__(self) -> None:
        if not isinstance(self.event, BaseEvent):
            force_setattr(self, "event", convert(self.event, _any_event_of(*MODULES.values())))

    def apply(self, position: Position, gold: Gold) -> None:
        if type(self.event) not in position.rules.events:
            raise ValueError(f"no module of this game has the event {type(self.event).__name__}")
        self.event.apply(position, gold)


@lru_cache(maxsize=1)
def _any_event_of(*modules: Manifest) -> Any:
    return reduce(or_, [kind for it in modules for kind in it.events])


def add_pieces(position: Position, seat: int, piece: Piece, place: str | None, count: int) -> None:
    """Add pieces of any kind, or take them away with a negative count."""
    if place is not None:
        add_units(position, seat, place, count)
        return
    player = position.players[seat]
    if piece == "priest":
        position.players[seat] = replace(player, priests=player.priests + count)
    else:
        position.players[seat] = replace(player, philosophers=player.philosophers + count)


def add_units(position: Position, seat: int, place: str, count: int) -> None:
    """Add troops to an island, which becomes the seat's, or fleets to a sea space."""
    land = position.islands.get(place)
    if land is not None:
        position.islands[place] = replace(land, owner=seat, troops=land.troops + count)
        return
    if place in position.fleets:
        count += position.fleets[place].count
    if count:
        position.fleets[place] = Fleets(seat, count)
    else:
        del position.fleets[place]


def add_prosperity(position: Position, island: str, count: int) -> None:
    land = position.islands[island]
    position.islands[island] = replace(land, prosperity=land.prosperity + count)


def set_plot(position: Position, island: str, plot: int, building: Building | None) -> None:
    land = position.islands[island]
    plots = list(land.plots)
    plots[plot] = building
    position.islands[island] = replace(land, plots=tuple(plots))
