"""Judging the choices of a turn against the plans of `master`, before any die is rolled."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from cyclades_server.analysis.review.chances import judged
from cyclades_server.analysis.review.choices import Finding, MadeChoice, may_matter
from cyclades_server.analysis.review.missed import sure_win
from cyclades_server.bots.players import MasterBot
from cyclades_server.bots.search.prosperity import enriched
from cyclades_server.bots.search.simulation import TurnLine
from cyclades_server.bots.search.turn import value_of
from cyclades_server.bots.wins import playing
from cyclades_server.engine import Action, Game, IllegalAction
from cyclades_server.engine.actions import EndTurn, PickIsland, Retreat, SwapCreature
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, PlaceProsperity
from cyclades_server.engine.odds import battle_endings

_LONGEST_RUN = 16
"""Of a longer run of choices, only the last so many are judged."""


def judge_turns(bot: MasterBot, choices: Sequence[MadeChoice]) -> Iterator[Finding | None]:
    """One answer for each choice in a battle, and for each run of choices with no luck between."""
    run: list[MadeChoice] = []
    for choice, following in zip(choices, [*choices[1:], None], strict=False):
        position = choice.game.position
        if position.battle:
            yield _judge_retreat(choice)
        elif isinstance(position.decision, PlaceProsperity):
            yield _judge_prosperity(choice)
        elif position.turn and position.turn.seat == choice.seat:
            run.append(choice)
            if _ends_run(choice) or not (following and _leads_to(choice, following)):
                yield _judge_run(bot, run[-_LONGEST_RUN:])
                run = []


def _ends_run(choice: MadeChoice) -> bool:
    battle = playing.battle_of(choice.game.position, choice.action)
    return battle is not None or isinstance(choice.action, EndTurn | SwapCreature)


def _leads_to(choice: MadeChoice, following: MadeChoice) -> bool:
    """Whether the seat goes on in the game that it expected: the Griffon may show other gold."""
    expected, found = choice.game.copy(), following.game
    expected.apply(choice.action)
    goes_on = (following.step, following.seat) == (choice.step + 1, choice.seat)
    return goes_on and (expected.position, expected.gold) == (found.position, found.gold)


def _judge_run(bot: MasterBot, run: list[MadeChoice]) -> Finding | None:
    """The run as a whole is weighed first. If it falls short, the steepest fall is looked for."""
    last, position = run[-1], run[0].game.position
    first = _best_line(bot, run[0].game)
    # What is left of the turn is searched only if the run falls short without it.
    for onward in (_as_it_stands, _value):
        worth = _worth(bot, last, onward)
        if not may_matter(position, first.value, worth):
            return None
    if battle := playing.battle_of(last.game.position, last.action):
        # A plan stops where an attack fails, but a player goes on with the gold that is left.
        ends = [
            odds * _value(bot, playing.after_battle(last.game, last.action, battle, it), last.seat)
            for it, odds in battle_endings(*battle)
        ]
        worth = max(worth, sum(ends))
    lines = [first, *[_best_line(bot, it.game) for it in run[1:]]]
    values = [*[it.value for it in lines], worth]
    at = max(range(len(run)), key=lambda it: values[it] - max(values[it + 1 :]))
    line = lines[at]
    # A sure win is the plainest lesson, even where the search hopes for a trifle more.
    for later in reversed(range(len(run))):
        if (win := _winning_line(bot, run[later].game)) and may_matter(position, win.value, worth):
            at, line = later, win
            break
    played = tuple([it.action for it in run[at:]])
    line.opening = None
    while played and played[0] == (line.plan or [EndTurn()])[0]:
        at, played, line.plan = at + 1, played[1:], line.plan[1:]
    if not played or not may_matter(position, line.value, worth):
        return None
    return Finding(run[at], played, worth, line.value, (line.plan or [EndTurn()])[0], line)


def _best_line(bot: MasterBot, game: Game) -> TurnLine:
    """The plan of `master`, or a sure win that lies too deep for it."""
    best = bot.plan(game.copy(), game.position.stack[-1].seat, None)
    return max([best, *filter(None, [_winning_line(bot, game)])], key=value_of)


def _winning_line(bot: MasterBot, game: Game) -> TurnLine | None:
    seat = game.position.stack[-1].seat
    if win := sure_win(game.position, game.gold[seat]):
        planner = bot.planner(seat, None)
        # A line may count on more survivors than a simulated battle leaves.
        with suppress(IllegalAction):
            return planner.weigh(planner.play(planner.start(game.copy()), win.actions))
    return None


def _value(bot: MasterBot, game: Game, seat: int) -> float:
    """The seat's chance if it makes the best of the rest of its turn."""
    return _best_line(bot, game).value if game.to_move == seat else _standing(game, seat, 0)


