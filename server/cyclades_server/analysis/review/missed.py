"""The sure wins that players had in their turns, and did not take."""

from collections.abc import Sequence
from typing import NamedTuple

from cyclades_server.bots.wins.lines import WinningLine, winning_lines
from cyclades_server.bots.wins.playing import has_won
from cyclades_server.engine import ImpossibleGame, Position, View, invariants
from cyclades_server.engine.actions import EndTurn
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.history import Step


class MissedWin(NamedTuple):
    """A sure win that a seat did not take.

    `view`, with everyone's gold, is the game after the first `step` steps of its history.
    """

    step: int
    seat: int
    view: View
    line: WinningLine


def sure_win(position: Position, gold: int) -> WinningLine | None:
    """How the turn under way can reach the metropolises that win, whatever the dice."""
    turn = position.turn
    lines = winning_lines(position, turn.seat, turn.god, gold) if turn else []
    return lines[0] if lines and lines[0].actions and lines[0].chance == 1 else None


def _can_be(view: View) -> bool:
    """A history is only checked to lead somewhere, and may have been edited on the way."""
    try:
        invariants.check(view.position, view.gold)
    except ImpossibleGame:
        return False
    return True


def missed_wins(start: View, history: Sequence[Step]) -> list[MissedWin]:
    """One for each turn that ended short of the goal, from its first moment with a sure win."""
    missed: list[MissedWin] = []
    choices: list[tuple[int, View]] = []
    view = start
    for at, step in enumerate(history):
        turn = view.position.decision
        if isinstance(turn, Turn):
            choices.append((at, view))
            if step.action == EndTurn():
                for first, then in () if has_won(view.position, turn.seat) else choices:
                    if _can_be(then) and (line := sure_win(then.position, then.gold[turn.seat])):
                        missed.append(MissedWin(first, turn.seat, then, line))
                        break
                choices = []
        view = view.after(step.events)
    return missed
