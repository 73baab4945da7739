"""Real games as saves, and a way to spoil JSON at random."""

import copy
import random
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from cyclades_server.engine import Game
from cyclades_server.engine.history import Step
from cyclades_server.storage import CITIES, Save, SavedSeat

seeded = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 4, 5, 9, 100_000, 10**30, 1.5),
    *("", "Delos", "Naxos", "B2", "Atlantis", "kraken", "ares", "over", "Turn", "Paid", "\n"),
    *([], [0], [None], [[]], {}, {"type": "Settled"}),
]


def played(players=3, seed=1, until=lambda game: False, options=None):
    """A save of a random game, at the first decision where `until` holds or else at its end."""
    chooser = random.Random(seed)
    game, events = Game.begin(players, seed, options)
    history = [Step(1, None, None, events)]
    while game.to_move is not None and not until(game):
        seat, action = game.to_move, chooser.choice(game.legal_actions())
        history.append(Step(len(history) + 1, seat, action, game.apply(action)))
    names = ["Ann", "Борис", "志明", "Dee", "Eli"]
    seats = [SavedSeat(city, name) for city, name in zip(CITIES[:players], names, strict=False)]
    return Save.of(game, seats, name="Friday", history=history)


def mid_auction(players=3):
    return played(players, 1, lambda game: game.position.cycle == 3 and game.position.offerings)


@cache
def mid_battle(players=3):
    saves = (played(players, seed, lambda game: game.position.battle) for seed in range(1000))
    return next(save for save in saves if save.position.battle)


def _slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def spoilt(*documents):
    """One of these JSON documents with a few values changed, moved or dropped."""

    def spoil(seed):
        chooser = random.Random(seed)
        document = copy.deepcopy(chooser.choice(documents))
        for _ in range(chooser.choice([1, 1, 2, 3])):
            slots = list(_slots(document))
            if not slots:
                break
            holder, key = chooser.choice(slots)
            twins = [it[at] for it, at in slots if type(it[at]) is type(holder[key])]
            roll = chooser.random()
            if roll < 0.15:
                del holder[key]
            else:
                holder[key] = copy.deepcopy(chooser.choice(twins if roll < 0.7 else ODD_VALUES))
        return document

    return st.integers(0, 2**32).map(spoil)
