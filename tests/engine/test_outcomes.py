"""Forcing dice and cards, and the chances of what an action can lead to."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from cyclades_server.engine import Game, battle_odds, build_game, city, isle
from cyclades_server.engine.actions import EndTurn, March, Stay, SwapCreature
from cyclades_server.engine.events import CreatureRevealed, GodsRevealed, RoundFought
from cyclades_server.engine.odds import battle_endings
from tests.engine.support import held, only

ATTACK = March("Andros", "Syros", 3)


def siege(**rest):
    return build_game(city(Andros=3, C3=1), city(Syros=isle(2, "fortress"), Mykonos=1), **rest)


def test_forced_dice_fall_attacker_first_and_the_seed_goes_on_after_them():
    forced, free = siege(), siege()
    (fought,) = only(RoundFought, forced.apply(ATTACK, [0, 3]))
    assert (fought.attack.die, fought.defence.die) == (0, 3)
    free.apply(ATTACK)
    assert forced.chance == free.chance


def test_cards_and_gods_can_be_forced():
    game = build_game(god="zeus", track=["harpy"], gods=("zeus", "ares", "athena"))
    game.apply(SwapCreature("harpy"), ["medusa"])
    assert game.position.track[0] == "medusa"
    events = game.apply(EndTurn(), ["siren", "giant", "poseidon", "athena", "zeus", "unneeded"])
    assert [it.creature for it in only(CreatureRevealed, events)] == ["siren", "giant"]
    assert only(GodsRevealed, events) == [GodsRevealed(("poseidon", "athena", "zeus"))]


@pytest.mark.parametrize("forced", [[4], [1, "siren"]])
def test_a_draw_that_cannot_come_is_refused_and_changes_nothing(forced):
    game = siege()
    before = game.to_json()
    with pytest.raises(ValueError, match="cannot come now; the next draw is one of 0, 1, 2, 3"):
        game.apply(ATTACK, forced)
    assert game.to_json() == before


def test_a_round_has_three_outcomes():
    """Level at 3 against 3: the dice tie in 10 throws of 36, and each side wins 13."""
    chances = {
        (it.game.position.battle.attackers, held(it.game, "Syros")[1]): it.chance
        for it in siege().outcomes(ATTACK)
    }
    assert chances == {(3, 1): Fraction(13, 36), (2, 1): Fraction(10, 36), (2, 2): Fraction(13, 36)}


def test_each_card_of_the_deck_is_as_likely_as_another():
    game = build_game(god="zeus", track=["harpy"], discard=["siren"])
    outcomes = game.outcomes(SwapCreature("harpy"))
    assert sorted(it.game.position.track[0] for it in outcomes) == game.position.deck
    assert {it.chance for it in outcomes} == {Fraction(1, 15)}


def fought_out(game, action):
    """The chance of each end of a battle for Syros in which nobody retreats."""
    endings = Counter()
    for it in game.outcomes(action):
        after = it.game
        if after.position.battle:
            endings.update(
                {end: it.chance * odds for end, odds in fought_out(after, Stay()).items()}
            )
        else:
            owner, troops = held(after, "Syros")
            guarded = "minotaur" in after.position.figures
            endings[(0, troops, guarded) if owner else (troops, 0, guarded)] += it.chance
    return endings


@pytest.mark.parametrize(
    ("attackers", "defenders", "figure"), [(3, 2, "minotaur"), (2, 2, "chiron"), (8, 7, "medusa")]
)
def test_the_odds_of_a_battle_are_those_of_playing_it_out(attackers, defenders, figure):
    rival = city(Syros=isle(defenders, "fortress"), Mykonos=1)
    game = build_game(city(Andros=attackers, C3=1), rival, figures={figure: "Syros"})
    endings = fought_out(game, March("Andros", "Syros", attackers))
    guarded = figure == "minotaur"
    assert endings == dict(battle_endings((attackers, defenders, guarded), 1))
    won = sum(chance for (left, _, _), chance in endings.items() if left)
    assert won == battle_odds(attackers, defenders, 1, guarded)


@pytest.mark.parametrize("players", [2, 5])
def test_what_really_happens_is_one_of_the_outcomes_and_each_can_be_forced(players):
    chooser, game, uncertain = random.Random(players), Game.new(players, 3), 0
    while game.to_move is not None and game.position.cycle < 25:
        action, before = chooser.choice(game.legal_actions()), game.copy()
        game.apply(action)
        if game.position.cycle == before.position.cycle:
            outcomes = before.outcomes(action)
            uncertain += len(outcomes) > 1
            assert sum(it.chance for it in outcomes) == 1
            assert (game.position, game.gold) in [
                (it.game.position, it.game.gold) for it in outcomes
            ]
            for outcome in outcomes:
                again = before.copy()
                again.apply(action, outcome.forced)
                assert again.to_json() == outcome.game.to_json()
    assert uncertain > 5
