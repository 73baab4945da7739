"""The editor, by real clicks and keys."""

import multiprocessing

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from cyclades_qt.editor import edits, fairness_panel
from cyclades_qt.editor.screen import EditorScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_qt.setting_up import last_setup
from cyclades_server.bots.fairness import Share
from cyclades_server.engine import read_layout, write_layout
from cyclades_server.engine.layouts import LAYOUTS
from tests.qt.odd_boards import ODD
from tests.qt.support import LEFT, wait_for

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
Key = Qt.Key


@pytest.fixture
def ed(ann):
    ann.menu("editor")
    ann.at(EditorScreen)
    return ann


def board(person):
    return person.screen.document.layout


def stroke(person, *cells, button=LEFT):
    wait_for(lambda: True)
    view = person.screen.map
    person.drag(view.viewport(), *map(view.point_of, cells), button=button)


def write(person, name, text):
    field = person.widget(name)
    person.click(field)
    field.selectAll()
    field.insert(text)


def begin_with(person, index):
    menu = person.widget("new").menu()
    menu.aboutToShow.emit()
    menu.actions()[index].trigger()


def faults(person):
    listed = person.screen.findChild(type(person.widget("faults")), "faults")
    return [listed.item(at).text() for at in range(listed.count())]


def test_a_board_is_made_from_an_empty_sea_saved_and_played(ed, tmp_path):
    ed.choose("players", 2)
    begin_with(ed, 0)
    ed.press("yes")
    wait_for(lambda: not board(ed).islands)
    assert faults(ed)[0] == "A game needs at least 3 islands; this board has 0."
    assert not ed.screen.findChild(QAbstractButton, "play").isEnabled()
    stroke(ed, "C2", "C5")
    write(ed, "island_name", "Длинный <остров>")
    ed.choose("prosperity", 3)
    stroke(ed, "F5")
    ed.choose("site", 3)
    stroke(ed, "I2", "I3")
    for tool, cells in (("route", ["F1"]), (0, ["C3", "D3"]), (1, ["I2", "H3"])):
        ed.press(f"tool_{tool}")
        for cell in cells:
            stroke(ed, cell)
    write(ed, "board_name", "Three isles")
    ed.key(Key.Key_S, CTRL)
    ed.choose_file(tmp_path / "isles")
    made = read_layout((tmp_path / "isles.json").read_bytes())
    assert (made.name, made.trade_routes) == ("Three isles", ("F1",))
    assert [(it.cells, it.plots, it.site, it.prosperity) for it in made.islands] == [
        (("C2", "C3", "C4", "C5"), 4, 2, 3),
        (("F5",), 3, 3, 2),
        (("I2", "I3"), 2, 2, 1),
    ]
    assert (made.starts[0].troops, made.starts[0].fleets) == (("Длинный <остров>",), ("D3",))
    ed.press("play")
    ed.at(SetupScreen)
    ed.press("start")
    ed.at(PlayScreen)
    assert ed.position.board.layout == made


def test_a_stroke_is_one_step_and_its_fault_is_listed_and_marked_at_once(people):
    ann = people(language="ru")
    ann.menu("editor")
    stroke(ann, "D1", "D2")
    joined = board(ann)
    assert faults(ann) == ["У стартов 1 и 4 фигурки стоят в одном месте: Андрос."]
    assert set(ann.screen.map.board.looks("fault")) == set(edits.island_at(joined, "E2").cells)
    ann.key(Key.Key_Z, CTRL)
    assert board(ann) == LAYOUTS[4] and not ann.screen.map.board.looks("fault")
    ann.press("redo")
    assert board(ann) == joined
    stroke(ann, "D1", "D2", button=Qt.MouseButton.RightButton)
    assert edits.island_at(board(ann), "E2").cells == ("E2",)


