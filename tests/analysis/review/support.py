"""Histories to review: short ones from staged positions, and whole games."""

from functools import cache

from cyclades_server.analysis.review import review
from cyclades_server.analysis.review.missed import sure_win
from cyclades_server.bots.arena import play
from cyclades_server.engine import Game, View, build_game, city, isle
from cyclades_server.engine.actions import EndTurn
from cyclades_server.engine.history import Step
from cyclades_server.storage import Save
from tests.bots.support import capital


def recorded(game, *actions, seats=None):
    """The save of these actions. One may come with its dice, as `(action, dice)`."""
    game = game.copy()
    start, history = View(None, game.position.copy(), dict(game.gold)), []
    for seq, entry in enumerate(actions, 1):
        action, forced = entry if isinstance(entry, tuple) else (entry, ())
        history.append(Step(seq, game.to_move, action, game.apply(action, forced)))
    return Save.of(game, seats, start=start, history=history)


def two_short(gold=4, **more):
    """A city that wins under Athena, if it pays 4 gold for a second philosopher."""
    return city(Andros=capital(), Ios=1, philosophers=2, gold=gold, **more)


def thrown_win(seats=None):
    """Seat 0 ends its turn with a sure win in hand, and seat 1 then builds its way to its own."""
    builder = city(Keros=capital(), Milos=isle(1, "port", "temple", "university"), Paros=1, gold=3)
    game = build_game(two_short(20), builder, god="athena", then=[(1, "ares")])
    after = game.copy()
    after.apply(EndTurn())
    return recorded(game, EndTurn(), *sure_win(after.position, 3).actions, EndTurn(), seats=seats)


@cache
def bot_game(*levels, options=None):
    told = play(levels, "review", 0, keep=True, options=options).transcript
    history = [Step(1, None, None, told.opening)]
    history += [Step(seq, *it) for seq, it in enumerate(told.steps, 2)]
    return Save.of(Game.from_json(told.game), history=history)


@cache
def whole():
    """A short game that is full of mistakes, and its review."""
    save = bot_game("random", "normal")
    return save, review(save)
