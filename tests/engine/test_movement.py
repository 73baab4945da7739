"""Rule 5: sailing, marching, the last island and a player who is out."""

import pytest

from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    BuyCreature,
    Done,
    EndTurn,
    March,
    PickIsland,
    PickRival,
    Retreat,
    Sail,
)
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, Turn
from cyclades_server.engine.events import GameEnded, RoundFought, TurnBegan
from tests.engine.support import finish_cycle, held, legal, only, play, refused

METROPOLIS = isle(1, metropolis=True)
EMPTY_METROPOLIS = isle(0, metropolis=True)
INVADE = March("Andros", "Syros", 1)


def test_5_1_example_fleets_are_picked_up_and_dropped_on_the_way():
    game = build_game(city(A1=2, A2=1), god="poseidon")
    play(game, Sail("A1", "A2", 2), Sail("A2", "A3", 3), Sail("A3", "A4", 1))
    assert [held(game, space)[1] for space in ("A1", "A2", "A3", "A4")] == [0, 0, 2, 1]
    assert game.gold[0] == 9
    play(game, Sail("A4", "B5", 1))
    assert game.gold[0] == 8


def test_5_1_a_step_goes_to_a_neighbouring_sea_space():
    game = build_game(city(A1=2), god="poseidon")
    assert legal(game, Sail) == [Sail("A1", "A2", 1), Sail("A1", "A2", 2)]
    assert refused(game, Sail("A1", "A3", 1)) == "not_adjacent"
    assert refused(game, Sail("A1", "A2", 3)) == "too_few"


def test_5_1_later_steps_start_where_the_last_ended_and_may_be_left_out():
    game = build_game(city(A1=2, K1=1), god="poseidon")
    play(game, Sail("A1", "A2", 1))
    assert {sail.origin for sail in legal(game, Sail)} == {"A2"}
    play(game, Done())
    assert game.position.decision == Turn(0, "poseidon")


def test_5_1_a_battle_ends_the_move():
    game = build_game(city(A1=2), city(A2=1), god="poseidon")
    play(game, Sail("A1", "A2", 2), dice=[(3, 0)])
    assert (held(game, "A2"), game.position.decision) == ((0, 2), Turn(0, "poseidon"))


def test_5_2_troops_march_along_a_chain_of_any_shape_for_1():
    game = build_game(city(Andros=3, A2=1, A3=1, B4=1, C4=1, D5=1, E6=1), city(Serifos=1))
    assert {march.target for march in legal(game, March)} == {"Mykonos", "Syros", "Keros"}
    play(game, March("Andros", "Keros", 2))
    assert (held(game, "Andros"), held(game, "Keros"), game.gold[0]) == ((0, 1), (0, 2), 9)


def test_5_2_a_gap_or_a_rivals_fleet_breaks_the_chain():
    for rival in (city(), city(A3=1)):
        game = build_game(city(Andros=1, A2=1, B4=1), rival)
        assert refused(game, March("Andros", "Mykonos", 1)) == "no_chain"


def test_5_2_an_island_is_no_link_but_troops_may_march_on_from_it():
    game = build_game(city(Andros=1, Syros=0, C3=1, F5=1))
    assert refused(game, March("Andros", "Paros", 1)) == "no_chain"
    play(game, March("Andros", "Syros", 1), March("Syros", "Paros", 1))
    assert held(game, "Paros") == (0, 1)


def test_5_3_an_island_stays_its_owners_when_the_last_troop_leaves():
    game = build_game(city(Syros=1, E4=1))
    play(game, March("Syros", "Paros", 1))
    assert (held(game, "Syros"), game.position.income(0)) == ((0, 0), 2)


def test_5_4_an_empty_island_falls_without_a_battle_with_all_that_is_on_it():
    prize = isle(0, "fortress", metropolis=True, prosperity=2)
    game = build_game(city(Syros=1, F5=1, G5=1, H4=1), city(Milos=prize, Mykonos=1))
    assert not only(RoundFought, play(game, March("Syros", "Milos", 1)))
    position = game.position
    assert (position.buildings_of(0), position.metropolises(0)) == (["fortress"], 1)
    assert position.income(0) == 1 + 2


@pytest.mark.parametrize("by", ["march", "pegasus"])
@pytest.mark.parametrize(
    ("mine", "last", "goal", "allowed"),
    [
        pytest.param({}, isle(), 2, False, id="nothing to gain"),
        pytest.param({}, EMPTY_METROPOLIS, 2, False, id="only a first metropolis"),
        pytest.param({}, EMPTY_METROPOLIS, 1, True, id="the first wins"),
        pytest.param({"Ios": METROPOLIS}, EMPTY_METROPOLIS, 2, True, id="the second wins"),
        pytest.param({"Ios": METROPOLIS}, EMPTY_METROPOLIS, 3, False, id="three are needed"),
        pytest.param({"Ios": METROPOLIS}, isle(), 1, False, id="winning without it"),
        pytest.param({"Ios": METROPOLIS}, EMPTY_METROPOLIS, 1, True, id="winning by more"),
        pytest.param(
            {"Ios": METROPOLIS, "Milos": isle(0, "port", "fortress", "temple")},
            isle(0, "university"),
            2,
            True,
            id="its building completes the set",
        ),
        pytest.param(
            {"Ios": METROPOLIS, "Milos": isle(0, "port", "fortress", "temple")},
            isle(0, "temple"),
            2,
            False,
            id="its building does not",
        ),
    ],
)
def test_5_5_a_last_island_may_be_taken_only_to_win(mine, last, goal, allowed, by):
    game = build_game(
        city(Andros=1, C3=1, **mine), city(Syros=last), track=["pegasus"], metropolises=goal
    )
    if by == "pegasus":
        play(game, BuyCreature("pegasus"))
    if allowed:
        play(game, INVADE)
        assert game.position.players[1].out
    else:
        assert refused(game, INVADE) == "last_island"


