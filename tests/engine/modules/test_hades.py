from fractions import Fraction

import pytest

from cyclades_server.engine import (
    Game,
    Options,
    build_game,
    city,
    gods_due_next,
    has_target,
    isle,
)
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    ChangeBuilding,
    Done,
    EndTurn,
    March,
    Offer,
    PickBuilding,
    PickIsland,
    PickSpace,
    Push,
    Recruit,
    Retreat,
    Sail,
    Sell,
    Stay,
    SwapCreature,
    TakeIncome,
)
from cyclades_server.engine.decisions import ModuleChoice, PlaceMetropolis, Turn
from cyclades_server.engine.modules import hades
from cyclades_server.engine.modules.hades import (
    LOSE_LIVING,
    LOSE_UNDEAD,
    Underworld,
    undead_at,
    undead_attacking,
    undead_in,
    undead_reserve,
    underworld,
    with_undead,
)
from cyclades_server.engine.terms import GREAT_GODS
from tests.engine.support import announced, finish_cycle, held, legal, only, play, refused

NECROPOLIS = {"necropolis": "Amorgos"}
"""On an island of seat 3."""


def staged(*cities, god="hades", **rest):
    """As `build_game`, which also takes the fields of `Underworld`."""
    below = Underworld(**{it: rest.pop(it) for it in Underworld.__struct_fields__ if it in rest})
    return build_game(*cities, god=god, modules=("hades",), states={"hades": below}, **rest)


def with_card(creature, *cities, **rest):
    game = staged(*cities, track=[None, None, creature], **rest)
    game.apply(BuyCreature(creature))
    return game


def buried(game):
    return dict(underworld(game.position).gold)


def mixes(game, kind, origin, target):
    """The (living, undead) of each legal move between two places."""
    moves = [it for it in legal(game, kind) if (it.origin, it.target) == (origin, target)]
    return sorted(
        (it.count - undead_in(game.position, it), undead_in(game.position, it)) for it in moves
    )


def test_12_1_both_dice_advance_the_threat_in_every_cycle_before_the_gods():
    game, events = Game.begin(4, 1, Options(modules=("hades",)))
    kinds = [type(getattr(it, "event", it)) for it in events]
    assert kinds.index(hades.ThreatRolled) < kinds.index(ev.GodsRevealed)
    (rolled,) = announced(hades.ThreatRolled, events)
    assert underworld(game.position).threat == sum(rolled.dice)
    game = staged(god="ares", threat=3)
    game.apply(EndTurn(), forced=[3, 2])
    assert (underworld(game.position).threat, "hades" in game.position.gods) == (8, False)


@pytest.mark.parametrize("dice", [(1, 1), (1, 2), (3, 3)])
def test_12_2_at_9_or_more_he_comes_and_the_track_returns_to_0(dice):
    game = staged(god="ares", threat=7)
    events = game.apply(EndTurn(), forced=dice)
    column = only(ev.GodsRevealed, events)[0].gods
    assert game.position.gods == (*column[:-1], "hades")
    assert underworld(game.position) == Underworld(threat=0, covered=column[-1])
    assert refused(game, Offer(column[-1], 1)) == "god_closed"
    play(game, Offer("hades", 2), Offer("hades", 3))
    assert refused(game, Offer("hades", 4)) == "just_outbid"


@pytest.mark.parametrize(
    ("players", "gods", "due"),
    [(4, ("ares", "zeus", "hades"), ["athena"]), (3, ("ares", "hades"), ["zeus", "athena"])],
)
def test_12_2_the_covered_god_counts_as_having_been_open(players, gods, due):
    game = staged(players=players, gods=gods, covered="poseidon")
    assert gods_due_next(game.position) == due
    game.apply(EndTurn(), forced=[0, 0])
    assert set(game.position.gods[: len(due)]) == set(due)
    assert set(game.position.gods) <= set(GREAT_GODS)
    assert underworld(game.position).covered is None


def test_12_3_five_undead_in_any_mix_cost_10_gold():
    game = staged(city(Andros=1, gold=30))
    troop, fleet = Recruit("troop", "Andros"), Recruit("fleet", "B3")
    play(game, troop, fleet, troop, fleet, troop)
    position = game.position
    assert game.gold[0] == 20
    assert (held(game, "Andros"), undead_at(position, "Andros")) == ((0, 4), 3)
    assert (held(game, "B3"), undead_at(position, "B3")) == ((0, 2), 2)
    assert refused(game, troop) == "recruit_limit"


