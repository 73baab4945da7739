"""Rule 3, and the two-player game of rules 8 and 10.4."""

import pytest

from cyclades_server.engine import Game, build_game, city, isle
from cyclades_server.engine.actions import BuyCreature, Done, EndTurn, Offer, PickIsland
from cyclades_server.engine.events import Gained, ProsperityAdded, TurnBegan
from tests.engine.support import finish_cycle, legal, only, play, refused

APOLLO = Offer("apollo")


def auction(*cities, **rest):
    return build_game(*cities, god=None, gods=["ares", "poseidon", "zeus"], **rest)


def duel(*cities, **rest):
    """Seat 0 places both its markers first."""
    return auction(*cities, players=2, order=[0, 0, 1, 1], **rest)


def amounts(game, god):
    return [offer.amount for offer in legal(game, Offer) if offer.god == god]


def test_3_1_markers_are_placed_in_offering_order():
    game = auction(order=[2, 0, 3, 1])
    assert [play(game, APOLLO)[0].seat for _ in range(4)] == [2, 0, 3, 1]


def test_3_1_an_offer_is_at_least_1_and_beats_the_last_on_an_open_god():
    game = auction()
    assert refused(game, Offer("ares", 0)) == "offer_too_low"
    assert refused(game, Offer("athena", 1)) == "god_closed"
    assert refused(game, Offer("apollo", 1)) == "not_now"
    play(game, Offer("ares", 3))
    assert refused(game, Offer("ares", 3)) == "offer_too_low"
    assert amounts(game, "ares") == [4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize("gold", [11, 15, 16, 17, 300])
def test_3_1_offers_may_go_above_10(gold):
    assert amounts(auction(city(gold=gold)), "ares") == list(range(1, gold + 1))


def test_3_2_an_outbid_marker_moves_at_once_and_may_displace_a_third():
    game = auction()
    play(game, Offer("ares", 1), Offer("zeus", 1), Offer("ares", 2))
    assert game.to_move == 0
    assert refused(game, Offer("ares", 3)) == "just_outbid"
    play(game, Offer("zeus", 2))
    assert game.to_move == 1
    play(game, APOLLO)
    assert game.to_move == 3


def test_3_2_a_marker_outbid_twice_may_return_to_its_first_god():
    game = auction()
    play(game, Offer("ares", 1), Offer("ares", 2), Offer("zeus", 1), Offer("zeus", 2))
    play(game, Offer("ares", 3))
    assert game.position.offerings["ares"].seat == 0
    assert game.to_move == 1


def test_3_3_apollo_takes_everyone_in_order_of_arrival():
    game = auction()
    play(game, Offer("ares", 1), APOLLO, Offer("ares", 2), APOLLO, APOLLO)
    assert game.position.apollo == [1, 0, 3]


def test_3_4_everyone_pays_at_the_end_less_1_a_priest():
    game = auction(city(), city(priests=2), city())
    play(game, Offer("ares", 4), Offer("poseidon", 5), Offer("ares", 6), APOLLO)
    assert list(game.gold.values()) == [10, 10, 10, 10]
    play(game, APOLLO)
    assert list(game.gold.values()) == [10, 7, 4, 10]


def test_3_4_example_an_offer_of_3_with_5_priests_pays_1():
    game = auction(city(priests=5))
    play(game, Offer("ares", 3), APOLLO, APOLLO, APOLLO)
    assert game.gold[0] == 9


def test_3_5_example_4_gold_and_2_priests_may_offer_up_to_6():
    game = auction(city(gold=4, priests=2))
    assert amounts(game, "ares") == [1, 2, 3, 4, 5, 6]
    assert refused(game, Offer("ares", 7)) == "too_poor"


def test_3_5_with_no_gold_only_apollo_is_left_even_with_priests():
    assert list(auction(city(gold=0, priests=3)).legal_actions()) == [APOLLO]


def test_8_1_all_four_markers_are_shuffled():
    games = [Game.new(2, seed) for seed in range(60)]
    orders = {(game.to_move, *game.position.order) for game in games}
    assert len(orders) == 6
    assert all(sorted(order) == [0, 0, 1, 1] for order in orders)


def test_8_1_each_player_has_two_turns():
    game = duel()
    events = play(game, Offer("ares", 1), Offer("zeus", 1), Offer("poseidon", 1), APOLLO)
    turns = only(TurnBegan, events + finish_cycle(game))
    assert [turn.seat for turn in turns] == [0, 1, 0, 1]
    assert [game.to_move, *game.position.order] == [1, 0, 1, 0]


def test_8_2_both_markers_must_be_paid_for_together():
    game = duel(city(gold=5))
    play(game, Offer("ares", 3))
    assert amounts(game, "zeus") == [1, 2]


def test_8_2_a_player_may_outbid_their_own_marker_which_then_counts_for_nothing():
    game = duel(city(gold=5))
    play(game, Offer("ares", 3))
    assert amounts(game, "ares") == [4, 5]
    play(game, Offer("ares", 5))
    assert (game.to_move, list(game.legal_actions())) == (0, [APOLLO])


def test_8_2_a_marker_displaced_by_the_rival_frees_its_gold():
    game = duel(city(gold=5))
    play(game, Offer("ares", 3), Offer("zeus", 2), Offer("ares", 4))
    assert amounts(game, "poseidon") == [1, 2, 3]
    assert amounts(game, "zeus") == [3, 4, 5]


def test_8_2_priests_cannot_pay_for_a_second_marker_when_the_gold_is_promised():
    game = duel(city(gold=1, priests=3))
    play(game, Offer("ares", 4))
    assert amounts(game, "zeus") == []


@pytest.mark.parametrize(
    ("priests", "on_sum", "pays"), [(2, False, 3), (2, True, 5), (9, False, 2), (9, True, 2)]
)
def test_8_3_example_offers_of_3_and_4(priests, on_sum, pays):
    game = duel(city(priests=priests), priests_on_sum=on_sum)
    play(game, Offer("ares", 3), Offer("zeus", 4), APOLLO, APOLLO)
    assert game.gold[0] == 10 - pays


def test_8_3_priests_raise_both_limits():
    game = duel(city(gold=3, priests=2))
    play(game, Offer("ares", 3))
    assert amounts(game, "zeus") == [1, 2, 3, 4]


def test_8_4_both_markers_on_apollo_give_gold_twice_and_prosperity_once():
    game = duel()
    events = play(game, APOLLO, APOLLO, APOLLO, APOLLO, PickIsland("Delos"))
    assert events.count(Gained(0, 1, "apollo")) == 2
    assert only(ProsperityAdded, events) == [ProsperityAdded(0, "Delos")]
    assert game.position.cycle == 4


def test_8_5_income_comes_once():
    game = build_game(city(Delos=1, Keros=1, gold=0), players=2, then=[(0, "poseidon")])
    play(game, EndTurn(), EndTurn())
    assert game.gold[0] == 4


def test_8_5_both_turns_share_the_temple_discounts():
    game = build_game(
        city(Amorgos=isle(1, "temple")),
        players=2,
        then=[(0, "poseidon")],
        track=["fates", "griffon"],
    )
    play(game, BuyCreature("griffon"), Done(), EndTurn(), BuyCreature("fates"))
    assert game.gold[0] == 10 - 2 - 4


def test_10_4_priests_count_once_against_the_sum():
    game = duel(city(gold=3, priests=2), priests_on_sum=True)
    play(game, Offer("ares", 3))
    assert amounts(game, "zeus") == [1, 2]


def test_10_4_each_offer_still_needs_a_gold():
    game = duel(city(gold=1, priests=9), priests_on_sum=True)
    play(game, Offer("ares", 1))
    assert amounts(game, "zeus") == []
