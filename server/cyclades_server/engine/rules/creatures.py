"""Playing a bought creature, one choice at a time. The creatures themselves are in `powers`."""

from cyclades_server.engine.actions import Action, Done, PickSpace
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.events import CreatureFinished, CreatureUsed
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules.powers import POWERS
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Creature


def targets(position: Position, use: UseCreature) -> list[Action]:
    power = POWERS[use.creature]
    return [] if use.step == power.most_steps else power.targets(position, use)


def has_target(position: Position, seat: int, creature: Creature) -> bool:
    """Whether the creature would do anything if the seat played it now."""
    return bool(targets(position, UseCreature(seat, creature)))


def choices(position: Position, use: UseCreature, gold: int) -> list[Action]:
    power = POWERS[use.creature]
    actions = targets(position, use) if power.price(use) <= gold else []
    if use.step == 0 or power.may_stop_midway:
        actions.append(Done())
    return actions


def play(state: State, use: UseCreature, action: Action) -> None:
    if isinstance(action, Done):
        finish(state, use)
        return
    place = action.space if isinstance(action, PickSpace) else None
    state.emit(CreatureUsed(use.seat, use.creature, place))
    POWERS[use.creature].effect(state, use, action)


def finish(state: State, use: UseCreature) -> None:
    state.emit(CreatureFinished(use.seat, use.creature, used=use.step > 0))
    if use.step:
        POWERS[use.creature].afterwards(state)
