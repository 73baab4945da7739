"""Events that put pieces and buildings on the board, move them or take them off."""

from typing import Literal

from msgspec.structs import replace

from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.events.base import (
    BaseEvent,
    Gold,
    add_pieces,
    add_prosperity,
    add_units,
    set_plot,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.terms import Building, Count, Piece, Place, Seat

Loss = Literal["metropolis", "siren", "harpy", "sphinx", "kraken", "polyphemus", "module"]


class Recruited(BaseEvent, frozen=True):
    seat: Seat
    piece: Piece
    place: Place | None = None

    def apply(self, position: Position, gold: Gold) -> None:
        add_pieces(position, self.seat, self.piece, self.place, 1)
        turn = position.stack[0]
        assert isinstance(turn, Turn)
        position.stack[0] = Turn(turn.seat, turn.god, turn.recruited + 1)


class PiecesLost(BaseEvent, frozen=True):
    """Pieces leave play outside a battle."""

    seat: Seat
    piece: Piece
    place: Place | None
    count: Count
    cause: Loss

    def apply(self, position: Position, gold: Gold) -> None:
        add_pieces(position, self.seat, self.piece, self.place, -self.count)


class PieceStolen(BaseEvent, frozen=True):
    """`seat` takes a priest or a philosopher from `victim`."""

    seat: Seat
    victim: Seat
    piece: Piece

    def apply(self, position: Position, gold: Gold) -> None:
        add_pieces(position, self.victim, self.piece, None, -1)
        add_pieces(position, self.seat, self.piece, None, 1)


class FleetPlaced(BaseEvent, frozen=True):
    """The Siren brings a fleet from the reserve."""

    seat: Seat
    space: Place

    def apply(self, position: Position, gold: Gold) -> None:
        add_units(position, self.seat, self.space, 1)


class Moved(BaseEvent, frozen=True, omit_defaults=True):
    """Troops or fleets arrive without a battle. `spared` is that of the action."""

    seat: Seat
    origin: Place
    target: Place
    count: Count
    by: Literal["sail", "march", "pegasus", "siren", "polyphemus"]
    spared: Count = 0

    def apply(self, position: Position, gold: Gold) -> None:
        add_units(position, self.seat, self.origin, -self.count)
        add_units(position, self.seat, self.target, self.count)


class IslandTaken(BaseEvent, frozen=True):
    """Follows the event that brought the new owner's troops."""

    seat: Seat
    island: Place
    previous: Seat | None


class ProsperityAdded(BaseEvent, frozen=True):
    seat: Seat
    island: Place

    def apply(self, position: Position, gold: Gold) -> None:
        add_prosperity(position, self.island, 1)


class _PlotEvent(BaseEvent, frozen=True):
    seat: Seat
    island: Place
    plot: Count
    building: Building


class Built(_PlotEvent, frozen=True):
    def apply(self, position: Position, gold: Gold) -> None:
        set_plot(position, self.island, self.plot, self.building)


class BuildingChanged(_PlotEvent, frozen=True):
    previous: Building

    def apply(self, position: Position, gold: Gold) -> None:
        set_plot(position, self.island, self.plot, self.building)


class BuildingLost(_PlotEvent, frozen=True):
    """A building leaves its plot.

    `seat` is the acting player, who for the Giant need not be the owner.
    """

    cause: Literal["given_up", "site", "giant"]

    def apply(self, position: Position, gold: Gold) -> None:
        set_plot(position, self.island, self.plot, None)


class MetropolisFounded(BaseEvent, frozen=True):
    seat: Seat
    island: Place

    def apply(self, position: Position, gold: Gold) -> None:
        position.islands[self.island] = replace(position.islands[self.island], metropolis=True)


class MetropolisForfeited(BaseEvent, frozen=True):
    """Every island of the seat has a metropolis already."""

    seat: Seat
