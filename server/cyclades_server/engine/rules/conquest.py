"""Who may land on an island, and what follows when one changes hands: rules 5.4 to 5.6."""

from cyclades_server.engine.events import IslandTaken
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import metropolises, victory
from cyclades_server.engine.state import State


def may_land(position: Position, seat: int, island: str) -> bool:
    """False for a rival's last island, unless taking it would win."""
    owner = position.islands[island].owner
    if owner is None or owner == seat:
        return True
    for name, land in position.islands.items():
        if land.owner == owner and name != island:
            return True
    gained = metropolises.gained_by_taking(position, seat, island)
    return gained > 0 and position.metropolises(seat) + gained >= position.goal


def taken(state: State, seat: int, island: str, previous: int | None) -> None:
    """Call once the seat's troops stand on an island that was not theirs."""
    state.emit(IslandTaken(seat, island, previous))
    if previous is None:
        return
    if not state.position.islands_of(previous):
        victory.eliminate(state, previous)
    if not state.position.winners:
        metropolises.found_if_due(state, seat)
