"""The levels, and bots by name."""

import importlib
import random
import secrets
from collections.abc import Callable, Sequence
from typing import Protocol

from cyclades_server.bots.hints import Hint
from cyclades_server.engine import Action, Event, View
from cyclades_server.engine.actions import Build, Done, EndTurn, Offer, Recruit

LEVELS = ("random", "easy", "normal", "hard")


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        """One of `actions`. `events` is the public history so far."""


class _Seeded:
    def __init__(self, seed: int | str | None = None) -> None:
        self.seed = secrets.token_hex(8) if seed is None else seed

    def dice(self, view: View, events: Sequence[Event]) -> random.Random:
        return random.Random(f"{self.seed}:{len(events)}:{view.position.stack}")


class RandomBot(_Seeded):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        return self.dice(view, events).choice(actions)


class Builder(_Seeded):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        offers = [it for it in actions if isinstance(it, Offer) and 0 < it.amount <= 3]
        if offers:
            return min(offers, key=lambda it: (it.amount, it.god != "athena"))
        for kind in (Build, Recruit, EndTurn, Done):
            fitting = [it for it in actions if isinstance(it, kind)]
            if fitting:
                return self.dice(view, events).choice(fitting)
        return actions[-1]


_MAKERS: dict[str, Callable[[int | str | None], Bot]] = {
    "random": RandomBot,
    "easy": Builder,
    "normal": Builder,
    "hard": Builder,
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