def test_the_keyboard_alone_paints(ed):
    ed.key(Key.Key_Up)
    ed.key(Key.Key_Down)
    ed.key(Key.Key_T)
    ed.key(Key.Key_Space)
    assert board(ed).trade_routes[-1] == "F5"
    ed.key(Key.Key_S)
    ed.key(Key.Key_Left, SHIFT)
    assert edits.island_at(board(ed), "G4").cells == ("G4",)


def test_a_board_that_shrinks_and_grows_again_loses_nothing(ed):
    ed.choose("width", 5)
    assert max(board(ed).rows) == 5 and len(board(ed).islands) < 10
    ed.choose("width", 9)
    assert board(ed) == LAYOUTS[4]


def test_cutting_land_off_is_said(ed):
    ed.choose("width", 5)
    assert "no longer fits" in ed.widget("problem").text()


def test_a_fleet_beyond_the_new_edge_moves_in_and_that_is_said(ed):
    ed.choose("width", 8)
    assert [len(start.fleets) for start in board(ed).starts] == [2] * 4
    assert "has moved aside" in ed.widget("problem").text()


def test_save_asks_before_it_replaces_what_was_changed_outside(ed, tmp_path):
    path = tmp_path / "shared.json"
    ed.press("save")
    ed.choose_file(path)
    stroke(ed, "D2")
    ed.press("save")
    assert not ed.screen.document.modified
    path.write_text(theirs := write_layout(ODD), encoding="utf-8")
    ed.press("undo")
    ed.press("save")
    assert "changed outside" in ed.dialog().text()
    ed.dialog().reject()
    assert path.read_text(encoding="utf-8") == theirs and ed.screen.document.modified
    ed.press("save")
    ed.press("yes")
    assert read_layout(path.read_bytes()) == board(ed) == LAYOUTS[4]


def test_a_file_that_changed_since_the_set_up_read_it_is_not_replaced_unasked(ed, tmp_path):
    path = tmp_path / "shared.json"
    path.write_text(write_layout(ODD), encoding="utf-8")
    ed.screen.begin(LAYOUTS[3], path)
    ed.press("save")
    assert "changed outside" in ed.dialog().text()
    assert read_layout(path.read_bytes()) == ODD


def test_a_name_that_turns_out_to_be_taken_leaves_no_part_of_itself(ed):
    stroke(ed, "E2")
    write(ed, "island_name", "Io")
    ed.widget("island_name").insert("s")
    ed.widget("island_name").editingFinished.emit()
    assert board(ed) == LAYOUTS[4]


def test_an_edited_archipelago_no_longer_passes_for_its_seed(ed):
    ed.screen.begin(replace(LAYOUTS[4], name="Archipelago 42"))
    stroke(ed, "E2")
    assert board(ed).name == "Archipelago 42"
    ed.choose("prosperity", 9)
    assert board(ed).name == ""


def test_a_broken_board_dropped_on_the_window_is_refused_as_a_board(ann, tmp_path):
    (tmp_path / "mine.json").write_text(write_layout(LAYOUTS[4]).replace("prosperity", "prosp", 1))
    ann.navigator.open_file(tmp_path / "mine.json")
    told = " ".join(it.text() for it in ann.window.findChildren(QLabel))
    assert "`prosperity`" in told and "Andros" in told


def test_a_name_that_is_taken_is_refused_with_the_reason(ed):
    stroke(ed, "E2")
    write(ed, "island_name", "Ios")
    assert ed.widget("problem").text() == "Two islands are named Ios."
    assert board(ed) == LAYOUTS[4]


def test_unsaved_work_outlasts_the_window_and_goes_only_when_discarded(people, tmp_path):
    ann = people()
    ann.menu("editor")
    stroke(ann, "D2")
    unsaved = board(ann)
    other = people()
    other.menu("editor")
    stroke(other, "A4")
    ann.quit()
    other.quit()

    ann = people()
    ann.press("new")
    ann.press("choose_board")
    ann.press("edit_board")
    assert "not saved" in ann.dialog().text()
    ann.dialog().reject()
    assert board(ann) == unsaved
    (tmp_path / "odd.json").write_text(write_layout(ODD), "utf-16")
    ann.press("open")
    ann.choose_file(tmp_path / "odd.json")
    ann.press("yes")
    wait_for(lambda: board(ann) == ODD)
    ann.press("play")
    assert len(ann.window.screens) == 2 and ann.widget("board_title").text() == ODD.name
    assert not (ann.window.data_dir / "board-draft-1.json").exists()


