"""The window around the game: layout, settings, rules, alerts, crashes and the command line."""

import gc
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QScrollArea, QWidget

from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.shell.crash import CrashReporter
from cyclades_server.engine import build_game
from cyclades_server.engine.terms import BUILDINGS, CREATURES, GODS
from cyclades_server.presenter.text.tips import tip
from cyclades_server.storage import list_autosaves
from tests.qt import gallery
from tests.qt.support import wait_for


@pytest.mark.parametrize(
    ("chapter", "language", "size"),
    [(it, language, (1280, 640)) for it in gallery.CHAPTERS for language in ("en", "ru", "zh_TW")]
    + [(it, "ru", (3840, 2160)) for it in (gallery.menus, gallery.fighting)],
)
def test_every_screen_fits_its_window_and_describes_itself_in_plain_text(
    qtbot, tmp_path, chapter, language, size
):
    for name, person in gallery.scenes(chapter, tmp_path, size, language):
        window = person.window
        assert window.size().toTuple() == size, name
        for area in person.screen.findChildren(QScrollArea):
            assert not area.horizontalScrollBar().isVisible(), name
        for widget in (
            *person.screen.findChildren(QAbstractButton),
            *person.screen.findChildren(QLabel),
        ):
            if widget.isVisible():
                where = (name, widget.objectName(), widget.text())
                top = widget.window()
                assert window.rect().contains(top.rect()), where
                assert top.rect().contains(QRect(widget.mapTo(top, QPoint()), widget.size())), where
                assert widget.width() >= widget.minimumSizeHint().width(), where
        for widget in person.screen.findChildren(QWidget):
            spoken = widget.accessibleDescription() or widget.toolTip()
            assert "<qt>" not in spoken, (name, widget)


def test_docks_and_settings_are_remembered_and_the_layout_can_be_reset(people):
    ann = people()
    ann.sit_down(build_game())
    ann.game_view.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, ann.game_view.docks[3])
    ann.game_view.docks[2].close()
    ann.menu("chime")
    ann.menu("animation_fast")
    assert ann.screen.animator.pace == pytest.approx(0.45)
    ann.quit()
    assert Settings(ann.window.data_dir).chime

    again = people()
    again.sit_down(build_game())
    table = again.game_view
    assert table.dockWidgetArea(table.docks[3]) == Qt.DockWidgetArea.LeftDockWidgetArea
    assert table.docks[2].isHidden()
    again.menu("reset")
    assert table.dockWidgetArea(table.docks[3]) == Qt.DockWidgetArea.RightDockWidgetArea
    assert table.docks[2].isVisible()


def test_docks_grow_with_the_window_until_the_player_sizes_one(ann):
    ann.sit_down(build_game())
    gods = ann.game_view.docks[0]
    narrow = gods.width()
    ann.window.resize(1920, 1080)
    wait_for(lambda: gods.width() > narrow + 50)
    ann.game_view.resizeDocks([gods], [420], Qt.Orientation.Horizontal)
    wait_for(lambda: gods.width() == 420)
    ann.window.resize(2200, 1200)
    wait_for(lambda: ann.game_view.width() == 2200)
    QApplication.processEvents()
    assert gods.width() == 420


def test_a_window_last_seen_on_a_missing_monitor_comes_back(people):
    ann = people()
    ann.window.move(9000, 5000)
    wait_for(lambda: ann.window.x() == 9000)
    ann.quit()
    window = people(size=None).window
    assert window.screen().geometry().contains(window.pos())


def test_a_window_in_the_background_calls_once_when_needed(ann, monkeypatch):
    # Seat 1 takes the last turn, so it offers before seat 0 does.
    ann.sit_down(build_game(god="athena", then=[(1, "ares")]))
    calls = []
    monkeypatch.setattr(QApplication, "alert", calls.append)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    ann.pick(("button", "recruit"))
    assert calls == []
    ann.pick(("button", "end"))
    wait_for(ann.asked)
    ann.menu("bots_fast")
    wait_for(lambda: ann.picture.table.bot_pause > 0)
    assert calls == [ann.window]


