"""Rules 10.5 to 10.7, and how options are written."""

import pickle
import random

import msgspec
import pytest

from cyclades_server.engine import Game, ImpossibleGame, Options, build_game, city, isle
from cyclades_server.engine.actions import PickCreature, PickIsland, SwapCreature
from cyclades_server.engine.events import CreatureRevealed
from cyclades_server.engine.layouts import BALANCED
from cyclades_server.engine.terms import CREATURES
from tests.engine.support import bought, finish_cycle, legal, only, play

BUILT_ON = isle(0, "port")


def sites(free_site_first, **islands):
    game = build_game(
        city(philosophers=3, **islands), god="athena", free_site_first=free_site_first
    )
    return [it.island for it in legal(game, PickIsland)]


def all_but(*creatures):
    return tuple(it for it in CREATURES if it not in creatures)


def test_10_5_the_metropolis_must_go_on_a_free_site_while_there_is_one():
    islands = {"Andros": isle(1, "port", "port"), "Kea": BUILT_ON, "Ios": 0}
    assert sites(False, **islands) == ["Andros", "Kea", "Ios"]
    assert sites(True, **islands) == ["Andros", "Ios"]


def test_10_5_with_no_free_site_any_island_without_a_metropolis_will_do():
    taken = isle(1, metropolis=True)
    assert sites(True, Andros=taken, Kea=BUILT_ON, Ios=BUILT_ON) == ["Kea", "Ios"]


def test_10_5_a_site_is_free_once_its_building_was_given_up():
    seat = city(Andros=isle(1, "port", "fortress"), Kea=isle(0, "temple"), philosophers=0)
    game = build_game(seat, god="athena", free_site_first=True)
    play(game, next(it for it in game.legal_actions() if getattr(it, "island", "") == "Andros"))
    assert [it.island for it in legal(game, PickIsland)] == ["Andros", "Kea"]


def test_10_6_a_creature_that_is_left_out_is_nowhere():
    position = Game.new(4, 1, Options(without=("pegasus", "kraken"))).position
    cards = [*position.deck, *filter(None, position.track)]
    assert sorted(cards) == sorted(all_but("pegasus", "kraken"))


def test_10_6_the_chimera_cannot_bring_it_back():
    game = bought("chimera", discard=["fates"], without=("pegasus",))
    assert legal(game, PickCreature) == [PickCreature("fates")]
    with pytest.raises(ImpossibleGame, match="pegasus"):
        build_game(discard=["pegasus"], without=("pegasus",))


@pytest.mark.parametrize("kept", [(), ("fates",), ("fates", "harpy")])
def test_10_6_a_slot_stays_empty_if_no_card_is_left_for_it(kept):
    game = Game.new(3, 1, Options(without=all_but(*kept)))
    for _ in range(4):
        finish_cycle(game)
    track = game.position.track
    assert track[: 3 - len(kept)] == [None] * (3 - len(kept))
    assert sorted(filter(None, track)) == list(kept)


def test_10_6_swapping_the_only_card_brings_it_back():
    game = build_game(god="zeus", track=["fates"], without=all_but("fates"))
    assert only(CreatureRevealed, play(game, SwapCreature("fates"))) == [
        CreatureRevealed("fates", 0)
    ]


@pytest.mark.parametrize("seed", range(8))
def test_10_5_and_10_6_leave_every_position_of_a_game_possible(seed):
    chooser = random.Random(seed)
    without = tuple(chooser.sample(CREATURES, 10 + seed))
    game = Game.new(2 + seed % 4, seed, Options(without=without))
    while game.to_move is not None and game.position.cycle < 15:
        game.apply(chooser.choice(game.legal_actions()))
        assert Game.restore(game.position, game.gold, game.chance).position == game.position


def test_10_6_takes_known_creatures_in_any_order():
    assert Options(without=["siren", "giant", "siren"]) == Options(without=("giant", "siren"))
    with pytest.raises(ValueError, match="no creature 'unicorn'"):
        Options(without=("unicorn",))


def test_10_7_another_board_sets_the_starting_pieces():
    position, start = Game.new(2, 1, Options(layout=BALANCED)).position, BALANCED.starts[1]
    assert set(position.islands_of(1)) == set(start.troops)
    assert {at for at, it in position.fleets.items() if it.seat == 1} == set(start.fleets)


FIRST_FOUR = {
    "open_gold": False,
    "metropolises": None,
    "most_metropolises_first": False,
    "priests_on_sum": False,
}


def test_10_5_is_on_unless_it_is_turned_off():
    made = [Options(), Options(**FIRST_FOUR), Options(*FIRST_FOUR.values())]
    decoded = [msgspec.convert(it, Options) for it in ({}, {"open_gold": True}, FIRST_FOUR)]
    for options in (*made, *decoded, Game.new().position.options, build_game().position.options):
        assert options.free_site_first is True


@pytest.mark.parametrize("on", [False, True])
def test_10_5_is_always_written_and_the_later_options_only_when_they_are_used(on):
    options = Options(free_site_first=on)
    assert msgspec.to_builtins(options) == FIRST_FOUR | {"free_site_first": on}
    assert msgspec.json.decode(msgspec.json.encode(options), type=Options) == options
    assert pickle.loads(pickle.dumps(options)) == options
