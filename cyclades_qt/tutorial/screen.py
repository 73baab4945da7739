"""One chapter: the ordinary play screen with a coach, and a script that plays the rivals."""

from functools import partial

from PySide6.QtCore import Signal

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.profile.settings import Settings
from cyclades_qt.tutorial.chapters import BASICS, CHAPTERS
from cyclades_qt.tutorial.coach import Coach
from cyclades_qt.tutorial.flow import ChapterFlow
from cyclades_qt.tutorial.lessons import Chapter
from cyclades_qt.tutorial.staged import StagedScreen
from cyclades_qt.widgets.basics import Button
from cyclades_server.i18n import tr


class TutorialScreen(StagedScreen):
    chapter_wanted = Signal(object)
    list_wanted = Signal()
    game_wanted = Signal()
    flow: ChapterFlow

    def __init__(
        self, session: ClientSession, settings: Settings, look_up: LookUp, chapter: Chapter
    ) -> None:
        flow = ChapterFlow(session, self, chapter)
        super().__init__(session, settings, look_up, flow)
        number = CHAPTERS.index(chapter) + 1
        self._next = Button(tr("Next"), flow.read_on, "next", primary=True)
        self._help = Button(tr("Show me"), flow.show_the_way, "show")
        if number not in (len(BASICS), len(CHAPTERS)):
            go_on = partial(self.chapter_wanted.emit, CHAPTERS[number])
            self._finish = Button(tr("Next chapter"), go_on, "finish", primary=True)
        else:
            self._finish = Button(tr("Play a game"), self.game_wanted.emit, "finish", primary=True)
        coach = Coach(
            f"{number}. {tr(chapter.title)}",
            [tr(lesson.text) for lesson in chapter.lessons],
            (
                Button(tr("Chapters"), self.list_wanted.emit, "leave"),
                Button(tr("Again"), partial(self.chapter_wanted.emit, chapter), "again"),
            ),
            (self._next, self._help, self._finish),
        )
        self.seat_coach(coach, flow.move_rival)

    def show_prompt(self) -> None:
        super().show_prompt()
        flow = self.flow
        lessons, lesson, ready = flow.chapter.lessons, flow.lesson, flow.ready
        last = lesson is lessons[-1]
        # The next lesson would give away what is still being played out.
        said = lesson if ready else lessons[max(0, flow.learnt - 1)]
        self.coach.say(tr(said.text), flow.learnt / (len(lessons) - 1))
        self.show_note()
        self._help.setVisible(ready and bool(lesson.right) and not flow.guided)
        self._next.setVisible(ready and not lesson.right and not last)
        self._finish.setVisible(ready and last)
        self.arrow.point_at(flow.target() if ready else None)
        if ready and not lesson.right:
            (self._finish if last else self._next).setFocus()
        if ready and last:
            self.settings.finish_chapter(flow.chapter.key)
        self.move_soon(flow.rivals_move() is not None, pauses=1)
