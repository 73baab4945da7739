"""The levels, and bots by name."""

import importlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from cyclades_server.bots.players import EasyBot, HardBot, MasterBot, NormalBot, RandomBot
from cyclades_server.engine import Action, Event, View

LEVELS = ("random", "easy", "normal", "hard", "master")


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        """One of `actions`. `events` is the public history so far."""


_MAKERS: dict[str, Callable[[int | str | None], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "master": MasterBot,
}


def make_bot(level: str, seed: int | str | None = None) -> Bot:
    """A bot of one of `LEVELS`, or `module:Class`, which is imported and called with nothing.

    The module may be in the current folder. Importing runs its code, so check a name from the
    network or from a file against `LEVELS` first.
    """
    if level in _MAKERS:
        return _MAKERS[level](seed)
    module, _, name = level.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), name)):
        raise ValueError(f"{level!r} is not a bot: use {', '.join(LEVELS)} or module:Class")
    # Last, so that a file here cannot stand in for a library. It stays for the bot's own imports.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        bot: Bot = getattr(importlib.import_module(module), name)()
    except Exception as error:
        raise ValueError(f"cannot load the bot {level!r}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"{level!r} is not a bot: it has no choose(view, events, actions)")
    return bot