def can_reach(game, count, tried):
    """Whether some answers to the founding questions leave seat 0 with so many metropolises."""
    if not isinstance(game.position.decision, GiveUpBuildings | PlaceMetropolis):
        return game.position.metropolises(0) >= count
    for action in game.legal_actions():
        branch = game.copy()
        branch.apply(action)
        key = (*branch.position.islands.values(), branch.position.decision)
        if key not in tried:
            tried.add(key)
            if can_reach(branch, count, tried):
                return True
    return False


@pytest.mark.parametrize(
    ("mine", "last", "most"),
    [
        pytest.param(
            {"Andros": isle(1, "port", "fortress", "temple")},
            isle(0, "university", metropolis=True),
            2,
            id="one conquered and one founded",
        ),
        pytest.param(
            {"Andros": isle(1, "port", "port", "temple", "fortress"), "Kea": isle(0, "temple")},
            isle(0, "university", "university", "fortress"),
            2,
            id="two founded",
        ),
        pytest.param(
            {"Andros": isle(1, "port", "port", "temple", "temple")},
            isle(0, "university", "university", "fortress", "fortress"),
            1,
            id="either site destroys the second set",
        ),
        pytest.param(
            {
                "Andros": isle(1, "port", "fortress", "temple", "temple"),
                "Syros": isle(0, "port", "port"),
                "Kea": isle(0, "fortress"),
                "Milos": isle(0, "temple", metropolis=True),
            },
            isle(0, "university", "fortress", "university", "university"),
            4,
            id="early foundings use up the buildings on later sites",
        ),
    ],
)
def test_5_5_counts_every_metropolis_that_could_be_founded(mine, last, most):
    landing = March("Andros", "Amorgos", 1)

    def flight(rival, goal):
        game = build_game(city(**mine), rival, track=["pegasus"], metropolises=goal)
        play(game, BuyCreature("pegasus"))
        return game

    for goal in (1, 2, 3, 4):
        assert (landing in flight(city(Amorgos=last), goal).legal_actions()) == (goal <= most)
    game = flight(city(Amorgos=last, Mykonos=1), goal=4)
    play(game, landing)
    assert can_reach(game, most, set()) and not can_reach(game, most + 1, set())


def test_5_5_a_defender_who_retreats_to_an_unowned_island_stays_in():
    game = build_game(
        city(Andros=4, Ios=METROPOLIS, C3=1), city(Syros=isle(2, metropolis=True), E4=1)
    )
    play(game, March("Andros", "Syros", 4), Retreat("Paros"), dice=[(3, 0)])
    assert game.position.islands_of(1) == ["Paros"]
    assert not game.position.players[1].out


def test_5_5_the_last_unowned_island_is_nobodys_last_island():
    taken = dict.fromkeys(["Mykonos", "Keros", "Milos", "Ios", "Amorgos", "Thera"], 0)
    game = build_game(city(Delos=1, C2=1), city(**taken), players=2)
    play(game, March("Delos", "Syros", 1))
    assert held(game, "Syros") == (0, 1)


def knock_out(**rest):
    """Seat 0 takes the last island of seat 1."""
    game = build_game(
        city(Andros=1, Ios=METROPOLIS, C3=1),
        city(Syros=EMPTY_METROPOLIS, A4=2, priests=2, philosophers=3),
        **rest,
    )
    play(game, INVADE)
    return game


def test_5_6_a_player_with_no_island_leaves_with_all_they_had():
    game = knock_out(figures={"medusa": "Kea", "chiron": ("Milos", 2, 3)})
    position = game.position
    player = position.players[1]
    assert (player.out, player.priests, player.philosophers, game.gold[1]) == (True, 0, 0, 0)
    assert held(game, "A4") == (None, 0)
    assert (list(position.figures), position.discard) == (["chiron"], ["medusa"])
    assert 1 not in position.order


def test_5_6_their_turn_is_skipped_and_the_cycle_is_played_out():
    game = knock_out(then=[(1, "zeus"), (2, "athena")])
    assert not game.winners
    assert only(TurnBegan, finish_cycle(game)) == [TurnBegan(2, "athena")]
    assert game.winners == (0,)


def test_5_6_the_first_marker_left_on_apollo_adds_the_prosperity():
    game = knock_out(then=[(1, "apollo"), (2, "apollo"), (3, "apollo")])
    play(game, EndTurn())
    assert game.to_move == 2
    play(game, PickIsland("Milos"))
    assert game.winners == (0,)


def test_5_6_the_others_play_on_with_as_many_gods_and_the_same_goal():
    game = build_game(city(), city(out=True), city(out=True))
    play(game, EndTurn())
    position = game.position
    assert (len(position.gods), position.goal, game.gold[1]) == (3, 2, 0)
    assert sorted([game.to_move, *position.order]) == [0, 3]


def test_5_6_a_player_who_is_out_is_no_target():
    game = build_game(city(), city(out=True), track=["griffon"])
    play(game, BuyCreature("griffon"))
    assert legal(game, PickRival) == [PickRival(2), PickRival(3)]


def test_5_6_the_last_player_left_wins_at_once():
    game = build_game(
        city(Delos=METROPOLIS, Ios=METROPOLIS, B2=1),
        city(Mykonos=EMPTY_METROPOLIS),
        players=2,
        then=[(1, "zeus")],
    )
    events = play(game, March("Delos", "Mykonos", 1))
    assert events[-1] == GameEnded((0,), "last_standing", (9, 0))
    assert game.to_move is None
