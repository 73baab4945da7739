import random

import pytest

from cyclades_server.engine import Game, build_game, city
from cyclades_server.engine.actions import Build, EndTurn, March, Sail
from cyclades_server.engine.history import Step
from cyclades_server.presenter.story.recap import Change, recap
from cyclades_server.presenter.text import names
from tests.presenter.support import play, raid, table

RAID = (Build("Andros"), (March("Andros", "Syros", 5), [3, 0]), EndTurn())


def test_a_recap_leads_with_what_concerns_the_reader():
    found = recap(*play(raid(), *RAID), table(0), 0)
    assert found.headline == "Athens takes your metropolis on Syros!"
    assert found.lines[0].text == found.headline
    assert found.lines[-1].text == "Athens builds a fortress on Andros."


def test_a_bystander_gets_the_news_without_a_headline():
    found = recap(*play(raid(), *RAID), table(2), 2)
    assert found.headline == ""
    assert [line.text for line in found.lines] == [
        "Athens takes the metropolis on Syros from Sparta!",
        "Athens builds a fortress on Andros.",
    ]
    assert not any(change.loss for change in found.changes.values())


def test_every_changed_place_is_marked_and_no_other():
    changes = recap(*play(raid(), *RAID), table(0), 0).changes
    assert changes == {
        "Syros": Change(1, units=0, taken=True, founded=False, plots=(), loss=True),
        "Andros": Change(1, units=-5, taken=False, founded=False, plots=(3,), loss=False),
    }


def test_a_move_of_ones_own_begins_a_new_recap():
    start, steps = play(raid(), *RAID, Build("Kea"))
    assert recap(start, steps, table(0), 0) is None


def test_a_greeting_looks_further_back_and_says_where_the_game_stands():
    start, steps = play(raid(), *RAID, Build("Kea"))
    texts = [line.text for line in recap(start, steps, table(0), 0, greeting=True).lines]
    assert texts[0] == "Athens takes your metropolis on Syros!"
    assert "It is cycle 3. You have 0 of the 2 metropolises that win." in texts


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([3, 0], "You lost the waters {} to an attack by Athens."),
        ([0, 3], "You held the waters {} against Athens."),
    ],
)
def test_a_recap_says_how_an_attack_at_sea_ended(dice, told):
    game = build_game(city(C3=1), city(B3=1), seat=1, god="poseidon", then=[(0, "athena")])
    side = names.place(game.position.board, "C3").removeprefix("the waters ")
    found = recap(*play(game, (Sail("B3", "C3", 1), dice), EndTurn()), table(0), 0)
    assert [line.text for line in found.lines] == [found.headline] == [told.format(side)]


def test_an_island_lost_without_a_fight_is_a_headline():
    game = build_game(city(Syros=0, Kea=1), city(Andros=2, C3=1), seat=1, then=[(0, "athena")])
    found = recap(*play(game, March("Andros", "Syros", 1)), table(0), 0)
    assert found.headline == "Athens takes Syros from you!"


def test_going_on_from_the_last_recap_tells_the_same():
    game, chooser, last = Game.new(4, 1), random.Random(1), None
    start, history = game.view(0), []
    for seq in range(1, 120):
        seat, action = game.to_move, chooser.choice(game.legal_actions())
        history.append(Step(seq, seat, action, game.apply(action)))
        whole = recap(start, history, table(0), 0)
        assert recap(start, history, table(0), 0, last=last) == whole
        last = whole or last
    assert last.steps > 100
