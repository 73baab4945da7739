"""Bots, winning lines and hints where Hades has come."""

from fractions import Fraction

import pytest

from cyclades_server.bots import winning_lines
from cyclades_server.bots.tactics import settled
from cyclades_server.bots.value.holdings import summarise_land
from cyclades_server.engine import battle_odds, city, isle
from cyclades_server.engine.actions import (
    Build,
    EndTurn,
    March,
    Offer,
    Recruit,
    Retreat,
    Sail,
    Stay,
)
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.modules.hades import LOSE_LIVING, LOSE_UNDEAD, underworld
from cyclades_server.engine.terms import CREATURES
from tests.analysis.test_hints import checked_hint
from tests.benchmarks.winning_lines import wins_when_played
from tests.bots.support import capital, choice, hint, turn_of
from tests.engine.modules.test_hades import assault, staged
from tests.engine.support import held, only, play

THINKING = ("easy", "normal", "hard", "master")


def lines_of(game):
    return winning_lines(game.position, 0, "hades", game.gold[0])


def one_short(*rivals, troops=0, gold=12, **rest):
    return staged(city(Andros=capital(troops), gold=gold), *rivals, **rest)


SURE = {
    "a fleet and a troop raised beside it": (2, [city(Syros=capital(0), Milos=1)], {}),
    "a convoy of four to a far island": (12, [city(Keros=capital(0), Milos=1)], {}),
    "undead carried by Pegasus": (
        1,
        [city(Amorgos=capital(0), Milos=1)],
        {"track": [None, None, "pegasus"]},
    ),
}


@pytest.mark.parametrize("name", SURE)
def test_the_undead_alone_win(name):
    cost, rivals, rest = SURE[name]
    game = one_short(*rivals, gold=20, **rest)
    line = lines_of(game)[0]
    assert (line.chance, line.cost) == (1, cost)
    assert all(wins_when_played(game, line, seed) for seed in range(3))
    assert lines_of(one_short(*rivals, gold=cost - 1, **rest)) == []


def test_the_living_need_an_undead_with_them_from_each_island():
    own = city(Andros=capital(3), Kea=3, D2=1, gold=8)
    game = staged(own, city(Syros=capital(2), Milos=1))
    line = lines_of(game)[0]
    assert line.chance == 1 and Recruit("troop", "Kea") in line.actions
    assert wins_when_played(game, line, 1)


def test_living_and_undead_together_make_an_army_of_more_than_eight():
    own = city(Andros=capital(8), C3=1, gold=11)
    game = staged(own, city(Syros=capital(8), Milos=0))
    lines = lines_of(game)
    assert (lines[0].actions[-1], lines[0].cost) == (March("Andros", "Syros", 12), 7)
    assert [it.chance for it in lines] == [battle_odds(n, 8, 1) for n in range(12, 8, -1)]


def test_the_living_cannot_march_once_the_last_undead_is_lost_so_a_line_keeps_it():
    own = city(Andros=isle(6, metropolis=True), C3=1, F5=1, gold=2)
    rival = city(Syros=2, Paros=capital(0), Milos=1)
    game = staged(own, rival, undead=("Andros",))
    game.position.stack[0] = Turn(0, "hades", recruited=5)
    play(game, March("Andros", "Syros", 4), dice=[(0, 2)])
    assert lines_of(game)[0].actions[0] == LOSE_LIVING
    assert {choice(game, level) for level in ("hard", "master")} == {LOSE_LIVING}
    assert hint(game).reason == "keeps_undead"


def test_otherwise_the_undead_fall_first():
    game = assault(3, 1)
    play(game, March("Andros", "Syros", 3), dice=[(0, 1)])
    assert {choice(game, level) for level in THINKING} == {LOSE_UNDEAD}
    assert hint(game).reason == "undead_leave"


def test_undead_are_not_worth_a_retreat_but_the_living_are():
    for undead, expected in ((3, Stay()), (0, Retreat("Andros"))):
        game = assault(3, undead, defenders=4, god="hades" if undead else "ares")
        play(game, March("Andros", "Syros", 3), dice=[(0, 3)])
        assert choice(game, "normal") == expected


def test_a_line_is_found_again_in_the_middle_of_its_sail():
    game = one_short(city(Keros=capital(0), Milos=1))
    actions = lines_of(game)[0].actions
    at = actions.index(only(Sail, actions)[0]) + 1
    play(game, *actions[:at])
    assert lines_of(game)[0].actions == actions[at:]


def test_he_builds_nothing_that_counts_and_no_line_razes_a_metropolis():
    own = city(Ios=capital(), Andros=isle(1, "port", "temple", "university"), gold=6)
    assert lines_of(staged(own, *[city(gold=0)] * 3)) == []
    for level in THINKING:
        assert Build("Ios") not in turn_of(staged(own), level)


