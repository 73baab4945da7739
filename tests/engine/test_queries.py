"""The questions that a window or a bot may ask, and the reasons for refusing an action."""

import pickle

import pytest

from cyclades_server.engine import (
    MODULES,
    Game,
    IllegalAction,
    Refusal,
    build_game,
    city,
    closed_waters,
    gods_due_next,
    has_target,
    isle,
    lowest_offer,
    march_route,
    price,
    recruit_price,
    sail_routes,
    site_buildings,
    threat,
    why_not,
)
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    EndTurn,
    March,
    Offer,
    PickIsland,
    Recruit,
    Sail,
    SwapCreature,
    TakeIncome,
)
from cyclades_server.engine.refusals import REASONS
from cyclades_server.engine.terms import MOST_COUNT
from tests.engine.support import finish_cycle, play, refused

METROPOLIS = isle(1, metropolis=True)
ARMY = city(Andros=8, Kea=isle(0, "port"), C3=1, gold=3)
NAVY = city(Andros=1, B3=1)
AUCTION = {"god": None, "gods": ["ares", "zeus", "athena"]}
SEA = {"god": "poseidon"}

# The cities, the rest of the setup, the actions of which the last is refused, and the values.
REFUSALS = {
    "game_over": ([city(Kea=METROPOLIS)], {"metropolises": 1}, [EndTurn(), EndTurn()], {}),
    "not_now": ([NAVY], {}, [Sail("B3", "B4", 1)], {}),
    "too_poor": ([ARMY], {"track": ["fates"]}, [BuyCreature("fates")], {"price": 4}),
    "god_closed": ([], AUCTION, [Offer("poseidon", 1)], {}),
    "just_outbid": ([], AUCTION, [Offer("ares", 1), Offer("ares", 2), Offer("ares", 3)], {}),
    "offer_too_low": ([], AUCTION, [Offer("ares", 4), Offer("ares", 2)], {"lowest": 5}),
    "recruit_limit": ([], {"god": "zeus"}, [Recruit("priest")] * 2, {}),
    "no_reserve": ([ARMY], {}, [Recruit("troop", "Kea")], {}),
    "not_your_island": ([ARMY], {}, [March("Syros", "Andros", 1)], {}),
    "no_free_plot": ([ARMY], {}, [Build("Kea")], {}),
    "not_your_shore": ([NAVY], SEA, [Recruit("fleet", "K1")], {}),
    "space_taken": ([NAVY, city(A1=1)], SEA, [Recruit("fleet", "A1")], {}),
    "kraken": ([NAVY], {**SEA, "kraken": "B4"}, [Sail("B3", "B4", 1)], {}),
    "polyphemus": ([NAVY], {**SEA, "figures": {"polyphemus": "Syros"}}, [Sail("B3", "C3", 1)], {}),
    "medusa": ([ARMY], {"figures": {"medusa": "Andros"}}, [March("Andros", "Syros", 1)], {}),
    "chiron": (
        [ARMY],
        {"figures": {"chiron": "Paros"}, "track": [None, "pegasus"]},
        [BuyCreature("pegasus"), March("Andros", "Paros", 1)],
        {},
    ),
    "too_few": ([ARMY], {}, [March("Andros", "Syros", 9)], {}),
    "not_adjacent": ([NAVY], SEA, [Sail("B3", "K1", 1)], {}),
    "no_chain": ([ARMY], {}, [March("Andros", "Paros", 1)], {}),
    "last_island": ([ARMY, city(Syros=0)], {}, [March("Andros", "Syros", 1)], {}),
    "not_on_track": ([], {"god": "zeus"}, [SwapCreature("fates")], {}),
    "free_site_first": (
        [city(Andros=1, Kea=isle(0, "port"), philosophers=3)],
        {"god": "athena", "free_site_first": True},
        [PickIsland("Kea")],
        {},
    ),
}
_TESTED_ELSEWHERE = {"not_your_turn", *(code for it in MODULES.values() for code in it.reasons)}


@pytest.mark.parametrize("code", sorted(REASONS.keys() - _TESTED_ELSEWHERE))
def test_each_refusal_has_its_code_values_and_words(code):
    cities, rest, (*before, action), values = REFUSALS[code]
    game = build_game(*cities, **rest)
    play(game, *before)
    refusal = why_not(game.view(game.to_move), action)
    assert refusal == Refusal(code, values)
    assert refused(game, action) == code
    assert all(str(value) in str(refusal) for value in values.values())


def test_a_view_of_another_seat_is_told_that_it_is_not_its_turn():
    assert why_not(build_game().view(1), EndTurn()) == Refusal("not_your_turn")


