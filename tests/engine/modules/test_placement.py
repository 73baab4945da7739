import pytest
from msgspec.structs import replace

from cyclades_server.engine import Game, Options, build_game, city, gods_due_next
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import Offer, PickIsland, PickSpace
from cyclades_server.engine.decisions import ModuleChoice, PlaceProsperity
from cyclades_server.engine.layouts import LAYOUTS, Start
from cyclades_server.engine.modules import placement
from cyclades_server.engine.modules.hades import ThreatRolled
from cyclades_server.engine.modules.placement import FLEET, TROOP, Spot, worth
from tests.engine.support import announced, finish_cycle, held, legal, only, play, refused

PLACEMENT = Options(modules=("placement",))


def placing(*cities, **rest):
    return build_game(*cities, modules=("placement",), cycle=0, **rest)


def first(god, **rest):
    """Seat 0 is the first of four to place."""
    others = [it for it in ("zeus", "athena", "poseidon") if it != god][:2]
    return placing(god=god, then=[(1, others[0]), (2, others[1]), (3, "apollo")], **rest)


def picks(game):
    return [it.island if isinstance(it, PickIsland) else it.space for it in game.legal_actions()]


def place(game, *places):
    islands = game.position.islands
    return play(game, *[(PickIsland if it in islands else PickSpace)(it) for it in places])


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_11_1_everyone_has_7_gold_and_the_board_is_empty(players):
    game = Game.new(players, 1, PLACEMENT)
    assert set(game.gold.values()) == {7}
    assert not game.position.fleets
    assert {(it.owner, it.troops) for it in game.position.islands.values()} == {(None, 0)}


def test_11_1_the_board_needs_two_islands_a_player_and_one_more():
    small = LAYOUTS[3]
    starts = tuple(Start((it.name,), ()) for it in small.islands[:4])
    crowded = replace(small, players=4, starts=starts)
    assert Game.new(4, 1, Options(layout=crowded)).to_move is not None
    with pytest.raises(ValueError, match="4 players needs 9 islands"):
        Options(layout=crowded, modules=("placement",))


@pytest.mark.parametrize(("players", "gods"), [(2, 3), (3, 2), (4, 3), (5, 4)])
def test_11_2_offerings_come_first_with_no_creature_and_no_threat(players, gods):
    game, events = Game.begin(players, 1, Options(modules=("placement", "hades")))
    position = game.position
    assert (position.cycle, position.phase, len(position.gods)) == (0, "offerings", gods)
    assert position.track == [None] * 3
    assert not announced(ThreatRolled, events)
    assert placement.placing(position) and not position.is_setup


def test_11_3_apollo_takes_one_marker_and_the_others_must_end_on_a_great_god():
    game = placing(god=None, gods=("ares", "zeus", "athena"))
    play(game, Offer("apollo"), Offer("ares", 1))
    assert refused(game, Offer("apollo")) == "apollo_taken"
    play(game, Offer("ares", 3))
    assert {it.god for it in game.legal_actions()} == {"zeus", "athena"}
    play(game, Offer("zeus", 2), Offer("athena", 1))
    assert game.position.apollo == [0]
    assert list(game.gold.values()) == [10, 8, 7, 9]


def test_11_4_turns_go_down_the_column_and_each_god_gives_his_gift():
    game = placing(
        players=5,
        god="athena",
        then=[(1, "poseidon"), (2, "zeus"), (3, "ares"), (4, "apollo")],
    )
    events = []
    while not isinstance(game.position.decision, PlaceProsperity):
        events += game.apply(game.legal_actions()[0])
    position = game.position
    assert [it.seat for it in only(ev.TurnBegan, events)] == [1, 2, 3, 4]
    assert [
        (
            8 - position.troop_reserve(seat),
            8 - position.fleet_reserve(seat),
            it.priests,
            it.philosophers,
        )
        for seat, it in enumerate(position.players)
    ] == [(2, 2, 0, 1), (2, 3, 0, 0), (2, 2, 1, 0), (3, 2, 0, 0), (2, 2, 0, 0)]
    assert picks(game) == list(position.islands)
    game.apply(PickIsland("Thera"))
    assert (position.islands["Thera"].prosperity, game.gold[4]) == (1, 10)


def test_11_5_troops_go_on_two_different_unowned_islands():
    game = placing(city(), city(Kea=1, Ios=1), god="zeus", then=[(2, "athena"), (3, "apollo")])
    assert refused(game, PickIsland("Kea")) == "island_owned"
    place(game, "Andros")
    assert refused(game, PickIsland("Andros")) == "island_owned"
    place(game, "Syros")
    assert game.position.decision == ModuleChoice(0, FLEET)
    assert held(game, "Andros") == held(game, "Syros") == (0, 1)


