"""Rules 9.14 to 9.19: each figure against each way to move, land, recruit and retreat."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from cyclades_server.engine import build_game, city, isle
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
)
from cyclades_server.engine.events import FigureLeft, RoundFought
from cyclades_server.engine.terms import FIGURES
from tests.engine.support import bought, finish_cycle, held, legal, only, play, refused

HOME = city(Syros=isle(2, "port"), Andros=2, C3=1, A2=1)
NAVY = city(Syros=1, B3=3, A2=1)
AWAY = city(Andros=2, Kea=0, C3=1, D2=1)
RIVAL = city(Syros=isle(2, "port"), Mykonos=1, C4=1)
PEGASUS, SYLPH = BuyCreature("pegasus"), BuyCreature("sylph")
LAND = March("Andros", "Syros", 2)
LEAVE = March("Syros", "Andros", 1)

# The god, the cities, the actions of which the last is in question, and the figures that forbid it
# from Syros. Polyphemus has pushed away the fleets around Syros, and so he breaks every chain.
MEETINGS = {
    "recruit a troop": ("ares", [HOME], [Recruit("troop", "Syros")], ""),
    "recruit a fleet": ("poseidon", [NAVY], [Recruit("fleet", "C4")], "polyphemus"),
    "build": ("ares", [HOME], [Build("Syros")], ""),
    "sail in": ("poseidon", [NAVY], [Sail("B3", "C4", 1)], "polyphemus"),
    "sail on": ("poseidon", [NAVY], [Sail("A2", "B3", 1), Sail("B3", "C4", 1)], "polyphemus"),
    "sylph": ("zeus", [NAVY], [SYLPH, Sail("B3", "C4", 1)], "polyphemus"),
    "march out": ("ares", [HOME], [LEAVE], "medusa polyphemus"),
    "march home": ("ares", [HOME], [LAND], "polyphemus"),
    "invade": ("ares", [AWAY, RIVAL], [LAND], "polyphemus"),
    "fly out": ("ares", [HOME], [PEGASUS, LEAVE], "medusa"),
    "fly home": ("ares", [HOME], [PEGASUS, LAND], ""),
    "fly at a rival": ("ares", [AWAY, RIVAL], [PEGASUS, LAND], "chiron"),
    "fly to nobody's": ("ares", [AWAY, city(), city(Milos=1)], [PEGASUS, LAND], "chiron"),
    "giant": ("ares", [AWAY, RIVAL], [BuyCreature("giant"), PickBuilding("Syros", 1)], "chiron"),
    "own giant": ("ares", [HOME], [BuyCreature("giant"), PickBuilding("Syros", 1)], "chiron"),
    "harpy": ("ares", [AWAY, RIVAL], [BuyCreature("harpy"), PickIsland("Syros")], "chiron"),
    "sphinx": ("ares", [HOME], [BuyCreature("sphinx"), Sell("troop", "Syros")], ""),
    "cyclops": ("ares", [HOME], [BuyCreature("cyclops"), ChangeBuilding("Syros", 1, "temple")], ""),
    "kraken": ("ares", [HOME], [BuyCreature("kraken"), PickSpace("C4")], ""),
    "defender retreats": (
        "ares",
        [AWAY, RIVAL],
        [LAND, Retreat("Mykonos")],
        "medusa polyphemus",
    ),
    "attacker retreats": (
        "ares",
        [AWAY, city(Syros=2, Mykonos=1)],
        [LAND, Retreat("Andros")],
        "medusa polyphemus",
    ),
    "retreat home": (
        "ares",
        [city(Andros=2, Syros=0, D2=1, D3=1), city(Kea=2, Mykonos=1)],
        [March("Andros", "Kea", 2), Retreat("Syros")],
        "polyphemus",
    ),
    "retreat to nobody's": (
        "ares",
        [city(Andros=2, D2=1, D3=1), city(Kea=2, Mykonos=1), city(Milos=1)],
        [March("Andros", "Kea", 2), Retreat("Syros")],
        "minotaur polyphemus",
    ),
    "defending fleets retreat": (
        "poseidon",
        [NAVY, city(B4=3)],
        [Sail("B3", "B4", 3), Retreat("C4")],
        "polyphemus",
    ),
    "attacking fleets retreat": (
        "poseidon",
        [NAVY, city(B4=3)],
        [Sail("B3", "B4", 3), Stay(), Retreat("C4")],
        "polyphemus",
    ),
}


@pytest.mark.parametrize("figure", [None, *FIGURES])
@pytest.mark.parametrize("meeting", MEETINGS)
def test_what_each_figure_forbids(meeting, figure):
    god, cities, actions, forbidden_by = MEETINGS[meeting]
    if figure == "polyphemus":
        shore = {"C3", "C4", "D3"}
        cities = [
            replace(it, places={at: what for at, what in it.places.items() if at not in shore})
            for it in cities
        ]
    track = [buy.creature for buy in only(BuyCreature, actions)]
    game = build_game(*cities, god=god, track=track, figures={figure: "Syros"} if figure else {})
    for action in actions:
        allowed = action in game.legal_actions()
        if not allowed:
            break
        game.apply(action, [0, 3] if isinstance(action, March | Sail) else ())
    assert allowed == (figure not in forbidden_by.split())


def labyrinth(attackers, defenders, *dice, **theirs):
    game = build_game(
        city(Andros=attackers, C3=1),
        city(Syros=defenders, Mykonos=0, **theirs),
        figures={"minotaur": "Syros"},
    )
    return game, play(game, March("Andros", "Syros", attackers), dice=dice)


def test_9_14_the_minotaur_fights_as_2_troops_even_alone_and_behind_fortresses():
    game, events = labyrinth(1, isle(0, "fortress"), (3, 2))
    (fought,) = only(RoundFought, events)
    assert (fought.attack.total, fought.defence.total) == (4, 5)
    assert (held(game, "Syros"), list(game.position.figures)) == ((1, 0), ["minotaur"])


def test_9_14_he_falls_last_to_one_lost_round_and_is_discarded():
    game, _ = labyrinth(4, 1, (3, 0))
    assert (held(game, "Syros"), list(game.position.figures)) == ((1, 0), ["minotaur"])
    play(game, Stay(), dice=[(3, 0)])
    assert held(game, "Syros") == (0, 4)
    assert (game.position.figures, game.position.discard) == ({}, ["minotaur"])


@pytest.mark.parametrize(("attackers", "dice", "left"), [(2, (1, 1), (0, 1)), (1, (2, 1), (1, 0))])
def test_9_14_a_tie_fells_him_too(attackers, dice, left):
    game, _ = labyrinth(attackers, 0, dice)
    assert (held(game, "Syros"), game.position.discard) == (left, ["minotaur"])


def test_9_14_he_never_retreats():
    game, _ = labyrinth(2, 0, (0, 3), C4=1)
    assert game.to_move == 0


def test_9_14_if_the_troops_retreat_the_attacker_may_too_or_fights_him():
    game, _ = labyrinth(3, 2, (0, 3), C4=1)
    assert not only(RoundFought, play(game, Retreat("Mykonos")))
    assert (game.to_move, held(game, "Syros"), held(game, "Mykonos")) == (0, (1, 0), (1, 2))
    withdrawn = game.copy()
    play(withdrawn, Retreat("Andros"))
    assert (held(withdrawn, "Syros"), held(withdrawn, "Andros")) == ((1, 0), (0, 2))
    play(game, Stay(), dice=[(3, 0)])
    assert held(game, "Syros") == (0, 2)


@pytest.mark.parametrize("flying", [False, True])
@pytest.mark.parametrize(("dice", "left"), [((3, 0), (0, 1)), ((0, 3), (None, 0))])
def test_9_14_on_an_unowned_island_he_fights_even_his_buyer(dice, left, flying):
    game = build_game(city(Syros=1, E4=1), track=["pegasus"], figures={"minotaur": ("Paros", 0, 3)})
    if flying:
        play(game, PEGASUS)
    assert only(RoundFought, play(game, March("Syros", "Paros", 1), dice=[dice]))
    assert held(game, "Paros") == left


def test_9_14_he_lets_the_islands_owner_land_whoever_bought_him():
    game = build_game(HOME, figures={"minotaur": "Syros"})
    assert not only(RoundFought, play(game, LAND))
    assert held(game, "Syros") == (0, 4)


def test_9_15_chiron_answers_to_the_islands_owner_and_not_to_his_buyer():
    game = bought("pegasus", AWAY, RIVAL, figures={"chiron": ("Syros", 0, 3)})
    assert refused(game, LAND) == "chiron"


def test_9_15_chiron_stays_on_a_conquered_island():
    game = build_game(
        AWAY, city(Syros=0, Mykonos=1), figures={"chiron": "Syros"}, track=["pegasus"]
    )
    play(game, March("Andros", "Syros", 1), PEGASUS, March("Andros", "Syros", 1))
    assert (held(game, "Syros"), game.position.figure_island("chiron")) == ((0, 2), "Syros")


def test_9_16_under_medusa_a_battle_is_fought_to_the_end_and_the_winner_is_stuck():
    game = build_game(AWAY, RIVAL, figures={"medusa": "Syros"})
    assert len(only(RoundFought, play(game, LAND, dice=[(1, 1), (3, 0)]))) == 2
    assert refused(game, LEAVE) == "medusa"


def test_9_17_the_buyer_pushes_each_stack_clear_of_the_island():
    game = bought("polyphemus", city(B3=2, A3=1), city(D1=3, C4=1))
    play(game, PickIsland("Andros"))
    assert set(game.legal_actions()) == {Push("B3", "A3"), Push("B3", "B4"), Push("D1", "E1")}
    play(game, Push("D1", "E1"), Push("B3", "A3"))
    assert (held(game, "E1"), held(game, "A3")) == ((1, 3), (0, 3))
    assert EndTurn() in game.legal_actions()


@pytest.mark.parametrize(("first", "survivor"), [("A2", (0, 1)), ("B3", (1, 2))])
def test_9_17_the_order_of_pushes_decides_who_sinks(first, survivor):
    game = bought("polyphemus", city(A2=1), city(B3=2), city(B4=1, C4=1))
    play(game, PickIsland("Andros"), Push(first, "A3"))
    assert (held(game, "A3"), sorted(game.position.fleets)) == (survivor, ["A3", "B4", "C4"])


def test_9_17_a_stack_sinks_against_the_boards_edge_or_the_kraken():
    game = bought("polyphemus", city(A1=2), city(D1=3), kraken="E1")
    play(game, PickIsland("Andros"))
    assert game.position.fleets == {}


def test_9_17_the_shores_open_again_when_he_leaves():
    game = build_game(NAVY, god="poseidon", figures={"polyphemus": ("Syros", 0, 2)})
    play(game, Sail("B3", "C4", 1), Done(), Recruit("fleet", "C3"))
    assert held(game, "C3") == held(game, "C4") == (0, 1)


@pytest.mark.parametrize("offer", [Offer("apollo"), None], ids=["apollo", "great god"])
@pytest.mark.parametrize("figure", FIGURES)
def test_9_18_a_figure_stands_on_any_island_until_its_buyers_next_turn(figure, offer):
    game = bought(figure)
    assert len(legal(game, PickIsland)) == 10
    play(game, PickIsland("Paros"), EndTurn())
    first, second, _ = game.position.gods
    play(game, offer or Offer(second, 1), Offer(first, 1), Offer("apollo"), Offer("apollo"))
    assert game.to_move == 1
    assert figure in game.position.figures and figure not in game.position.discard
    play(game, EndTurn())
    assert game.to_move == 0
    assert figure not in game.position.figures and figure in game.position.discard


def test_9_18_with_two_players_it_outlasts_the_buyers_second_turn():
    game = bought("medusa", players=2, then=[(0, "zeus")])
    assert not only(FigureLeft, play(game, PickIsland("Ios")) + finish_cycle(game))
    assert only(FigureLeft, finish_cycle(game)) == [FigureLeft("medusa", "Ios", "expired")]


@pytest.mark.parametrize(("standing", "placed"), list(permutations(FIGURES, 2)))
def test_9_19_two_figures_destroy_each_other_and_nothing_else(standing, placed):
    fleets = {} if standing == "polyphemus" else {"A1": 1, "B3": 1}
    game = bought(placed, city(Andros=2, **fleets), figures={standing: "Andros"})
    play(game, PickIsland("Andros"))
    position = game.position
    assert (position.figures, set(position.discard)) == ({}, {standing, placed})
    assert (position.spaces_of(0), held(game, "Andros")) == (list(fleets), (0, 2))
    assert EndTurn() in game.legal_actions()