def test_12_3_they_are_placed_as_the_living_are():
    game = staged(city(Andros=1), city(B3=1), kraken="C3")
    assert refused(game, Recruit("troop", "Syros")) == "not_your_island"
    assert refused(game, Recruit("fleet", "K1")) == "not_your_shore"
    assert refused(game, Recruit("fleet", "B3")) == "space_taken"
    assert refused(game, Recruit("fleet", "C3")) == "kraken"
    assert refused(game, Recruit("priest")) == "not_now"


def test_12_3_there_are_5_of_each_apart_from_the_players_own_8():
    game = staged(city(Andros=12, B3=8), undead=("Andros",) * 4)
    play(game, Recruit("troop", "Andros"), Recruit("fleet", "B3"))
    position = game.position
    assert (position.troop_reserve(0), position.fleet_reserve(0)) == (0, 0)
    assert (undead_reserve(position, "troop"), undead_reserve(position, "fleet")) == (0, 4)
    assert refused(game, Recruit("troop", "Andros")) == "no_reserve"


def test_12_4_a_march_takes_an_undead_troop_and_any_living_along_a_mixed_chain():
    own = city(Andros=4, Kea=1, D2=1, E3=1)
    game = staged(own, undead=("Andros", "Andros", "E3"))
    assert mixes(game, March, "Andros", "Paros") == [(a, b) for a in (0, 1, 2) for b in (1, 2)]
    assert refused(game, March("Kea", "Paros", 1)) == "needs_undead"
    assert refused(game, March("Andros", "Paros", 2, spared=2)) == "needs_undead"
    game.apply(with_undead(game.position, March("Andros", "Paros", 3), 1))
    assert (held(game, "Paros"), held(game, "Andros"), game.gold[0]) == ((0, 3), (0, 1), 9)
    assert underworld(game.position).undead == ("Andros", "E3", "Paros")


def test_12_4_every_step_of_a_sail_takes_an_undead_fleet():
    game = staged(city(B3=2, C4=2), undead=("B3",))
    assert refused(game, Sail("C4", "B4", 1)) == "needs_undead"
    game.apply(Sail("B3", "C4", 2))
    assert mixes(game, Sail, "C4", "D5") == [(0, 1), (1, 1), (2, 1), (3, 1)]
    assert refused(game, Sail("C4", "D5", 3, spared=1)) == "needs_undead"
    play(game, Sail("C4", "D5", 3), Sail("D5", "E6", 1))
    assert (underworld(game.position).undead, held(game, "D5"), game.gold[0]) == (
        ("E6",),
        (0, 2),
        9,
    )


def assault(attackers, undead, defenders=3, **rest):
    own, rival = city(Andros=attackers, C3=1), city(Syros=defenders, Milos=1)
    return staged(own, rival, undead=("Andros",) * undead, **rest)


@pytest.mark.parametrize(
    ("choice", "undead", "reserve"), [(LOSE_UNDEAD, 1, 7), (LOSE_LIVING, 2, 8)]
)
def test_12_5_a_side_with_both_kinds_chooses_which_is_lost(choice, undead, reserve):
    game = assault(3, 2)
    (fought,) = only(ev.RoundFought, game.apply(March("Andros", "Syros", 3), forced=[0, 1]))
    assert fought.attack.total == 3
    assert game.position.decision == ModuleChoice(0, hades.LOSS)
    assert refused(game, Stay()) == "not_now"
    game.apply(choice)
    position = game.position
    assert (position.battle.attackers, undead_attacking(position)) == (2, undead)
    assert (position.troop_reserve(0), undead_at(position, "Syros")) == (reserve, 0)
    game.apply(Retreat("Andros"))
    assert (held(game, "Andros"), undead_at(position, "Andros")) == ((0, 2), undead)


def test_12_5_a_side_of_one_kind_is_not_asked():
    game = assault(2, 2)
    events = game.apply(March("Andros", "Syros", 2), forced=[0, 1])
    assert announced(hades.UndeadLost, events) == [hades.UndeadLost(0, "Syros", 1)]
    assert Stay() in game.legal_actions()


def test_12_5_a_defender_who_retreats_takes_no_undead_along():
    own, rival = city(Andros=3, C3=1), city(Syros=2, Paros=1, F5=1)
    game = staged(own, rival, undead=("Andros",) * 3)
    play(game, March("Andros", "Syros", 3), Retreat("Paros"), dice=[(3, 0)])
    assert (held(game, "Syros"), underworld(game.position).undead) == ((0, 3), ("Syros",) * 3)


def test_12_5_the_outcomes_of_an_attack_stop_at_the_choice():
    game = assault(2, 1, defenders=2)
    outcomes = game.outcomes(March("Andros", "Syros", 2))
    asked = [it.chance for it in outcomes if LOSE_UNDEAD in it.game.legal_actions()]
    assert (sum(it.chance for it in outcomes), sum(asked)) == (1, Fraction(23, 36))


