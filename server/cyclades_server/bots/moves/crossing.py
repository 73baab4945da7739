"""Crossing open water, for a seat that cannot win on the islands that it has.

No search sees the use of a long chain of fleets until it is nearly complete, so this lays one by
rote. The printed and the generated boards have no such distances, but a board from a file may.
"""

from collections.abc import Sequence

from cyclades_server.engine import Action, Position, defence, lowest_offer
from cyclades_server.engine.actions import Done, March, Offer, Recruit, Sail
from cyclades_server.engine.boards.grid import distances
from cyclades_server.engine.decisions import PlaceOffering, Turn, Voyage
from cyclades_server.engine.terms import MAX_PIECES, GodName

_WITHIN_SIGHT = 2
"""A search finds a chain of this many fleets by itself."""
_MOST_OFFERED = 4


def next_step(position: Position, seat: int, actions: Sequence[Action]) -> Action | None:
    """What to do toward the nearest other island, if one is needed and all are far."""
    way = _way_out(position, seat)
    if not _WITHIN_SIGHT < len(way) <= MAX_PIECES:
        return None
    own = {it: position.fleets[it].count for it in position.spaces_of(seat)}
    gaps = [it for it in way if it not in own]
    match position.decision:
        case PlaceOffering():
            return _offer(position, seat, "poseidon" if gaps else "ares", actions)
        case Turn(god="ares", recruited=recruited) if not gaps:
            recruits = [Recruit("troop", it) for it in position.board.coasts[way[0]]]
            free = [it for it in recruits if it in actions and not recruited]
            return free[0] if free else _march(position, seat, actions)
        case Turn(god="poseidon") if gaps and sum(own.values()) < len(way):
            recruit = Recruit("fleet", way[0])
            return recruit if recruit in actions else _sail(position, way, own, actions)
        case Turn(god="poseidon"):
            return _sail(position, way, own, actions)
        case Voyage():
            return _sail(position, way, own, actions) or Done()
    return None


def _way_out(position: Position, seat: int) -> list[str]:
    """The shortest run of spaces to an island that is not the seat's, if it needs one."""
    board, homes = position.board, position.islands_of(seat)
    if len(homes) >= position.goal:
        return []
    steps = distances([it for home in homes for it in board.shores[home]], board.neighbours)
    for space in steps:
        if any(it not in homes for it in board.coasts[space]):
            way = [space]
            while steps[way[0]]:
                way.insert(0, min(board.neighbours[way[0]], key=steps.__getitem__))
            return way
    return []


def _offer(position: Position, seat: int, god: GodName, actions: Sequence[Action]) -> Action | None:
    offer, standing = Offer(god, lowest_offer(position, god)), position.offerings.get(god)
    has_it = standing is not None and standing.seat == seat
    return offer if not has_it and offer.amount <= _MOST_OFFERED and offer in actions else None


def _sail(
    position: Position, way: list[str], own: dict[str, int], actions: Sequence[Action]
) -> Action | None:
    """A step of a fleet that the chain can spare, toward its first gap."""
    left = distances([it for it in way if it not in own][:1], position.board.neighbours)
    steps = [
        it
        for it in actions
        if isinstance(it, Sail) and it.count == 1 and it.origin in left
        if left[it.target] < left[it.origin] and (it.origin not in way or own[it.origin] > 1)
    ]
    return min(steps, key=lambda it: left[it.target], default=None)


def _march(position: Position, seat: int, actions: Sequence[Action]) -> Action | None:
    """On an island that nobody defends. Whether to fight is for the search to say."""
    for it in actions:
        if isinstance(it, March):
            held = defence(position, it.target)
            if held.seat != seat and not held.stands:
                return it
    return None
