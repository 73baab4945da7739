"""A turn under a god: rule 4."""

from functools import lru_cache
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
    Asked,
    Built,
    FigureLeft,
    ProsperityAdded,
    Recruited,
    Settled,
    TurnBegan,
    TurnEnded,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import metropolises, movement, routes, track
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    APOLLO_GOLD,
    APOLLO_GOLD_WITH_ONE_ISLAND,
    BUILDING_PRICE,
    FAVOURS,
    FIGURES,
    SAIL_STEPS,
    SPECIAL_PRICE,
    Creature,
)

_END_TURN = EndTurn()


def begin(state: State) -> None:
    position = state.position
    turn = position.queue[0]
    first_on_apollo = len(position.queue) == len(position.apollo)
    state.emit(TurnBegan(turn.seat, turn.god))
    for creature in expired_figures(position, turn.seat) if position.figures else ():
        state.emit(FigureLeft(creature, position.figures[creature].island, "expired"))
    if turn.god == "apollo":
        state.gain(turn.seat, apollo_gift(position, turn.seat), "apollo")
        if first_on_apollo:
            state.emit(Asked(PlaceProsperity(turn.seat)))
        else:
            state.emit(TurnEnded(turn.seat, turn.god))
    elif turn.god in ("zeus", "athena"):
        _recruit(state, turn, Recruit(FAVOURS[turn.god].piece))


def apollo_gift(position: Position, seat: int) -> int:
    return APOLLO_GOLD_WITH_ONE_ISLAND if len(position.islands_of(seat)) == 1 else APOLLO_GOLD


def expired_figures(position: Position, seat: int) -> list[Creature]:
    """The figures that leave as the seat's turn begins (rule 9.18)."""
    return [
        creature
        for creature in FIGURES
        if (it := position.figures.get(creature)) and it.seat == seat and it.cycle < position.cycle
    ]


def recruit_price(turn: Turn) -> int | None:
    """The price of the turn's next recruit, or None once its limit is reached."""
    prices = FAVOURS[turn.god].prices
    return prices[turn.recruited] if turn.recruited < len(prices) else None


@lru_cache(maxsize=4096)
def _shores(*shores: tuple[str, ...]) -> list[str]:
    return sorted({space for shore in shores for space in shore})


def _recruits(position: Position, turn: Turn, islands: list[str]) -> list[Action]:
    piece = FAVOURS[turn.god].piece
    if piece == "troop":
        if not position.troop_reserve(turn.seat):
            return []
        return [*map(Recruit, repeat(piece), islands)]
    if piece == "fleet":
        if not position.fleet_reserve(turn.seat):
            return []
        spaces = _shores(*map(position.board.shores.__getitem__, islands))
        return [*map(Recruit, repeat(piece), routes.berths(position, turn.seat, spaces))]
    return [Recruit(piece)]


def choices(position: Position, turn: Turn, gold: int) -> list[Action]:
    seat = turn.seat
    price = recruit_price(turn)
    recruiting = price is not None and price <= gold
    islands = position.islands_of(seat) if recruiting or gold >= BUILDING_PRICE else []
    actions = _recruits(position, turn, islands) if recruiting else []
    if gold >= BUILDING_PRICE:
        for name in islands:
            if position.free_plot(name) is not None:
                actions.append(Build(name))
    if gold >= SPECIAL_PRICE:
        actions += map(BuyCreature, track.affordable(position, seat, gold))
        if turn.god == "poseidon":
            actions += movement.sails(position, position.spaces_of(seat))
        elif turn.god == "ares":
            actions += movement.marches(position, seat)
        elif turn.god == "zeus":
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
        _recruit(state, turn, action)
    elif type(action) is BuyCreature:
        track.buy(state, seat, action.creature)
    elif type(action) is March:
        state.pay(seat, SPECIAL_PRICE, "march")
        movement.march(state, seat, action, "march")
    elif type(action) is SwapCreature:
        track.swap(state, seat, action.creature)
    elif type(action) is Build:
        plot = state.position.free_plot(action.island)
        assert plot is not None
        state.pay(seat, BUILDING_PRICE, "building")
        state.emit(Built(seat, action.island, plot, FAVOURS[turn.god].building))
        metropolises.found_if_due(state, seat)


def _recruit(state: State, turn: Turn, action: Recruit) -> None:
    state.pay(turn.seat, FAVOURS[turn.god].prices[turn.recruited], "recruit")
    state.emit(Recruited(turn.seat, action.piece, action.place))
    if action.piece == "philosopher":
        metropolises.found_if_due(state, turn.seat)


def prosperity_choices(position: Position, decision: PlaceProsperity, gold: int) -> list[Action]:
    return [*map(PickIsland, position.islands)]


def add_prosperity(state: State, decision: PlaceProsperity, action: PickIsland) -> None:
    state.emit(Settled())
    state.emit(ProsperityAdded(decision.seat, action.island))
    state.emit(TurnEnded(decision.seat, "apollo"))
