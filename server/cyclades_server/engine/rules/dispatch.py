"""The state machine: what each decision allows, what answers it, and what runs in between."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from cyclades_server.engine.actions import Action
from cyclades_server.engine.decisions import (
    Battle,
    Decision,
    GiveUpBuildings,
    ModuleChoice,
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


class ChoiceRules(ABC):
    """The rules of one kind of `ModuleChoice`."""

    @abstractmethod
    def choices(self, position: Position, choice: ModuleChoice, gold: int) -> list[Action]:
        """Never none, even with no gold."""

    @abstractmethod
    def play(self, state: State, choice: ModuleChoice, action: Any) -> None:
        """The choice is still on the stack, until this emits `Settled`."""

    @abstractmethod
    def may_follow(self, position: Position, under: Decision, choice: ModuleChoice) -> bool:
        """Whether a loaded game could have the choice on top of that decision."""


def choice_rules(position: Position, choice: ModuleChoice) -> ChoiceRules:
    rules: ChoiceRules = position.rules.choices[choice.name]
    return rules


def _module_choices(position: Position, choice: ModuleChoice, gold: int) -> list[Action]:
    return choice_rules(position, choice).choices(position, choice, gold)


def _module_play(state: State, choice: ModuleChoice, action: Action) -> None:
    choice_rules(state.position, choice).play(state, choice, action)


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
    ModuleChoice: (_module_choices, _module_play),
}


def choices(position: Position, gold: int) -> list[Action]:
    """The legal actions of the seat to move, if it has this much gold."""
    if not position.stack:
        return []
    decision = position.stack[-1]
    actions = _RULES[type(decision)][0](position, decision, gold)
    return revised(position, decision, gold, actions) if position.options.modules else actions


def revised(
    position: Position, decision: Decision, gold: int, actions: list[Action]
) -> list[Action]:
    """What the modules make of actions that the base rules allow."""
    for revise in position.rules.revise:
        actions = revise(position, decision, gold, actions)
    return actions


def play(state: State, action: Action) -> None:
    """Carry out a legal action and all that follows, up to the next decision."""
    answer(state, action)
    position = state.position
    while not position.stack and not position.winners:
        cycle.advance(state)


def answer(state: State, action: Action) -> None:
    """Carry out a legal action. If that ends a turn or places a marker, nothing is pending."""
    stack = state.position.stack
    decision = stack[-1]
    _RULES[type(decision)][1](state, decision, action)
    if stack and type(stack[-1]) is UseCreature:
        _finish_creatures(state)


def _finish_creatures(state: State) -> None:
    stack = state.position.stack
    while stack and type(top := stack[-1]) is UseCreature:
        if creatures.targets(state.position, top):
            return
        creatures.finish(state, top)


def run_to_decision(state: State) -> None:
    position = state.position
    _finish_creatures(state)
    while not position.stack and not position.winners:
        cycle.advance(state)
