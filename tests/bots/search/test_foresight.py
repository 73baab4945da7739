"""Turns in which `master` needs the search for wins. Seat 0 is the bot."""

from fractions import Fraction

import pytest

from cyclades_server.bots import winning_lines
from cyclades_server.bots.auction.worths import Closed
from cyclades_server.bots.skills import SKILLS
from cyclades_server.bots.thinking import imagined_game
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import EndTurn, SwapCreature
from cyclades_server.engine.decisions import Turn
from tests.bots.support import capital, choice, master
from tests.bots.wins.test_lines import SURE


def play_turn(game):
    while game.position.battle or (action := choice(game, "master")) != EndTurn():
        game.apply(game.legal_actions()[0] if game.position.battle else action)


@pytest.mark.parametrize("name", SURE)
def test_master_plays_every_sure_win_with_no_gold_to_spare(name):
    cost, game = SURE[name]
    game = type(game)(game.position.copy(), {**game.gold, 0: cost}, game.copy().chance)
    play_turn(game)
    assert game.position.metropolises(0) == 2


def test_master_takes_away_a_card_that_a_later_turn_needs_twice():
    rival = city(Mykonos=capital(), Serifos=1, philosophers=2, gold=6)
    game = build_game(
        city(gold=2), rival, city(philosophers=2), god="zeus", then=[(1, "poseidon")],
        track=[None, "chimera", "satyr"], open_gold=True,
    )  # fmt: skip
    assert winning_lines(game.position, 1, "poseidon", 6)
    play_turn(game)
    assert winning_lines(game.position, 1, "poseidon", game.gold[1]) == []


def test_the_chance_of_a_win_by_a_swap_is_the_engines():
    own = city(Ios=capital(0), Andros=0, philosophers=3, gold=2)
    game = build_game(own, city(philosophers=1), god="zeus", track=[None, None, "giant"])
    swapped = game.outcomes(SwapCreature("giant"))
    wins = sum(it.chance for it in swapped if winning_lines(it.game.position, 0, "zeus", 1))
    assert wins == Fraction(1, 16)
    for gold, chance, within in ((2, 1 / 16, 1e-9), (5, 4 / 16, 0.03)):
        line = master().lines(imagined_game(game.position, {**game.gold, 0: gold}))[0]
        won = [odds for odds, end in line.ends if end.game.position.metropolises(0) == 2]
        assert (line.sought, sum(won)) == ("satyr", pytest.approx(chance, abs=within))


def offerings(*cities, **rest):
    return build_game(*cities, god=None, cycle=8, open_gold=True, **rest)


def played_out(game, turns, paid):
    mind = master().mind
    worths = mind.bidders(game, SKILLS["master"]).worths
    return mind.playouts.of_game(worths.game_after(Closed(tuple(turns), paid)))[0]


def test_a_metropolis_that_is_founded_can_be_taken_by_a_later_turn():
    founder = city(Syros=0, Kea=0, philosophers=3, gold=1)
    thief = city(Andros=capital(6), Ios=1, D2=1, D3=1, gold=3)
    game = offerings(founder, thief, gods=("athena", "ares", "zeus"))
    turns = [Turn(0, "athena"), Turn(1, "ares")]
    assert played_out(game, turns, (1, 1, 0, 0))[1] > 0.95
    assert played_out(game, turns[1:], (1, 1, 0, 0))[1] < 0.8


def test_an_earlier_turn_is_expected_to_stop_a_later_win():
    rival = city(Mykonos=capital(6), Serifos=1, D6=1, gold=2)
    victim = city(Keros=capital(0), Milos=1, gold=5)
    gods, track = ("athena", "ares", "zeus"), [None, None, "kraken"]
    game = offerings(city(), rival, victim, gods=gods, track=track)
    assert played_out(game, [Turn(1, "ares")], (1, 1, 0, 0))[1] > 0.95
    assert played_out(game, [Turn(0, "athena"), Turn(1, "ares")], (1, 1, 0, 0))[1] < 0.7
