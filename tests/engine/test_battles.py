"""Rule 6: battles, retreats and the odds."""

from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from cyclades_server.engine import Chance, Game, battle_odds, build_game, city, defence, isle
from cyclades_server.engine.actions import March, Retreat, Sail, Stay
from cyclades_server.engine.events import IslandTaken, RetreatOffered, RoundFought
from tests.engine.support import held, legal, only, play

FACES = (0, 1, 1, 2, 2, 3)


def assault(troops, *dice, mine=None, theirs=None, **rest):
    """Troops from Andros attack 3 on Syros, and the first rounds roll these dice."""
    game = build_game(
        city(Andros=troops, C3=1, **(mine or {})),
        city(**{"Syros": 3, "Mykonos": 0, **(theirs or {})}),
        **rest,
    )
    return game, play(game, March("Andros", "Syros", troops), dice=dice)


def test_6_1_example_a_metropolis_and_a_fortress_hold_off_4_troops():
    game = build_game(
        city(Paros=4, H4=1), city(Milos=isle(1, "fortress", metropolis=True), Mykonos=1)
    )
    (fought,) = only(RoundFought, play(game, March("Paros", "Milos", 4), dice=[(1, 3)]))
    assert (fought.attack.total, fought.defence.total) == (5, 6)
    assert (game.position.battle.attackers, held(game, "Milos")) == (3, (1, 1))


def test_6_1_only_the_defender_adds_ports():
    game = build_game(
        city(Andros=isle(1, "port", "port"), B3=2),
        city(Syros=isle(1, "port", "fortress"), C3=2),
        god="poseidon",
    )
    (fought,) = only(RoundFought, play(game, Sail("B3", "C3", 2), dice=[(2, 2)]))
    assert (fought.attack.total, fought.defence.total) == (4, 5)


@pytest.mark.parametrize(
    ("dice", "left"), [((3, 0), (3, 2)), ((1, 0), (3, 2)), ((1, 2), (2, 3)), ((2, 2), (2, 2))]
)
def test_6_2_the_lower_total_loses_one_unit_and_a_tie_costs_both(dice, left):
    game, _ = assault(3, dice)
    position = game.position
    assert (position.battle.attackers, held(game, "Syros")[1]) == left
    assert (position.troop_reserve(0), position.troop_reserve(1)) == (8 - left[0], 8 - left[1])


def test_6_2_attacking_troops_do_not_count_against_the_reserve_of_fleets():
    position = assault(3, (3, 0))[0].position
    assert (position.troop_reserve(0), position.fleet_reserve(0)) == (5, 7)


def test_6_3_the_defender_is_asked_first_then_the_attacker_then_they_fight_on():
    game, _ = assault(3, (1, 1), theirs={"C4": 1})
    assert (game.to_move, list(game.legal_actions())) == (1, [Stay(), Retreat("Mykonos")])
    assert not only(RoundFought, play(game, Stay()))
    assert (game.to_move, list(game.legal_actions())) == (0, [Stay(), Retreat("Andros")])
    assert len(only(RoundFought, play(game, Stay(), dice=[(3, 0)]))) == 1
    assert game.to_move == 1


def test_6_3_a_side_with_nowhere_to_go_is_not_asked():
    _, events = assault(3, (1, 1))
    assert only(RetreatOffered, events) == [RetreatOffered(0)]


def test_6_4_the_defender_retreats_with_all_troops_and_loses_the_island():
    game, _ = assault(3, (0, 3), theirs={"C4": 1})
    play(game, Retreat("Mykonos"))
    assert (held(game, "Syros"), held(game, "Mykonos")) == ((0, 2), (1, 3))


def test_6_4_the_attacker_retreats_for_free_to_any_own_island_on_the_chain():
    game, _ = assault(3, (0, 3), mine={"Kea": 1, "D3": 1, "D2": 1, "Ios": 1})
    assert legal(game, Retreat) == [Retreat("Andros"), Retreat("Kea")]
    play(game, Retreat("Kea"))
    assert (held(game, "Syros"), held(game, "Kea"), game.gold[0]) == ((1, 3), (0, 3), 9)


def test_6_4_a_retreat_may_claim_an_unowned_island_but_not_a_rivals_empty_one():
    game, _ = assault(3, (0, 3), mine={"C4": 1, "E4": 1})
    assert legal(game, Retreat) == [Retreat("Andros"), Retreat("Paros")]
    play(game, Retreat("Paros"))
    assert held(game, "Paros") == (0, 2)


def test_6_4_fleets_retreat_together_to_an_empty_or_own_space():
    game = build_game(city(A2=4), city(A3=3, A4=1), city(B3=1), god="poseidon")
    play(game, Sail("A2", "A3", 3), dice=[(1, 1)])
    assert set(legal(game, Retreat)) == {Retreat("A4"), Retreat("B4")}
    defender_goes = game.copy()
    play(defender_goes, Retreat("A4"))
    assert (held(defender_goes, "A3"), held(defender_goes, "A4")) == ((0, 2), (1, 3))
    play(game, Stay())
    assert set(legal(game, Retreat)) == {Retreat("A2"), Retreat("B4")}
    play(game, Retreat("A2"))
    assert (held(game, "A2"), held(game, "A3")) == ((0, 3), (1, 2))


