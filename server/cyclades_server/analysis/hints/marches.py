"""The marches that threaten an island, by the troops and fleets that are on the board now."""

from fractions import Fraction
from typing import NamedTuple

from cyclades_server.engine import Position, defence
from cyclades_server.engine.rules.conquest import may_land
from cyclades_server.engine.rules.routes import joined_islands


class MarchThreat(NamedTuple):
    chance: Fraction
    troops: int
    rival: int


def strongest_march(position: Position, seat: int, island: str) -> MarchThreat | None:
    """The largest army that one march could land on the seat's island."""
    held = position.rules.held_islands(position)
    threats = [
        MarchThreat(defence(position, island).odds(land.troops), land.troops, rival)
        for rival in position.rivals(seat)
        if may_land(position, rival, island)
        for base in joined_islands(position, rival, island)
        if (land := position.islands[base]).owner == rival and land.troops and base not in held
    ]
    return max(threats, default=None)


def within_march(position: Position, seat: int) -> list[str]:
    """The islands of others on which the seat's troops could land with one march."""
    return [
        target
        for base in position.islands_of(seat)
        if position.islands[base].troops and base not in position.rules.held_islands(position)
        for target in joined_islands(position, seat, base)
        if position.islands[target].owner != seat and may_land(position, seat, target)
    ]
