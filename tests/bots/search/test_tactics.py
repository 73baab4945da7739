"""Positions with a right answer, all of which `hard` finds. Seat 0 is the bot."""

import pytest

from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    BuyCreature,
    EndTurn,
    March,
    Recruit,
    Retreat,
    Sail,
    Stay,
    SwapCreature,
)
from tests.bots.support import capital, choice, hint
from tests.engine.support import play


def play_turn(game):
    """Play seat 0's turn up to its end, with dice that favour it, and return its actions."""
    played = []
    while (action := choice(game)) != EndTurn():
        played.append(action)
        game.apply(action, [3, 0, 3, 0] if isinstance(action, March | Sail | Stay) else ())
        while game.to_move not in (0, None):
            game.apply(Stay(), [3, 0, 3, 0])
    return played


WINS = {
    "the Satyr": lambda: build_game(
        city(Andros=capital(), Ios=1, philosophers=3, gold=4),
        city(philosophers=1),
        track=["satyr", "fates", "harpy"],
    ),
    "the Cyclops": lambda: build_game(
        city(Ios=capital(), Andros=isle(1, "port", "port", "temple", "university"), gold=3),
        god="poseidon",
        track=["giant", "cyclops", "siren"],
    ),
    "the Pegasus": lambda: build_game(
        city(Andros=capital(), Ios=4, gold=4),
        city(Mykonos=capital(1), Serifos=1),
        god="zeus",
        track=["pegasus", "dryad", "giant"],
    ),
    "conquest": lambda: build_game(
        city(Andros=capital(4), Ios=1, C3=1, gold=1), city(Syros=capital(1), Milos=1)
    ),
    "recruiting for a conquest": lambda: build_game(
        city(Andros=capital(0), Ios=1, C3=1, gold=10), city(Syros=capital(1), Milos=1)
    ),
    "gathering for a conquest": lambda: build_game(
        city(Andros=capital(3), Kea=3, D2=1, D3=1, gold=2), city(Syros=capital(3), Milos=1)
    ),
    "hopping over an island": lambda: build_game(
        city(Andros=capital(4), Ios=1, C3=1, E6=1, gold=2),
        city(Keros=capital(0), Milos=1),
        city(Syros=0, Paros=1),
    ),
    "capturing the fourth building": lambda: build_game(
        city(Ios=capital(), Andros=isle(2, "port", "fortress", "temple"), C3=1, gold=1),
        city(Syros=isle(0, "university"), Milos=1),
    ),
    "taking a last island": lambda: build_game(
        city(Andros=capital(4), Ios=1, C3=1, gold=1), city(Syros=capital(1))
    ),
    "the fourth building": lambda: build_game(
        city(Ios=capital(), Andros=isle(1, "port", "fortress", "university"), gold=2), god="zeus"
    ),
    "a second philosopher": lambda: build_game(
        city(Andros=capital(), Ios=1, philosophers=2, gold=4), god="athena", track=["fates"]
    ),
    "a philosopher and the Satyr": lambda: build_game(
        city(Andros=capital(), Ios=1, philosophers=1, gold=6),
        city(philosophers=1),
        god="athena",
        track=[None, "harpy", "satyr"],
    ),
    "a spare building and the Cyclops": lambda: build_game(
        city(Ios=capital(), Andros=isle(1, "port", "fortress", "temple"), gold=4),
        god="poseidon",
        track=[None, "cyclops", None],
    ),
    "the Chimera as the Satyr": lambda: build_game(
        city(Andros=capital(), Ios=1, philosophers=3, gold=3),
        city(philosophers=2),
        track=["chimera"],
        discard=["griffon", "satyr", "kraken"],
    ),
    "the Fates to pay for the Satyr": lambda: build_game(
        city(Andros=capital(), Ios=isle(1, prosperity=2), philosophers=3, gold=1),
        city(philosophers=1),
        track=["satyr", None, "fates"],
    ),
    "the Sphinx to pay for the Pegasus": lambda: build_game(
        city(Andros=capital(), Ios=4, A1=1, F9=1, gold=1),
        city(Mykonos=capital(0), Serifos=1),
        god="athena",
        track=["pegasus", None, "sphinx"],
    ),
    "the Sylph to make the chain": lambda: build_game(
        city(Andros=capital(4), Ios=1, A3=1, gold=2),
        city(Syros=capital(0), Milos=1),
        track=[None, None, "sylph"],
    ),
    "the Siren to make the chain": lambda: build_game(
        city(Andros=capital(4), Ios=1, gold=2),
        city(Syros=capital(0), Milos=1, C3=1),
        track=[None, None, "siren"],
    ),
    "the third metropolis of two players": lambda: build_game(
        city(Delos=capital(), Amorgos=capital(), Ios=1, philosophers=2, gold=4),
        players=2,
        god="athena",
    ),
    "the only metropolis needed": lambda: build_game(
        city(philosophers=3, gold=4), city(philosophers=1), track=["satyr"], metropolises=1
    ),
}


