"""The window speaks each language."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

import cyclades_qt
from cyclades_qt.profile.language import best_language, switch_language
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.replay import ReplayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_server import i18n
from cyclades_server.assets import HELP
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import EndTurn
from tests.qt.support import wait_for
from tests.qt.tutorial.support import go_to, learn

LANGUAGES = list(i18n.languages())[1:]
SHOWS_TEXT = {
    "Button", "QCheckBox", "QLabel", "QPushButton", "addAction", "addMenu", "addTab", "complain",
    "heading", "label", "LogLine", "Prompt", "say", "setAccessibleName", "setPlaceholderText",
    "setText", "setToolTip", "setWindowTitle", "tip",
}  # fmt: skip


def calls():
    """Each call in the window's source that has arguments: its place, its name and the first."""
    for path in Path(cyclades_qt.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and call.args:
                name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
                yield f"{path.name}:{call.lineno}", name, call.args[0]


def test_no_words_reach_a_widget_without_passing_through_tr():
    bare = []
    for where, name, first in calls():
        parts = first.values if isinstance(first, ast.JoinedStr) else [first]
        texts = [str(it.value) for it in parts if isinstance(it, ast.Constant)]
        if name in SHOWS_TEXT and re.search("[A-Za-z]{2}", "".join(texts)):
            bare.append(where)
    assert bare == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_have_the_same_numbers_pictures_and_rulings_in_every_language(language):
    def skeleton(code):
        text = (HELP / f"rules.{code}.md").read_text(encoding="utf-8")
        return re.findall(r"\*\*\d+\.\d+\*\*|^#+ |art/\w+\.svg", text, re.MULTILINE), text.count(
            "†"
        )

    assert skeleton(language) == skeleton("en")


@pytest.mark.parametrize(
    ("system", "chosen"),
    [
        (["ru-KZ"], "ru"),
        (["zh-HK"], "zh_TW"),
        (["zh-CN"], "en"),
        (["de-DE", "ru"], "ru"),
        (["C"], "en"),
    ],
)
def test_the_systems_language_is_the_default(system, chosen):
    assert best_language(system) == chosen


@pytest.mark.parametrize(("system", "formats"), [("de_DE", "de_DE"), ("C", "en_US_POSIX")])
def test_dates_and_numbers_follow_the_system_until_a_language_is_chosen(
    people, monkeypatch, system, formats
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    switch_language(None)
    assert (i18n.language(), i18n.formats()) == ("en", formats)
    switch_language("ru")
    assert i18n.formats() == "ru_RU"


def test_qts_own_words_follow_the_language(people):
    for language, word in (("ru", "Отмена"), ("en", "Cancel")):
        switch_language(language)
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == word


def test_the_language_can_change_in_the_middle_of_a_game(ann):
    ann.sit_down(build_game())
    ann.pick(("place", "Ios"))
    before = ann.screen
    ann.menu("language_ru")
    wait_for(lambda: ann.screen is not before and ann.asked())
    assert "Спарта" in ann.chronicle()[-1]
    ann.menu("rules")
    assert "Посейдон" in ann.dialog().page.toPlainText()


def in_russian(person):
    before = person.screen
    person.menu("language_ru")
    return wait_for(lambda: person.screen is not before and person.screen)


def test_the_tutorial_goes_on_in_a_new_language_even_in_the_middle_of_a_move(ann):
    before = go_to(ann, "victory", 3)
    chapter, attack = before.flow.chapter, before.flow.lesson
    ann.pick(*ann.clicks_for(attack.right[0])[:-1])
    screen = in_russian(ann)
    wait_for(lambda: screen.coach.words.text() == i18n.tr(attack.text) != attack.text)
    assert (screen.flow.chapter, screen.flow.lesson) == (chapter, attack)
    assert ann.prompt.choices["button", "yes"].label == "Атаковать"
    ann.pick(("button", "yes"))
    list(learn(ann, chapter.lessons[4:]))
    assert ann.position.winners == (0,)


def test_a_replay_stays_open_at_its_step_over_what_it_was_opened_from(ann, midway):
    ann.navigator.set_up("offline", midway)
    ann.press("replay")
    ann.at(ReplayScreen).seek(17)
    assert in_russian(ann).at == 17
    assert ann.game_view.view.position == midway.view_after(17).position
    ann.press("close")
    assert ann.at(SetupScreen).title.text() != "Resume a game"


def test_what_was_typed_and_chosen_outlasts_a_change_of_language(ann):
    ann.press("host")
    ann.choose("players", 3)
    ann.choose("who1", "hard")
    ann.choose("city0", "athens")
    ann.type("table_name", "Friday")
    ann.press("open_gold")
    in_russian(ann)
    ann.type("port", "0")
    ann.press("start")
    ann.at(LobbyScreen)
    table = ann.picture.table
    assert (table.name, table.options.open_gold) == ("Friday", True)
    seats = [(seat.city, seat.level) for seat in table.seats]
    assert seats == [("athens", None), ("sparta", "hard"), ("corinth", None)]
    ann.type("chat", "half a sent")
    ann.menu("language_en")
    assert ann.widget("chat").text() == "half a sent"


def test_the_result_stays_over_its_board_and_is_not_announced_again(ann):
    ann.sit_down(build_game(city(Ios=isle(1, metropolis=True)), god="athena", metropolises=1))
    ann.do(EndTurn())
    ann.at(ResultScreen)
    assert isinstance(in_russian(ann), ResultScreen)
    ann.press("board")
    wait_for(lambda: ("button", "result") in ann.prompt.choices)
    assert len(ann.window.screens) == 1
