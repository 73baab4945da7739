"""The levels, and bots by name."""

import importlib
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Protocol

from cyclades_server.bots.skills import SKILLS
from cyclades_server.engine import Action, Event, View

LEVELS = ("random", *SKILLS)


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        """One of `actions`. `events` is the public history so far."""


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        position = view.position
        occasion = self.seed, len(events), position.cycle, position.stack, len(actions)
        return Random(repr(occasion)).choice(actions)


def make_bot(level: str, seed: int | str | None = None) -> Bot:
    """A bot of one of `LEVELS`, or `module:Class`, which is imported and called with nothing.

    The module may be in the current folder. Importing runs its code, so check a name from the
    network or from a file against `LEVELS` first.
    """
    seed = secrets.token_hex(8) if seed is None else seed
    if level == "random":
        return RandomBot(seed)
    if level in SKILLS:
        # Only here, so that a server that needs just the names never loads NumPy.
        from cyclades_server.bots.thinking import Thinker

        return Thinker(SKILLS[level], seed)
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
