"""Rule 4: turns under each god, and what buildings do."""

import pytest

from cyclades_server.engine import build_game, city, creature_price, defence, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    Done,
    EndTurn,
    March,
    Offer,
    PickBuilding,
    PickIsland,
    PickSpace,
    Recruit,
    Sail,
    Sell,
    SwapCreature,
)
from cyclades_server.engine.events import Gained, Paid, TurnBegan
from tests.engine.support import finish_cycle, held, legal, only, play, refused


def a_cycle():
    game = build_game(god=None, players=5, gods=["zeus", "athena", "ares", "poseidon"])
    apollo = Offer("apollo")
    events = play(game, Offer("poseidon", 9), Offer("ares", 1), apollo, Offer("zeus", 2), apollo)
    return game, only(TurnBegan, events + finish_cycle(game))


def test_4_1_turns_go_down_the_column_and_then_through_apollo():
    _, turns = a_cycle()
    assert [(turn.seat, turn.god) for turn in turns] == [
        (3, "zeus"),
        (1, "ares"),
        (0, "poseidon"),
        (2, "apollo"),
        (4, "apollo"),
    ]


def test_4_2_the_next_offering_order_reverses_the_turns():
    game, _ = a_cycle()
    assert [game.to_move, *game.position.order] == [4, 2, 0, 1, 3]


@pytest.mark.parametrize(
    ("god", "recruit", "prices", "total"),
    [
        ("ares", Recruit("troop", "Andros"), [2, 3, 4], 9),
        ("poseidon", Recruit("fleet", "B3"), [1, 2, 3], 6),
    ],
)
def test_4_3_example_four_troops_cost_9_and_four_fleets_6(god, recruit, prices, total):
    game = build_game(city(Andros=0, gold=20), god=god)
    assert [paid.amount for paid in only(Paid, play(game, *[recruit] * 4))] == prices
    assert (game.gold[0], held(game, recruit.place)) == (20 - total, (0, 4))
    assert refused(game, recruit) == "recruit_limit"


@pytest.mark.parametrize(
    ("god", "building", "piece", "special"),
    [
        ("poseidon", "port", "fleet", {Sail}),
        ("ares", "fortress", "troop", {March}),
        ("zeus", "temple", "priest", {SwapCreature}),
        ("athena", "university", "philosopher", set()),
    ],
)
def test_4_3_each_god_has_its_own_recruit_building_and_action(god, building, piece, special):
    game = build_game(city(Andros=1, C3=1), god=god, track=["giant"])
    assert set(map(type, game.legal_actions())) == {Recruit, Build, BuyCreature, EndTurn} | special
    assert {recruit.piece for recruit in legal(game, Recruit)} == {piece}
    play(game, Build("Andros"))
    assert (game.position.buildings_of(0), game.gold[0]) == ([building], 8)


def test_4_3_actions_mix_freely_while_gold_lasts():
    game = build_game(city(Andros=1, Syros=0, C3=1, gold=8), track=[None, None, "fates"])
    play(game, March("Andros", "Syros", 1), Recruit("troop", "Syros"), BuyCreature("fates"), Done())
    play(game, Build("Andros"), March("Syros", "Andros", 2), Recruit("troop", "Syros"))
    assert (game.gold[0], list(game.legal_actions())) == (0, [EndTurn()])


def test_4_3_zeus_swaps_a_creature_for_1_as_often_as_he_likes():
    game = build_game(god="zeus", track=["siren", "giant", "harpy"])
    play(game, SwapCreature("giant"))
    first, drawn, last = game.position.track
    assert (first, last) == ("siren", "harpy")
    play(game, SwapCreature(drawn))
    assert (game.position.discard, game.gold[0]) == (["giant", drawn], 8)


def test_4_3_a_player_may_spend_their_very_last_gold():
    game = build_game(city(gold=2), track=[None, "giant", "fates"])
    assert legal(game, BuyCreature) == [BuyCreature("fates")]
    play(game, Build("Andros"))
    assert game.gold[0] == 0
    assert legal(build_game(track=["fates"]), BuyCreature) == [BuyCreature("fates")]


@pytest.mark.parametrize(("god", "piece"), [("zeus", "priest"), ("athena", "philosopher")])
def test_4_4_the_first_card_arrives_by_itself_and_one_more_costs_4(god, piece):
    game = build_game(god=god)
    assert (getattr(game.position.players[0], piece + "s"), game.gold[0]) == (1, 10)
    play(game, Recruit(piece))
    assert (getattr(game.position.players[0], piece + "s"), game.gold[0]) == (2, 6)
    assert refused(game, Recruit(piece)) == "recruit_limit"


def test_4_4_the_free_troop_may_wait_for_a_new_island_and_needs_no_gold():
    game = build_game(city(Syros=1, E4=1, gold=1))
    play(game, March("Syros", "Paros", 1), Recruit("troop", "Paros"))
    assert held(game, "Paros") == (0, 2)


def test_4_4_the_free_troop_may_be_given_up():
    game = build_game()
    play(game, EndTurn())
    assert game.position.troop_reserve(0) == 6


