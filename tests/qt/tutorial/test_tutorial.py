import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from cyclades_qt.tutorial.chapter_list import ChapterListScreen
from cyclades_qt.tutorial.chapters import BASICS, CHAPTERS
from cyclades_qt.tutorial.coach import Coach
from cyclades_qt.tutorial.screen import TutorialScreen
from cyclades_server.i18n import tr
from cyclades_server.storage import list_autosaves
from tests.qt.support import wait_for
from tests.qt.tutorial.support import begun, go_to, hear, learn, open_chapter, unclipped


def test_every_chapter_is_played_by_clicks_and_leads_on_to_a_game_against_easy_bots(ann):
    screen = open_chapter(ann, CHAPTERS[0].key)
    for number, chapter in enumerate(BASICS):
        screen = begun(ann, after=screen) if number else screen
        assert screen.flow.chapter is chapter
        for lesson in learn(ann, chapter.lessons):
            way = ann.clicks_for(lesson.right[0])[0] if lesson.guided else lesson.shows
            assert screen.arrow.key == way
            assert way is None or ann.game_view.locate(way)
        assert list(ann.window.settings.chapters) == [it.key for it in CHAPTERS[: number + 1]]
        assert list_autosaves(ann.window.data_dir) == []
        winners = ann.position.winners
        ann.press("finish")
    assert winners == (0,)
    wait_for(lambda: not isinstance(ann.screen, TutorialScreen) and ann.asked())
    assert [seat.level for seat in ann.picture.table.seats] == [None, "easy", "easy"]
    assert len(list_autosaves(ann.window.data_dir)) == 1


def test_a_wrong_try_is_answered_with_the_reason_and_changes_nothing(ann):
    screen = go_to(ann, "threat", 1)
    seq, lesson = ann.picture.seq, screen.flow.lesson
    for key, reason in (
        (("offer", "athena", 4), "would outbid you"),
        (("offer", "athena", 6), "wastes gold"),
        (("offer", "apollo", 0), "Then Athens takes Athena"),
        (("offer", "athena", 9), "You cannot pay 9 gold."),
    ):
        ann.pick(key)
        assert reason in screen.coach.note.text()
    assert (ann.picture.seq, screen.flow.lesson, screen.arrow.key) == (seq, lesson, None)
    for line in (screen.coach.words, screen.coach.note):
        assert QAccessible.queryAccessibleInterface(line).text(QAccessible.Text.Name) == line.text()


def test_show_me_leads_click_by_click_even_from_a_false_start(ann):
    screen = go_to(ann, "offerings", 6)
    assert ann.game_view.view.gold.keys() == {0}
    ann.pick(("place", "Delos"), ("place", "Syros"))
    assert "That island is defended" in screen.coach.note.text()
    ann.press("show")
    for _ in range(3):
        ann.pick(screen.arrow.key)
    assert ann.position.islands["Ios"].owner == 0


def test_a_creature_cannot_be_taken_back_from_under_the_script(ann):
    screen = go_to(ann, "philosophers", 2)
    ann.key(Qt.Key.Key_Escape)
    ann.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    list(learn(ann, screen.flow.chapter.lessons[2:]))
    assert ann.position.metropolises(0) == 1


def test_enter_follows_the_arrow_and_the_coach_waits_for_the_animation(people):
    ann = people(animation="fast")
    screen = open_chapter(ann, "defence")
    for lesson in screen.flow.chapter.lessons[:2]:
        hear(ann, lesson)
        if lesson.right:
            ann.press("show")
        ann.key(Qt.Key.Key_Return)
        assert screen.flow.lesson is not lesson
        assert screen.coach.words.text() == lesson.text
    hear(ann, screen.flow.chapter.lessons[2])
    assert ann.position.battle is None


def test_a_chapter_can_be_begun_again_or_left_and_only_a_finished_one_is_ticked(people):
    ann = people()
    screen = go_to(ann, "buildings", 4)
    ann.press("again")
    assert begun(ann, after=screen).flow.lesson is screen.flow.chapter.lessons[0]
    assert (ann.position.metropolises(0), ann.chronicle()) == (0, [])
    ann.press("leave")
    ann.press("sea")
    begun(ann)
    ann.press("leave")
    ann.press("back")
    ann.at_start()
    ann.quit()

    ann = people()
    ann.press("learn")
    ann.at(ChapterListScreen)
    assert [it.key for it in CHAPTERS if ann.widget(it.key).finished] == ["buildings"]
    assert "finished" in ann.widget("buildings").accessibleName()
    assert ann.screen.focusWidget() is ann.widget("offerings")


@pytest.mark.parametrize("language", ["en", "ru", "zh_TW"])
def test_nothing_that_the_coach_says_is_clipped_in_a_small_window(qtbot, people, language):
    ann = people(size=(1280, 640), language=language)
    width = open_chapter(ann, CHAPTERS[0].key).coach.width()
    for chapter in CHAPTERS:
        coach = Coach(tr(chapter.title), [tr(it.text) for it in chapter.lessons], (), ())
        qtbot.addWidget(coach)
        coach.setFixedWidth(width)
        coach.show()
        for lesson in chapter.lessons:
            for reason in lesson.wrong or [""]:
                coach.say(tr(lesson.text), 0)
                coach.add_note(tr(reason), objection=True)
                coach.adjustSize()
                assert unclipped(coach), (lesson.text, reason)
                assert coach.height() < 640 / 4
