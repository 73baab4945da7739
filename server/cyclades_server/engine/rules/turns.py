"""A turn under a god: rule 4."""

from itertools import repeat

from cyclades_server.engine.actions import (
    Action,
    Build,
    BuyCreature,
    EndTurn,
    March,
    PickIsland,
    Recruit,
    Sail,
    SwapCreature,
)
from cyclades_server.engine.decisions import PlaceProsperity, Turn
from cyclades_server.engine.events import (
    FigureLeft,
    ProsperityAdded,
    Settled,
    TurnBegan,
    TurnEnded,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import gods, movement, routes, track
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    SAIL_STEPS,
    SPECIAL_PRICE,
    CreatureName,
)

_END_TURN = EndTurn()


def begin(state: State) -> None:
    position = state.position
    turn = position.queue[0]
    state.emit(TurnBegan(turn.seat, turn.god))
    for creature in expired_figures(position, turn.seat) if position.figures else ():
        state.emit(FigureLeft(creature, position.figures[creature].island, "expired"))
    gods.god_rules(turn.god).begin(state, turn)


def expired_figures(position: Position, seat: int) -> list[CreatureName]:
    """The figures that leave as the seat's turn begins (rule 9.18)."""
    return [
        creature
        for creature in position.rules.figures
        if (it := position.figures.get(creature)) and it.seat == seat and it.cycle < position.cycle
    ]


def recruit_price(turn: Turn) -> int | None:
    """The price of the turn's next recruit, or None once its limit is reached."""
    prices = gods.god_rules(turn.god).prices
    return prices[turn.recruited] if turn.recruited < len(prices) else None


def _recruits(
    position: Position, seat: int, god: gods.GodRules, islands: list[str]
) -> list[Action]:
    actions: list[Action] = []
    for piece in god.pieces:
        if piece != "troop" and piece != "fleet":
            actions.append(Recruit(piece))
        elif god.reserve(position, seat, piece):
            places = islands
            if piece == "fleet":
                places = routes.berths(position, seat, routes.shores(position.board, *islands))
            actions += map(Recruit, repeat(piece), places)
    return actions


def choices(position: Position, turn: Turn, gold: int) -> list[Action]:
    seat = turn.seat
    god = gods.god_rules(turn.god)
    recruiting = turn.recruited < len(god.prices) and god.prices[turn.recruited] <= gold
    islands = position.islands_of(seat) if recruiting or gold >= BUILDING_PRICE else []
    actions = _recruits(position, seat, god, islands) if recruiting else []
    if gold >= BUILDING_PRICE:
        actions += map(Build, god.building_sites(position, islands))
    if gold >= SPECIAL_PRICE:
        actions += map(BuyCreature, track.affordable(position, seat, gold))
        for kind in god.special:
            if kind is Sail:
                actions += movement.sails(position, position.spaces_of(seat))
            elif kind is March:
                actions += movement.marches(position, seat)
            else:
                actions += [SwapCreature(creature) for creature in position.track if creature]
    actions.append(_END_TURN)
    return actions


def play(state: State, turn: Turn, action: Action) -> None:
    seat = turn.seat
    # Much faster than `match`, and every turn's every action comes through here.
    if type(action) is EndTurn:
        state.emit(TurnEnded(seat, turn.god))
    elif type(action) is Sail:
        state.pay(seat, SPECIAL_PRICE, "sail")
        movement.sail(state, seat, action, SAIL_STEPS)
    elif type(action) is Recruit:
        state.pay(seat, gods.god_rules(turn.god).prices[turn.recruited], "recruit")
        gods.recruit(state, seat, action.piece, action.place)
    elif type(action) is BuyCreature:
        track.buy(state, seat, action.creature)
    elif type(action) is March:
        state.pay(seat, SPECIAL_PRICE, "march")
        movement.march(state, seat, action, "march")
    elif type(action) is SwapCreature:
        track.swap(state, seat, action.creature)
    elif type(action) is Build:
        state.pay(seat, BUILDING_PRICE, "building")
        gods.god_rules(turn.god).build(state, seat, action.island)


def prosperity_choices(position: Position, decision: PlaceProsperity, gold: int) -> list[Action]:
    return [*map(PickIsland, position.islands)]


def add_prosperity(state: State, decision: PlaceProsperity, action: PickIsland) -> None:
    state.emit(Settled())
    state.emit(ProsperityAdded(decision.seat, action.island))
    state.emit(TurnEnded(decision.seat, "apollo"))
