"""Rules 9.1 to 9.13: the creatures that are not figures."""

import pytest

from cyclades_server.engine import Game, build_game, city, has_target, isle
from cyclades_server.engine.actions import (
    BuyCreature,
    ChangeBuilding,
    Done,
    EndTurn,
    March,
    PickBuilding,
    PickCreature,
    PickIsland,
    PickRival,
    PickSpace,
    Recruit,
    Retreat,
    Sail,
    Sell,
    Stay,
    SwapCreature,
    TakeIncome,
)
from cyclades_server.engine.events import CreatureFinished, GoldShown
from cyclades_server.engine.terms import CREATURES, FIGURES
from tests.engine.support import bought, finish_cycle, held, legal, play, refused

# Every creature has something to do here, and these are its uses.
BUSY = (
    city(Andros=isle(2, "port"), Ios=1, A2=1),
    city(Mykonos=isle(2, "temple"), Serifos=1, B4=1, priests=1, philosophers=1),
)
USES = {
    "siren": [PickSpace("B4")],
    "pegasus": [March("Andros", "Paros", 2)],
    "giant": [PickBuilding("Mykonos", 1)],
    "cyclops": [ChangeBuilding("Andros", 3, "fortress")],
    "sphinx": [Sell("troop", "Andros"), Done()],
    "sylph": [Sail("A2", "A3", 1), Done()],
    "harpy": [PickIsland("Mykonos")],
    "griffon": [PickRival(1)],
    "fates": [TakeIncome()],
    "satyr": [PickRival(1)],
    "dryad": [PickRival(1)],
    "kraken": [PickSpace("A3"), PickSpace("B4"), Done()],
    **{figure: [PickIsland("Kea")] for figure in FIGURES},
}


def back_in_turn(game):
    return len(game.position.stack) == 1


def table(game):
    """All but the cards."""
    it = game.position
    return it.islands, it.fleets, it.players, it.figures, it.kraken, dict(game.gold)


@pytest.mark.parametrize("creature", CREATURES)
def test_9_a_creature_may_be_let_go_unused(creature):
    other = "harpy" if creature == "giant" else "giant"
    game = bought(creature, *BUSY, discard=[other])
    before = table(game.copy())
    assert play(game, Done()) == [CreatureFinished(0, creature, used=False)]
    assert table(game) == before
    assert (game.position.discard, game.gold[0]) == ([other, creature], 8)
    assert back_in_turn(game)


@pytest.mark.parametrize("creature", [card for card in USES if card not in FIGURES])
def test_9_a_creature_acts_at_once_and_is_discarded(creature):
    game = bought(creature, *BUSY)
    assert EndTurn() not in game.legal_actions()
    before = table(game.copy())
    play(game, *USES[creature])
    assert table(game) != before
    assert back_in_turn(game) and game.position.discard == [creature]


@pytest.mark.parametrize(
    "creature",
    [
        *("siren", "pegasus", "giant", "chimera", "cyclops", "sphinx"),
        *("sylph", "harpy", "fates", "satyr", "dryad"),
    ],
)
def test_9_a_creature_with_no_target_can_still_be_bought(creature):
    game = build_game(city(Amorgos=0), city(Thera=0), players=2, track=[creature])
    assert not has_target(game.position, 0, creature)
    play(game, BuyCreature(creature))
    assert back_in_turn(game) and (game.position.discard, game.gold[0]) == ([creature], 6)


def test_9_1_the_siren_replaces_a_rivals_lone_fleet_from_the_reserve():
    game = bought("siren", city(A1=1), city(K1=1, K2=2))
    assert legal(game, PickSpace) == [PickSpace("K1")]
    play(game, PickSpace("K1"))
    assert (held(game, "K1"), held(game, "A1")) == ((0, 1), (0, 1))
    assert back_in_turn(game) and game.position.fleet_reserve(1) == 6


def test_9_1_with_an_empty_reserve_the_fleet_comes_from_the_board():
    game = bought("siren", city(A1=7, A4=1), city(K1=1))
    play(game, PickSpace("K1"))
    assert list(game.legal_actions()) == [PickSpace("A1"), PickSpace("A4")]
    play(game, PickSpace("A4"))
    assert (held(game, "K1"), held(game, "A4")) == ((0, 1), (None, 0))
    assert back_in_turn(game)


def test_9_2_pegasus_flies_troops_to_any_island_for_nothing_more():
    game = bought("pegasus", city(Andros=3, gold=2), god="athena")
    assert len({flight.target for flight in legal(game, March)}) == 9
    play(game, March("Andros", "Keros", 2))
    assert (held(game, "Andros"), held(game, "Keros")) == ((0, 1), (0, 2))