def _as_it_stands(bot: MasterBot, game: Game, seat: int) -> float:
    return bot.planner(seat, None).start(game).value


def _worth(
    bot: MasterBot, choice: MadeChoice, onward: Callable[[MasterBot, Game, int], float]
) -> float:
    """The seat's chance after this action, as a plan would count it."""
    game, seat, action = choice.game.copy(), choice.seat, choice.action
    if action == EndTurn():
        return _as_it_stands(bot, game, seat)
    if not _ends_run(choice):
        game.apply(action)
        return onward(bot, game, seat)
    planner = bot.planner(seat, None)
    root = planner.start(game)
    line = planner.play(root, (action,))
    worth = line.banked + line.odds * onward(bot, line.game, seat)
    if isinstance(action, SwapCreature) and onward is _value:
        swaps = planner.swap_lines(root, game.position.rules.cards)
        return max([worth, *[it.value for it in swaps]])
    return worth


def _judge_prosperity(choice: MadeChoice) -> Finding | None:
    game, seat = choice.game, choice.seat
    position = game.position.copy()
    position.stack.clear()
    values: dict[Action, float] = {
        it: judged(enriched(position, seat, it.island), game.gold)[seat]
        for it in game.legal_actions()
        if isinstance(it, PickIsland)
        and (it == choice.action or position.islands[it.island].owner == seat)
    }
    return _best_of(choice, values)


def _judge_retreat(choice: MadeChoice) -> Finding | None:
    actions = choice.game.legal_actions()
    if not any(isinstance(it, Retreat) for it in actions):
        return None
    return _best_of(choice, {it: _after(choice.game, choice.seat, it, 1) for it in actions})


def _best_of(choice: MadeChoice, values: dict[Action, float]) -> Finding | None:
    better, worth = max(values, key=values.__getitem__), values[choice.action]
    if not may_matter(choice.game.position, values[better], worth):
        return None
    return Finding(choice, (choice.action,), worth, values[better], better)


def _after(game: Game, seat: int, action: Action, retreats: int) -> float:
    """The seat's chance after an action in a battle, in which it may still retreat after so many
    rounds. Its rival fights to the end.
    """
    battle = playing.battle_of(game.position, action)
    if battle and not retreats:
        ends = [
            (it, playing.after_battle(game, action, battle, end))
            for end, it in battle_endings(*battle)
        ]
    else:
        ends = [(it.chance, it.game) for it in game.outcomes(action)]
    return sum(
        float(odds) * _standing(it, seat, retreats - (it.chance.draws > 0)) for odds, it in ends
    )


def _standing(game: Game, seat: int, retreats: int) -> float:
    position = game.position
    if position.winners:
        return float(seat in position.winners)
    if isinstance(position.decision, GiveUpBuildings | PlaceMetropolis):
        return _after(game, seat, game.legal_actions()[0], retreats)
    if not position.battle:
        return judged(position, game.gold)[seat]
    actions = game.legal_actions() if game.to_move == seat else [playing.fight_on(position)]
    return max(_after(game, seat, it, max(0, retreats)) for it in actions)
