"""Games played from the start screen to the result by clicks."""

import pytest

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.tables import TablesScreen
from cyclades_qt.tutorial.lessons import LESSONS, NEXT
from cyclades_qt.tutorial.screen import TutorialScreen
from cyclades_qt.words import names
from cyclades_server.engine import Game, Options
from cyclades_server.storage import list_autosaves
from tests.qt.support import wait_for


def finish(person, level="normal"):
    person.play_until(lambda: isinstance(person.screen, ResultScreen), level)
    winner = person.picture.table.seats[person.position.winners[0]]
    assert names.city(winner.city) in person.screen.title.text()


def test_a_game_against_bots_through_a_real_server(ann, server):
    ann.press("join")
    ann.type("address", server.address)
    ann.press("connect")
    ann.at(TablesScreen)
    ann.press("new")
    ann.choose("players", 3)
    ann.choose("who1", "normal")
    ann.choose("who2", "easy")
    ann.press("start")
    ann.at(LobbyScreen)
    ann.press("start")
    finish(ann)
    assert ann.flow.sitting.session.kind == "remote"
    assert sum(step.seat == 0 for step in ann.picture.history) >= 5

    first = ann.picture.table.id
    ann.press("rematch")
    wait_for(lambda: ann.picture.table and ann.picture.table.id != first)
    ann.at(LobbyScreen | PlayScreen)


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 0), (4, 2), (5, 1)])
def test_every_random_choice_of_a_hot_seat_game_can_be_clicked(ann, players, seed):
    ann.sit_down(Game.new(players, seed, Options(metropolises=1)), people=(0, 1))
    finish(ann, "random")
    assert {0, 1} <= {step.seat for step in ann.picture.history}
    ann.press("board")
    assert ann.table.view.position == ann.position


def test_the_tutorial_teaches_by_clicks_and_hands_over_to_easy_bots(ann):
    ann.press("learn")
    screen = ann.at(TutorialScreen)
    for lesson in LESSONS:
        wait_for(lambda lesson=lesson: screen.coach.text == lesson.text)
        if lesson.key == NEXT:
            ann.press("next")
        else:
            assert screen.arrow.key == lesson.key
            ann.pick(lesson.key)
    wait_for(lambda: not isinstance(ann.screen, TutorialScreen) and ann.asked())
    assert ann.position.metropolises(0) == 2
    assert [seat.level for seat in ann.picture.table.seats] == [None, "easy", "easy"]
    assert len(list_autosaves(ann.window.data_dir)) == 1
    finish(ann)


def test_the_tutorial_holds_to_its_script_and_can_be_left(ann):
    ann.press("learn")
    screen = ann.at(TutorialScreen)
    ann.press("next")
    ann.press("next")
    ann.pick(("offer", "athena", 5))
    assert "Follow the arrow" in ann.table.toast.text()
    assert screen.lesson is LESSONS[2]
    assert ann.table.view.gold.keys() == {0}
    ann.press("leave")
    ann.at_start()
    assert list_autosaves(ann.window.data_dir) == []
