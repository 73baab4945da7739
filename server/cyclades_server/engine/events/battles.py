"""The events of a battle, from the attack to who holds the place."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.engine.decisions import Battle
from cyclades_server.engine.events.base import BaseEvent, Gold, add_units
from cyclades_server.engine.position import Position
from cyclades_server.engine.terms import Count, Place, Seat


def _battle(position: Position) -> Battle:
    battle = position.stack[-1]
    assert isinstance(battle, Battle)
    return battle


class Attacked(BaseEvent, frozen=True, omit_defaults=True):
    seat: Seat
    origin: Place
    target: Place
    count: Count
    by: Literal["sail", "march", "pegasus"]
    defender: Seat | None
    spared: Count = 0

    def apply(self, position: Position, gold: Gold) -> None:
        add_units(position, self.seat, self.origin, -self.count)
        position.stack.append(Battle(self.seat, self.target, self.seat, self.defender, self.count))


class Roll(Struct, frozen=True, gc=False):
    """One side's round: the parts of its total, and whether it lost a troop or fleet."""

    seat: Seat | None
    die: Count
    units: Count
    bonus: Count = 0
    minotaur: Count = 0
    lost: bool = False

    @property
    def total(self) -> int:
        return self.die + self.units + self.bonus + self.minotaur


class RoundFought(BaseEvent, frozen=True):
    place: Place
    attack: Roll
    defence: Roll

    def apply(self, position: Position, gold: Gold) -> None:
        battle = _battle(position)
        if self.attack.lost:
            position.stack[-1] = replace(battle, attackers=battle.attackers - 1)
        if self.defence.lost and battle.defender is not None:
            add_units(position, battle.defender, self.place, -1)


class RetreatOffered(BaseEvent, frozen=True):
    seat: Seat

    def apply(self, position: Position, gold: Gold) -> None:
        position.stack[-1] = replace(_battle(position), seat=self.seat)


class Stayed(BaseEvent, frozen=True):
    seat: Seat
    place: Place


class Retreated(BaseEvent, frozen=True):
    seat: Seat
    origin: Place
    target: Place
    count: Count

    def apply(self, position: Position, gold: Gold) -> None:
        battle = _battle(position)
        if self.seat == battle.attacker:
            position.stack[-1] = replace(battle, attackers=0)
        else:
            add_units(position, self.seat, self.origin, -self.count)
        add_units(position, self.seat, self.target, self.count)


class BattleEnded(BaseEvent, frozen=True):
    """A battle is over.

    `holder` has the place now: nobody, if no fleet is left or the island stays unowned.
    """

    place: Place
    attacker: Seat
    defender: Seat | None
    holder: Seat | None

    def apply(self, position: Position, gold: Gold) -> None:
        survivors = _battle(position).attackers
        position.stack.pop()
        if survivors:
            add_units(position, self.attacker, self.place, survivors)