@pytest.mark.parametrize("way", WINS)
def test_wins_this_turn_by(way):
    game = WINS[way]()
    play_turn(game)
    game.apply(EndTurn())
    assert game.winners == (0,)


def test_keeps_gold_for_the_tie_break():
    game = build_game(
        city(Andros=capital(), Ios=capital(), gold=6),
        city(Mykonos=capital(), Serifos=capital(), gold=5),
        track=["harpy", "dryad", "giant"],
        open_gold=True,
    )
    play_turn(game)
    assert hint(game).reason == "tie_break"
    game.apply(EndTurn())
    assert game.winners == (0,)


def test_sells_to_the_sphinx_for_the_tie_break():
    game = build_game(
        city(Andros=capital(3), Ios=capital(2), B3=2, gold=2),
        city(Mykonos=capital(), Serifos=capital(), gold=12),
        track=[None, None, "sphinx"],
        open_gold=True,
    )
    play_turn(game)
    game.apply(EndTurn())
    assert game.winners == (0,)


def test_robs_the_other_leader_for_the_tie_break():
    game = build_game(
        city(Andros=capital(), Ios=capital(), gold=2),
        city(Mykonos=capital(), Serifos=capital(), gold=8),
        city(gold=14),
        track=[None, None, "griffon"],
        open_gold=True,
    )
    play_turn(game)
    game.apply(EndTurn())
    assert game.winners == (0,)


def test_takes_a_metropolis_from_a_rival_who_has_enough():
    game = build_game(
        city(Andros=3, Ios=1, C3=1, F7=1, gold=1),
        city(Syros=capital(2), Milos=capital(3), Keros=isle(0, prosperity=2)),
    )
    play_turn(game)
    assert game.position.islands["Syros"].owner == 0


def test_steals_the_philosopher_that_a_rival_is_about_to_win_with():
    game = build_game(
        city(gold=4),
        city(Mykonos=capital(), Serifos=1, philosophers=3, gold=2),
        city(philosophers=2),
        then=[(1, "athena")],
        track=["satyr"],
        open_gold=True,
    )
    play_turn(game)
    assert game.position.players[1].philosophers == 2


def test_breaks_the_chain_of_a_winning_invasion():
    game = build_game(
        city(Andros=capital(0), Ios=1, gold=2),
        city(Syros=capital(5), Milos=1, C3=2, F1=3),
        god="zeus",
        then=[(1, "ares")],
        track=[None, None, "kraken"],
    )
    play_turn(game)
    assert "C3" not in game.position.fleets


def test_denies_the_pegasus_to_a_rival_who_would_win_with_it():
    game = build_game(
        city(Andros=capital(0), Ios=0, gold=3),
        city(Syros=capital(5), Milos=1),
        god="athena",
        then=[(1, "poseidon")],
        track=["pegasus"],
    )
    assert BuyCreature("pegasus") in play_turn(game)


def test_swaps_creatures_in_search_of_the_one_that_wins():
    game = build_game(
        city(Andros=capital(), Ios=1, philosophers=3, gold=12),
        city(philosophers=1),
        god="zeus",
        track=["medusa", "chiron", "minotaur"],
        discard=["siren", "giant", "sphinx", "sylph", "harpy", "kraken", "polyphemus", "dryad"],
    )
    assert SwapCreature("minotaur") in play_turn(game)
    assert game.position.metropolises(0) == 2


def test_recruits_on_the_metropolis_under_threat():
    game = build_game(
        city(Andros=capital(1), Ios=1, gold=0), city(Syros=2, Milos=1, C3=1), city(), cycle=8
    )
    assert choice(game) == Recruit("troop", "Andros")


def test_retreats_from_a_lost_attack():
    game = build_game(
        city(Andros=3, Ios=1, C3=1, gold=1), city(Syros=isle(4, "fortress"), Milos=1), cycle=5
    )
    play(game, March("Andros", "Syros", 3), dice=[(0, 3)])
    assert choice(game) == Retreat("Andros")
    assert hint(game).reason == "bad_odds"


def test_retreats_from_a_lost_defence_at_sea():
    game = build_game(city(B4=3), city(B5=6), god="poseidon", seat=1)
    play(game, Sail("B5", "B4", 6), dice=[(3, 0)])
    assert isinstance(choice(game), Retreat)


def test_fights_on_for_the_metropolis_that_would_lose_the_game():
    game = build_game(
        city(Andros=capital(2), Kea=1, D2=1), city(Syros=capital(4), Milos=1, C3=1), seat=1
    )
    play(game, March("Syros", "Andros", 4), dice=[(3, 0)])
    assert Retreat("Kea") in game.legal_actions()
    assert choice(game) == Stay()
    assert hint(game).reason == "long_odds"