@pytest.mark.parametrize(("fleets", "retreats"), [({}, []), ({"C3": 1}, [Retreat("Andros")])])
def test_9_2_a_retreat_still_needs_a_chain(fleets, retreats):
    game = bought("pegasus", city(Andros=2, **fleets), city(Syros=2, Mykonos=1))
    play(game, March("Andros", "Syros", 2), dice=[(1, 1)] if retreats else [(1, 1), (3, 0)])
    assert legal(game, Retreat) == retreats
    assert held(game, "Syros") == ((1, 1) if retreats else (0, 1))


def test_9_3_the_giant_destroys_any_building_but_no_metropolis():
    game = bought(
        "giant", city(Kea=isle(1, "port")), city(Milos=isle(1, "temple", metropolis=True))
    )
    assert legal(game, PickBuilding) == [PickBuilding("Kea", 0), PickBuilding("Milos", 2)]
    play(game, PickBuilding("Milos", 2))
    assert (game.position.buildings_of(1), game.position.metropolises(1)) == ([], 1)


@pytest.mark.parametrize("creature", [card for card in CREATURES if card != "chimera"])
def test_9_4_the_chimera_plays_each_card_as_if_bought_and_then_shuffles(creature):
    other = "harpy" if creature == "giant" else "giant"
    direct, game = bought(creature, *BUSY), bought("chimera", *BUSY, discard=[other, creature])
    assert legal(game, PickCreature) == [PickCreature(other), PickCreature(creature)]
    play(game, PickCreature(creature))
    for action in USES[creature]:
        assert game.legal_actions() == direct.legal_actions()
        assert game.position.discard == [other]
        play(game, action)
        play(direct, action)
    assert back_in_turn(game) and table(game) == table(direct)
    assert game.position.discard == []
    assert set(CREATURES) - set(game.position.deck) == {creature} & set(FIGURES)


def test_9_4_a_standing_figure_is_neither_recalled_nor_shuffled():
    game = bought("chimera", discard=["fates"], figures={"medusa": "Kea"})
    assert legal(game, PickCreature) == [PickCreature("fates")]
    play(game, PickCreature("fates"), TakeIncome())
    assert set(CREATURES) - set(game.position.deck) == {"medusa"}


def test_9_4_the_chimera_shuffles_even_if_the_recalled_card_is_let_go():
    game = bought("chimera", discard=["fates"])
    play(game, PickCreature("fates"), Done())
    assert len(game.position.deck) == 17


def test_9_4_a_chimera_that_is_swapped_or_left_on_the_track_shuffles_nothing():
    game = build_game(god="zeus", track=[None, None, "chimera"], discard=["fates"])
    swapped = game.copy()
    play(swapped, SwapCreature("chimera"))
    play(game, EndTurn())
    assert game.position.discard == swapped.position.discard == ["fates", "chimera"]


def test_9_4_the_chimera_can_repeat_a_card_bought_this_turn():
    game = bought("fates", city(Kea=1), track=["chimera", None, "fates"])
    play(game, TakeIncome(), BuyCreature("chimera"), PickCreature("fates"), TakeIncome())
    assert game.gold[0] == 10 - 2 + 2 - 4 + 2


def test_9_4_the_game_can_end_in_the_middle_of_a_chimera():
    prize = city(Mykonos=isle(0, metropolis=True))
    game = bought("chimera", city(), prize, players=2, discard=["pegasus"], metropolises=1)
    play(game, PickCreature("pegasus"), March("Delos", "Mykonos", 1))
    assert Game.from_json(game.to_json()).winners == (0,)


def test_9_5_the_cyclops_changes_one_own_building():
    game = bought("cyclops", city(Kea=isle(1, "port")), city(Ios=isle(1, "port")))
    kinds = ("fortress", "temple", "university")
    assert legal(game, ChangeBuilding) == [ChangeBuilding("Kea", 0, kind) for kind in kinds]
    play(game, ChangeBuilding("Kea", 0, "temple"))
    assert game.position.buildings_of(0) == ["temple"]


def test_9_6_the_sphinx_buys_each_piece_for_2():
    game = bought("sphinx", city(Kea=2, A1=1, priests=1, philosophers=1, gold=2))
    troop = Sell("troop", "Kea")
    play(game, troop, Sell("fleet", "A1"), Sell("priest"), Sell("philosopher"))
    assert list(game.legal_actions()) == [troop, Done()]
    play(game, troop)
    assert (game.gold[0], held(game, "Kea"), game.position.troop_reserve(0)) == (10, (0, 0), 8)
    assert back_in_turn(game)


def test_9_7_the_sylph_gives_ten_free_steps_from_any_spaces():
    game = bought("sylph", city(A1=2, K1=1))
    play(game, *[Sail("A1", "A2", 2), Sail("A2", "A1", 2)] * 4, Sail("K1", "K2", 1))
    assert not back_in_turn(game)
    play(game, Sail("A1", "A2", 1))
    assert back_in_turn(game) and game.gold[0] == 8


