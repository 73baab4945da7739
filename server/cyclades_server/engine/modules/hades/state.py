"""What Hades adds to a position, and the events that change it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from cyclades_server.engine.events.base import BaseEvent, Gold, add_units
from cyclades_server.engine.position import Position
from cyclades_server.engine.terms import Count, GodName, Place, Seat

HADES = "hades"
"""The name of the module, and of its god."""
THREAT_LIMIT = 9
MOST_UNDEAD = 5
"""Of each kind."""

Threat = Annotated[int, Meta(ge=0, le=THREAT_LIMIT)]
Undead = Annotated[int, Meta(ge=1, le=MOST_UNDEAD)]


class Underworld(Struct, frozen=True):
    """The state of the Hades module.

    `covered` is the god that Hades covers in this cycle, if he has come.

    The troops and fleets of a position include the undead, and `undead` has the place of each. They
    never defend, since he is the last great god; those that attack are at the battle's place.
    """

    threat: Threat = 0
    covered: GodName | None = None
    undead: tuple[Place, ...] = ()
    necropolis: Place | None = None
    gold: tuple[tuple[Place, Count], ...] = ()
    """The gold of rule 12.9, by island."""

    def gold_on(self, island: str) -> int:
        return dict(self.gold).get(island, 0)


_ABSENT = Underworld()


def underworld(position: Position) -> Underworld:
    """An empty one in a game without the module."""
    found: Underworld = position.modules.get(HADES, _ABSENT)
    return found


def change(position: Position, **fields: Any) -> None:
    position.modules = position.modules | {HADES: replace(position.modules[HADES], **fields)}


def _add_undead(position: Position, place: str, count: int) -> None:
    undead = [*underworld(position).undead, *[place] * count]
    for _ in range(-count):
        undead.remove(place)
    change(position, undead=tuple(sorted(undead)))


def _add_gold(position: Position, island: str, amount: int) -> None:
    below = underworld(position)
    gold = dict(below.gold) | {island: below.gold_on(island) + amount}
    change(position, gold=tuple(sorted(it for it in gold.items() if it[1])))


class ThreatRolled(BaseEvent, frozen=True):
    """The dice move the threat track. `threat` is where the track then stands."""

    dice: tuple[Count, Count]
    threat: Threat

    def apply(self, position: Position, gold: Gold) -> None:
        change(position, threat=self.threat, covered=None)


class HadesCame(BaseEvent, frozen=True):
    covered: GodName

    def apply(self, position: Position, gold: Gold) -> None:
        position.gods = tuple([HADES if it == self.covered else it for it in position.gods])
        change(position, threat=0, covered=self.covered)


class UndeadRaised(BaseEvent, frozen=True):
    """The piece that was just recruited is undead."""

    seat: Seat
    place: Place

    def apply(self, position: Position, gold: Gold) -> None:
        _add_undead(position, self.place, 1)


class UndeadMoved(BaseEvent, frozen=True):
    """So many of the pieces that just moved, attacked or retreated are undead."""

    origin: Place
    target: Place
    count: Undead

    def apply(self, position: Position, gold: Gold) -> None:
        _add_undead(position, self.origin, -self.count)
        _add_undead(position, self.target, self.count)


class UndeadLost(BaseEvent, frozen=True):
    """So many of the pieces that were just lost were undead."""

    seat: Seat
    place: Place
    count: Undead

    def apply(self, position: Position, gold: Gold) -> None:
        _add_undead(position, self.place, -self.count)


class UndeadLeft(BaseEvent, frozen=True):
    """All of them, as the cycle ends. `places` has an entry for each."""

    seat: Seat
    places: tuple[Place, ...]

    def apply(self, position: Position, gold: Gold) -> None:
        for place in self.places:
            add_units(position, self.seat, place, -1)
        change(position, undead=())


class MetropolisRazed(BaseEvent, frozen=True):
    """To make way for the Necropolis."""

    seat: Seat
    island: Place

    def apply(self, position: Position, gold: Gold) -> None:
        position.islands[self.island] = replace(position.islands[self.island], metropolis=False)


class NecropolisBuilt(BaseEvent, frozen=True):
    seat: Seat
    island: Place
    previous: Place | None

    def apply(self, position: Position, gold: Gold) -> None:
        assert self.previous == underworld(position).necropolis
        change(position, necropolis=self.island)


class NecropolisRemoved(BaseEvent, frozen=True):
    """By the metropolis that was just founded on its site."""

    island: Place

    def apply(self, position: Position, gold: Gold) -> None:
        change(position, necropolis=None)


class GoldBuried(BaseEvent, frozen=True):
    """From the bank, for living pieces that were just lost."""

    island: Place
    amount: Count

    def apply(self, position: Position, gold: Gold) -> None:
        _add_gold(position, self.island, self.amount)


class GoldTaken(BaseEvent, frozen=True):
    """Buried gold is collected. It leaves the island. The next event gives it to the seat."""

    seat: Seat
    island: Place
    amount: Count

    def apply(self, position: Position, gold: Gold) -> None:
        _add_gold(position, self.island, -self.amount)
