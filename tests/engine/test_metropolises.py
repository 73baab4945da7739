"""Rule 7 and the options of rule 10: every way to a metropolis, and who wins."""

import pytest

from cyclades_server.engine import Options, build_game, city, creature_price, defence, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    ChangeBuilding,
    EndTurn,
    March,
    PickBuilding,
    PickCreature,
    PickIsland,
    PickRival,
    Recruit,
    Retreat,
)
from cyclades_server.engine.decisions import PlaceMetropolis, Turn
from cyclades_server.engine.events import GameEnded
from tests.engine.support import finish_cycle, only, play, refused

KINDS = {"poseidon": "port", "ares": "fortress", "zeus": "temple", "athena": "university"}
NO_UNIVERSITY = isle(3, "port", "fortress", "temple")
METROPOLIS = isle(1, metropolis=True)


def founds_on_andros(game):
    """Seat 0 must found at once, and then goes on with its turn."""
    assert game.position.decision == PlaceMetropolis(0)
    play(game, PickIsland("Andros"))
    position = game.position
    assert position.islands["Andros"].metropolis
    assert (position.buildings_of(0), position.players[0].philosophers) == ([], 0)
    return position.decision == position.turn and game.to_move == 0


@pytest.mark.parametrize("god", KINDS)
def test_7_1_building_the_fourth_kind_founds_a_metropolis(god):
    others = [kind for kind in KINDS.values() if kind != KINDS[god]]
    game = build_game(city(Andros=1, Milos=isle(0, *others), Ios=0), god=god, track=[])
    play(game, Build("Ios"), PickIsland("Andros"))
    assert (game.position.metropolises(0), game.position.buildings_of(0)) == (1, [])


@pytest.mark.parametrize("defenders", [0, 1, 2], ids=["unopposed", "battle", "retreat"])
@pytest.mark.parametrize(
    "cards", [[], ["pegasus"], ["chimera", "pegasus"]], ids=["march", "pegasus", "chimera"]
)
def test_7_1_conquering_the_fourth_kind_founds_a_metropolis(cards, defenders):
    game = build_game(
        city(Andros=NO_UNIVERSITY, C3=1),
        city(Syros=isle(defenders, "university"), Mykonos=1, C4=1),
        track=cards[:1],
        discard=cards[1:],
    )
    play(game, *map(BuyCreature, cards[:1]), *map(PickCreature, cards[1:]))
    play(game, March("Andros", "Syros", 3), dice=[(3, 0)] if defenders else ())
    if defenders == 2:
        play(game, Retreat("Mykonos"))
    assert founds_on_andros(game)


def test_7_1_the_cyclops_can_make_the_fourth_kind():
    game = build_game(city(Andros=NO_UNIVERSITY, Ios=isle(0, "port")), track=["cyclops"])
    play(game, BuyCreature("cyclops"), ChangeBuilding("Ios", 0, "university"))
    assert founds_on_andros(game)


def test_7_1_the_player_chooses_among_buildings_of_one_kind():
    game = build_game(
        city(Andros=NO_UNIVERSITY, Kea=isle(0, "port"), Ios=isle(0, "temple"), Syros=0),
        god="athena",
    )
    play(game, Build("Syros"))
    ports = {PickBuilding("Andros", 3), PickBuilding("Kea", 0)}
    temples = {PickBuilding("Andros", 1), PickBuilding("Ios", 0)}
    assert set(game.legal_actions()) == ports | temples
    play(game, PickBuilding("Kea", 0))
    assert set(game.legal_actions()) == temples
    play(game, PickBuilding("Andros", 1), PickIsland("Syros"))
    assert game.position.buildings_of(0) == ["port", "temple"]
    assert game.position.islands["Ios"].plots == ("temple",)


def test_7_1_the_fourth_building_needs_a_free_plot():
    game = build_game(city(Milos=NO_UNIVERSITY), god="athena")
    assert refused(game, Build("Milos")) == "no_free_plot"


def test_7_1_one_conquest_can_complete_two_sets():
    game = build_game(
        city(Andros=isle(1, "port", "port", "fortress", "fortress"), Ios=0, Kea=0),
        city(Amorgos=isle(0, "temple", "temple", "university", "university"), Mykonos=1),
        track=["pegasus"],
    )
    play(game, BuyCreature("pegasus"), March("Andros", "Amorgos", 1))
    for _ in range(4):
        play(game, game.legal_actions()[0])
    play(game, PickIsland("Ios"), PickIsland("Kea"))
    assert (game.position.metropolises(0), game.position.buildings_of(0)) == (2, [])


def test_7_2_the_free_philosopher_can_be_the_fourth():
    assert founds_on_andros(build_game(city(philosophers=3), god="athena"))


def test_7_2_the_bought_philosopher_can_be_the_fourth():
    game = build_game(city(philosophers=2), god="athena")
    play(game, Recruit("philosopher"))
    assert founds_on_andros(game)


def test_7_2_a_stolen_philosopher_can_be_the_fourth():
    game = build_game(city(philosophers=3), city(philosophers=1), track=["satyr"])
    play(game, BuyCreature("satyr"), PickRival(1))
    assert founds_on_andros(game)


