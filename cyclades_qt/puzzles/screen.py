"""One puzzle: the ordinary play screen, with a coach who says whether the win is still sure."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import QTimer, Signal

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.game_view.planned_turn import show_plan
from cyclades_qt.profile.puzzle_progress import Grade, Graded, note_progress
from cyclades_qt.profile.settings import Settings
from cyclades_qt.puzzles import words
from cyclades_qt.puzzles.library import THINKER, Attempt
from cyclades_qt.screens.play import HINT, UNDO
from cyclades_qt.style import theme
from cyclades_qt.tutorial.coach import Coach
from cyclades_qt.tutorial.staged import StagedScreen
from cyclades_qt.widgets.basics import Button
from cyclades_qt.widgets.waiting import when_done
from cyclades_server.analysis.puzzles import ideas, proof
from cyclades_server.analysis.puzzles.puzzle import Puzzle
from cyclades_server.engine import Action, Chance, Game
from cyclades_server.engine.actions import EndTurn
from cyclades_server.engine.history import Step
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Draft, Key, Prompt
from cyclades_server.presenter.prompts.search import clicks_for
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.storage import SaveError

_PRAISE = "#1c6b3c"
"""Dark enough for the coach's ivory card."""


class _Verdict(NamedTuple):
    """`due` is an action that the screen takes by itself. `action` goes on with a sure line."""

    due: Action | None = None
    outlook: proof.Outlook | None = None
    action: Action | None = None
    idea: ideas.Idea | None = None
    lucky: bool = False


def _judge(puzzle: Puzzle, game: Game, steps: list[Step]) -> _Verdict:
    seat = puzzle.seat
    if game.to_move is None:
        return _Verdict(lucky=proof.was_lucky(puzzle.game(), seat, steps))
    if game.to_move != seat:
        return _Verdict(proof.best_defence(game, seat))
    if proof.is_won(game, seat):
        return _Verdict(EndTurn())
    played = tuple(it.action for it in steps if it.action)
    outlook = proof.outlook(game, seat, puzzle.solution, played)
    if outlook.kind != "sure":
        return _Verdict(None, outlook)
    action = proof.next_action(game, outlook.line)[0]
    return _Verdict(None, outlook, action, ideas.idea_of_line(game, seat, outlook.line))