def test_12_6_his_player_buys_creatures_but_cannot_swap_them():
    game = staged(city(Ios=1), track=[None, None, "fates"])
    assert refused(game, SwapCreature("fates")) == "not_now"
    play(game, BuyCreature("fates"), TakeIncome())
    assert game.gold[0] == 10 - 2 + 2


def test_12_7_the_undead_leave_after_apollo_and_before_the_victory_check():
    own = city(Andros=isle(3, metropolis=True), C3=1)
    rival = city(Syros=isle(0, metropolis=True), Milos=1)
    game = staged(own, rival, undead=("Andros", "Andros", "C3"), then=[(1, "apollo")])
    play(game, March("Andros", "Syros", 2), EndTurn())
    assert held(game, "Syros") == (0, 2)
    events = game.apply(PickIsland("Milos"))
    assert [type(getattr(it, "event", it)) for it in events[-2:]] == [
        hades.UndeadLeft,
        ev.GameEnded,
    ]
    assert (held(game, "Syros"), held(game, "Andros"), held(game, "C3")) == (
        (0, 0),
        (0, 1),
        (None, 0),
    )
    assert (game.winners, underworld(game.position).undead) == ((0,), ())


def test_12_8_the_necropolis_costs_2_and_destroys_what_is_on_the_site():
    game = staged(city(Andros=isle(1, "port", "port", "temple"), Ios=isle(1, metropolis=True)))
    assert refused(game, Build("Syros")) == "not_your_island"
    game.apply(Build("Andros"))
    assert (game.gold[0], game.position.buildings_of(0)) == (8, ["port", "port"])
    assert refused(game, Build("Andros")) == "necropolis_there"
    events = game.apply(Build("Ios"))
    assert announced(hades.NecropolisBuilt, events) == [hades.NecropolisBuilt(0, "Ios", "Andros")]
    assert (game.position.metropolises(0), underworld(game.position).necropolis) == (0, "Ios")


@pytest.mark.parametrize(("choice", "gold"), [(LOSE_UNDEAD, 1), (LOSE_LIVING, 2)])
def test_12_9_a_tie_puts_1_gold_on_it_for_each_living_piece(choice, gold):
    game = assault(2, 1, defenders=1, **NECROPOLIS)
    play(game, March("Andros", "Syros", 2), choice, dice=[(0, 1)])
    assert (buried(game), held(game, "Syros")) == ({"Amorgos": gold}, (0, 1))


def test_12_9_any_battle_counts_under_any_god_but_only_while_it_stands():
    for below, gold in ((NECROPOLIS, {"Amorgos": 2}), ({}, {})):
        game = staged(city(B3=1), city(C3=1), god="poseidon", **below)
        play(game, Sail("B3", "C3", 1), dice=[(1, 1)])
        assert buried(game) == gold


@pytest.mark.parametrize(
    ("creature", "choice", "gold"),
    [
        ("harpy", PickIsland("Syros"), 1),
        ("siren", PickSpace("F5"), 1),
        ("kraken", PickSpace("K1"), 3),
        ("sphinx", Sell("fleet", "B3"), 0),
    ],
)
def test_12_9_creatures_count_but_not_the_sphinx(creature, choice, gold):
    game = with_card(creature, city(B3=1), city(Syros=2, F5=1, K1=3), god="zeus", **NECROPOLIS)
    game.apply(choice)
    assert underworld(game.position).gold_on("Amorgos") == gold


def test_12_9_nor_the_minotaur_nor_the_fleets_of_a_player_who_is_out():
    own = city(Andros=isle(5, metropolis=True), C3=1)
    rival = city(Syros=isle(0, metropolis=True), K1=3)
    game = staged(own, rival, god="ares", figures={"minotaur": "Syros"}, **NECROPOLIS)
    play(game, March("Andros", "Syros", 5), dice=[(3, 0)])
    assert (game.position.players[1].out, game.position.figures, buried(game)) == (True, {}, {})


def test_12_10_at_income_the_gold_goes_to_whoever_owns_its_island_then():
    own, rival = city(Andros=2, C3=1, gold=1), city(Syros=0, Milos=1, gold=0)
    game = staged(own, rival, god="ares", necropolis="Syros", gold=(("Syros", 4),))
    assert underworld(game.view(None).position).gold_on("Syros") == 4
    play(game, March("Andros", "Syros", 1), EndTurn())
    assert (game.gold[0], game.gold[1], buried(game)) == (4 + 1, 0, {})