def test_4_4_a_piece_that_returns_to_the_reserve_can_be_the_free_one():
    game = build_game(city(Andros=8, Ios=0, gold=4), track=["sphinx"])
    assert not legal(game, Recruit)
    play(game, BuyCreature("sphinx"), Sell("troop", "Andros"), Done(), Recruit("troop", "Ios"))
    assert (held(game, "Ios"), game.gold[0]) == ((0, 1), 2)


def test_4_5_a_troop_goes_on_an_own_island():
    game = build_game(city(Andros=0, Kea=1))
    assert {recruit.place for recruit in legal(game, Recruit)} == {"Andros", "Kea"}
    assert refused(game, Recruit("troop", "Paros")) == "not_your_island"


def test_4_5_a_fleet_goes_beside_an_own_island_where_no_rival_is():
    game = build_game(city(Kea=0, D1=1, A4=1), city(D2=1), god="poseidon")
    assert {recruit.place for recruit in legal(game, Recruit)} == {"D1", "E1", "E3", "F2", "F3"}
    assert refused(game, Recruit("fleet", "D2")) == "space_taken"
    assert refused(game, Recruit("fleet", "A4")) == "not_your_shore"


def test_4_6_buildings_fill_an_own_island_and_take_the_metropolis_site_last():
    game = build_game(city(Andros=0))
    assert refused(game, Build("Paros")) == "not_your_island"
    play(game, Build("Andros"), Build("Andros"))
    assert game.position.islands["Andros"].plots == (None, None, "fortress", "fortress")
    play(game, Build("Andros"), Build("Andros"))
    assert refused(game, Build("Andros")) == "no_free_plot"


def test_4_6_only_plots_off_the_site_stay_usable_beside_a_metropolis():
    game = build_game(city(Milos=isle(metropolis=True), Syros=isle(metropolis=True)))
    assert legal(game, Build) == [Build("Milos")]
    play(game, Build("Milos"))
    assert not legal(game, Build)


def test_4_7_ports_defend_their_owners_fleets_beside_their_island():
    game = build_game(
        city(Andros=isle(0, "port", "port"), Syros=isle(0, "port"), C3=1, B3=1, A4=1),
        city(Mykonos=isle(0, "fortress"), C4=1),
    )
    bonuses = [defence(game.position, space).bonus for space in ("C3", "B3", "A4", "C4")]
    assert bonuses == [3, 2, 0, 0]


def test_4_7_fortresses_defend_their_own_island_and_other_buildings_do_not():
    game = build_game(
        city(Andros=isle(1, "fortress", "fortress"), Milos=isle(1, "port", "university")),
    )
    assert [defence(game.position, name).bonus for name in ("Andros", "Milos")] == [2, 0]


def test_4_8_example_two_temples_buy_the_2_slot_for_1_and_the_4_slot_for_3():
    game = build_game(city(Syros=isle(1, "temple", "temple")), track=["fates", "sphinx", "griffon"])
    events = play(game, BuyCreature("griffon"), Done(), BuyCreature("fates"), Done())
    events += play(game, BuyCreature("sphinx"))
    assert [paid.amount for paid in only(Paid, events)] == [1, 3, 3]


def test_4_8_a_creature_costs_at_least_1():
    temples = isle(1, "temple", "temple", "temple", "temple")
    game = build_game(city(Andros=temples, Kea=0, gold=1), track=["fates", "sphinx"])
    play(game, BuyCreature("fates"), Done())
    assert refused(game, BuyCreature("sphinx")) == "too_poor"


def test_4_8_a_new_temple_counts_at_once_and_discounts_return_next_cycle():
    game = build_game(god="zeus", track=["fates", "sphinx"])
    play(game, Build("Andros"), BuyCreature("sphinx"), Done())
    assert game.gold[0] == 10 - 2 - 2
    assert creature_price(game.position, 0, "fates") == 4
    play(game, EndTurn())
    assert creature_price(game.position, 0, game.position.track[0]) == 3


def test_4_8_discounts_are_counted_by_player_and_not_by_temple():
    game = build_game(city(Kea=isle(1, "temple"), Andros=1), god="zeus", track=["fates", "giant"])
    play(game, BuyCreature("giant"), PickBuilding("Kea", 0), Build("Andros"))
    assert creature_price(game.position, 0, "fates") == 4


def test_4_8_swaps_and_the_krakens_steps_get_no_discount_and_use_none():
    game = build_game(
        city(Andros=isle(1, "temple", "temple")), god="zeus", track=["fates", "giant", "kraken"]
    )
    events = play(game, SwapCreature("giant"), BuyCreature("kraken"))
    events += play(game, PickSpace("A1"), PickSpace("A2"), Done(), BuyCreature("fates"))
    assert [paid.amount for paid in only(Paid, events)] == [1, 1, 1, 3]


def test_4_9_apollo_gives_4_for_one_island_else_1_and_only_the_first_adds_prosperity():
    game = build_game(city(Andros=1, Ios=0), city(Mykonos=1), god="apollo", then=[(1, "apollo")])
    assert game.gold[0] == 11
    assert Gained(1, 4, "apollo") in play(game, PickIsland("Andros"))
    assert (game.position.cycle, game.position.income(0)) == (4, 3)


def test_4_9_prosperity_goes_on_any_island_and_nothing_else_can_be_done():
    game = build_game(god="apollo", track=["fates"])
    assert list(game.legal_actions()) == [PickIsland(name) for name in game.position.islands]
