"""What all events share."""

from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.engine.position import Fleets, Position
from cyclades_server.engine.terms import Building, Piece

Gold = dict[int, int]
"""Gold by seat, for the seats whose gold is known."""


class BaseEvent(Struct, frozen=True, tag=True, gc=False):
    def apply(self, position: Position, gold: Gold) -> None:
        """Record what happened. Never decides anything, so old histories outlive rule changes."""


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


def set_plot(position: Position, island: str, plot: int, building: Building | None) -> None:
    land = position.islands[island]
    plots = list(land.plots)
    plots[plot] = building
    position.islands[island] = replace(land, plots=tuple(plots))
