"""A save is refused as it loads, or every bot, hint, warning and review can take it."""

import json
import random
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from cyclades_server.engine import Game, invariants
from cyclades_server.engine.history import Step
from cyclades_server.storage import Save, SaveError
from cyclades_server.storage.save_file import decode_save, encode_save
from scripts import soak
from tests.engine.test_loading import FUZZ_SEEDS

EFFORT = 300


def fields(node, path=()):
    """The path to every value within a JSON value, with that value."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key), node[key]
            yield from fields(node[key], (*path, key))


def field_name(path):
    """The same for all seats, places and items of a list."""
    return tuple(key if isinstance(key, str) and key.islower() else "*" for key in path)


@cache
def real(number):
    """A game's save, and the steps after which it is at each kind of decision."""
    players, options = soak.module_table(number) if number % 3 else soak.table(number)
    game, opening = Game.begin(players, number, options)
    history, stops = [Step(1, None, None, opening)], {}
    for action in soak.moves(game, number, cycles=12):
        history.append(Step(len(history) + 1, game.to_move, action, game.apply(action)))
        position = game.position
        stops[soak.situation(position), bool(position.queue)] = len(history)
    return Save.of(game, history=history), list(stops.values())


@cache
def values(number):
    """All that each field held in that game, which gets past the decoder as junk would not."""
    save, stops = real(number)
    found = defaultdict(dict)
    for stop in stops:
        for path, value in fields(as_json(save, stop - 1, stop)):
            found[field_name(path)][json.dumps(value)] = value
    return found


def as_json(save, first, last):
    """The part of the game between these steps."""
    part = save.cut(last)
    part.start, part.history = save.view_after(first), part.history[first:]
    return json.loads(encode_save(part))


def edit(data, parts, known, rng):
    """Change one field under these keys, each kind of field as often as any other."""
    kinds = defaultdict(list)
    for path, _ in fields({key: data[key] for key in parts}):
        if "options" not in path or len(path) == 3:
            kinds[field_name(path)].append(path)
    name = rng.choice(list(kinds))
    *parents, key = path = rng.choice(kinds[name])
    for parent in parents:
        data = data[parent]
    old, others = data[key], [*known[name].values()]
    options = rng.choices(others, k=3) if others else []
    if type(old) is bool:
        options = [not old]
    elif type(old) is int:
        options += [0, old - 1, old + 1, 500, 80_000]
    elif type(old) is list:
        items = [*known[(*name, "*")].values()] or [0]
        options += [[], old[1:], old[:-1], old[::-1], old + old[:1], [*old, rng.choice(items)]]
    elif type(old) is dict:
        options += [{}, dict([*old.items()][1:]), *[old | each for each in options if each]]
    data[key] = json.loads(json.dumps(rng.choice([it for it in options if it != old] or [None])))
    return path, old, data[key]


def with_another_position(number, rng):
    save, stops = real(number)
    stop = rng.choice(stops)
    data = as_json(save, stop, stop)
    edits = [
        edit(data, ("position", "gold"), values(number), rng) for _ in range(rng.randint(1, 2))
    ]
    data["options"] = data["position"].get("options")
    data["start"] |= {"position": data["position"], "gold": dict(enumerate(data["gold"] or ()))}
    return data, edits


def with_another_past(number, rng):
    save, stops = real(number)
    stop = rng.choice(stops)
    data = as_json(save, max(0, stop - 3), stop + 3)
    return data, [edit(data, ("start", "history"), values(number), rng)]


def loads(data):
    try:
        return decode_save(json.dumps(data).encode())
    except SaveError:
        return None


def use(save, seed):
    """All that a player can do with a save."""
    game, history = save.game(), list(save.history)
    for steps in range(len(history)):
        soak.warn(save.view_after(steps).position)
    if game.to_move is not None:
        soak.consult(game, [event for step in history for event in step.events])
    for action in islice(soak.moves(game, seed, game.position.cycle), 6):
        seq = history[-1].seq + 1 if history else 1
        history.append(Step(seq, game.to_move, action, game.apply(action)))
    soak.look_back(Save.of(game, start=save.start, history=history), EFFORT)
    for action in soak.moves(game, seed, game.position.cycle):
        game.apply(action)
        invariants.check(game.position, game.gold)


@pytest.mark.parametrize("change", [with_another_position, with_another_past])
@pytest.mark.parametrize("seed", range(FUZZ_SEEDS // 3))
def test_an_edited_save_is_refused_or_can_be_played_hinted_and_reviewed(seed, change):
    rng = random.Random(seed)
    edited = (loads(change(seed, rng)[0]) for _ in range(500))
    accepted = list(islice(filter(None, edited), 6))
    assert len(accepted) == 6
    for save in accepted:
        use(save, seed)
