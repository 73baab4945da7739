"""The course of one chapter: which lesson stands, what the pupil may pick, how rivals move."""

from dataclasses import replace
from typing import Self

from cyclades_qt.tutorial.lessons import PUPIL, Chapter, Lesson
from cyclades_qt.tutorial.staged import StagedFlow
from cyclades_server.engine import Action
from cyclades_server.i18n import tr
from cyclades_server.presenter.display import Display
from cyclades_server.presenter.flow import CANCEL
from cyclades_server.presenter.prompts.model import Choice, Key, Prompt
from cyclades_server.presenter.visit import Visit


class ChapterFlow(StagedFlow):
    def __init__(self, visit: Visit, display: Display, chapter: Chapter) -> None:
        super().__init__(visit, display, PUPIL)
        self.chapter, self.learnt = chapter, 0
        self._helped = False
        self._answered: int | None = None

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self.learnt, self._helped, self._answered = old.learnt, old._helped, old._answered

    @property
    def lesson(self) -> Lesson:
        return self.chapter.lessons[self.learnt]

    @property
    def ready(self) -> bool:
        """Whether the table shows the position that the lesson speaks of."""
        return not (self._moves_due() or self.display.animating() or self.prompter.busy)

    @property
    def guided(self) -> bool:
        return self.lesson.guided or self._helped

    def _moves_due(self) -> list[Action | None]:
        return self.chapter.moves_before(self.learnt)[len(self.picture.history) :]

    def rivals_move(self) -> Action | None:
        """The one that is due, unless it has been sent."""
        return next(iter(self._moves_due()), None) if self._answered != self.picture.seq else None

    def move_rival(self) -> None:
        if action := self.rivals_move():
            self._answered = self.picture.seq
            self.act(action)

    def tools(self) -> dict[Key, Choice]:
        return {}

    def prompt(self) -> tuple[Prompt, bool]:
        """Nothing can be played while the coach only talks, and nothing taken back."""
        if not self.lesson.right and not self._moves_due():
            return Prompt(), False
        prompt, mine = super().prompt()
        choices = {key: choice for key, choice in prompt.choices.items() if key != CANCEL}
        return replace(prompt, choices=choices), mine

    def target(self) -> Key | None:
        """What the arrow points at."""
        lesson = self.lesson
        if self.prompter.situation and lesson.right and self.guided:
            return self.next_key(lesson.right[0])
        return lesson.shows

    def show_the_way(self) -> None:
        self._helped = True
        self.display.show_prompt()

    def read_on(self) -> None:
        self._end_lesson()
        self.advance()

    def _end_lesson(self) -> None:
        self.learnt += 1
        self._helped, self.objection = False, ""

    def pick(self, key: Key) -> None:
        choice = self.prompt()[0].choices.get(key)
        if choice is None or not self.ready:
            return
        # A wrong move is answered before the game asks whether it is really meant.
        if choice.meant and (objection := self.lesson.objection(choice.meant)):
            self.display.complain(tr(objection))
            return
        self.objection = ""
        if choice.actions:
            self._end_lesson()
        super().pick(key)
        self.display.show_prompt()
