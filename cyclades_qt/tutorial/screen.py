"""One chapter: the ordinary play screen with a coach, and a script that plays the rivals."""

from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtCore import QTimer, Signal

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.play import CANCEL
from cyclades_qt.tutorial.chapters import BASICS, CHAPTERS
from cyclades_qt.tutorial.coach import Coach
from cyclades_qt.tutorial.lessons import PUPIL, Chapter, Lesson
from cyclades_qt.tutorial.staged import StagedScreen
from cyclades_qt.widgets.basics import Button
from cyclades_server.engine import Action
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Key, Prompt
from cyclades_server.presenter.prompts.search import clicks_for


class TutorialScreen(StagedScreen):
    chapter_wanted = Signal(object)
    list_wanted = Signal()
    game_wanted = Signal()

    def __init__(
        self, session: ClientSession, settings: Settings, look_up: LookUp, chapter: Chapter
    ) -> None:
        super().__init__(session, settings, look_up, PUPIL)
        self.chapter = chapter
        self._learnt = 0
        self._helped = False
        self._objection = ""
        self._answered: int | None = None
        number = CHAPTERS.index(chapter) + 1
        self._next = Button(tr("Next"), self._read_on, "next", primary=True)
        self._help = Button(tr("Show me"), self._show_the_way, "show")
        if number not in (len(BASICS), len(CHAPTERS)):
            go_on = partial(self.chapter_wanted.emit, CHAPTERS[number])
            self._finish = Button(tr("Next chapter"), go_on, "finish", primary=True)
        else:
            self._finish = Button(tr("Play a game"), self.game_wanted.emit, "finish", primary=True)
        self.coach = Coach(
            f"{number}. {tr(chapter.title)}",
            [tr(lesson.text) for lesson in chapter.lessons],
            (
                Button(tr("Chapters"), self.list_wanted.emit, "leave"),
                Button(tr("Again"), partial(self.chapter_wanted.emit, chapter), "again"),
            ),
            (self._next, self._help, self._finish),
        )
        self.seat_coach(self.coach)
        self._rival = QTimer(self, singleShot=True)
        self._rival.timeout.connect(self._move_rival)

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self._learnt, self._helped, self._answered = old._learnt, old._helped, old._answered

    def retire(self) -> None:
        self._rival.stop()
        super().retire()

    @property
    def lesson(self) -> Lesson:
        return self.chapter.lessons[self._learnt]

    @property
    def ready(self) -> bool:
        """Whether the table shows the position that the lesson speaks of."""
        return not (self._moves_due() or self.animator.busy or self.prompter.busy)

    def tools(self) -> dict[Key, Choice]:
        return {}

    # The rivals

    def _moves_due(self) -> list[Action | None]:
        return self.chapter.moves_before(self._learnt)[len(self.session.picture.history) :]

    def _advance(self) -> None:
        super()._advance()
        self._show_prompt()
        if self._moves_due() and not self.animator.busy:
            self._rival.start(round(1000 * self.settings.bot_pause))

    def _move_rival(self) -> None:
        picture, due = self.session.picture, self._moves_due()
        if due and due[0] is not None and self._answered != picture.seq:
            self._answered = picture.seq
            self.session.send(picture.act(due[0]))

    # The coach

    def _current_prompt(self) -> tuple[Prompt, bool]:
        """Nothing can be played while the coach only talks, and nothing taken back."""
        prompt, mine = super()._current_prompt()
        if not self.lesson.right and not self._moves_due():
            return Prompt(), False
        choices = {key: choice for key, choice in prompt.choices.items() if key != CANCEL}
        return replace(prompt, choices=choices), mine

    def _show_prompt(self) -> None:
        super()._show_prompt()
        lessons, lesson, ready = self.chapter.lessons, self.lesson, self.ready
        last = lesson is lessons[-1]
        # The next lesson would give away what is still being played out.
        said = lesson if ready else lessons[max(0, self._learnt - 1)]
        self.coach.say(tr(said.text), self._learnt / (len(lessons) - 1))
        self.coach.add_note(self._objection or self.game_view.prompt.text, bool(self._objection))
        self._help.setVisible(ready and bool(lesson.right) and not (lesson.guided or self._helped))
        self._next.setVisible(ready and not lesson.right and not last)
        self._finish.setVisible(ready and last)
        self.arrow.point_at(self._target() if ready else None)
        if ready and not lesson.right:
            (self._finish if last else self._next).setFocus()
        if ready and last:
            self.settings.finish_chapter(self.chapter.key)

    def _target(self) -> Key | None:
        lesson, now = self.lesson, self.prompter.situation
        if now and lesson.right and (lesson.guided or self._helped):
            return next(iter(clicks_for(now, lesson.right[0])), None)
        return lesson.shows

    def complain(self, text: str) -> bool:
        self._objection = text
        self._show_prompt()
        return True

    # The pupil

    def _show_the_way(self) -> None:
        self._helped = True
        self._show_prompt()

    def _end_lesson(self) -> None:
        self._learnt += 1
        self._helped, self._objection = False, ""

    def _read_on(self) -> None:
        self._end_lesson()
        self._advance()

    def pick(self, key: Key) -> None:
        choice = self.game_view.prompt.choices.get(key)
        if choice is None or not self.ready:
            return
        # A wrong move is answered before the game asks whether it is really meant.
        question = choice.draft.question if choice.draft else None
        actions = question.actions if question else choice.actions
        if actions and (objection := self.lesson.objection(actions)):
            self.complain(tr(objection))
            return
        self._objection = ""
        if choice.actions:
            self._end_lesson()
        super().pick(key)
        self._show_prompt()
