"""A turn under a god: rule 4."""

from collections.abc import Callable
from functools import lru_cache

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
    Piece,
)

_END_TURN = EndTurn()


def begin(state: State) -> None:
    position = state.position
    turn = position.queue[0]
    state.emit(TurnBegan(turn.seat, turn.god))
    for creature in expired_figures(position, turn.seat) if position.figures else ():
        state.emit(FigureLeft(creature, position.figures[creature].island, "expired"))
    position.options.rules.gods[turn.god].begin(state, turn)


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


@lru_cache(maxsize=4096)
def _recruits(piece: Piece, *places: str | None) -> list[Action]:
    return [Recruit(piece, place) for place in places]


@lru_cache(maxsize=4096)
def _one_for_each(kind: Callable[[str], Action], *names: str | None) -> list[Action]:
    return [kind(name) for name in names if name]


def choices(position: Position, turn: Turn, gold: int) -> list[Action]:
    seat, god = turn.seat, position.options.rules.gods[turn.god]
    recruiting = turn.recruited < len(god.prices) and god.prices[turn.recruited] <= gold
    islands = position.islands_of(seat) if recruiting or gold >= BUILDING_PRICE else []
    actions: list[Action] = []
    for piece in god.pieces if recruiting else ():
        if piece != "troop" and piece != "fleet":
            actions += _recruits(piece, None)
        elif not god.reserve(position, seat, piece):
            continue
        elif piece == "troop":
            actions += _recruits(piece, *islands)
        else:
            shores = routes.shores(position.board, *islands)
            actions += _recruits(piece, *routes.berths(position, seat, shores))
    if gold >= BUILDING_PRICE:
        actions += _one_for_each(Build, *god.building_sites(position, islands))
    if gold >= SPECIAL_PRICE:
        actions += _one_for_each(BuyCreature, *track.affordable(position, seat, gold))
        for kind in god.special:
            if kind is Sail:
                actions += movement.sails(position, position.spaces_of(seat))
            elif kind is March:
                actions += movement.marches(position, seat)
            else:
                actions += _one_for_each(SwapCreature, *position.track)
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
    return _one_for_each(PickIsland, *position.islands).copy()


def add_prosperity(state: State, decision: PlaceProsperity, action: PickIsland) -> None:
    state.emit(Settled())
    state.emit(ProsperityAdded(decision.seat, action.island))
    state.emit(TurnEnded(decision.seat, "apollo"))
