"""`Game.from_json` refuses with a `ValueError`, or gives a game that can be played."""

import json
import os
import random
from functools import cache

import pytest

from cyclades_server.engine import Chance, Game, ImpossibleGame, build_game, city, invariants
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.position import Land, Player
from cyclades_server.storage import Save, SaveError
from cyclades_server.storage.save_file import decode_save, encode_save
from scripts import soak

# A longer fuzz: CYCLADES_FUZZ_SEEDS=500 pytest tests/engine/test_loading.py
FUZZ_SEEDS = int(os.environ.get("CYCLADES_FUZZ_SEEDS", "12"))
JUNK = [None, True, -1, 0, 1, 2, 3, 4, 9, 10**20, 0.5, "", "Atlantis", [], {}]


@pytest.mark.parametrize(
    "data", ["", "{", "null", "[]", "{}", b"\xff", '"\ud800"', "[" * 100_000], ids=range(8)
)
def test_what_is_no_game_is_refused(data):
    with pytest.raises(ValueError, match="not a game"):
        Game.from_json(data)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("gold", [1, 2], "one entry for each seat"),
        ("gold 0", -1, "not a game"),
        ("position islands Andros troops", 8, "9 troops"),
        ("position islands Andros plots", [], "4 plots"),
        ("position islands Andros plots", ["port", "fortress", "temple", "university"], "four"),
        ("position islands Andros owner", 4, "seat 4 is not in the game"),
        ("position islands Paros troops", 1, "no owner"),
        ("position fleets Kea", {"seat": 0, "count": 1}, "no sea space"),
        ("position kraken", "B3", "Kraken"),
        ("position players 0 philosophers", 4, "philosophers"),
        ("position discard", ["fates"], "fates card is in 2 places"),
        ("position figures medusa cycle", 9, "cycle that has not begun"),
        ("position order", [], "offering markers"),
        ("position winners", [0], "winners or a pending decision"),
        ("position stack 0 god", "apollo", "cannot be answered"),
    ],
)
def test_an_impossible_game_is_refused_with_what_is_wrong(path, value, message):
    node = data = json.loads(build_game(city(B3=1), figures={"medusa": "Kea"}).to_json())
    *parents, last = [int(key) if key.isdigit() else key for key in path.split()]
    for key in parents:
        node = node[key]
    node[last] = value
    with pytest.raises(ValueError, match=message):
        Game.from_json(json.dumps(data))


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("apollo", [], r"seats \[2, 3\] have turns with Apollo, but his markers are of \[\]"),
        ("apollo", [3, 2], "his markers are of"),
        ("offerings", {}, "seat 0 has a turn with ares but no offering there"),
        ("queue", [Turn(2, "apollo"), Turn(3, "apollo"), Turn(1, "zeus")], "comes before"),
    ],
)
def test_turns_that_do_not_come_from_the_offerings_are_refused(field, value, message):
    game = build_game(then=[(1, "zeus"), (2, "apollo"), (3, "apollo")])
    setattr(game.position, field, value)
    with pytest.raises(SaveError, match=message) as refusal:
        decode_save(encode_save(Save.of(game)))
    assert refusal.value.code == "impossible"


def test_no_great_god_grants_two_turns():
    with pytest.raises(ImpossibleGame, match="two turns"):
        build_game(players=2, then=[(0, "ares")])


def test_the_invariants_catch_negative_pieces_that_never_went_through_json():
    game = build_game()
    game.position.players[0] = Player(priests=-1)
    with pytest.raises(ImpossibleGame, match="negative priests"):
        invariants.check(game.position, game.gold)
    game.position.islands["Ios"] = Land(0, -1, (None,))
    with pytest.raises(ImpossibleGame, match="negative troops"):
        invariants.check(game.position, game.gold)


def test_a_lone_player_cannot_play_on():
    with pytest.raises(ImpossibleGame, match="only one player"):
        build_game(city(), city(out=True), players=2)


@pytest.mark.parametrize("seed", ["", "x" * 201])
def test_no_game_starts_with_a_seed_that_could_not_be_loaded(seed):
    with pytest.raises(ValueError, match="1 to 200 characters"):
        Game.new(seed=seed)


def test_gold_is_saved_by_seat_in_whatever_order_it_was_given():
    game = Game(build_game().position, {3: 0, 2: 1, 1: 2, 0: 3}, Chance("1"))
    assert Game.from_json(game.to_json()).gold == game.gold


@cache
def saves(players):
    """A few saves at each kind of decision, and with each creature in play."""
    found = {}
    for number in range(players - 2, 24, 4):
        game = Game.new(players, number, soak.table(number)[1])
        for action in soak.moves(game, number, cycles=30):
            game.apply(action)
            kind = [getattr(it, "creature", type(it)) for it in game.position.stack]
            found[(*kind, number % 3)] = game.copy()
    return [game.to_json() for game in found.values()]


def slots(node):
    """Every (container, key) in a JSON value."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def damage(data, donor, rng):
    """One edit. Parts of another real save get past the decoder far more often than junk does."""
    part = rng.choice([*data["position"], *["stack"] * 6])
    ours = list(slots({part: data["position"][part]}))
    ours[0] = data["position"], part
    if rng.random() < 0.1:
        ours = list(slots(data))
    node, key = rng.choice(ours)
    alike = [
        other[name]
        for other, name in slots(donor)
        if name == key or (isinstance(key, int) and type(other[name]) is type(node[key]))
    ]
    edit = rng.choice(["junk", "graft", "graft", "graft", "insert", "delete"])
    if edit == "delete":
        del node[key]
    elif edit == "insert" and donor["position"]["stack"] and part == "stack":
        data["position"]["stack"] = [*data["position"]["stack"], donor["position"]["stack"][-1]]
    elif edit == "insert" and isinstance(node, list):
        node.insert(key, rng.choice(node))
    else:
        node[key] = json.loads(json.dumps(rng.choice(alike if alike and edit != "junk" else JUNK)))


@pytest.mark.parametrize("seed", range(FUZZ_SEEDS))
def test_a_damaged_save_is_refused_or_playable(seed):
    rng = random.Random(seed)
    originals = saves(2 + seed % 4).copy()
    accepted = refused = 0
    for _ in range(600):
        original = rng.choice(originals)
        data, donor = json.loads(original), json.loads(rng.choice(originals))
        damage(data, donor, rng)
        if data == json.loads(original):
            continue
        try:
            game = Game.from_json(json.dumps(data))
        except ValueError:
            refused += 1
            continue
        accepted += 1
        # Later edits pile on top of this one.
        originals.append(game.to_json())
        for step, action in enumerate(soak.moves(game, seed, game.position.cycle + 1)):
            game.apply(action)
            if step < 4:
                invariants.check(game.position, game.gold)
        assert Game.from_json(game.to_json()).position == game.position
    assert min(accepted, refused) > 50
