"""The guided game: the ordinary play screen with a coach, at a table that keeps no autosave.

All three seats belong to this window, and the script plays two of them. At the end the game is
handed over to an ordinary table, with easy bots in those seats.
"""

from dataclasses import replace
from functools import partial
from typing import Self

from msgspec.structs import replace as changed
from PySide6.QtCore import QTimer

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.i18n import tr
from cyclades_qt.prompts.model import Choice, Key, Prompt
from cyclades_qt.screens.play import CANCEL, PlayScreen
from cyclades_qt.settings import Settings
from cyclades_qt.text.players import PlayerInfo, Players
from cyclades_qt.tutorial.coach import Coach
from cyclades_qt.tutorial.lessons import LESSONS, NEXT, OPTIONS, SEED, Lesson, rival_action
from cyclades_qt.widgets.basics import Button
from cyclades_server import net
from cyclades_server.engine import View
from cyclades_server.protocol.requests import CreateTable, SeatPlan
from cyclades_server.storage import SavedSeat

PUPIL = 0


def open_session(player: str) -> tuple[ClientSession, CreateTable]:
    session = ClientSession("offline", partial(net.offline_link, data_dir=None, name=player))
    table = CreateTable("", [SeatPlan("mine")] * 3, OPTIONS, start_when_full=True, seed=SEED)
    return session, table


class TutorialScreen(PlayScreen):
    is_a_game = False

    def __init__(self, session: ClientSession, settings: Settings, look_up: LookUp) -> None:
        super().__init__(session, settings, look_up)
        self._learnt = 0
        self._answered: int | None = None
        self._next = Button(tr("Next"), lambda: self.pick(NEXT), "next", primary=True)
        self.coach = Coach(self._next, Button(tr("Leave"), self.back_wanted.emit, "leave"))
        self.game_view.banner.hide()
        self.game_view.strips.addWidget(self.coach)
        self._rival = QTimer(self, singleShot=True)
        self._rival.timeout.connect(self._move_rival)

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self._learnt, self._answered = old._learnt, old._answered

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self._learnt]

    def players(self) -> Players:
        pupil, *rivals = self.session.players
        return [pupil, *(PlayerInfo(rival.city) for rival in rivals)]

    def visible(self, view: View) -> View:
        return view.seen_by(PUPIL)

    def my_move(self) -> bool:
        view = self.session.picture.view
        return view is not None and view.position.to_move == PUPIL

    def tools(self) -> dict[Key, Choice]:
        return {}

    def _advance(self) -> None:
        super()._advance()
        if not self.my_move() and not self.animator.busy:
            self._rival.start(round(500 * self.settings.bot_pause))

    def _move_rival(self) -> None:
        picture = self.session.picture
        if picture.view and picture.legal and not self.my_move() and self._answered != picture.seq:
            self._answered = picture.seq
            self.session.send(picture.act(rival_action(picture.view.position, picture.legal)))

    def _current_prompt(self) -> tuple[Prompt, bool]:
        """Only the lesson's own click is lit."""
        prompt, mine = super()._current_prompt()
        elsewhere = tr("Follow the arrow for now. You will soon play freely.")
        choices = {
            key: choice
            if self._is_the_lessons(key)
            else replace(choice, actions=(), draft=None, why_not=elsewhere, attack=None)
            for key, choice in prompt.choices.items()
        }
        choices.pop(CANCEL, None)
        return replace(prompt, choices=choices, drags={}), mine

    def _show_prompt(self) -> None:
        super()._show_prompt()
        ready, lesson = self._ready(), self.lesson
        text = tr(lesson.text) if ready else self.game_view.banner.text
        self.coach.say(text, self._learnt / (len(LESSONS) - 1))
        self._next.setVisible(ready and lesson.key == NEXT)
        self._next.setText(tr("Play on") if lesson is LESSONS[-1] else tr("Next"))
        self.arrow.point_at((lesson.shows if lesson.key == NEXT else lesson.key) if ready else None)
        if ready and lesson.key == NEXT:
            self._next.setFocus()

    def _is_the_lessons(self, key: Key) -> bool:
        """The battle panel repeats the bar's buttons."""
        return self.lesson.key == (("button", key[1]) if key[0] == "battle" else key)

    def _ready(self) -> bool:
        return self._current_prompt()[1] and not self.prompter.busy

    def back_out(self) -> None:
        """The script has no way back."""

    def pick(self, key: Key) -> None:
        choice = self.game_view.prompt.choices.get(key)
        if not self._ready():
            return
        if not self._is_the_lessons(key):
            if choice:
                self.complain(choice.why_not)
        elif self.lesson is LESSONS[-1]:
            save = self.session.picture.save()
            rivals = [SavedSeat(seat.city, bot="easy") for seat in save.seats[1:]]
            self.handed_over.emit(changed(save, seats=[save.seats[PUPIL], *rivals]))
        else:
            self._learnt += 1
            super().pick(key)
            self._show_prompt()
