"""The levels, and bots by name."""

import importlib
from collections.abc import Callable, Sequence
from typing import Protocol

from cyclades_server.bots.hard import HardBot
from cyclades_server.bots.hints import Hint
from cyclades_server.bots.players import EasyBot, NormalBot, RandomBot
from cyclades_server.engine import Action, Event, View

LEVELS = ("random", "easy", "normal", "hard")


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        """One of `actions`. `events` is the public history so far."""


_MAKERS: dict[str, Callable[[int | str | None], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
}


def make_bot(level: str, seed: int | str | None = None) -> Bot:
    """A bot of one of `LEVELS`, or `module:Class`, which is imported and called with nothing.

    That runs the module's code: check a name from the network against `LEVELS` first.
    """
    if level in _MAKERS:
        return _MAKERS[level](seed)
    module, _, name = level.partition(":")
    if not module or not name:
        raise ValueError(f"{level!r} is not a bot: use {', '.join(LEVELS)} or module:Class")
    try:
        bot: Bot = getattr(importlib.import_module(module), name)()
    except Exception as error:
        raise ValueError(f"cannot load the bot {level!r}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"{level!r} is not a bot: it has no choose(view, events, actions)")
    return bot


def advise(view: View, events: Sequence[Event], actions: Sequence[Action]) -> Hint:
    """What `hard` would do, and why."""
    return Hint(make_bot("hard", 0).choose(view, events, actions), "nothing_better")
