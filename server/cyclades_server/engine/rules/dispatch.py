"""The state machine: what each decision allows, what answers it, and what runs in between."""

from collections.abc import Callable
from typing import Any

from cyclades_server.engine.actions import Action
from cyclades_server.engine.decisions import (
    Battle,
    GiveUpBuildings,
    PlaceMetropolis,
    PlaceOffering,
    PlaceProsperity,
    Turn,
    UseCreature,
    Voyage,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import (
    battles,
    creatures,
    cycle,
    metropolises,
    movement,
    offerings,
    turns,
)
from cyclades_server.engine.state import State

_Choices = Callable[[Position, Any, int], list[Action]]
_Play = Callable[[State, Any, Any], None]

_RULES: dict[type, tuple[_Choices, _Play]] = {
    PlaceOffering: (offerings.choices, offerings.play),
    Turn: (turns.choices, turns.play),
    PlaceProsperity: (turns.prosperity_choices, turns.add_prosperity),
    Voyage: (movement.voyage_choices, movement.continue_voyage),
    Battle: (battles.choices, battles.play),
    GiveUpBuildings: (metropolises.building_choices, metropolises.give_up),
    PlaceMetropolis: (metropolises.site_choices, metropolises.place),
    UseCreature: (creatures.choices, creatures.play),
}


def choices(position: Position, gold: int) -> list[Action]:
    """The legal actions of the seat to move, if it has this much gold."""
    if not position.stack:
        return []
    decision = position.stack[-1]
    return _RULES[type(decision)][0](position, decision, gold)


def play(state: State, action: Action) -> None:
    """Carry out a legal action and all that follows, up to the next decision."""
    stack = state.position.stack
    decision = stack[-1]
    _RULES[type(decision)][1](state, decision, action)
    if not stack or type(stack[-1]) is UseCreature:
        run_to_decision(state)


def run_to_decision(state: State) -> None:
    position = state.position
    stack = position.stack
    while not position.winners:
        if not stack:
            cycle.advance(state)
            continue
        top = stack[-1]
        if type(top) is not UseCreature or creatures.targets(position, top):
            return
        creatures.finish(state, top)
