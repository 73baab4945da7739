"""Judging the choices of a turn against the plans of `master`, before any die is rolled."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cyclades_server.analysis.review.choices import Finding, MadeChoice, may_matter
from cyclades_server.analysis.review.missed import sure_win
from cyclades_server.bots.battles import clash_of
from cyclades_server.bots.search.tree import Node, Option, nodes_of, played
from cyclades_server.bots.search.turn import Line
from cyclades_server.bots.thinking import Thinker
from cyclades_server.bots.wins.odds import without_needless_sales
from cyclades_server.engine import Game
from cyclades_server.engine.actions import EndTurn, SwapCreature

_LONGEST_RUN = 16
"""Of a longer run of choices, only the last so many are judged."""


def judge_turns(bot: Thinker, choices: Sequence[MadeChoice]) -> Iterator[Finding]:
    """Each run of choices with no luck between them, and then each turn as a whole."""
    for _, turn in groupby(choices, lambda choice: len(choice.game.position.queue)):
        found = [it for run in _runs([*turn]) if (it := _judge_run(bot, run))]
        grave = [finding for finding in found if may_matter(finding.best, finding.worth)]
        yield from grave
        own = [it for it in found if it.choice.seat == it.choice.game.position.stack[0].seat]
        if own and not grave:
            steepest = max(own, key=lambda finding: finding.loss)
            worth = max(0.0, steepest.best - sum([finding.loss for finding in own]))
            if may_matter(steepest.best, worth):
                yield steepest._replace(worth=worth)


def _runs(choices: list[MadeChoice]) -> Iterator[list[MadeChoice]]:
    run: list[MadeChoice] = []
    for choice, following in zip(choices, [*choices[1:], None], strict=False):
        run.append(choice)
        if _ends_run(choice) or not (following and _leads_to(choice, following)):
            yield run[-_LONGEST_RUN:]
            run = []


def _ends_run(choice: MadeChoice) -> bool:
    position = choice.game.position
    by_luck = position.battle or clash_of(position, choice.action)
    return bool(by_luck) or isinstance(choice.action, EndTurn | SwapCreature)


def _leads_to(choice: MadeChoice, following: MadeChoice) -> bool:
    """Whether the seat goes on in the game that it expected: the Griffon may show other gold."""
    expected, found = choice.game.copy(), following.game
    expected.apply(choice.action)
    goes_on = (following.step, following.seat) == (choice.step + 1, choice.seat)
    return goes_on and (expected.position, expected.gold) == (found.position, found.gold)


def _judge_run(bot: Thinker, run: list[MadeChoice]) -> Finding | None:
    """From the steepest fall in the seat's chance to the end of the run."""
    lines = [bot.lines(choice.game)[0] for choice in run]
    if run[-1].action == EndTurn():
        lines[-1] = max([*_sure_wins(bot, run[-1]), lines[-1]], key=lambda line: line.value)
    if all(line.action == choice.action for line, choice in zip(lines, run, strict=True)):
        return None
    values = [*[line.value for line in lines], _worth(bot, run[-1])]
    strayed = [at for at, choice in enumerate(run) if lines[at].action != choice.action]
    at = max(strayed, key=lambda at: values[at] - max(values[at + 1 :]))
    if values[at] <= max(values[at + 1 :]):
        return None
    actions = tuple([choice.action for choice in run[at:]])
    return Finding(run[at], actions, values[-1], values[at], lines[at].action, lines[at])


def _sure_wins(bot: Thinker, choice: MadeChoice) -> Iterator[Line]:
    """One that lies too deep for the search of a turn is a lesson all the same."""
    game = choice.game
    if win := sure_win(game.position, game.gold[choice.seat]):
        yield _line(bot, played(game, without_needless_sales(game, win), checked=True), choice.seat)


def _worth(bot: Thinker, choice: MadeChoice) -> float:
    """The seat's chance after this action, if it makes the best of the rest of its turn."""
    game, seat, action = choice.game, choice.seat, choice.action
    if action == EndTurn():
        return _standing(bot, Node(game), seat)
    if isinstance(action, SwapCreature):
        ends = [(float(outcome.chance), Node(outcome.game)) for outcome in game.outcomes(action)]
    elif game.position.battle or clash_of(game.position, action):
        ends = played(game, (action,), fully=game.position.battle is not None).ends
    else:
        after = game.copy()
        after.suppose(action)
        ends = [(1.0, Node(after))]
    return sum([chance * _onward(bot, node, seat) for chance, node in ends])


def _onward(bot: Thinker, node: Node, seat: int) -> float:
    return (
        bot.lines(node.game)[0].value if _goes_on(node.game, seat) else _standing(bot, node, seat)
    )


def _goes_on(game: Game, seat: int) -> bool:
    return game.to_move == seat == game.position.stack[0].seat


def _standing(bot: Thinker, node: Node, seat: int) -> float:
    """If the turn under way ends there."""
    return _line(bot, Option((), [(1.0, node)]), seat).value


def _line(bot: Thinker, option: Option, seat: int) -> Line:
    bot.mind.tree.weigh(nodes_of([option]))
    line = Line(seat, 0.0, option.actions, option, option.ends)
    return line._replace(value=bot.mind.playouts.foreseen(line)[0][seat])
