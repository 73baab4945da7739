"""The order of a cycle: rule 2."""

from cyclades_server.engine.events import (
    CycleBegan,
    GodsRevealed,
    OrderDrawn,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import offerings, track, turns, victory
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import GREAT_GODS, God

OPEN_GODS = {2: 3, 3: 2, 4: 3, 5: 4}


def draw_order(state: State) -> None:
    players = len(state.position.players)
    markers = list(range(players)) * (2 if players == 2 else 1)
    state.emit(OrderDrawn(tuple(state.chance.sample(markers, len(markers)))))


def advance(state: State) -> None:
    """Take the next step of the cycle. Call only while no decision is pending."""
    position = state.position
    for hook in position.rules.advance if position.options.modules else ():
        if hook(state):
            return
    if position.phase == "offerings":
        if not offerings.call_marker(state):
            offerings.close(state)
    elif position.queue:
        turns.begin(state)
    elif not victory.end_if_won(state):
        deal(state)
        for seat, income in enumerate(position.incomes()):
            if income:
                state.gain(seat, income, "income")


def gods_due_next(position: Position) -> list[God]:
    """The closed gods that are sure to be open next cycle (rule 2.2)."""
    if not position.cycle or (len(position.players) == 3 and position.cycle % 2 == 0):
        return []
    opened = position.gods + position.rules.covered_gods(position)
    return [god for god in GREAT_GODS if god not in opened]


def deal(state: State) -> None:
    """Begin a cycle with its creatures and gods."""
    due = gods_due_next(state.position)
    state.emit(CycleBegan(state.position.cycle + 1))
    track.refill(state)
    reveal_gods(state, due)


def reveal_gods(state: State, due: list[God]) -> None:
    others: list[God] = [god for god in GREAT_GODS if god not in due]
    column = state.chance.sample(due, len(due))
    column += state.chance.sample(others, OPEN_GODS[len(state.position.players)] - len(due))
    state.emit(GodsRevealed(tuple(column)))