class PuzzleScreen(StagedScreen):
    attempt_wanted = Signal(object)
    list_wanted = Signal()

    def __init__(
        self, session: ClientSession, settings: Settings, look_up: LookUp, attempt: Attempt
    ) -> None:
        puzzle = attempt.puzzle
        super().__init__(session, settings, look_up, puzzle.seat)
        self.attempt = attempt
        self.verdict: _Verdict | None = None
        """None until the game as it stands has been judged."""
        self.grade: Grade | None = None
        assert puzzle.position.turn is not None
        self._god = puzzle.position.turn.god
        self._judged: int | None = None
        self._judging: Future[_Verdict] = Future()
        self._hints = 0
        self._pointing = False
        self._objection = ""
        self._said = words.task(puzzle), theme.INK
        later = attempt.series[attempt.series.index(puzzle) + 1 :]
        go_on = (
            partial(self.attempt_wanted.emit, Attempt(later[0], attempt.series)) if later else None
        )
        self._next = Button(
            tr("Next puzzle") if later else tr("Done"),
            go_on or self.list_wanted.emit,
            "next",
            True,
        )
        self._solution = Button(tr("Show the solution"), partial(self._again, True), "solution")
        self.coach = Coach(
            dotted(words.title(puzzle), self.players()[self.pupil].city_name),
            [self._said[0], *map(tr, words.ENDINGS.values())],
            (
                Button(tr("All puzzles"), self.list_wanted.emit, "leave"),
                Button(tr("Again"), partial(self._again, False), "again"),
            ),
            (self._solution, self._next),
            self._tools,
        )
        self.seat_coach(self.coach)
        self._mover = QTimer(self, singleShot=True)
        self._mover.timeout.connect(self._take_due_action)

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self._hints = old._hints

    def retire(self) -> None:
        self._mover.stop()
        self._judged = None
        super().retire()

    @property
    def _helped(self) -> bool:
        return self.attempt.helped or self.attempt.shows_solution or self._hints > 0

    def _again(self, shows_solution: bool) -> None:
        self.attempt_wanted.emit(
            replace(self.attempt, helped=self._helped, shows_solution=shows_solution)
        )

    # Judging

    def _advance(self) -> None:
        picture = self.session.picture
        if picture.view and self._judged != picture.seq:
            self._judged, self.verdict, self._pointing = picture.seq, None, False
            self._mover.stop()
            view = picture.view.copy()
            game = Game(view.position, view.gold, Chance.seeded())
            self._judging.cancel()
            self._judging = THINKER.submit(_judge, self.attempt.puzzle, game, list(picture.history))
            when_done(self, self._judging, partial(self._hear, picture.seq))
        super()._advance()
        self._go_on()

    def _hear(self, seq: int, verdict: _Verdict) -> None:
        if seq == self._judged:
            self.verdict = verdict
            self._note_grade(verdict)
            self._go_on()

    def _note_grade(self, verdict: _Verdict) -> None:
        view = self.session.picture.view
        if view is None or view.position.winners != (self.pupil,):
            return
        won: Grade = "lucky" if verdict.lucky else "helped" if self._helped else "solved"
        self.grade = "shown" if self.attempt.shows_solution else won
        try:
            note_progress(self.settings.folder, Graded(self.attempt.puzzle.key, self.grade))
        except SaveError as error:
            self._objection = server.save_error(error)

    def _due(self) -> Action | None:
        verdict = self.verdict or _Verdict()
        return verdict.due or (verdict.action if self.attempt.shows_solution else None)

    def _go_on(self) -> None:
        self._show_prompt()
        if self._due() and not self.animator.busy and not self._mover.isActive():
            # A solution is to be read as it is played.
            pauses = 1.5 if self.attempt.shows_solution else 0.5
            self._mover.start(round(1000 * pauses * self.settings.bot_pause))

    def _take_due_action(self) -> None:
        if (action := self._due()) and self._judged == self.session.picture.seq:
            self.verdict = None
            self._act(action)

    # The coach

    def my_move(self) -> bool:
        view = self.session.picture.view
        if self.attempt.shows_solution or view is None or not super().my_move():
            return False
        return not proof.is_won(Game(view.position, view.gold, Chance.seeded()), self.pupil)

    def _current_prompt(self) -> tuple[Prompt, bool]:
        return super()._current_prompt() if self.my_move() else (Prompt(), False)

    def tools(self) -> dict[Key, Choice]:
        if not self.my_move():
            return {}
        step = min(self._hints + 1, words.HINT_STEPS)
        text = tr("Hint {n}/{all}").format(n=step, all=words.HINT_STEPS)
        return {UNDO: super().tools()[UNDO], HINT: Choice(draft=Draft(), label=text, shortcut="H")}

    def _show_prompt(self) -> None:
        super()._show_prompt()
        verdict = self.verdict
        over = self.session.picture.finished and verdict is not None
        if verdict and not self.animator.busy:
            self._said = self._speech(verdict) or self._said
        self.coach.say(self._said[0], float(self.grade is not None), self._said[1])
        self.coach.add_note(self._objection or self.game_view.prompt.text, bool(self._objection))
        self._solution.setVisible(not (over and self.grade) and not self.attempt.shows_solution)
        if over and self.grade and not self._next.isVisible():
            self._next.show()
            self._next.setFocus()
        self._point(verdict or _Verdict())

    def _speech(self, verdict: _Verdict) -> tuple[str, str] | None:
        picture, outlook, warning = self.session.picture, verdict.outlook, theme.GODS["ares"]
        if picture.finished:
            good = self.grade in ("solved", "helped")
            colour = _PRAISE if good else theme.INK if self.grade else warning
            return tr(words.ENDINGS[self.grade]), colour
        if self.attempt.shows_solution:
            return words.plan(self.attempt.puzzle.solution, self._god), theme.INK
        if outlook is None:
            return None
        if verdict.idea is None:
            return words.lost_way(outlook, picture.can_undo), warning
        if self._hints:
            return words.hint(self._hints, verdict.idea, outlook.line, self._god), theme.INK
        return words.task(self.attempt.puzzle), theme.INK

    def _point(self, verdict: _Verdict) -> None:
        """At the plan and, after the last hint, at each click of its next action."""
        shown = self._pointing or self.attempt.shows_solution
        line = verdict.outlook.line if shown and verdict.outlook else ()
        show_plan(self.game_view.board.board, line, self._god)
        now = self.prompter.situation
        clicks = (
            clicks_for(now, verdict.action) if self._pointing and now and verdict.action else ()
        )
        self.arrow.point_at(next(iter(clicks), None))

    def complain(self, text: str) -> bool:
        self._objection = text
        self._show_prompt()
        return True

    # The player

    def pick(self, key: Key) -> None:
        self._objection = ""
        if key == HINT:
            self._give_hint()
        elif self._gives_up(key):
            self.complain(tr("Ending the turn now wins nothing."))
        else:
            super().pick(key)
        self._show_prompt()

    def _give_hint(self) -> None:
        if self.verdict and self.verdict.idea is None:
            self.complain(tr("No hint can help from here."))
        else:
            self._hints = min(self._hints + 1, words.HINT_STEPS)
            self._pointing = self._hints == words.HINT_STEPS

    def _gives_up(self, key: Key) -> bool:
        """It is answered before the game asks whether it is really meant."""
        choice, position = self.game_view.prompt.choices.get(key), self.game_view.view.position
        if choice is None or position.metropolises(self.pupil) >= position.goal:
            return False
        question = choice.draft.question if choice.draft else None
        return EndTurn() in (question.actions if question else choice.actions)
