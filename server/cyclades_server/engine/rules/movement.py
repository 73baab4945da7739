"""Sailing and marching: rules 5.1 and 5.2."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from cyclades_server.engine.actions import Action, Done, March, Sail
from cyclades_server.engine.decisions import Voyage
from cyclades_server.engine.events import Asked, Attacked, Moved, Settled
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import battles, conquest, routes
from cyclades_server.engine.state import State


@lru_cache(maxsize=4096)
def _sails(
    origin: str, targets: tuple[str, ...], closed: tuple[str, ...], most: int
) -> tuple[Sail, ...]:
    counts = range(1, most + 1)
    return tuple(Sail(origin, to, count) for to in targets if to not in closed for count in counts)


@lru_cache(maxsize=4096)
def _marches(origin: str, target: str, most: int) -> tuple[March, ...]:
    return tuple(March(origin, target, count) for count in range(1, most + 1))


def sails(position: Position, origins: Iterable[str]) -> list[Action]:
    """Every single step from these spaces."""
    closed = position.options.rules.closed_waters(position)
    neighbours = position.board.neighbours
    actions: list[Action] = []
    for origin in origins:
        actions += _sails(origin, neighbours[origin], closed, position.fleets[origin].count)
    return actions


def marches(position: Position, seat: int, flying: bool = False) -> list[Action]:
    """Every march along a chain of fleets or, when `flying`, to any island."""
    held = position.options.rules.held_islands(position)
    actions: list[Action] = []
    anywhere = (
        [at for at in position.islands if conquest.may_land(position, seat, at)] if flying else []
    )
    for origin, land in position.islands.items():
        if land.owner == seat and land.troops and origin not in held:
            for target in anywhere if flying else routes.joined_islands(position, seat, origin):
                if target != origin and (flying or conquest.may_land(position, seat, target)):
                    actions += _marches(origin, target, land.troops)
    return actions


def step(state: State, seat: int, action: Sail) -> bool:
    """Take one step at sea. False if it started a battle."""
    origin, target, count = action.origin, action.target, action.count
    met = state.position.fleets.get(target)
    if met is None or met.seat == seat:
        state.emit(Moved(seat, origin, target, count, "sail", action.spared))
        return True
    state.emit(Attacked(seat, origin, target, count, "sail", met.seat, action.spared))
    battles.fight(state)
    return False


def sail(state: State, seat: int, action: Sail, steps: int) -> None:
    """Take the first of `steps` steps, and ask about the others."""
    if step(state, seat, action) and steps > 1:
        state.emit(Asked(Voyage(seat, action.target, steps - 1)))


def voyage_choices(position: Position, voyage: Voyage, gold: int) -> list[Action]:
    return [*sails(position, (voyage.at,)), Done()]


def continue_voyage(state: State, voyage: Voyage, action: Sail | Done) -> None:
    state.emit(Settled())
    if isinstance(action, Sail):
        sail(state, voyage.seat, action, voyage.steps)


def march(state: State, seat: int, action: March, by: Literal["march", "pegasus"]) -> None:
    origin, target, count = action.origin, action.target, action.count
    held = battles.defence(state.position, target)
    if held.seat != seat and held.stands:
        state.emit(Attacked(seat, origin, target, count, by, held.seat, action.spared))
        battles.fight(state)
        return
    state.emit(Moved(seat, origin, target, count, by, action.spared))
    if held.seat != seat:
        conquest.taken(state, seat, target, held.seat)
