"""Work that is too long for one turn of the event loop is put off, and comes out the same."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cyclades_qt.game_view.board import terrain_cache
from cyclades_qt.game_view.board.thumbnail import StartPicture
from cyclades_qt.record import screen as record_screen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_qt.shell import preload
from cyclades_qt.widgets import waiting
from cyclades_server import storage
from cyclades_server.engine import BOARDS, build_game
from cyclades_server.presenter import annals
from cyclades_server.storage import CITIES, save_file, write_save
from tests.qt.gallery import resume
from tests.qt.practice import enter_game
from tests.qt.support import wait_for


def put_everything_off(monkeypatch):
    for module in (waiting, terrain_cache):
        monkeypatch.setattr(module, "AT_ONCE_SECONDS", 0)


@pytest.fixture
def slow_disk(monkeypatch):
    """Makes a function wait until the event is set."""
    free = threading.Event()

    def hold(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *it: free.wait(10) and real(*it))
        put_everything_off(monkeypatch)
        return free

    yield hold
    free.set()


def test_the_window_goes_on_while_a_save_is_read(ann, midway, tmp_path, slow_disk):
    write_save(tmp_path / "game.cyclades", midway)
    start, free = ann.screen, slow_disk(save_file, "decode_save")
    ann.navigator.open_file(tmp_path / "game.cyclades")
    assert ann.screen is start
    free.set()
    ann.at(SetupScreen)


def test_the_start_screen_answers_while_its_games_are_read(ann, slow_disk):
    ann.sit_down(build_game())
    free = slow_disk(storage, "list_autosaves")
    ann.navigator.show_start()
    start = ann.screen
    QTest.qWait(60)
    ann.press("new")
    assert isinstance(ann.screen, SetupScreen) and start.games is None
    free.set()
    assert len(wait_for(lambda: start.games).list.rows) == 1


def test_a_long_record_is_listed_whole_and_in_order(ann, monkeypatch):
    for number in range(5):
        enter_game(ann.window.data_dir, f"game {number}", ["easy"])
    put_everything_off(monkeypatch)
    monkeypatch.setattr(record_screen, "_FIRST_ROWS", 2)
    ann.press("record")
    rows = wait_for(lambda: len(ann.screen.games.rows) == 5 and ann.screen.games.rows)
    assert [it.key for it in rows] == [f"game {number}" for number in (4, 3, 2, 1, 0)]


def test_a_long_chronicle_is_told_as_the_reader_scrolls_back(ann, midway, monkeypatch):
    resume(ann, midway)
    whole = ann.chronicle()
    monkeypatch.setattr(annals, "STEPS_AT_ONCE", len(midway.history) // 2 + 1)
    resume(ann, midway)
    chronicle = ann.game_view.chronicle
    chronicle.tabs.setCurrentIndex(0)
    log, last = chronicle.log, ann.chronicle()
    assert len(last) < len(whole) and last[2:] == whole[2 - len(last) :]
    log.setFocus()
    ann.key(Qt.Key.Key_Home)
    wait_for(lambda: ann.chronicle()[0] == whole[0])
    assert set(ann.chronicle()[:20]) == set(whole[:20])
    shown = [it.strip(" \ufffc") for it in log.toPlainText().splitlines()]
    assert shown == [" ".join(it.split()) for it in ann.chronicle()]
    on_top = log.cursorForPosition(log.viewport().rect().topLeft()).blockNumber()
    assert abs(on_top - (len(shown) - len(last))) <= 1


def test_terrain_that_is_drawn_in_slices_ends_as_the_same_picture(ann, monkeypatch):
    ann.sit_down(build_game())
    board = ann.game_view.board
    whole = board.grab().toImage()
    put_everything_off(monkeypatch)
    board.terrain = terrain_cache.TerrainCache(board, board.board.geometry)
    assert board.grab().toImage() != whole
    wait_for(lambda: board.grab().toImage() == whole)


def test_a_boards_picture_is_shown_only_when_it_is_whole(qtbot, monkeypatch):
    at_once, sliced = StartPicture(200), StartPicture(200)
    at_once.show_board(BOARDS[3], CITIES)
    put_everything_off(monkeypatch)
    sliced.show_board(BOARDS[5], CITIES)
    sliced.show_board(BOARDS[3], CITIES)
    assert sliced.pixmap().isNull()
    wait_for(lambda: not sliced.pixmap().isNull())
    assert sliced.pixmap().toImage() == at_once.pixmap().toImage()


def test_every_module_that_is_loaded_ahead_exists(ann, monkeypatch):
    loaded, real = [], preload.import_module
    monkeypatch.setattr(preload, "import_module", lambda name: loaded.append(real(name).__name__))
    preload.preload(ann.window)
    wait_for(lambda: tuple(loaded) == preload._MODULES)
