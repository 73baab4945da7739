"""What the coach says is true, whichever of the right moves the pupil has made."""

import pytest

from cyclades_qt.tutorial.chapters import CHAPTERS
from cyclades_qt.tutorial.lessons import PUPIL
from cyclades_server.engine import (
    battle_odds,
    defence,
    legal_actions,
    offering_cost,
    price,
)
from cyclades_server.engine.actions import (
    BuyCreature,
    EndTurn,
    March,
    Offer,
    PickIsland,
    Recruit,
    Retreat,
    Sail,
)
from cyclades_server.engine.modules.hades import underworld

ATHENS, CORINTH = 1, 2
every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda it: it.key)


def after(game, *actions):
    game = game.copy()
    for action in actions:
        game.apply(action)
    return game


def games(chapter):
    """Each lesson's number, with every game that it can be said in."""
    found = [chapter.game()]
    for number, lesson in enumerate(chapter.lessons):
        yield from ((number, game) for game in found)
        if lesson.right:
            assert {game.to_move for game in found} == {PUPIL}
            found = [after(game, action) for game in found for action in lesson.right]
        for action in lesson.then:
            assert PUPIL not in {game.to_move for game in found}
            found = [after(game, action) for game in found]


def said_in(key):
    """The games of each lesson of a chapter."""
    chapter = next(it for it in CHAPTERS if it.key == key)
    found = list(games(chapter))
    return [[game for at, game in found if at == it] for it in range(len(chapter.lessons))]


def bids(game):
    return {god: (it.seat, it.amount) for god, it in game.position.offerings.items()}


def troops(game, *islands):
    return [game.position.islands[it].troops for it in islands]


def odds(game):
    """The attacker's chance in the battle that is being fought."""
    battle = game.position.battle
    held = defence(game.position, battle.place)
    return battle.attackers, held.units, battle_odds(battle.attackers, held.units, held.bonus)


def landings(game):
    return {(it.origin, it.target) for it in game.legal_actions() if isinstance(it, March)}


@every_chapter
def test_the_script_is_legal_and_every_reason_answers_a_move_that_can_be_made(chapter):
    assert [it.key for it in CHAPTERS].count(chapter.key) == 1
    assert not chapter.lessons[-1].right and not chapter.lessons[-1].then
    for number, game in games(chapter):
        lesson = chapter.lessons[number]
        given = {lesson.objection([it]) for it in legal_actions(game.view(PUPIL))}
        assert given >= set(lesson.wrong), lesson.text


def test_offerings():
    at = said_in("offerings")
    start = at[1][0]
    assert (start.position.goal, start.gold[PUPIL], start.position.income(PUPIL)) == (2, 7, 2)
    assert start.position.islands["Ios"].owner is None
    assert bids(at[3][0]) == {"ares": (ATHENS, 2), "athena": (CORINTH, 1)}
    assert bids(at[4][0]) == {"ares": (CORINTH, 3), "athena": (ATHENS, 3)}
    assert after(at[4][0], Offer("ares", 7), Offer("apollo")).gold[PUPIL] == 0
    for game in at[6]:
        assert {target for _, target in landings(game)} == {"Ios", "Syros", "Mykonos"}
        assert troops(game, "Ios", "Syros", "Mykonos") == [0, 1, 1]
    for game in at[8]:
        assert (game.position.cycle, game.position.income(PUPIL)) == (2, 4)
        assert [game.to_move, *game.position.order] == [CORINTH, ATHENS, PUPIL]


def test_income():
    at = said_in("income")
    assert (at[0][0].gold[PUPIL], at[0][0].position.income(PUPIL)) == (1, 2)
    assert at[1][0].legal_actions() == (Offer("apollo"),)
    assert at[2][0].gold[PUPIL] == 2
    assert {(it.gold[PUPIL], len(it.position.order)) for it in at[3]} == {(5, 2)}
    for game in at[4]:
        assert set(game.position.board.trade_routes) - set(game.position.fleets) == {"F7", "A2"}
    assert {it.position.decision.steps for it in at[6]} == {2}
    assert {it.position.income(PUPIL) for it in at[7]} == {5}


