"""The course of one puzzle: whether the win is still sure, its hints, and what may be picked."""

from typing import NamedTuple, Self

from cyclades_qt.puzzles import words
from cyclades_qt.puzzles.library import Attempt
from cyclades_qt.tutorial.staged import StagedFlow
from cyclades_server.analysis.puzzles import ideas, proof
from cyclades_server.analysis.puzzles.puzzle import Puzzle
from cyclades_server.engine import Action, Chance, Game
from cyclades_server.engine.actions import EndTurn
from cyclades_server.engine.history import Step
from cyclades_server.i18n import tr
from cyclades_server.presenter.display import Display
from cyclades_server.presenter.flow import HINT, UNDO, tool
from cyclades_server.presenter.prompts.model import Choice, Key, Prompt
from cyclades_server.presenter.visit import Visit


class Judgement(NamedTuple):
    """How a puzzle stands. `due` is played unasked, and `action` goes on with a sure line."""

    due: Action | None = None
    outlook: proof.Outlook | None = None
    action: Action | None = None
    idea: ideas.Idea | None = None
    lucky: bool = False


def judge(puzzle: Puzzle, game: Game, steps: list[Step]) -> Judgement:
    seat = puzzle.seat
    if game.to_move is None:
        return Judgement(lucky=proof.was_lucky(puzzle.game(), seat, steps))
    if game.to_move != seat:
        return Judgement(proof.best_defence(game, seat))
    if proof.is_won(game, seat):
        return Judgement(EndTurn())
    played = tuple(step.action for step in steps if step.action)
    outlook = proof.outlook(game, seat, puzzle.solution, played)
    if outlook.kind != "sure":
        return Judgement(None, outlook)
    action = proof.next_action(game, outlook.line)[0]
    return Judgement(None, outlook, action, ideas.idea_of_line(game, seat, outlook.line))


class PuzzleFlow(StagedFlow):
    def __init__(self, visit: Visit, display: Display, attempt: Attempt) -> None:
        super().__init__(visit, display, attempt.puzzle.seat)
        self.attempt, self.hints = attempt, 0
        self.verdict: Judgement | None = None
        """None until the game as it stands has been judged."""
        self.pointing = False
        """Whether the last hint has been given in this position."""

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self.hints = old.hints

    @property
    def helped(self) -> bool:
        return self.attempt.helped or self.attempt.shows_solution or self.hints > 0

    def game(self) -> Game:
        assert self.picture.view is not None
        view = self.picture.view.copy()
        return Game(view.position, view.gold, Chance.seeded())

    def due(self) -> Action | None:
        verdict = self.verdict or Judgement()
        return verdict.due or (verdict.action if self.attempt.shows_solution else None)

    def take_due_action(self) -> None:
        if action := self.due():
            self.verdict = None
            self.act(action)

    def my_move(self) -> bool:
        asked = super().my_move() and not self.attempt.shows_solution
        return asked and not proof.is_won(self.game(), self.pupil)

    def prompt(self) -> tuple[Prompt, bool]:
        return super().prompt() if self.my_move() else (Prompt(), False)

    def tools(self) -> dict[Key, Choice]:
        if not self.my_move():
            return {}
        step = min(self.hints + 1, words.HINT_STEPS)
        text = tr("Hint {n}/{all}").format(n=step, all=words.HINT_STEPS)
        return {UNDO: super().tools()[UNDO], HINT: tool(text, shortcut="H")}

    def pick(self, key: Key) -> None:
        self.objection = ""
        if key == HINT and self.verdict and self.verdict.idea is None:
            self.objection = tr("No hint can help from here.")
        elif key == HINT:
            self.hints = min(self.hints + 1, words.HINT_STEPS)
            self.pointing = self.hints == words.HINT_STEPS
        elif self._gives_up(key):
            self.objection = tr("Ending the turn now wins nothing.")
        else:
            super().pick(key)
        self.display.show_prompt()

    def _gives_up(self, key: Key) -> bool:
        """It is answered before the game asks whether it is really meant."""
        choice, position = self.prompt()[0].choices.get(key), self.display.on_show()
        short = position.metropolises(self.pupil) < position.goal
        return short and choice is not None and EndTurn() in choice.meant
