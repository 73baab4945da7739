"""A save path belongs to one game, and nothing is thrown away unasked."""

import errno

import pytest
from PySide6.QtWidgets import QFileDialog

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_server.engine import build_game
from cyclades_server.engine.actions import Recruit
from cyclades_server.protocol.requests import CreateTable
from cyclades_server.storage import Save, SavedSeat, read_save, write_save
from tests.qt.connection.support import begin, connect, enter
from tests.qt.support import wait_for
from tests.tables.support import MINE, OPEN


def sit_at(person, name):
    person.navigator.router.session.send(CreateTable(name, [MINE, MINE], start_when_full=True))
    wait_for(lambda: person.asked() and person.picture.table.name == name)


def name_the_file(person, path):
    dialog = person.dialog()
    assert isinstance(dialog, QFileDialog)
    person.type("fileNameEdit", str(path))
    dialog.accept()


@pytest.fixture
def online(ann, server):
    connect(ann, server.address)
    ann.at(TableListScreen)
    sit_at(ann, "First")
    return ann


def test_another_tables_game_is_not_saved_over_the_first(online, tmp_path):
    path = tmp_path / "first.cyclades"
    online.menu("save")
    name_the_file(online, path)
    wait_for(lambda: online.navigator.router.saving.file == path)
    sit_at(online, "Second")
    online.menu("save")
    assert isinstance(online.dialog(), QFileDialog)
    assert read_save(path).name == "First"


def test_the_game_that_is_saved_is_the_one_that_the_dialog_was_opened_for(online, tmp_path):
    online.menu("save")
    sit_at(online, "Second")
    name_the_file(online, tmp_path / "first")
    assert read_save(tmp_path / "first.cyclades").name == "First"
    assert online.navigator.router.saving.file is None


def test_a_file_that_holds_another_game_by_now_is_not_replaced_unasked(ann, tmp_path):
    path = tmp_path / "game.cyclades"
    write_save(path, Save.of(build_game()))
    ann.navigator.open_file(path, at_once=True)
    wait_for(ann.asked)
    write_save(path, Save.of(build_game(), name="Another"))
    ann.menu("save")
    name_the_file(ann, tmp_path / "game")
    assert "game.cyclades exists already" in ann.dialog().text()
    assert read_save(path).name == "Another"
    ann.press("yes")
    wait_for(lambda: read_save(path).name == "")


def test_leaving_a_game_that_could_not_be_stored_asks_first(ann, monkeypatch):
    def full(descriptor, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    ann.sit_down(build_game())
    monkeypatch.setattr("cyclades_server.storage.files.write_all", full)
    ann.do(Recruit("troop", "Ios"))
    wait_for(lambda: not ann.picture.table.stored)
    ann.menu("leave")
    assert "could not be stored" in ann.dialog().text()


def test_a_save_with_a_strangers_bot_and_odd_names_is_played(ann, tmp_path):
    seats = [SavedSeat("sparta", "Ann\n" + "n" * 60), SavedSeat("argos", bot="builder:Builder")]
    write_save(tmp_path / "odd.cyclades", Save.of(build_game(players=2), seats, name="x" * 99))
    ann.navigator.open_file(tmp_path / "odd.cyclades", at_once=True)
    wait_for(ann.asked)
    assert ann.picture.table.seats[1].level == "normal"


def test_rejoin_finds_the_seat_that_the_second_of_two_windows_took(people, server):
    bo, watching, sitting = people("Bo"), people(), people()
    connect(bo, server.address)
    bo.at(TableListScreen)
    bo.navigator.router.session.send(CreateTable("Friday", [MINE, OPEN]))
    enter(watching, server.address, "watch")
    watching.at(LobbyScreen)
    enter(sitting, server.address)
    begin(bo, sitting)
    for window in (watching, sitting):
        window.quit()
    wait_for(lambda: len(bo.picture.table.members) == 1)
    back = people()
    back.press("rejoin")
    back.at(PlayScreen)
    assert back.picture.seats == [1]
