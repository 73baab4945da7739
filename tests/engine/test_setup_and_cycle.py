"""Rules 1 and 2: the boards, the setup, and what opens each cycle."""

from itertools import pairwise

import pytest

from cyclades_server.engine import BOARDS, Game, build_game, city, gods_due_next, isle
from cyclades_server.engine.actions import BuyCreature, Done, EndTurn, Recruit, SwapCreature
from cyclades_server.engine.events import Gained, GodsRevealed
from cyclades_server.engine.terms import CREATURES
from tests.engine.support import finish_cycle, held, only, play, refused

GREAT_GODS = {"poseidon", "ares", "zeus", "athena"}
every_count = pytest.mark.parametrize("players", [2, 3, 4, 5])


def columns(players, seed, cycles=6):
    game = Game.new(players, seed)
    seen = []
    for _ in range(cycles):
        seen.append(game.position.gods)
        due = gods_due_next(game.position)
        finish_cycle(game)
        assert set(due) <= set(game.position.gods)
    return seen


@every_count
def test_1_1_two_to_five_play(players):
    assert len(Game.new(players).position.players) == players


@pytest.mark.parametrize("players", [-1, 0, 1, 6])
def test_1_1_no_other_number_plays(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        Game.new(players)


def test_1_2_gold_is_secret_but_reserves_priests_and_philosophers_are_public():
    game = build_game(city(gold=5), city(Mykonos=3, B4=2, priests=1, philosophers=2))
    view = game.view(0)
    assert view.gold == {0: 5}
    assert (view.position.troop_reserve(1), view.position.fleet_reserve(1)) == (5, 6)
    assert (view.position.players[1].priests, view.position.players[1].philosophers) == (1, 2)


def test_1_2_there_is_no_ninth_troop_or_fleet():
    assert refused(build_game(city(Andros=8)), Recruit("troop", "Andros")) == "no_reserve"
    assert refused(build_game(city(B3=8), god="poseidon"), Recruit("fleet", "B3")) == "no_reserve"


def test_1_2_priests_never_run_out():
    assert build_game(city(priests=40), god="zeus").position.players[0].priests == 41


@pytest.mark.parametrize(
    ("players", "islands", "seas", "sea_links", "shore_links"),
    [(2, 8, 30, 45, 49), (3, 8, 30, 45, 49), (4, 10, 46, 74, 70), (5, 13, 61, 102, 92)],
)
def test_1_3_board_counts(players, islands, seas, sea_links, shore_links):
    board = BOARDS[players]
    assert (len(board.islands), len(board.seas)) == (islands, seas)
    links = {(a, b) for a in board.seas for b in board.neighbours[a]}
    assert links == {(b, a) for a, b in links}
    assert len(links) == 2 * sea_links
    assert sum(map(len, board.shores.values())) == shore_links
    assert sum(map(len, board.coasts.values())) == shore_links


@every_count
def test_1_3_everyone_starts_with_two_troops_two_fleets_and_an_income_of_2(players):
    game = Game.new(players)
    position = game.position
    for seat in range(players):
        places = position.islands_of(seat) + position.spaces_of(seat)
        assert [held(game, place) for place in places] == [(seat, 1)] * 4
        assert len(position.islands_of(seat)) == position.income(seat) == 2


def test_1_4_the_deck_and_the_first_order_are_shuffled():
    games = [Game.new(4, seed) for seed in range(300)]
    assert len(set(CREATURES)) == 17
    assert {game.position.track[0] for game in games} == set(CREATURES)
    assert len({(game.to_move, *game.position.order) for game in games}) == 24


def test_2_a_cycle_opens_with_creatures_then_gods_then_income_then_offerings():
    _, events = Game.begin(4, seed=1)
    assert list(dict.fromkeys(type(event).__name__ for event in events))[2:] == [
        "CreatureRevealed",
        "GodsRevealed",
        "Gained",
        "MarkerCalled",
    ]


def test_2_1_the_track_opens_one_slot_a_cycle_and_drops_the_cheapest_card():
    game = Game.new(4, seed=1)
    first, *closed = game.position.track
    assert first and closed == [None, None]
    finish_cycle(game)
    second = game.position.track[0]
    assert second and game.position.track == [second, first, None]
    finish_cycle(game)
    third = game.position.track[0]
    assert third and game.position.track == [third, second, first]
    finish_cycle(game)
    assert game.position.track[1:] == [third, second]
    assert game.position.discard == [first]


@pytest.mark.parametrize(
    ("track", "cheap_end"),
    [
        (["giant", None, None], ["giant"]),
        (["giant", None, "harpy"], ["giant"]),
        ([None, "giant", "harpy"], ["giant"]),
        (["giant", "harpy", None], ["giant", "harpy"]),
    ],
)
def test_2_1_cards_slide_as_far_as_they_go(track, cheap_end):
    game = build_game(track=track)
    play(game, EndTurn())
    assert all(game.position.track)
    assert game.position.track[-len(cheap_end) :] == cheap_end


def test_2_1_cycle_2_fills_two_slots_if_the_first_card_was_bought():
    game = build_game(cycle=1)
    play(game, EndTurn())
    assert [bool(card) for card in game.position.track] == [True, True, False]


def test_2_1_a_bought_slot_stays_empty_for_the_next_player():
    game = build_game(track=["fates", "giant", "harpy"], then=[(1, "zeus")])
    play(game, BuyCreature("fates"), Done(), EndTurn())
    assert game.position.track == [None, "giant", "harpy"]


def test_2_1_an_empty_deck_is_remade_from_the_discard_pile():
    track = ["siren", "pegasus", "giant"]
    game = build_game(track=track, discard=[card for card in CREATURES if card not in track])
    play(game, EndTurn())
    assert all(game.position.track)
    assert (len(game.position.deck), game.position.discard) == (14, [])


def test_2_1_zeus_remakes_an_empty_deck_too():
    game = build_game(god="zeus", track=["siren"], discard=CREATURES[1:])
    play(game, SwapCreature("siren"))
    assert game.position.track[0]
    assert (len(game.position.deck), game.position.discard) == (16, [])


def test_2_2_five_players_have_all_four_gods_in_any_order():
    seen = {column for seed in range(40) for column in columns(5, seed)}
    assert all(set(column) == GREAT_GODS for column in seen)
    assert len(seen) == 24


@pytest.mark.parametrize("players", [2, 4])
def test_2_2_the_closed_god_is_first_next_cycle(players):
    seen = set()
    for seed in range(40):
        cycles = columns(players, seed)
        seen.update(cycles[1:])
        for now, following in pairwise(cycles):
            assert GREAT_GODS - set(now) == {following[0]}
    assert len(seen) == 24


def test_2_2_three_players_get_the_closed_pair_next_and_then_a_new_shuffle():
    games = [columns(3, seed, cycles=4) for seed in range(150)]
    for first, second, third, fourth in games:
        assert len(first) == len(third) == 2
        assert {*first, *second} == {*third, *fourth} == GREAT_GODS
    # Each of the 12 open pairs is followed by the closed pair in either order.
    assert len({(first, second) for first, second, _, _ in games}) == 24
    assert {len({*second, *third}) for _, second, third, _ in games} == {2, 3, 4}


def test_2_2_closed_gods_are_not_in_the_events():
    _, events = Game.begin(3, seed=1)
    assert [len(event.gods) for event in only(GodsRevealed, events)] == [2]


def test_2_3_income_is_prosperity_and_trade_routes():
    # Kea prints 2 and Syros 1. A1 is a trade route, worth 1 however many fleets are there.
    game = build_game(city(Kea=0, Syros=isle(1, prosperity=2), Andros=1, A1=3, A2=1, gold=0))
    assert Gained(0, 6, "income") in play(game, EndTurn())
    assert game.gold[0] == 6


@every_count
def test_2_3_example_everyone_has_7_gold_at_the_first_offerings(players):
    assert list(Game.new(players).gold.values()) == [7] * players
