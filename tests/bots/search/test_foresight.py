"""Turns in which `master` needs the search for wins. Seat 0 is the bot."""

import pytest

from cyclades_server.bots import winning_lines
from cyclades_server.bots.wins.odds import theft_chance, win_chance
from cyclades_server.engine import battle_odds, build_game, city
from cyclades_server.engine.actions import EndTurn, SwapCreature
from tests.bots.support import capital, choice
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
    assert win_chance(game.position, 0, "zeus", 2) == pytest.approx(float(wins)) == 1 / 16
    assert win_chance(game.position, 0, "zeus", 5) == pytest.approx(4 / 16)


def test_a_theft_counts_only_against_its_victim():
    cities = city(Andros=2, C3=1), city(Syros=capital(1), Milos=1), city(Paros=capital(0), Kea=1)
    position = build_game(*cities).position
    assert theft_chance(position, 0, "ares", 1, victim=1) == float(battle_odds(3, 1, 1))
    assert theft_chance(position, 0, "ares", 1, victim=2) == 0
