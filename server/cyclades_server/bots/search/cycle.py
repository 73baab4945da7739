"""The rest of a cycle, played out: for when somebody can win in it, and a value is not enough."""

from functools import lru_cache

from cyclades_server.bots.moves.candidates import Sight
from cyclades_server.bots.search.tree import Keyed, Node, Tree
from cyclades_server.bots.search.turn import Effort, Line, TurnSearch, mean
from cyclades_server.bots.tactics import settled
from cyclades_server.bots.value.judge import Chances
from cyclades_server.bots.wins.odds import quick_lines
from cyclades_server.engine import Game, State
from cyclades_server.engine.events import TurnEnded
from cyclades_server.engine.rules import turns
from cyclades_server.engine.rules.victory import at_the_goal

_EFFORT = Effort(Sight(2, hasty=True), width=1, positions=40, exact=2)
_TRUST = 0.75
"""How much of a playout's difference from the value counts. Its turns are searched hastily."""
_MARGIN = 0.1
"""A line that the value puts further behind a played one is not played itself."""
_WORTH_PLAYING = 0.3
"""A less likely end of a turn keeps its value."""


def turns_to_come(game: Game) -> bool:
    """Whether a great god's turn follows the one under way."""
    queue = game.position.queue
    return bool(queue) and queue[0].god != "apollo"


def next_turn(game: Game) -> Game:
    """A copy in which the turn under way, if any, has ended and the next has begun."""
    position = settled(game.position).copy()
    state = State(position, dict(game.gold), game.chance)
    if turn := position.turn:
        position.discard += position.in_play
        position.in_play, position.stack = [], [turn]
        state.emit(TurnEnded(turn.seat, turn.god))
    turns.begin(state)
    return Game(position, state.gold, game.chance)


def _win_at_stake(line: Line) -> bool:
    """Whether a later turn could reach the goal, or take a metropolis from a seat that has."""
    game = line.game
    position = game.position
    if not position.cycle or not turns_to_come(game):
        return False
    return bool(at_the_goal(position)) or any(
        quick_lines(position, turn.seat, turn.god, game.gold[turn.seat]) for turn in position.queue
    )


class Playouts:
    """Each answer comes with the positions that it took, whether or not it was remembered."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._from = lru_cache(maxsize=1024)(self._played)

    def of_game(self, game: Game) -> tuple[Chances, int]:
        """Each seat's chance once the turns to come, of which there must be one, are played."""
        return self._from(Keyed(next_turn(game)))

    def _played(self, keyed: Keyed) -> tuple[Chances, int]:
        search = TurnSearch(self.tree, keyed.game, _EFFORT)
        chances, weighed = self.of_line(search.lines()[0])
        return chances, weighed + search.weighed

    def of_line(self, line: Line) -> tuple[Chances, int]:
        found, total = [], 0
        for chance, node in line.ends:
            chances, weighed = self._of_end(chance, node)
            found.append((chance, chances))
            total += weighed
        return mean(found), total

    def foreseen(self, line: Line) -> tuple[Chances, int]:
        """Each seat's chance after the line: mostly by a playout, if a win is at stake."""
        if not _win_at_stake(line):
            return line.chances, 0
        chances, weighed = self.of_line(line)
        return mean([(_TRUST, chances), (1 - _TRUST, line.chances)]), weighed

    def checked(self, lines: list[Line], budget: int) -> list[Line]:
        """The lines, best first, with the values of their playouts if a win is at stake.

        Those that there is no budget for, or no need, come last.
        """
        if not _win_at_stake(lines[0]):
            return lines
        seat, found = lines[0].seat, list[Line]()
        for line in lines:
            if found and (budget <= 0 or line.value < found[0].value - _MARGIN):
                break
            chances, weighed = self.foreseen(line)
            budget -= weighed
            found.append(line._replace(value=line.value + chances[seat] - line.chances[seat]))
            found.sort(key=lambda line: -line.value)
        ceiling = found[-1].value
        return found + [it._replace(value=min(it.value, ceiling)) for it in lines[len(found) :]]

    def _of_end(self, chance: float, node: Node) -> tuple[Chances, int]:
        if chance < _WORTH_PLAYING or not turns_to_come(node.game):
            return node.chances, 0
        return self.of_game(node.game)
