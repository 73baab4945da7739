"""What the bots know of a rules module. The rest of them asks these hooks, and names no module.

A module with no tactics is still played: its creatures and choices are tried one by one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cyclades_server.engine import Action, Event, Game, Position

# The code that asks the hooks defines these, so they cannot be imported. An override names them.
_SeatValue = Any
_Threats = Any
_LandSummary = Any
_GodValue = Any
_Means = Any

Move = tuple[Action, ...]
"""A few actions with one purpose."""
Reason = tuple[str, dict[str, int | str]]
"""A key of the hints' `REASONS`, and what fills that clause."""


class Tactics:
    reasons: Mapping[str, str] = {}
    """The clause for each of its own reasons."""

    def settled(self, position: Position) -> Position:
        """The position without what no rival will ever meet. The one given is not changed.

        It is for weighing, and for later turns. The turn under way cannot be played on in it.
        """
        return position

    def adjust_values(
        self, position: Position, values: list[_SeatValue], per_income: float
    ) -> None:
        """Replace the values of seats. `per_income` is the strength of 1 more gold a cycle."""

    def landings(
        self, land: _LandSummary, own: _Threats, blocked: int, gold: int
    ) -> Iterable[tuple[Sequence[int], int]]:
        """The islands that a turn to come under its god could land on, each with its force."""
        return ()

    def god_value(
        self, own: _Threats, god: str, gold: int, rules: Mapping[str, float]
    ) -> _GodValue | None:
        """By rule of thumb, for a god of its own."""
        return None

    def decide(
        self, position: Position, gold: int, actions: Sequence[Action], noise: Callable[[], float]
    ) -> Action | None:
        """The choice, for a decision that needs no search of the turn. `noise` is in gold."""
        return None

    def moves(self, game: Game, breadth: int) -> list[Move] | None:
        """The moves worth a thought, for a decision whose usual ones would not do."""
        return None

    def minds_battles(self, position: Position) -> bool:
        """Whether a battle changes more than the numbers of units, and must really be played."""
        return False

    def fight_on(self, position: Position) -> Action | None:
        """How a line answers a choice of its own in the middle of a battle."""
        return None

    def chains(self, means: _Means, bases: list[str], target: str) -> Iterable[Move]:
        """For winning lines: moves that join one of the bases to the target."""
        return ()

    def escort(self, means: _Means, island: str) -> int:
        """For winning lines: the troops to recruit on the island before any can march from it."""
        return 0

    def earnings(self, means: _Means) -> Iterable[tuple[int, Move | None]]:
        """For winning lines: gold to be had in this turn, and its move if that can be made now."""
        return ()

    def reason(self, position: Position, action: Action) -> Reason | None:
        """For what `decide` chose."""
        return None

    def effects(self, after: Position, events: Sequence[Event], seat: int) -> Iterable[Reason]:
        """What is worth telling of the events of a move."""
        return ()


TACTICS: dict[str, Tactics] = {}
"""By the name of the module."""


def tactics_for(position: Position) -> Sequence[Tactics]:
    modules = position.options.modules
    return [TACTICS[it] for it in modules if it in TACTICS] if modules else ()


def settled(position: Position) -> Position:
    for tactics in tactics_for(position):
        position = tactics.settled(position)
    return position
