import pytest

from cyclades_server.engine import Game, Options, build_game, city, has_target, isle
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import BuyCreature, Done, PickCreature, PickIsland, TakeIncome
from cyclades_server.engine.modules.hades import Underworld, underworld
from cyclades_server.engine.terms import CREATURES
from tests.engine.support import bought, finish_cycle, legal, only, play, refused

ALONE = {"modules": ("hades_creatures",)}


def beside_hades(**below):
    return {"modules": ("hades", "hades_creatures"), "states": {"hades": Underworld(**below)}}


def income_paid(game):
    paid = [it for it in only(ev.Gained, finish_cycle(game)) if it.reason == "income"]
    return {it.seat: it.amount for it in paid}


def test_13_1_the_erinyes_move_one_added_prosperity_to_an_island_of_yours():
    own, rival = city(Andros=1, Ios=1), city(Kea=isle(1, prosperity=2), Keros=1)
    game = bought("erinyes", own, rival, **ALONE)
    assert legal(game, PickIsland) == [PickIsland("Kea")]
    assert refused(game, PickIsland("Keros")) == "no_prosperity"
    game.apply(PickIsland("Kea"))
    assert game.legal_actions() == (PickIsland("Andros"), PickIsland("Ios"))
    assert refused(game, PickIsland("Keros")) == "not_your_island"
    game.apply(PickIsland("Andros"))
    assert [game.position.islands[it].prosperity for it in ("Kea", "Andros")] == [1, 1]
    assert game.position.discard == ["erinyes"]


def test_13_1_it_goes_to_another_island():
    game = bought("erinyes", city(Andros=isle(1, prosperity=1), Ios=1), **ALONE)
    game.apply(PickIsland("Andros"))
    assert refused(game, PickIsland("Andros")) == "same_island"
    game = build_game(city(Andros=isle(1, prosperity=1)), **ALONE)
    assert not has_target(game.position, 0, "erinyes")


def test_13_2_empusa_takes_the_gold_on_the_necropolis_and_no_other():
    below = beside_hades(necropolis="Amorgos", gold=(("Amorgos", 5), ("Milos", 2)))
    game = bought("empusa", **below)
    assert game.legal_actions() == (PickIsland("Amorgos"), Done())
    game.apply(PickIsland("Amorgos"))
    assert (game.gold[0], underworld(game.position).gold) == (10 - 2 + 5, (("Milos", 2),))
    assert not has_target(game.position, 0, "empusa")


@pytest.mark.parametrize(
    ("options", "added"),
    [
        ({"modules": ("hades",)}, set()),
        (ALONE, {"erinyes", "cerberus"}),
        ({"modules": ("hades_creatures", "hades")}, {"erinyes", "empusa", "cerberus"}),
        (ALONE | {"without": ("cerberus",)}, {"erinyes"}),
    ],
)
def test_13_2_she_is_in_the_deck_only_with_hades(options, added):
    position = Game.new(4, 1, Options(**options)).position
    assert sorted([*position.deck, position.track[0]]) == sorted([*CREATURES, *added])


def test_13_3_cerberus_takes_his_islands_prosperity_at_one_income():
    rival = city(Kea=isle(1, prosperity=1), Syros=1)
    game = bought("cerberus", city(Andros=1), rival, **ALONE)
    game.apply(PickIsland("Kea"))
    paid = income_paid(game)
    assert (paid[0], paid[1]) == (3, 1)
    paid = income_paid(game)
    assert (paid.get(0, 0) < 3, paid[1] >= 4, game.position.figures) == (True, True, {})


def test_13_3_on_an_unowned_island_too_and_nothing_from_the_necropolis():
    game = bought("cerberus", city(Andros=1), **ALONE)
    game.apply(PickIsland("Keros"))
    assert income_paid(game)[0] == 2
    below = beside_hades(necropolis="Kea", gold=(("Kea", 5),))
    game = bought("cerberus", city(Andros=1, gold=2), city(Kea=1, gold=0), **below)
    game.apply(PickIsland("Kea"))
    finish_cycle(game)
    assert (game.gold[0], game.gold[1]) == (2, 5)


def test_13_3_he_is_a_figure_like_the_others():
    game = bought("chimera", discard=["cerberus"], figures={"medusa": "Kea"}, **ALONE)
    events = play(game, PickCreature("cerberus"), PickIsland("Kea"))
    assert [it.cause for it in only(ev.FigureLeft, events)] == ["clash", "clash"]


def test_13_4_chiron_stops_the_erinyes_and_empusa():
    rival = city(Kea=isle(1, prosperity=1), Keros=isle(1, prosperity=1))
    below = beside_hades(necropolis="Kea", gold=(("Kea", 5),))
    game = bought("erinyes", city(), rival, figures={"chiron": "Kea"}, **below)
    assert legal(game, PickIsland) == [PickIsland("Keros")]
    assert refused(game, PickIsland("Kea")) == "chiron"
    assert not has_target(game.position, 0, "empusa")


@pytest.mark.parametrize(("island", "buyer", "gold"), [("Keros", 0, 5), ("Ios", 1, 1)])
def test_13_5_the_fates_count_cerberus_on_both_sides_but_not_the_necropolis(island, buyer, gold):
    game = build_game(
        city(Ios=1, Syros=1, gold=2),
        track=[None, None, "fates"],
        figures={"cerberus": (island, buyer, 3)},
        **beside_hades(necropolis="Syros", gold=(("Syros", 4),)),
    )
    play(game, BuyCreature("fates"), TakeIncome())
    assert (game.gold[0], underworld(game.position).gold_on("Syros")) == (gold, 4)
