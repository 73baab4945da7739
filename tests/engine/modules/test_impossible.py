"""A game with modules is refused as it loads, or can be played on."""

import json
import random
from functools import cache

import pytest

from cyclades_server.engine import Game, ImpossibleGame, build_game, city, invariants, isle
from cyclades_server.engine.modules.hades import Underworld, under_hades
from scripts import soak
from tests.engine.test_loading import FUZZ_SEEDS, damage

OWN = city(Andros=isle(6, "port", "port", "port"), Ios=isle(1, metropolis=True), B3=1)


@pytest.mark.parametrize(
    ("below", "rest", "message"),
    [
        ({"threat": 9}, {}, "cannot rest at 9"),
        ({"covered": "ares"}, {"god": "zeus"}, "only then"),
        ({"covered": "apollo"}, {}, "cannot cover 'apollo'"),
        ({"covered": "ares"}, {"gods": ("ares", "zeus", "hades")}, "cannot cover 'ares'"),
        ({}, {"then": [(1, "ares")]}, "last under a great god"),
        ({"undead": ("Andros",)}, {"god": "ares", "then": [(1, "hades")]}, "before the turn"),
        ({"undead": ("Andros",) * 6}, {}, "more than 5 undead"),
        ({"undead": ("B3", "B3")}, {}, "undead on 'B3' are not among"),
        ({"undead": ("Syros",)}, {}, "undead on 'Syros' are not among"),
        ({"undead": ("Atlantis",)}, {}, "undead on 'Atlantis' are not among"),
        ({"necropolis": "Paros"}, {}, "nobody's island"),
        ({"necropolis": "Andros"}, {}, "something else stands"),
        ({"necropolis": "Ios"}, {}, "something else stands"),
        ({"gold": (("B3", 1),)}, {}, "cannot lie on 'B3'"),
        ({"gold": (("Ios", 1), ("Ios", 2))}, {}, "an island twice"),
    ],
)
def test_what_hades_cannot_have_done_is_named(below, rest, message):
    states = {"hades": Underworld(**below)}
    with pytest.raises(ImpossibleGame, match=message):
        build_game(OWN, **{"god": "hades"} | rest, modules=("hades",), states=states)


@pytest.mark.parametrize(
    ("cities", "rest", "message"),
    [
        ([city(Andros=1)], {"god": None}, "more troops or islands than have been placed"),
        ([city(), city(gold=0)], {"god": None}, "seat 1 has no gold for a marker"),
        ([city(philosophers=1)], {"god": None}, "more philosophers"),
        ([], {"god": "zeus"}, "seat 1 has placed its troops but lacks the islands"),
        ([], {"god": "apollo", "then": [(1, "apollo")]}, "more than one marker"),
    ],
)
def test_what_placement_cannot_have_done_is_named(cities, rest, message):
    with pytest.raises(ImpossibleGame, match=message):
        build_game(*cities, **rest, modules=("placement",), cycle=0)


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"god": "hades"}, "no god 'hades'"),
        ({"cycle": 0, "god": None}, "first cycle has not begun"),
        ({"states": {"hades": Underworld()}}, "does not fit the options"),
        ({"figures": {"cerberus": "Kea"}}, "cerberus cannot stand"),
    ],
)
def test_a_base_game_has_nothing_of_a_module(how, message):
    with pytest.raises(ImpossibleGame, match=message):
        build_game(**how)


@cache
def saves(players):
    """With all the modules, at each kind of decision that one of them has a hand in."""
    found = {}
    for number in [it for it in range(6, 112, 7) if soak.table(it)[0] == players]:
        game = Game.new(players, number, soak.module_table(number)[1])
        for action in soak.moves(game, number, cycles=20):
            game.apply(action)
            position = game.position
            kind = [getattr(it, "creature", getattr(it, "name", type(it))) for it in position.stack]
            if under_hades(position) or not position.cycle or "erinyes" in kind:
                found[(*kind, not position.cycle and (position.decision, number % 2))] = game.copy()
    return [game.to_json() for game in found.values()]


@pytest.mark.parametrize("seed", range(FUZZ_SEEDS // 3))
def test_a_damaged_save_is_refused_or_playable(seed):
    rng = random.Random(seed)
    originals = saves(2 + seed % 4).copy()
    accepted = 0
    for _ in range(600):
        data, donor = (json.loads(rng.choice(originals)) for _ in range(2))
        damage(data, donor, rng)
        try:
            game = Game.from_json(json.dumps(data))
        except ValueError:
            continue
        accepted += 1
        originals.append(game.to_json())
        for action in soak.moves(game, seed, game.position.cycle):
            game.apply(action)
            invariants.check(game.position, game.gold)
    assert 50 < accepted < 550
