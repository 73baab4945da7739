from collections import Counter

import pytest

from cyclades_server.bots import winning_lines
from cyclades_server.bots.wins import ways
from cyclades_server.bots.wins.means import Prospect
from cyclades_server.engine import battle_odds, build_game, city, isle, winning_landing
from cyclades_server.engine.actions import BuyCreature, March, PickRival, Recruit, Sell, Stay
from tests.benchmarks.winning_lines import study, wins_when_played
from tests.bots.support import capital, decisions

THREE_KINDS = ("port", "temple", "university")


def lines_of(game):
    turn = game.position.turn
    return winning_lines(game.position, turn.seat, turn.god, game.gold[turn.seat])


def one_short(**rest):
    return city(**{"Ios": capital(0), "Andros": 0, **rest})


def case(own, *rivals, god="zeus", **rest):
    return build_game(own, *rivals, god=god, **rest)


THINKERS = city(philosophers=2)
SURE = {
    "two philosophers and Athena": (4, case(one_short(philosophers=2), god="athena")),
    "the fourth building": (2, case(one_short(Andros=isle(0, *THREE_KINDS)), god="ares")),
    "the Satyr": (1, case(one_short(philosophers=3), THINKERS, track=[None, None, "satyr"])),
    "the Satyr twice, with the Chimera": (
        4,
        case(one_short(philosophers=2), THINKERS, track=[None, "chimera", "satyr"]),
    ),
    "a building for the Cyclops": (
        3,
        case(one_short(Andros=isle(0, *THREE_KINDS)), track=[None, None, "cyclops"]),
    ),
    "a plot cleared by the Giant": (
        3,
        case(
            one_short(Andros=isle(0, "port", *THREE_KINDS)), god="ares", track=[None, None, "giant"]
        ),
    ),
    "paid for by the Sphinx": (
        1,
        case(one_short(philosophers=2, priests=5), god="athena", track=[None, None, "sphinx"]),
    ),
    "paid for by the Fates": (
        3,
        case(one_short(philosophers=2), god="athena", track=[None, None, "fates"]),
    ),
    "the Pegasus from the discard pile": (
        3,
        case(
            one_short(Andros=1),
            city(Milos=capital(0), Kea=1),
            track=["chimera"],
            discard=["pegasus"],
        ),
    ),
    "the Harpy, then the Pegasus": (
        4,
        case(one_short(Andros=1), city(Milos=capital(1), Kea=1), track=[None, "harpy", "pegasus"]),
    ),
    "a figure against Chiron": (
        4,
        case(
            one_short(Andros=1),
            city(Milos=capital(0), Kea=1),
            track=[None, "medusa", "pegasus"],
            figures={"chiron": "Milos"},
        ),
    ),
    "a chain laid by the Sylph": (
        2,
        case(
            one_short(B3=4),
            city(Milos=capital(0), Mykonos=1),
            god="ares",
            track=[None, None, "sylph"],
        ),
    ),
    "a chain closed by the Siren": (
        2,
        case(
            one_short(),
            city(Syros=capital(0), Milos=1, C3=1),
            god="ares",
            track=[None, None, "siren"],
        ),
    ),
    "a fleet pushed into place by Polyphemus": (
        2,
        case(
            one_short(E3=1),
            city(Syros=capital(0), Milos=1),
            god="ares",
            track=[None, None, "polyphemus"],
        ),
    ),
    "by way of another island": (
        2,
        case(one_short(C3=1, D5=1), city(Mykonos=capital(0), Milos=1), city(Serifos=1), god="ares"),
    ),
    "troops from two islands": (
        2,
        case(one_short(Andros=3, Kea=2, D2=1, D3=1), city(Syros=capital(1), Milos=1), god="ares"),
    ),
    "an island for a site": (
        4,
        case(city(Ios=capital(1), philosophers=3), THINKERS, track=[None, "satyr", "pegasus"]),
    ),
}


@pytest.mark.parametrize("name", SURE)
def test_a_sure_win_is_found_at_its_cost_and_wins(name):
    cost, game = SURE[name]
    before, turn = game.to_json(), game.position.turn
    best = lines_of(game)[0]
    assert (best.chance, best.cost) == (1, cost)
    assert all(wins_when_played(game, best, seed) for seed in range(5))
    assert all(it.chance < 1 for it in winning_lines(game.position, 0, turn.god, cost - 1))
    assert game.to_json() == before