def test_9_7_the_steps_left_are_kept_after_a_battle():
    game = bought("sylph", city(A1=3), city(A2=2))
    play(game, Sail("A1", "A2", 3), Stay(), Stay(), dice=[(3, 0), (3, 0)])
    play(game, *[Sail("A2", "A1", 3), Sail("A1", "A2", 3)] * 4, Sail("A2", "A3", 3))
    assert back_in_turn(game) and held(game, "A3") == (0, 3)


def test_9_7_the_sylph_ends_when_the_last_fleet_sinks():
    game = bought("sylph", city(A1=1), city(A2=8))
    play(game, Sail("A1", "A2", 1))
    assert back_in_turn(game)


def test_9_8_the_harpy_takes_a_rivals_troop_and_the_island_stays_theirs():
    game = bought("harpy", city(Delos=2), city(Mykonos=1), players=2)
    assert legal(game, PickIsland) == [PickIsland("Mykonos")]
    play(game, PickIsland("Mykonos"))
    assert (held(game, "Mykonos"), game.position.troop_reserve(1)) == ((1, 0), 8)


@pytest.mark.parametrize(("gold", "taken"), [(7, 3), (8, 4), (1, 0), (0, 0)])
def test_9_9_example_the_griffon_takes_half_rounded_down(gold, taken):
    game = bought("griffon", city(gold=2), city(gold=gold))
    assert GoldShown(1, gold) in play(game, PickRival(1))
    assert (game.gold[0], game.gold[1]) == (taken, gold - taken)
    assert game.view(0).gold == {0: taken}


def test_9_10_the_fates_pay_the_income_as_it_is_now():
    game = build_game(city(Kea=1, A2=1), god="poseidon", track=["fates"])
    play(game, Sail("A2", "A1", 1), Done(), BuyCreature("fates"), TakeIncome())
    assert game.gold[0] == 10 - 1 - 4 + 3


def test_9_11_the_satyr_takes_a_philosopher():
    game = bought("satyr", city(philosophers=1), city(priests=1), city(philosophers=2))
    assert legal(game, PickRival) == [PickRival(2)]
    play(game, PickRival(2))
    assert [player.philosophers for player in game.position.players] == [2, 0, 1, 0]


def test_9_12_the_dryad_takes_a_priest():
    game = bought("dryad", city(priests=1), city(priests=2), city(philosophers=1))
    assert legal(game, PickRival) == [PickRival(1)]
    play(game, PickRival(1))
    assert [player.priests for player in game.position.players] == [2, 1, 0, 0]


def test_9_13_the_kraken_sinks_every_fleet_on_a_path_paid_step_by_step():
    game = bought("kraken", city(A2=2, gold=4), city(A1=3, A3=1, A4=1))
    assert len(legal(game, PickSpace)) == 46
    play(game, PickSpace("A1"))
    assert legal(game, PickSpace) == [PickSpace("A2")]
    play(game, PickSpace("A2"), PickSpace("A3"))
    assert refused(game, PickSpace("A4")) == "too_poor"
    assert (list(game.position.fleets), game.position.kraken) == (["A4"], "A3")


def test_9_13_the_kraken_stays_until_it_is_used_again():
    game = bought("kraken", kraken="A1")
    unused = game.copy()
    play(unused, Done())
    finish_cycle(unused)
    finish_cycle(unused)
    assert unused.position.kraken == "A1"
    play(game, PickSpace("K4"), Done())
    assert (game.position.kraken, game.position.discard) == ("K4", ["kraken"])


def test_9_13_no_fleet_is_recruited_on_the_kraken_or_sails_onto_it():
    game = build_game(city(A1=1, A3=1), god="poseidon", kraken="A2", track=["sylph"])
    assert refused(game, Recruit("fleet", "A2")) == "kraken"
    assert refused(game, Sail("A1", "A2", 1)) == "kraken"
    play(game, Sail("A3", "B3", 1))
    assert refused(game, Sail("B3", "A2", 1)) == "kraken"
    play(game, Done(), BuyCreature("sylph"))
    assert refused(game, Sail("B3", "A2", 1)) == "kraken"


def test_9_13_no_fleet_retreats_onto_the_kraken():
    game = build_game(city(A3=3), city(A4=2), god="poseidon", kraken="B4")
    play(game, Sail("A3", "A4", 2), dice=[(0, 0)])
    assert legal(game, Retreat) == [Retreat("B5")]
    play(game, Stay())
    assert set(legal(game, Retreat)) == {Retreat("A3"), Retreat("B5")}
