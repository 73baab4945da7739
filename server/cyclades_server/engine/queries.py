"""Pure questions about a view or a position, so that no window or bot needs a rule of its own."""

from cyclades_server.engine.actions import (
    Action,
    Build,
    BuyCreature,
    Done,
    March,
    Offer,
    Recruit,
    Sail,
    SwapCreature,
)
from cyclades_server.engine.decisions import PlaceOffering, Turn, UseCreature
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import (
    battles,
    creatures,
    dispatch,
    metropolises,
    movement,
    offerings,
    track,
    turns,
)
from cyclades_server.engine.terms import BUILDING_PRICE, SPECIAL_PRICE, CreatureName
from cyclades_server.engine.view import View


def legal_actions(view: View) -> list[Action]:
    """What the seat to move may do; nothing if the view does not show that seat's gold."""
    seat = view.position.to_move
    if seat is None or seat not in view.gold:
        return []
    return dispatch.choices(view.position, view.gold[seat])


def price(position: Position, action: Action) -> int:
    """The gold that the seat to move needs for this action.

    For an offer, that is all the seat would pay when the offerings close.
    """
    match position.decision, action:
        case PlaceOffering(seat), Offer():
            return offerings.cost_with(position, seat, action)
        case Turn() as turn, Recruit():
            return turns.recruit_price(turn) or 0
        case Turn(), Build():
            return BUILDING_PRICE
        case Turn(), Sail() | March() | SwapCreature():
            return SPECIAL_PRICE
        case Turn(seat), BuyCreature(creature) if creature in position.track:
            return track.creature_price(position, seat, creature)
        case UseCreature() as use, _ if not isinstance(action, Done):
            return creatures.power(position, use).price(use)
    return 0


def has_target(position: Position, seat: int, creature: CreatureName) -> bool:
    """Whether the creature would do anything if the seat played it now."""
    use = UseCreature(seat, creature)
    return bool(dispatch.revised(position, use, 0, creatures.targets(position, use)))


def winning_landing(position: Position, seat: int) -> str | None:
    """An island that the seat's troops can reach now, would probably take, and would win with."""
    missing = position.goal - position.metropolises(seat)
    for march in movement.marches(position, seat) if missing > 0 else ():
        if (
            isinstance(march, March)
            and march.count == position.islands[march.origin].troops
            and position.islands[march.target].owner != seat
            and metropolises.gained_by_taking(position, seat, march.target) >= missing
            and 2 * battles.defence(position, march.target).odds(march.count) >= 1
        ):
            return march.target
    return None
