"""A pupil at the window."""

from cyclades_qt.tutorial.screen import TutorialScreen
from cyclades_server.i18n import tr
from tests.qt.support import wait_for


def begun(person, after=None):
    """The screen of a chapter that has just been asked for, once the coach speaks."""
    screen = wait_for(lambda: person.screen is not after and person.at(TutorialScreen))
    wait_for(lambda: screen.coach.words.text())
    return screen


def open_chapter(person, key):
    person.press("learn")
    person.press(key)
    return begun(person)


def unclipped(coach):
    return all(
        coach.rect().contains(line.geometry())
        and line.heightForWidth(line.width()) <= line.height()
        for line in (coach.words, coach.note)
    )


def hear(person, lesson):
    screen = person.screen
    wait_for(lambda: screen.flow.ready and screen.coach.words.text() == tr(lesson.text))
    wait_for(lambda: unclipped(screen.coach))


def learn(person, lessons):
    """Do each of these lessons by clicks. Gives each while the coach is still saying it."""
    for lesson in lessons:
        hear(person, lesson)
        yield lesson
        if lesson.right:
            person.do(lesson.right[0])
        elif lesson is not person.screen.flow.chapter.lessons[-1]:
            person.press("next")


def go_to(person, key, number):
    """Open a chapter and play it up to that lesson, counted from 0."""
    lessons = open_chapter(person, key).flow.chapter.lessons
    list(learn(person, lessons[:number]))
    hear(person, lessons[number])
    return person.screen
