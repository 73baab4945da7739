"""Playing a bought creature, one choice at a time. The creatures themselves are in `powers`."""

from typing import Any

from msgspec.structs import astuple

from cyclades_server.engine.actions import Action, Done
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.events import CreatureFinished, CreatureUsed
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules.powers import Power
from cyclades_server.engine.state import State


def power(position: Position, use: UseCreature) -> Power[Any]:
    found: Power[Any] = position.options.rules.powers[use.creature]
    return found


def targets(position: Position, use: UseCreature) -> list[Action]:
    played = power(position, use)
    return [] if use.step == played.most_steps else played.targets(position, use)


def choices(position: Position, use: UseCreature, gold: int) -> list[Action]:
    played = power(position, use)
    actions = played.targets(position, use) if played.price(use) <= gold else []
    if use.step == 0 or played.may_stop_midway:
        actions.append(Done())
    return actions


def play(state: State, use: UseCreature, action: Action) -> None:
    if isinstance(action, Done):
        finish(state, use)
        return
    played = power(state.position, use)
    place = astuple(action)[0] if type(action) is played.remembers else None
    state.emit(CreatureUsed(use.seat, use.creature, place))
    played.effect(state, use, action)


def finish(state: State, use: UseCreature) -> None:
    state.emit(CreatureFinished(use.seat, use.creature, used=use.step > 0))
    if use.step:
        power(state.position, use).afterwards(state)