def test_7_2_a_philosopher_may_still_be_bought_after_the_founding():
    game = build_game(city(philosophers=3), god="athena")
    play(game, PickIsland("Andros"), Recruit("philosopher"))
    assert (game.position.players[0].philosophers, game.gold[0]) == (1, 6)


def test_7_3_with_no_free_site_any_own_island_without_one_will_do_and_its_site_is_cleared():
    full = isle(1, "port", "port", "temple", "fortress")
    own = city(Andros=full, Kea=isle(0, "port"), Ios=METROPOLIS, philosophers=3)
    game = build_game(own, god="athena")
    assert list(game.legal_actions()) == [PickIsland("Andros"), PickIsland("Kea")]
    play(game, PickIsland("Andros"))
    assert game.position.buildings_of(0) == ["port", "port", "port"]


def test_7_3_philosophers_are_lost_if_every_island_has_a_metropolis():
    game = build_game(city(Ios=METROPOLIS, philosophers=3), god="athena")
    assert (game.position.players[0].philosophers, game.position.metropolises(0)) == (0, 1)
    assert isinstance(game.position.decision, Turn)


def test_7_3_buildings_are_lost_if_every_island_has_a_metropolis():
    game = build_game(
        city(
            Andros=isle(1, "port", "temple", metropolis=True),
            Amorgos=isle(0, "university", metropolis=True),
        )
    )
    play(game, Build("Amorgos"))
    assert (game.position.buildings_of(0), game.position.metropolises(0)) == ([], 2)


def test_7_4_a_metropolis_works_as_a_port_a_fortress_and_a_temple():
    position = build_game(city(Andros=METROPOLIS, B3=1), track=["fates"]).position
    assert defence(position, "B3").bonus == defence(position, "Andros").bonus == 1
    assert creature_price(position, 0, "fates") == 3


def test_7_4_a_metropolis_is_no_building_towards_another():
    game = build_game(city(Ios=METROPOLIS, Andros=1), god="athena")
    play(game, Build("Andros"))
    assert game.position.buildings_of(0) == ["university"]
    assert isinstance(game.position.decision, Turn)


def owning(*islands, gold=10):
    return city(gold=gold, **dict.fromkeys(islands, METROPOLIS))


def result(*cities, **rest):
    ended = only(GameEnded, play(build_game(*cities, **rest), EndTurn()))
    return (ended[0].winners, ended[0].reason) if ended else None


def test_7_5_two_metropolises_win_however_rich_the_others_are():
    assert result(owning("Kea", gold=50), owning("Ios", "Keros", gold=0)) == ((1,), "metropolises")
    assert result(owning("Kea"), owning("Ios")) is None


def test_7_5_two_players_need_three():
    assert result(owning("Delos", "Ios"), players=2) is None
    assert result(owning("Delos", "Ios", "Keros"), players=2) == ((0,), "metropolises")


def test_7_5_a_metropolis_can_be_lost_before_the_cycle_ends():
    game = build_game(
        city(Syros=isle(0, metropolis=True), Ios=METROPOLIS),
        city(Mykonos=1, C4=1),
        god="zeus",
        then=[(1, "ares")],
    )
    play(game, EndTurn(), March("Mykonos", "Syros", 1), EndTurn())
    assert (game.winners, game.position.cycle) == ((), 4)


def test_7_5_the_richest_wins_even_with_fewer_metropolises():
    three, two = owning("Kea", "Ios", "Keros", gold=3), owning("Syros", "Paros", gold=4)
    assert result(three, two) == ((1,), "gold")


def test_7_5_equal_gold_shares_the_win():
    assert result(owning("Kea", "Ios"), owning("Syros", "Paros")) == ((0, 1), "shared")


def test_7_5_apollos_gold_counts_and_the_next_income_does_not():
    game = build_game(owning("Kea", "Ios"), owning("Andros", "Milos"), then=[(1, "apollo")])
    finish_cycle(game)
    assert game.winners == (1,)
    assert (game.to_move, list(game.legal_actions())) == (None, [])
    assert refused(game, EndTurn()) == "game_over"


def test_10_1_open_gold_shows_everyones_gold():
    game = build_game(city(gold=1), city(gold=2), open_gold=True)
    assert game.view(0).gold == game.view(None).gold == {0: 1, 1: 2, 2: 10, 3: 10}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("goal", [1, 2, 3, 4])
def test_10_2_the_table_chooses_the_number_that_wins(goal, players):
    islands = ["Ios", "Keros", "Syros", "Milos"][:goal]
    assert result(owning(*islands), players=players, metropolises=goal) == ((0,), "metropolises")
    assert result(owning(*islands[1:]), players=players, metropolises=goal) is None


@pytest.mark.parametrize("goal", [0, 5])
def test_10_2_no_other_number_can_be_chosen(goal):
    with pytest.raises(ValueError, match="from 1 to 4"):
        Options(metropolises=goal)


def test_10_3_most_metropolises_first_and_then_gold():
    three, two = owning("Kea", "Ios", "Keros", gold=3), owning("Syros", "Paros", gold=9)
    assert result(three, two, most_metropolises_first=True) == ((0,), "most_metropolises")
    assert result(two, most_metropolises_first=True) == ((0,), "metropolises")
    richer = owning("Andros", "Milos", "Mykonos", gold=4)
    assert result(three, two, richer, most_metropolises_first=True) == ((2,), "gold")
