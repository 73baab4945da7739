from cyclades_qt.tutorial.lessons import LESSONS, NEXT
from cyclades_qt.tutorial.screen import TutorialScreen
from cyclades_server.storage import list_autosaves
from tests.qt.support import finish, wait_for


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
    assert "Follow the arrow" in ann.game_view.toast.text()
    assert screen.lesson is LESSONS[2]
    assert ann.game_view.view.gold.keys() == {0}
    ann.press("leave")
    ann.at_start()
    assert list_autosaves(ann.window.data_dir) == []