@pytest.mark.parametrize(("third", "troops"), [("Andros", 2), ("Paros", 1)])
def test_11_5_the_third_troop_of_ares_joins_or_takes_a_third_island(third, troops):
    game = first("ares")
    place(game, "Andros", "Syros")
    assert game.position.decision == ModuleChoice(0, TROOP, 2)
    place(game, third)
    assert held(game, third) == (0, troops)


def test_11_6_fleets_go_on_two_empty_spaces_beside_their_players_islands():
    game = placing(
        city(), city(Paros=1, Ios=1, E3=1), god="zeus", then=[(2, "athena"), (3, "apollo")]
    )
    place(game, "Kea", "Keros", "D1")
    shores = game.position.board.shores
    assert set(picks(game)) == {*shores["Kea"], *shores["Keros"]} - {"D1", "E3"}
    assert refused(game, PickSpace("D1")) == refused(game, PickSpace("E3")) == "space_not_empty"
    assert refused(game, PickSpace("K1")) == "not_your_shore"


def test_11_6_the_third_fleet_of_poseidon_may_join_another():
    game = first("poseidon")
    place(game, "Kea", "Keros", "D1", "D2")
    assert {"D1", "D2", "E1"} <= set(picks(game))
    place(game, "D1")
    assert held(game, "D1") == (0, 2)


def test_11_6_a_fleet_with_no_space_stays_in_reserve():
    first_two = city(Andros=1, Syros=1, D1=1, D2=1, E1=1, E3=1, F2=1, F3=1)
    others = city(Mykonos=1, Ios=1, D6=1, D7=1, E6=1, E8=1, F7=1)
    game = placing(city(), first_two, others, god="zeus", then=[(3, "apollo")])
    place(game, "Kea", "Keros")
    assert picks(game) == ["F8"]
    place(game, "F8")
    assert (game.to_move, game.position.fleet_reserve(0)) == (3, 7)


def test_11_7_cycle_1_pays_no_income_and_its_order_is_the_reverse():
    game = placing(*[city(gold=7)] * 4, god=None, gods=("ares", "zeus", "athena"))
    play(game, Offer("athena", 1), Offer("zeus", 3), Offer("apollo"), Offer("ares", 2))
    events = finish_cycle(game)
    position = game.position
    assert (position.cycle, [game.to_move, *position.order]) == (1, [2, 0, 1, 3])
    assert (game.gold[1], position.players[1].priests) == (4, 1)
    assert not only(ev.Gained, events)
    assert sum(it is not None for it in position.track) == 1
    assert [it.reason for it in only(ev.Gained, finish_cycle(game))].count("income") > 0


@pytest.mark.parametrize("players", [3, 4])
def test_11_7_all_four_gods_are_shuffled_afresh(players):
    closed_again = 0
    for seed in range(12):
        game = Game.new(players, seed, PLACEMENT)
        before = game.position.gods
        assert gods_due_next(game.position) == []
        finish_cycle(game)
        closed_again += game.position.gods[0] in before
    assert 0 < closed_again < 12


def test_11_8_two_players_place_at_their_first_turn_and_take_each_gift_at_its_own():
    game = placing(players=2, god="zeus", then=[(1, "athena"), (0, "ares"), (1, "apollo")])
    place(game, "Delos", "Keros", "B2", "E6", "Ios", "Thera", "G3", "K2")
    assert game.position.decision == ModuleChoice(0, TROOP, 2)
    place(game, "Syros")
    assert game.position.decision == PlaceProsperity(1)
    assert [game.position.troop_reserve(seat) for seat in (0, 1)] == [5, 6]
    assert [game.position.fleet_reserve(seat) for seat in (0, 1)] == [6, 6]


def test_11_8_an_offer_leaves_1_gold_for_the_other_marker_unless_that_is_on_apollo():
    def auction():
        return placing(*[city(gold=7)] * 2, players=2, god=None, order=[0, 0, 1, 1])

    game = auction()
    assert max(it.amount for it in legal(game, Offer)) == 6
    assert refused(game, Offer("ares", 7)) == "keep_one_gold"
    play(game, Offer("ares", 6))
    assert refused(game, Offer("ares", 7)) == "keep_one_gold"
    game = auction()
    play(game, Offer("apollo"), Offer("ares", 7))
    assert game.position.offerings["ares"].amount == 7


def test_a_spot_says_what_a_piece_there_would_add():
    game = first("zeus")
    assert worth(game.position, 0, "Kea") == Spot(2, 1, ("Andros", "Paros", "Serifos"))
    place(game, "Kea", "Andros")
    assert worth(game.position, 0, "A1") == Spot(1, 0, ())
    assert worth(game.position, 0, "C3") == Spot(0, 0, ("Syros",))
    assert worth(game.position, 0, "Kea").plots == 0