def test_philosophers():
    at = [game for (game,) in said_in("philosophers")]
    assert price(at[0].position, Recruit("philosopher")) == 4
    assert at[0].position.players[PUPIL].philosophers == 2
    assert Recruit("philosopher") not in at[1].legal_actions()
    assert price(at[1].position, BuyCreature("satyr")) == 3 - 1
    assert [it.philosophers for it in at[2].position.players] == [3, 3, 1]
    position = at[3].position
    assert troops(at[3], "Delos") == [0]
    assert set(at[3].legal_actions()) == {PickIsland("Delos"), PickIsland("Amorgos")}
    assert position.fleets["B2"].seat == ATHENS
    assert {"Delos", "Mykonos"} <= set(position.board.coasts["B2"])
    assert at[4].position.metropolises(PUPIL) == 1


def test_buildings():
    at = said_in("buildings")
    game = at[1][0]
    assert sorted(game.position.buildings_of(PUPIL)) == ["fortress", "port", "university"]
    left = [game.gold[PUPIL] - offering_cost(game.position, PUPIL, [it]) for it in (3, 4, 5)]
    assert (game.gold[PUPIL], left) == (5, [3, 2, 1])
    assert {it.position.players[PUPIL].priests for it in at[2]} == {2}
    for game in at[4]:
        assert (game.position.metropolises(PUPIL), game.position.buildings_of(PUPIL)) == (1, [])


def test_sea():
    at = [game for (game,) in said_in("sea")]
    assert troops(at[0], "Syros", "Delos") == [4, 1]
    assert ("Syros", "Delos") in landings(after(at[0], EndTurn()))
    assert defence(at[3].position, "C1").bonus == 1
    assert Sail("C2", "C1", 4) in at[3].legal_actions()
    assert odds(at[4])[:2] == (4, 1)
    assert ("Syros", "Delos") in landings(after(at[4], Retreat("C2"), EndTurn()))
    held = defence(at[6].position, "C1")
    assert (held.seat, held.units, held.bonus) == (PUPIL, 4, 1)
    corinth = after(at[6], EndTurn())
    assert (corinth.position.turn.god, corinth.to_move) == ("ares", CORINTH)
    assert ("Syros", "Delos") not in landings(corinth)


def test_defence():
    at = [game for (game,) in said_in("defence")]
    assert {("Keros", "Amorgos"), ("Milos", "Ios")} <= landings(at[0])
    assert odds(at[1])[:2] == (1, 2) and odds(at[1])[2] < 0.01
    assert at[2].position.islands["Amorgos"].owner == PUPIL
    assert odds(at[3]) == (5, 2, 1)
    assert (at[4].position.islands["Ios"].owner, troops(at[4], "Amorgos")) == (ATHENS, [4])


def test_threat():
    at = [game for (game,) in said_in("threat")]
    assert at[1].view(PUPIL).gold[ATHENS] == 5
    lost = after(at[1], Offer("athena", 4), Offer("athena", 5))
    assert not any(it.god == "athena" for it in lost.legal_actions())
    lost = after(lost, Offer("apollo"), PickIsland("Mykonos"), EndTurn(), EndTurn())
    assert after(lost, PickIsland("Delos")).winners == (ATHENS,)
    assert not any(it.god == "athena" for it in after(at[1], Offer("athena", 5)).legal_actions())
    assert (at[3].winners, at[3].position.cycle) == ((), at[0].position.cycle + 1)
    assert at[3].gold[ATHENS] > max(5, at[3].gold[PUPIL])


def test_victory():
    at = [game for (game,) in said_in("victory")]
    assert (at[0].gold[PUPIL], after(at[0], EndTurn()).winners) == (3, (ATHENS,))
    islands = at[1].position.islands
    assert [it for it in landings(at[1]) if islands[it[1]].metropolis] == [("Delos", "Mykonos")]
    assert (troops(at[3], "Delos"), at[3].gold[PUPIL]) == ([5], 1)
    assert odds(at[4])[:2] == (5, 1)
    assert after(at[4], Retreat("Delos"), EndTurn()).winners == (ATHENS,)
    assert at[6].winners == (PUPIL,)


def test_hades_comes_as_the_coach_says_and_leaves_an_island_and_gold():
    said = said_in("hades")
    assert underworld(said[0][0].position).threat == 7
    assert said[1][0].position.gods[-1] == "hades"
    for game in said[7]:
        assert odds(game)[:2] == (2, 1) and odds(game)[2] > 0.75
        assert underworld(game.position).gold == (("Delos", 1),)
    for before, game in zip(said[8], said[9], strict=True):
        assert underworld(before.position).gold == (("Delos", 2),)
        assert game.gold[PUPIL] == before.gold[PUPIL] + game.position.income(PUPIL) + 2
        assert underworld(before.position).undead and not underworld(game.position).undead
        assert game.position.islands["Mykonos"].owner == PUPIL
