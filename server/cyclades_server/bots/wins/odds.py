"""The quicker questions about a turn that a search asks of many positions."""

from copy import copy

from msgspec.structs import force_setattr

from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins.lines import WinningLine, find_lines
from cyclades_server.bots.wins.ways import WAYS
from cyclades_server.engine import Game, Position
from cyclades_server.engine.actions import Done, Sell
from cyclades_server.engine.terms import SPHINX_GOLD, CreatureName, GodName

DECISIVE: tuple[CreatureName, ...] = ("pegasus", "satyr", "cyclops", "chimera")
"""The creatures that can give a metropolis at once."""
_BUDGET = 30


def quick_lines(
    position: Position, seat: int, god: GodName, gold: int, care: int = 1
) -> list[WinningLine]:
    """The winning lines of a short search, or `care` times as long, for a seat not at the goal."""
    if not 0 < position.goal - position.metropolises(seat) <= 2:
        return []
    return find_lines(position, seat, god, gold, WAYS, care * _BUDGET)


def metropolis_lines(
    position: Position, seat: int, god: GodName, gold: int, any_will_do: bool = True
) -> list[WinningLine]:
    """The lines that win or, if there are none and `any_will_do`, those that give one more."""
    missing = position.goal - position.metropolises(seat)
    if not any_will_do:
        return quick_lines(position, seat, god, gold) if missing == 1 else []
    lines = find_lines(position, seat, god, gold, WAYS, 2 * _BUDGET)
    if missing == 1 or (missing > 1 and lines):
        return lines
    return find_lines(_one_more_wins(position, seat), seat, god, gold, WAYS, _BUDGET)


def _one_more_wins(position: Position, seat: int) -> Position:
    position = position.copy()
    goal = min(position.metropolises(seat) + 1, 4)
    position.options = copy(position.options)
    # Not by `replace`, which would refuse a goal that a small board cannot be set up for.
    force_setattr(position.options, "metropolises", goal)
    return position


def without_needless_sales(game: Game, line: WinningLine) -> Move:
    """A line is as cheap as can be, and so sells to the Sphinx what a fuller purse need not."""
    actions, spare = line.actions, game.gold[game.position.stack[-1].seat] - line.cost
    sales = [at for at, action in enumerate(actions) if type(action) is Sell]
    needless = sales[max(0, len(sales) - spare // SPHINX_GOLD) :]
    if not needless or Done() not in actions[needless[-1] + 1 : needless[-1] + 2]:
        return actions
    return tuple([action for at, action in enumerate(actions) if at not in needless])