@pytest.mark.parametrize("name", SURE)
def test_a_line_is_found_again_from_each_of_its_steps(name):
    game = SURE[name][1].copy()
    for _ in range(20):
        best = lines_of(game)[0]
        assert best.chance == 1
        if best.actions:
            game.apply(Stay() if game.position.battle else best.actions[0])
    assert game.position.metropolises(0) == 2


def test_one_landing_can_give_two_metropolises():
    own = city(Andros=isle(5, "port", "fortress", "temple"), Ios=1, D1=1, E1=1, F2=1, gold=1)
    game = build_game(own, city(Serifos=capital(1, "university"), Mykonos=1))
    assert winning_landing(game.position, 0) == "Serifos"
    assert wins_when_played(game, lines_of(game)[0], 0)
    game = build_game(own, city(Serifos=capital(1), Mykonos=1))
    assert winning_landing(game.position, 0) is None
    assert lines_of(game) == []


def test_each_further_troop_is_a_line_with_its_exact_chance():
    game = build_game(one_short(Andros=1, C3=1), city(Syros=capital(2), Milos=1))
    assert [(it.cost, it.chance) for it in lines_of(game)] == [
        (cost, battle_odds(troops, 2, 1)) for cost, troops in ((10, 5), (6, 4), (3, 3), (1, 2))
    ]


def test_a_retreat_to_the_second_target_counts_against_a_line():
    def chance(**fleets):
        own = city(Andros=5, Ios=0, C3=1, D3=1, E4=1, gold=2)
        return lines_of(
            build_game(own, city(Syros=capital(3), Paros=capital(3), Milos=1, **fleets))
        )[0].chance

    assert 0.1 < chance(F5=1) < chance() < 1


def test_a_turn_is_supposed_for_a_seat_that_is_not_to_move():
    for god in (None, "ares"):
        position = build_game(
            city(), city(Kea=capital(), Milos=1, philosophers=2), god=god
        ).position
        assert winning_lines(position, 1, "athena", 4)[0].actions[0] == Recruit("philosopher")
        assert winning_lines(position, 1, "athena", 3) == []
        assert winning_lines(position, 1, "zeus", 30) == []
        assert winning_lines(position, 1, "apollo", 30) == []


def test_a_seat_with_no_island_has_no_line():
    position = build_game(city(), city(Kea=1), track=["pegasus"]).position
    position.islands["Kea"] = position.islands["Andros"]
    assert winning_lines(position, 1, "zeus", 9) == []


def test_a_battle_goes_on_from_where_it_is():
    own = one_short(Andros=4, C3=1)
    game = build_game(own, city(Syros=capital(3), Paros=1, F5=1))
    game.apply(March("Andros", "Syros", 4), forced=[3, 0])
    assert game.to_move == 1
    assert [(it.actions, it.chance) for it in lines_of(game)] == [((), battle_odds(4, 2, 1))]
    game.apply(Stay())
    assert lines_of(game)[0].actions == (Stay(),)


def test_no_more_is_sold_than_the_win_needs():
    best = lines_of(SURE["paid for by the Sphinx"][1])[0]
    assert best.actions.count(Sell("priest")) == 2


def test_a_module_can_add_a_way():
    """Without the base game's way by philosophers, this one is what finds the win."""
    game = SURE["the Satyr"][1]
    base, theft = ways.WAYS.copy(), (BuyCreature("satyr"), PickRival(1))
    try:
        ways.WAYS.remove(ways.by_philosophers)
        assert lines_of(game) == []
        ways.WAYS.append(lambda means: Prospect(means.uses("satyr"), [theft]))
        assert lines_of(game)[0].actions[:2] == theft
    finally:
        ways.WAYS[:] = base


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_wins_of_real_games_are_foreseen_and_sure_lines_win(players):
    counts = Counter()
    for seed in (1, 2):
        assert study(decisions(["normal"] * players, seed), counts, {"real": [], "30": []}) == []
    assert counts["foreseen"] > 0
    assert counts["sure"] == counts["sure and won"]


@pytest.mark.parametrize(
    ("seat", "god", "gold", "fault"),
    [
        (9, "ares", 1, "seat 9"),
        (-4, "ares", 1, "seat -4"),
        (0, "Ares", 1, "god"),
        (0, "ares", -5, "-5"),
    ],
)
def test_arguments_that_make_no_turn_are_refused(seat, god, gold, fault):
    with pytest.raises(ValueError, match=fault):
        winning_lines(build_game().position, seat, god, gold)