@pytest.mark.parametrize("god", [None, "poseidon", "ares"])
@pytest.mark.parametrize(
    "nonsense",
    [
        None,
        "EndTurn",
        EndTurn,
        Offer("ares", "3"),
        Offer("ares", 1.5),
        Offer("ares", 10**30),
        Offer(["ares"], 1),
        Recruit("fleet", ["B3"]),
        Recruit("troop"),
        Build({}),
        Sail("B3", "Atlantis", 1),
        Sail("B3", "B4", None),
        Sail("B3", "B4", -1),
        March("Andros", "Andros", 1),
        March("Andros", [], 0),
    ],
    ids=repr,
)
def test_a_scripts_nonsense_is_refused_like_any_other_action(nonsense, god):
    game = build_game(NAVY, god=god)
    assert why_not(game.view(0), nonsense).code == refused(game, nonsense)


def test_a_number_that_only_equals_an_integer_does_not_get_into_the_game():
    game = build_game(**AUCTION)
    play(game, Offer("ares", 2.0))
    assert Game.from_json(game.to_json()).position.offerings["ares"].amount == 2


def test_a_refusal_can_cross_from_a_worker_process():
    error = IllegalAction(Refusal("too_poor", {"price": 4}))
    assert pickle.loads(pickle.dumps(error)).refusal == error.refusal


def test_a_view_is_a_copy_and_only_for_a_seat_of_this_game():
    game = build_game()
    saved, view = game.to_json(), game.view(0)
    view.position.islands.clear()
    view.gold[0] = 99
    assert game.to_json() == saved
    with pytest.raises(ValueError, match="no seat 4"):
        game.view(4)


def test_prices():
    game = build_game(city(priests=2), players=2, order=[0, 0, 1, 1], **AUCTION)
    play(game, Offer("ares", 5))
    assert lowest_offer(game.position, "ares") == 6
    assert lowest_offer(game.position, "zeus") == 1
    offers = [Offer("zeus", 4), Offer("ares", 6), Offer("apollo")]
    assert [price(game.position, offer) for offer in offers] == [5, 4, 3]
    game = build_game(god="zeus")
    assert recruit_price(game.position.turn) == 4
    play(game, Recruit("priest"))
    assert recruit_price(game.position.turn) is None


def test_a_march_route_is_the_shortest_run_of_fleets():
    position = build_game(city(Andros=1, A2=1, A3=1, B3=1, B4=1)).position
    assert march_route(position, 0, "Andros", "Mykonos") == ["B3", "B4"]
    assert march_route(position, 0, "Andros", "Syros") == []


def test_sail_routes_end_at_rivals_and_avoid_closed_waters():
    position = build_game(city(A1=1), city(A3=1), kraken="B3").position
    assert sail_routes(position, 0, "A1", 3) == {"A2": ["A2"], "A3": ["A2", "A3"]}
    assert sail_routes(position, 0, "A1", 1) == {"A2": ["A2"]}


def test_closed_waters():
    position = build_game(kraken="A1", figures={"polyphemus": "Kea"}).position
    assert set(closed_waters(position)) == {"A1", "D1", "D2", "E1", "E3", "F2", "F3"}


def test_site_buildings():
    position = build_game(city(Milos=isle(1, "port", "temple"))).position
    assert site_buildings(position, "Milos") == ["temple"]


def test_has_target():
    position = build_game(city(priests=1)).position
    assert has_target(position, 1, "dryad") and not has_target(position, 0, "dryad")


@pytest.mark.parametrize(
    ("players", "cycle", "due"),
    [(5, 3, []), (4, 3, ["athena"]), (3, 3, ["zeus", "athena"]), (3, 4, [])],
)
def test_gods_due_next(players, cycle, due):
    assert gods_due_next(build_game(players=players, cycle=cycle).position) == due


@pytest.mark.parametrize(
    ("seat", "expected"),
    [
        (city(Kea=METROPOLIS, Ios=METROPOLIS), "wins"),
        (city(Kea=METROPOLIS, Ios=1, philosophers=3), "philosopher"),
        (city(Kea=METROPOLIS, Andros=isle(1, "port", "temple", "fortress")), "building"),
        (city(Kea=METROPOLIS, Andros=isle(1, "port", "temple", "temple")), None),
        (city(Kea=METROPOLIS, philosophers=3), None),
        (city(philosophers=3), None),
    ],
)
def test_threat(seat, expected):
    assert threat(build_game(seat).position, 0) == expected


def test_there_is_no_turn_during_the_offerings_or_after_the_end():
    assert build_game(god=None).position.turn is None
    game = build_game(city(Kea=METROPOLIS), metropolises=1)
    play(game, EndTurn())
    assert game.position.turn is None


def test_no_gain_or_offer_passes_the_largest_number_that_can_be_stored():
    rich = city(Ios=isle(1, prosperity=40_000), gold=MOST_COUNT - 5, priests=9)
    game = build_game(rich, track=["fates"])
    play(game, BuyCreature("fates"), TakeIncome())
    finish_cycle(game)
    assert game.gold[0] == MOST_COUNT
    while game.to_move != 0:
        game.apply(Offer("apollo"))
    assert max(offer.amount for offer in game.legal_actions()) == MOST_COUNT
    assert Game.from_json(game.to_json()).gold == game.gold
