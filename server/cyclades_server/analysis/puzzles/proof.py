"""Whether a turn wins for sure: whatever the dice, the cards and the rivals' retreats.

Every game here is in the last turn of its cycle, with gold in the open.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple

from cyclades_server.bots.battles import fight_on
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins import playing
from cyclades_server.bots.wins.lines import WinningLine, winning_lines
from cyclades_server.bots.wins.means import Means
from cyclades_server.engine import Action, Game, View
from cyclades_server.engine.actions import Done, EndTurn, PickRival, Stay
from cyclades_server.engine.decisions import Turn, UseCreature
from cyclades_server.engine.history import Step

_BUDGET = 4000
"""The positions that a search through every action may visit."""


class Outlook(NamedTuple):
    """Whether a turn can still be won.

    `line` wins if the kind is "sure". Otherwise `chance` is the best that was found.

    "gone" is proved by trying every action, and "unseen" says that they were too many.
    """

    kind: Literal["sure", "gone", "unseen"]
    line: Move = ()
    chance: Fraction = Fraction(0)


def is_won(game: Game, seat: int) -> bool:
    """Whether the seat has won alone, or has only to end its turn."""
    if isinstance(game.position.decision, Turn) and playing.has_won(game.position, seat):
        game = game.copy()
        game.apply(EndTurn())
    return game.winners == (seat,)


def next_action(game: Game, line: Move) -> tuple[Action, Move]:
    """What follows the line here, and the rest of it. A line need not say the obvious."""
    legal = game.legal_actions()
    if line and (line[0] in legal or not game.position.battle):
        return line[0], line[1:]
    if game.position.battle:
        return (Stay() if Stay() in legal else fight_on(game.position)), line
    return next((it for it in (EndTurn(), Done()) if it in legal), legal[0]), ()


def endings(game: Game, seat: int, action: Action) -> Iterator[Game]:
    """Each game that the action can lead to by the seat's next decision."""
    after = game.copy()
    after.apply(action)
    by_chance = after.chance.draws != game.chance.draws
    for it in [outcome.game for outcome in game.outcomes(action)] if by_chance else [after]:
        if it.to_move in (seat, None):
            yield it
        else:
            for answer in it.legal_actions():
                yield from endings(it, seat, answer)


def is_sure(game: Game, seat: int, line: Move, known: set[object] | None = None) -> bool:
    """The seat must be to move, unless the game is over."""
    known = set() if known is None else known
    key = playing.state_key(game), len(line)
    if key in known or is_won(game, seat):
        return True
    if game.to_move is None:
        return False
    action, rest = next_action(game, line)
    if action == EndTurn() or action not in game.legal_actions():
        return False
    known.add(key)
    return all(is_sure(it, seat, rest, known) for it in endings(game, seat, action))


def likely_lines(game: Game, seat: int) -> list[WinningLine]:
    """The bots' winning lines, and those that begin with the Griffon: here gold is no secret."""
    position, turn = game.position, game.position.turn
    if turn is None or turn.god == "apollo":
        return []
    lines = winning_lines(position, seat, turn.god, game.gold[seat])
    asked = isinstance(position.decision, Turn | UseCreature)
    if asked and (call := Means(position, game.gold[seat]).call("griffon")) is not None:
        theft = (*call, PickRival(max(position.rivals(seat), key=game.gold.__getitem__)))
        richer = game.copy()
        for action in theft:
            if action not in richer.legal_actions():
                return lines
            richer.apply(action)
        for it in likely_lines(richer, seat):
            lines.append(WinningLine(theft + it.actions, it.cost, it.chance))
    return lines


def sure_line(game: Game, seat: int, lines: Sequence[WinningLine] | None = None) -> Move | None:
    """The first of the likely lines that is proved to be sure."""
    lines = likely_lines(game, seat) if lines is None else lines
    sure = (it.actions for it in lines if it.chance == 1 and is_sure(game, seat, it.actions))
    return next(sure, None)


def outlook(game: Game, seat: int, solution: Move = (), played: Move = ()) -> Outlook:
    """What is left to the seat, which is to move.

    What remains of `solution` is tried first, in whatever order its actions have been `played`.
    """
    unplayed = list(solution)
    for action in played:
        with suppress(ValueError):
            unplayed.remove(action)
    for rest in (*(solution[done:] for done in range(len(solution), -1, -1)), tuple(unplayed)):
        if is_sure(game, seat, rest):
            return Outlook("sure", rest)
    lines = likely_lines(game, seat)
    if (line := sure_line(game, seat, lines)) is not None:
        return Outlook("sure", line)
    chance = max((it.chance for it in lines if it.chance < 1), default=Fraction(0))
    with suppress(_TooMany):
        line = _Search(seat).line(game)
        return Outlook("gone", (), chance) if line is None else Outlook("sure", line)
    return Outlook("unseen", (), chance)


class _TooMany(Exception):
    pass


class _Search:
    """Through every legal action. Where chance has a say, a line follows one of the endings."""

    def __init__(self, seat: int) -> None:
        self._seat, self._left = seat, _BUDGET
        self._known: dict[object, Move | None] = {}

    def line(self, game: Game) -> Move | None:
        self._left -= 1
        if self._left < 0:
            raise _TooMany
        if is_won(game, self._seat):
            return ()
        key = playing.state_key(game), game.position.kraken, *game.position.figures.values()
        if key not in self._known:
            self._known[key] = None
            found = (self._after(game, it) for it in game.legal_actions() if it != EndTurn())
            self._known[key] = next(filter(None, found), None)
        return self._known[key]

    def _after(self, game: Game, action: Action) -> Move | None:
        rest = None
        for ending in endings(game, self._seat, action):
            if (rest := self.line(ending)) is None:
                return None
        return (action, *(rest or ()))


def was_lucky(game: Game, seat: int, steps: Sequence[Step]) -> bool:
    """Whether the win by these steps could have failed, had the dice or the cards differed."""
    game = game.copy()
    for at, step in enumerate(steps):
        if step.seat == seat and step.action and step.action != EndTurn():
            rest = tuple(it.action for it in steps[at + 1 :] if it.seat == seat and it.action)
            could = list(endings(game, seat, step.action))
            if len(could) > 1 and any(outlook(it, seat, rest).kind != "sure" for it in could):
                return True
        view = View(None, game.position, dict(game.gold)).after(step.events)
        game = Game(view.position, view.gold, game.chance)
    return False


def best_defence(game: Game, seat: int) -> Action:
    """A rival's answer in the seat's turn: one that spoils the sure win, if any does."""
    answers = sorted(game.legal_actions(), key=lambda it: it != Stay())
    for answer in answers:
        if any(sure_line(it, seat) is None for it in endings(game, seat, answer)):
            return answer
    return answers[0]
