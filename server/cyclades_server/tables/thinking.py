"""Asking a bot or the adviser. What runs in a worker sees only what its seat may see."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b

from cyclades_server import bots
from cyclades_server.engine import Action, View
from cyclades_server.tables.match import Match
from cyclades_server.tables.runtime import Lane, Runtime
from cyclades_server.tables.step_log import Packed


def ask_bot(
    runtime: Runtime,
    match: Match,
    seat: int,
    level: str,
    done: Callable[[Action | Exception], None],
) -> None:
    game = match.game
    # A one-way function of the secret seed: a game repeats, yet the bot can foretell nothing.
    digest = blake2b(f"bot:{len(match.log)}:{game.chance.seed}".encode(), digest_size=6).digest()
    choose = partial(_choose, level, int.from_bytes(digest), match.view(seat), game.legal_actions())
    if level == "random":
        done(choose(Packed((), ())))
    else:
        lane: Lane = "search" if level == "hard" else "bots"
        runtime.run(lane, partial(choose, match.log.packed()), done)


def ask_adviser(
    runtime: Runtime, match: Match, seat: int, done: Callable[[bots.Hint | Exception], None]
) -> None:
    work = partial(_advise, match.view(seat), match.game.legal_actions(), match.log.packed())
    runtime.run("search", work, done)


def _choose(level: str, seed: int, view: View, actions: Sequence[Action], past: Packed) -> Action:
    # A level is read back from a journal, and `make_bot` would import any other name.
    bot = bots.make_bot(level if level in bots.LEVELS else "normal", seed)
    return bot.choose(view, past.events(), actions)


def _advise(view: View, actions: Sequence[Action], past: Packed) -> bots.Hint:
    return bots.advise(view, past.events(), actions)
