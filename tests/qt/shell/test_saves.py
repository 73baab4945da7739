"""Saving, opening, continuing and replaying, as the window offers them."""

import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from cyclades_qt.screens.setup import SetupScreen
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import March
from cyclades_server.storage import list_autosaves, read_save, write_save
from tests.qt.support import fix_dice, wait_for


def name_file(person, path):
    dialog = person.dialog()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_a_game_saved_in_a_battle_goes_on_the_same_on_another_computer(people, tmp_path):
    ann, bo = people("Ann"), people("Bo")
    game = build_game(city(Andros=4, C3=1), city(Syros=isle(3, "fortress"), Mykonos=1, D5=1))
    fix_dice(game, (1, 1))
    ann.sit_down(game, people=(0, 1))
    ann.do(March("Andros", "Syros", 4))
    path = tmp_path / "вечер 晚上.cyclades"
    ann.menu("save")
    name_file(ann, path)
    wait_for(path.exists)
    assert read_save(path).position.battle

    bo.press("open")
    name_file(bo, path)
    bo.at(SetupScreen)
    bo.press("start")
    wait_for(bo.asked)
    assert set(bo.chronicle()) == set(ann.chronicle())
    assert bo.game_view.battle.sheet == ann.game_view.battle.sheet
    for person in (ann, bo):
        while person.position.battle:
            person.pick(("battle", "stay"))
    assert bo.position == ann.position
    assert bo.navigator.router.saving.file == path

    ann.menu("save")
    wait_for(lambda: not read_save(path).position.battle)
    assert ann.window.settings.recent == (path,)


def test_continue_picks_up_the_autosave_after_a_restart(people):
    ann = people()
    ann.press("new")
    ann.press("start")
    ann.play_until(lambda: ann.asked() and ann.position.cycle == 2)
    position, story = ann.position, ann.chronicle()
    ann.quit()
    wait_for(lambda: not list_autosaves(ann.window.data_dir)[0].in_use)

    again = people()
    assert "Cycle 2" in again.screen.games.list.item(0).text()
    again.press("continue")
    wait_for(again.asked)
    assert (again.position, again.chronicle()) == (position, story)
    again.menu("leave")
    wait_for(lambda: not list_autosaves(ann.window.data_dir)[0].in_use)
    again.at_start()
    wait_for(lambda: again.screen.games.list.count() == 1)
    again.press("delete")
    again.press("yes")
    wait_for(lambda: list_autosaves(ann.window.data_dir) == [])


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # PySide6 6.8 takes only a QPoint.
def test_a_file_dropped_on_the_window_opens(ann, tmp_path, midway):
    write_save(tmp_path / "game.json", midway)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "game.json"))])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(ann.window, QDragEnterEvent(QPoint(600, 100), *how))
    QApplication.sendEvent(ann.window, QDropEvent(QPointF(600, 100), *how))
    ann.at(SetupScreen)
    ann.press("start")
    wait_for(ann.asked)
    assert ann.position == midway.position


def test_a_damaged_file_is_named_with_its_fault_and_left_alone(ann, tmp_path, midway):
    path = tmp_path / ("&amp;cut.cyclades" if sys.platform == "win32" else "<b>cut.cyclades")
    write_save(path, midway)
    path.write_bytes(cut := path.read_bytes()[:5000])
    ann.navigator.open_file(path)
    assert ann.dialog().text().startswith(f"{path.name} cannot be opened.")
    assert "stops short" in ann.dialog().text()
    assert ann.dialog().textFormat() == Qt.TextFormat.PlainText
    assert path.read_bytes() == cut


def test_a_failed_save_says_why_and_play_goes_on(ann, tmp_path):
    ann.sit_down(build_game())
    (tmp_path / "file").write_text("in the way")
    ann.navigator.router.saving.note_copy(ann.picture.table.id, tmp_path / "file" / "game.cyclades")
    ann.menu("save")
    assert "cannot be written" in ann.dialog().text()
    ann.dialog().close()
    ann.pick(("place", "Ios"))
    assert len(ann.picture.history) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Wine lists a file with the wrong error")
def test_without_an_autosave_play_goes_on_under_a_warning(ann):
    (ann.window.data_dir / "autosaves").write_text("in the way")
    ann.sit_down(build_game())
    ann.pick(("place", "Ios"))
    assert "cannot be stored" in wait_for(lambda: ann.screen.alerts.shown)[0].text
    assert len(ann.picture.history) == 1