@pytest.mark.parametrize(
    ("dice", "island", "space"),
    [((3, 0), (0, 1), (0, 1)), ((0, 3), (1, 1), (1, 1)), ((1, 1), (1, 0), (None, 0))],
)
def test_6_5_the_side_that_is_left_holds_the_place(dice, island, space):
    game, _ = assault(1, dice, theirs={"Syros": 1})
    assert held(game, "Syros") == island
    game = build_game(city(A1=1), city(A2=1), god="poseidon")
    play(game, Sail("A1", "A2", 1), dice=[dice])
    assert held(game, "A2") == space


def test_6_5_an_island_is_reported_taken_only_when_it_changes_hands():
    game, _ = assault(3, (0, 3), theirs={"C4": 1})
    assert only(IslandTaken, play(game.copy(), Retreat("Mykonos"))) == [IslandTaken(0, "Syros", 1)]
    assert not only(IslandTaken, play(game, Stay(), Retreat("Andros")))
    game, attack = battlefield("sea", 8, 1, 0)
    assert not only(IslandTaken, play(game, attack))


def test_6_example_odds():
    assert battle_odds(1, 1) == Fraction(13, 36)
    assert battle_odds(2, 1) == Fraction(1181, 1296)
    assert battle_odds(2, 1, bonus=1) == Fraction(893, 1296)


def test_odds_without_a_battle():
    assert (battle_odds(1, 0, bonus=4), battle_odds(0, 0), battle_odds(0, 1)) == (1, 0, 0)
    with pytest.raises(ValueError, match="negative"):
        battle_odds(1, -1)


class OutOfDice(Exception):
    pass


class Scripted(Chance):
    """Gives the listed faces, by their number on the die, and then stops the battle."""

    faces: tuple = ()

    def below(self, limit):
        assert limit == len(FACES)
        if self.draws == len(self.faces):
            raise OutOfDice
        self.draws += 1
        return self.faces[self.draws - 1]


def fight_out(start, attack, chance):
    """Whether seat 0 takes the place if nobody retreats."""
    game = Game(start.position.copy(), dict(start.gold), chance)
    game.apply(attack)
    while game.position.battle:
        game.apply(Stay())
    return held(game, attack.target)[0] == 0


def every_roll(start, attack, faces=()):
    """The chance of winning, by making the engine fight every possible run of dice."""
    try:
        return Fraction(fight_out(start, attack, Scripted("", faces=faces)))
    except OutOfDice:
        values = [(FACES.index(value), FACES.count(value)) for value in set(FACES)]
        return sum(
            Fraction(m * n, 36) * every_roll(start, attack, (*faces, a, b))
            for (a, m), (b, n) in product(values, values)
        )


def battlefield(where, attackers, defenders, bonus):
    if where == "sea":
        rival = city(Syros=isle(0, *["port"] * bonus), C3=defenders)
        return build_game(city(B3=attackers), rival, god="poseidon"), Sail("B3", "C3", attackers)
    game = build_game(
        city(Andros=attackers, C3=1),
        city(Syros=isle(defenders, *["fortress"] * bonus), Mykonos=1),
        figures={"minotaur": "Syros"} if where == "minotaur" else {},
    )
    return game, March("Andros", "Syros", attackers)


@pytest.mark.parametrize("bonus", [0, 1, 2])
@pytest.mark.parametrize(
    ("where", "attackers", "defenders"),
    [
        *product(["land", "sea"], [1, 2], [1, 2]),
        ("land", 3, 1),
        ("minotaur", 1, 0),
        ("minotaur", 3, 0),
        ("minotaur", 2, 1),
    ],
)
def test_odds_equal_the_engines_battles_over_every_roll(where, attackers, defenders, bonus):
    game, attack = battlefield(where, attackers, defenders, bonus)
    odds = battle_odds(attackers, defenders, bonus, minotaur=where == "minotaur")
    assert every_roll(game, attack) == odds == defence(game.position, attack.target).odds(attackers)


@pytest.mark.parametrize("battle", [("land", 5, 4, 1), ("sea", 7, 5, 2), ("minotaur", 6, 3, 1)])
def test_odds_agree_with_large_battles_fought_with_the_real_dice(battle):
    game, attack = battlefield(*battle)
    odds, fights = defence(game.position, attack.target).odds(attack.count), 1500
    wins = sum(fight_out(game, attack, Chance.seeded(seed)) for seed in range(fights))
    assert abs(wins / fights - odds) < 4 * sqrt(odds * (1 - odds) / fights)