def test_12_10_when_it_moves_its_gold_stays_until_the_next_income():
    own, rival = city(Andros=1, gold=4), city(Milos=1, Serifos=1, gold=0)
    game = staged(own, rival, necropolis="Milos", gold=(("Milos", 3),), track=[None, None, "harpy"])
    play(game, Build("Andros"), BuyCreature("harpy"), PickIsland("Milos"))
    assert buried(game) == {"Andros": 1, "Milos": 3}
    finish_cycle(game)
    assert (game.gold[0], game.gold[1], buried(game)) == (1, 3, {})


def test_12_11_it_is_no_building_and_none_may_go_on_its_site():
    own = city(Andros=isle(1, "port"), Syros=1)
    game = staged(own, god="zeus", necropolis="Syros", track=[None, "giant", "cyclops"])
    assert refused(game, Build("Syros")) == "necropolis_there"
    game.apply(BuyCreature("giant"))
    assert legal(game, PickBuilding) == [PickBuilding("Andros", 3)]
    play(game, Done(), BuyCreature("cyclops"))
    assert {it.island for it in legal(game, ChangeBuilding)} == {"Andros"}
    game = staged(city(Andros=1), god="zeus", necropolis="Andros")
    play(game, Build("Andros"), Build("Andros"))
    assert refused(game, Build("Andros")) == "necropolis_there"


def test_12_11_a_metropolis_removes_it_and_leaves_its_gold():
    own = city(Andros=1, Syros=1, philosophers=3)
    game = staged(
        own, god="athena", necropolis="Syros", gold=(("Syros", 2),), free_site_first=False
    )
    assert game.position.decision == PlaceMetropolis(0)
    game.apply(PickIsland("Syros"))
    assert underworld(game.position) == Underworld(gold=(("Syros", 2),))


def test_12_11_its_site_is_not_free_for_7_3():
    own = city(Andros=1, Syros=1, philosophers=3)
    game = staged(own, god="athena", necropolis="Syros")
    assert game.legal_actions() == (PickIsland("Andros"),)


def test_12_12_pegasus_and_the_sylph_move_undead_and_need_none():
    own, undead = city(Andros=2, B3=2), ("Andros", "B3")
    game = with_card("pegasus", own, undead=undead)
    assert mixes(game, March, "Andros", "Paros") == [(0, 1), (1, 0), (1, 1)]
    game.apply(March("Andros", "Paros", 1))
    assert undead_at(game.position, "Paros") == 1
    game = with_card("sylph", own, undead=undead)
    play(game, Sail("B3", "B4", 1, spared=1), Sail("B4", "B5", 1))
    assert (held(game, "B5"), underworld(game.position).undead) == ((0, 1), undead)


def test_12_12_the_sirens_fleet_is_living():
    game = with_card("siren", city(B3=8, B4=2), city(F5=1), undead=("B3", "B4"))
    game.apply(PickSpace("F5"))
    game.apply(PickSpace("B4"))
    assert (held(game, "F5"), underworld(game.position).undead) == ((0, 1), ("B3", "B4"))
    game = with_card("siren", city(B3=8, B4=1), city(F5=1), undead=("B4",))
    game.apply(PickSpace("F5"))
    assert refused(game, PickSpace("B4")) == "undead_not_lured"


def test_12_12_the_sphinx_cannot_sell_undead():
    game = with_card("sphinx", city(Andros=2, B3=1), undead=("Andros", "B3"))
    assert legal(game, Sell) == [Sell("troop", "Andros")]
    game.apply(Sell("troop", "Andros"))
    assert refused(game, Sell("troop", "Andros")) == "undead_not_sold"
    assert undead_at(game.position, "Andros") == 1
    game.apply(Done())
    assert not has_target(game.position, 0, "sphinx")


def test_12_12_the_kraken_polyphemus_and_medusa_treat_undead_as_any_piece():
    game = with_card("kraken", city(B3=3), undead=("B3", "B3"), **NECROPOLIS)
    game.apply(PickSpace("B3"))
    assert (held(game, "B3"), underworld(game.position).undead) == ((None, 0), ())
    assert buried(game) == {"Amorgos": 1}
    game = with_card("polyphemus", city(B3=3), undead=("B3", "B3"))
    play(game, PickIsland("Andros"), Push("B3", "B4"))
    assert (held(game, "B4"), undead_at(game.position, "B4")) == ((0, 3), 2)
    assert game.position.decision == Turn(0, "hades")
    game = assault(2, 2, figures={"medusa": "Andros"})
    assert refused(game, March("Andros", "Syros", 1)) == "medusa"