def test_an_unexpected_exception_is_logged_and_the_autosave_is_kept(ann):
    ann.sit_down(build_game())
    ann.pick(("place", "Ios"))
    reporter = CrashReporter(ann.window.data_dir)
    ann.focus()
    try:
        raise RuntimeError("the Kraken got in")
    except RuntimeError:
        reporter.report(*sys.exc_info())
    assert str(reporter.log) in ann.dialog().text()
    assert "the Kraken got in" in reporter.log.read_text("utf-8")
    assert list_autosaves(ann.window.data_dir)[0].position == ann.position


def test_f1_opens_rules_that_can_be_searched_and_have_an_entry_for_everything(ann):
    ann.key(Qt.Key.Key_F1)
    rules = ann.dialog()
    assert rules.page.verticalScrollBar().value() == 0
    assert {*GODS, *BUILDINGS, *CREATURES} <= {entry.picture for entry in rules.entries}
    rules.search.setText("PEGASUS")
    listed = [rules.contents.item(row) for row in range(rules.contents.count())]
    shown = [item.text().strip() for item in listed if not item.isHidden()]
    assert {"Pegasus", "Chiron"} <= set(shown)
    assert "Siren" not in shown
    assert rules.contents.currentItem().text().strip() == "Pegasus"
    assert len(rules.page.extraSelections()) == rules.page.toPlainText().count("Pegasus")
    rules.search.setText("tie minotaur")
    assert rules.contents.currentItem().text().strip() == "Minotaur"
    assert {it.cursor.selectedText().lower() for it in rules.page.extraSelections()} == {
        "tie",
        "minotaur",
    }
    assert "Athena" not in [item.text().strip() for item in listed if not item.isHidden()]


def test_a_card_links_to_its_entry_in_the_rules(ann):
    ann.sit_down(build_game(track=("medusa",)))
    ann.click(*ann.game_view.locate(("card", "medusa")), button=Qt.MouseButton.RightButton)
    menu = wait_for(QApplication.activePopupWidget)
    menu.actions()[0].trigger()
    menu.close()
    page = ann.dialog().page
    wait_for(lambda: page.cursorForPosition(QPoint(30, 25)).block().text() == "Medusa")


def test_garbage_is_never_collected_off_the_gui_thread(ann):
    collected_on = []

    def litter():
        for _ in range(50_000):
            cycle = []
            cycle.append(cycle)

    def note(phase, info):
        collected_on.append(threading.current_thread())

    gc.callbacks.append(note)
    try:
        thread = threading.Thread(target=litter)
        thread.start()
        thread.join()
        wait_for(lambda: collected_on)
    finally:
        gc.callbacks.remove(note)
    assert set(collected_on) == {threading.main_thread()}


def test_a_tooltip_shows_markup_as_text():
    assert tip("<img src=x>", "a & b") == "<qt><b>&lt;img src=x&gt;</b><br>a &amp; b</qt>"


def test_the_quick_flag_starts_a_game_in_a_real_process():
    folder = os.environ["CYCLADES_DATA_DIR"]
    command = [sys.executable, "-m", "cyclades_qt", "--quick", "3", "--bind", "127.0.0.1"]
    with subprocess.Popen(command) as process:
        try:
            games = wait_for(lambda: list_autosaves(Path(folder)), 90)
        finally:
            process.terminate()
    assert sorted(seat.bot or "" for seat in games[0].seats) == ["", "normal", "normal"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--quick", "9"], "not in the range"),
        (["--lang", "xx"], "choose from"),
        (["a", "--quick", "2"], "only one"),
    ],
)
def test_bad_flags_get_a_clear_error(flags, complaint):
    done = subprocess.run(
        [sys.executable, "-m", "cyclades_qt", *flags], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 2
    assert complaint in done.stderr


def test_submenus_list_what_holds_now_however_often_they_open(ann, tmp_path):
    def entries(title):
        menu = next(menu for menu in ann.window.findChildren(QMenu) if menu.title() == title)
        for _ in range(2):
            menu.aboutToShow.emit()
        return [action.text() for action in menu.actions()] if menu.menuAction().isEnabled() else []

    assert entries("Open &recent") == ["None yet"]
    assert entries("&Docks") == entries("&Seats and people") == []
    ann.window.settings.remember_file(tmp_path / "game")
    ann.navigator.quick(2)
    ann.at(PlayScreen)
    assert entries("Open &recent") == [str(tmp_path / "game")]
    assert len(entries("&Docks")) == len(ann.game_view.docks)
    people = entries("&Seats and people")
    assert people and len(set(people)) == len(people)
