"""What the bots know of a rules module. The rest of them asks these hooks, and names no module.

A module with no tactics is still played: its creatures and choices are tried one by one. Hooks
for the search for wins are declared there, in `WinTactics`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from cyclades_server.engine import Action, Event, Game, Position

Move = tuple[Action, ...]
"""A few actions with one purpose."""
Reason = tuple[str, dict[str, int | str]]
"""A key of the hints' `REASONS`, and what fills that clause."""


class Tactics:
    """The hooks that take only the engine's types."""

    reasons: Mapping[str, str] = {}
    """The clause for each of its own reasons."""

    def settled(self, position: Position) -> Position:
        """The position without what no rival will ever meet. The one given is not changed.

        It is for weighing, and for later turns. The turn under way cannot be played on in it.
        """
        return position

    def survey(
        self, position: Position, incomes: list[int], numbers: list[dict[str, float]]
    ) -> None:
        """Add to each seat's next income, and set its inputs "unrest" and "tribute"."""

    def moves(self, game: Game, breadth: int) -> list[Move] | None:
        """The moves worth a thought, for a decision whose usual ones would not do."""
        return None

    def minds_battles(self, position: Position) -> bool:
        """Whether a battle changes more than the numbers of units, and must really be played."""
        return False

    def fight_on(self, position: Position) -> Action | None:
        """How a line answers a choice of its own in the middle of a battle."""
        return None

    def reason(self, position: Position, action: Action) -> Reason | None:
        """For a choice at one of its own decisions."""
        return None

    def effects(self, after: Position, events: Sequence[Event], seat: int) -> Iterable[Reason]:
        """What is worth telling of the events of a move."""
        return ()


_T = TypeVar("_T", bound=Tactics)
TACTICS: dict[str, Tactics] = {}
"""By the name of the module."""


def tactics_for(position: Position) -> Sequence[Tactics]:
    modules = position.options.modules
    return [TACTICS[it] for it in modules if it in TACTICS] if modules else ()


def tactics_of(kind: type[_T], position: Position) -> Sequence[_T]:
    """Those of the game's tactics that have this kind's hooks."""
    return [tactics for tactics in tactics_for(position) if isinstance(tactics, kind)]


def settled(position: Position) -> Position:
    for tactics in tactics_for(position):
        position = tactics.settled(position)
    return position
