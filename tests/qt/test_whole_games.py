"""Games played from the start screen to the result by clicks."""

import pytest

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_server.engine import Game, Options
from tests.qt.support import finish, wait_for


def test_a_game_against_bots_through_a_real_server(ann, server):
    ann.press("join")
    ann.type("address", server.address)
    ann.press("connect")
    ann.at(TableListScreen)
    ann.press("new")
    ann.choose("players", 3)
    ann.choose("who1", "normal")
    ann.choose("who2", "easy")
    ann.press("start")
    ann.at(LobbyScreen)
    ann.press("start")
    finish(ann)
    assert ann.navigator.router.session.kind == "remote"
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
    assert ann.game_view.view.position == ann.position