def test_a_building_cannot_win_from_under_the_necropolis():
    own = city(Ios=capital(), Kea=isle(1, "port"), Syros=isle(1, "temple", "university"), Paros=1)
    for island, wins in (("Paros", False), (None, True)):
        position = staged(own, god="ares", necropolis=island).position
        assert bool(winning_lines(position, 0, "ares", 2)) == wins
        rooms = [bool(it.room) for it in summarise_land(position).summaries]
        assert rooms == [position.free_plot(it) is not None for it in position.islands]


def test_a_supposed_turn_meets_no_undead():
    rival = city(Syros=capital(3), Milos=1, C3=1)
    game = staged(city(Andros=capital(5), Ios=1), rival, undead=("Andros",) * 5)
    assert winning_lines(game.position, 1, "ares", 1)[0].chance == 1
    assert held(game, "Andros") == (0, 5)
    assert settled(game.position).islands["Andros"].troops == 0


@pytest.mark.parametrize("level", THINKING)
def test_every_level_sails_a_convoy_out_to_win(level):
    game = one_short(city(Keros=capital(0), Milos=1))
    turn_of(game, level)
    assert game.winners == (0,)


@pytest.mark.parametrize("level", THINKING)
def test_every_level_takes_what_is_free_and_builds_the_necropolis(level):
    game = staged(city(Andros=1, Ios=1, D1=1, gold=18), city(Syros=4, Milos=1))
    turn_of(game, level)
    assert len(game.position.islands_of(0)) > 2
    assert underworld(game.position).necropolis in game.position.islands_of(0)


def test_no_undead_is_raised_for_nothing():
    assert choice(staged(city(Andros=1, gold=0))) == EndTurn()


@pytest.mark.parametrize("level", THINKING[1:])
def test_he_is_bid_for_to_win_and_to_stop_a_win(level):
    near, exposed = (
        city(Andros=capital(3), Ios=1, gold=14),
        city(Syros=capital(1), Milos=1, gold=14),
    )
    gods = ("zeus", "poseidon", "hades")
    game = staged(near, exposed, god=None, gods=gods, order=[2, 3, 0, 1], open_gold=True)
    play(game, Offer("apollo"), Offer("apollo"))
    assert choice(game, level).god == "hades"
    play(game, Offer("hades", 2))
    assert choice(game, level).god in (("hades",) if level == "normal" else ("hades", "poseidon"))


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_supposed_raid_may_put_the_last_rival_out(level):
    own, rival = city(Syros=capital(2), Ios=capital(), gold=9), city(Keros=capital(0), gold=0)
    gods = ("zeus", "athena", "hades")
    game = staged(own, rival, players=2, god=None, gods=gods, order=[0, 0, 1, 1], open_gold=True)
    play(game, Offer("apollo"))
    assert choice(game, level).god == "hades"


@pytest.mark.parametrize("level", THINKING[1:])
def test_a_metropolis_is_manned_against_his_turn_to_come(level):
    own, rival = city(Syros=capital(0), Milos=1, gold=9), city(Andros=capital(1), Ios=1, gold=4)
    game = staged(own, rival, god="ares", then=[(1, "hades")], open_gold=True)
    before = winning_lines(game.position, 1, "hades", 4)[0].chance
    turn_of(game, level)
    left = winning_lines(game.position, 1, "hades", 4)
    assert before == 1 and (left[0].chance if left else 0) < Fraction(1, 2)


def test_hints_tell_the_raid_the_win_and_the_necropolis():
    rival = city(Kea=isle(1, prosperity=3), Milos=1)
    raid = checked_hint(staged(city(Andros=1, Ios=1, gold=5), rival, necropolis="Ios"))
    assert (type(raid.action), raid.reason, raid.values["island"]) == (Recruit, "landing", "Kea")
    assert checked_hint(one_short(city(Syros=capital(0), Milos=1))).reason == "sure_win"
    game = staged(city(Amorgos=1, gold=9), figures={"medusa": "Amorgos"})
    given = hint(game)
    assert (given.action, given.reason) == (Build("Amorgos"), "necropolis")


@pytest.mark.parametrize("level", THINKING)
def test_the_necropolis_is_built_before_the_battles_that_pay_it(level):
    rival = city(Ios=1, Keros=isle(2, prosperity=1), Milos=1)
    kinds = [type(it) for it in turn_of(staged(city(Syros=4, Mykonos=1, gold=14), rival), level)]
    assert kinds.index(Build) < kinds.index(March)


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("creature", CREATURES)
def test_a_turn_ends_whatever_the_card_when_the_undead_are_nearly_all_there_is(level, creature):
    own, undead = city(Andros=2, B3=1, gold=3), ("Andros", "B3")
    game = staged(own, undead=undead, track=[None, None, creature])
    assert turn_of(game, level)[-1] == EndTurn()