def test_a_failed_save_is_told_and_a_board_with_faults_can_be_saved_and_opened(ed, tmp_path):
    stroke(ed, "D2")
    faulty = board(ed)
    ed.screen.document.path = tmp_path / "gone" / "board.json"
    ed.press("save")
    assert "was not saved" in ed.dialog().text() and ed.screen.document.modified
    ed.dialog().reject()
    ed.press("save_as")
    ed.choose_file(tmp_path / "faulty.json")
    begin_with(ed, 1)
    assert board(ed) == LAYOUTS[4]
    ed.press("open")
    ed.choose_file(tmp_path / "faulty.json")
    assert board(ed) == faulty


def test_editing_goes_on_in_a_new_language(ed):
    stroke(ed, "A4")
    before = ed.screen
    ed.menu("language_ru")
    wait_for(lambda: ed.screen is not before)
    assert ed.widget("island_name").text() == "Делос"
    ed.press("undo")
    assert board(ed) == LAYOUTS[4]


def test_fairness_games_come_in_with_intervals_and_stop_when_told_or_on_an_edit(ed, monkeypatch):
    def testing():
        return set(multiprocessing.active_children()) - others

    others = set(multiprocessing.active_children())
    ed.choose("players", 2)
    for stop in (lambda: ed.press("fairness"), lambda: stroke(ed, "A4")):
        ed.press("fairness")
        assert testing()
        stop()
        assert not testing()
    monkeypatch.setattr(fairness_panel, "GAMES", 2)
    ed.press("fairness")
    wait_for(lambda: not testing() and ed.widget("fairness").text() == "Play more games", 120)
    assert ed.widget("verdict", QLabel).text().startswith("2 games played.")
    assert ed.widget("shares").accessibleName() in (
        "Start 1: 50% (9–91), Start 2: 50% (9–91)",
        "Start 1: 100% (34–100), Start 2: 0% (0–66)",
        "Start 1: 0% (0–66), Start 2: 100% (34–100)",
    )
    ed.press("fairness")
    for process in testing():
        process.kill()
    wait_for(lambda: "broke off" in ed.widget("verdict").text())


@pytest.mark.parametrize(
    ("best", "words"),
    [((0.52, 0.46, 0.58), "Fair"), ((0.7, 0.64, 0.76), "Start 2"), ((0.6, 0.4, 0.8), "Too few")],
)
def test_the_verdict_says_no_more_than_the_intervals(qapp, best, words):
    assert fairness_panel.verdict([Share(0.3, 0.2, 0.5), Share(*best)]).startswith(words)


def test_a_board_dropped_on_the_window_goes_to_the_set_up_or_else_the_editor(ann, tmp_path):
    path = tmp_path / "odd.json"
    path.write_text(write_layout(ODD), "utf-8")
    ann.window.file_dropped.emit(path)
    assert ann.at(EditorScreen).document.layout == ODD
    ann.menu("new")
    ann.window.file_dropped.emit(path)
    assert ann.widget("board_title").text() == ODD.name


def test_an_unsaved_board_that_was_played_is_offered_again_but_not_as_a_file_to_save_to(ed):
    stroke(ed, "A4")
    made = board(ed)
    ed.press("play")
    ed.press("start")
    ed.at(PlayScreen)
    choice, problem = last_setup.board(ed.window.settings)
    assert (choice.layout(4), choice.path, problem) == (made, None, "")
    ed.menu("editor")
    assert board(ed) == made and ed.screen.document.modified
