"""Turns picks into actions, one decision after another, without losing a quick player's clicks."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cyclades_server.engine import Action, View, legal_actions
from cyclades_server.engine.decisions import Turn
from cyclades_server.presenter.prompts.build import deciding
from cyclades_server.presenter.prompts.careful import second_look
from cyclades_server.presenter.prompts.model import (
    Choice,
    Draft,
    Key,
    Prompt,
    Situation,
)
from cyclades_server.presenter.text.players import Players

PRETENDED_GOLD = 999


class Prompter:
    """The decision that somebody here must make, and their draft. Without one, `prompt` is None."""

    def __init__(
        self,
        changed: Callable[[], None],
        chosen: Callable[[Action], None],
        refused: Callable[[str], object],
    ) -> None:
        self._changed, self._chosen, self._refused = changed, chosen, refused
        self.prompt: Prompt | None = None
        self._true: Situation | None = None
        """With the player's true gold, which `situation` may hide."""
        self.situation: Situation | None = None
        self.busy = False
        """Whether an action has been sent and not yet answered."""
        self.careful = False
        """Whether a pick that a slip would make costly asks first, as it must on a phone."""
        self._planned: list[Action] = []
        self._ahead: list[tuple[Key, str]] = []

    def clear(self) -> None:
        """Nobody here decides now, or what was sent came to nothing."""
        self._true = self.situation = self.prompt = None
        self.busy = False
        self._planned.clear()
        self._ahead.clear()
        self._changed()

    def ask(self, view: View, actions: Sequence[Action], players: Players, covered: bool) -> None:
        """Put a new decision to the player. With `covered`, nothing shown depends on their gold."""
        before = self.situation
        same_turn = before is not None and _turn_of(before.view) == _turn_of(view) is not None
        # Recruiting goes on until another action is chosen; other choices are made afresh.
        keep = before is not None and same_turn and before.draft.mode == "recruit"
        draft = Draft("recruit") if keep else Draft()
        self._true, self.busy = Situation(view, tuple(actions), players), False
        self.situation = _as_shown(replace(self._true, draft=draft), covered)
        if self._planned and self._planned[0] in actions:
            self._send(self._planned)
            return
        ahead, self._ahead, self._planned = self._ahead, [], []
        self._show()
        if same_turn:
            # A click made before the answer came counts if it still means what it did.
            for key, meaning in ahead:
                if (choice := self._choice(key)) and choice.label == meaning:
                    self.pick(key)

    def _choice(self, key: Key) -> Choice | None:
        return self.prompt.choices.get(key) if self.prompt else None

    def restate(self, players: Players, covered: bool) -> None:
        """The same decision, after a change to who sits where."""
        if self._true and self.situation:
            restated = replace(self._true, players=players, draft=self.situation.draft)
            self.situation = _as_shown(restated, covered)
            self._show()

    def pick(self, key: Key) -> None:
        choice = self._choice(key)
        if choice is None:
            return
        if self.busy:
            self._ahead.append((key, choice.label))
        elif (
            self.careful and self.situation and (asked := second_look(self.situation, key, choice))
        ):
            self._redraft(replace(self.situation.draft, question=asked))
        elif choice.actions:
            self._send(choice.actions)
        elif choice.draft is not None:
            self._redraft(choice.draft)
        elif choice.why_not:
            self._refused(choice.why_not)

    def take_up(self, draft: Draft) -> None:
        """Go on from clicks made on an earlier screen. A question is put again, in new words."""
        self._redraft(replace(draft, question=None))
        if self.prompt is None or draft.question is None:
            return
        for choice in self.prompt.choices.values():
            if choice.draft and choice.meant == draft.question.actions:
                self._redraft(choice.draft)
                return

    def drag_from(self, place: str) -> None:
        if self.prompt and place in self.prompt.drags and self.prompt.selected != place:
            self._redraft(self.prompt.drags[place])

    def back(self) -> None:
        if self.prompt and self.prompt.back is not None:
            self._redraft(self.prompt.back)

    def _redraft(self, draft: Draft) -> None:
        if self.situation and not self.busy:
            self.situation = replace(self.situation, draft=draft)
            self._show()

    def _show(self) -> None:
        self.prompt = deciding(self.situation) if self.situation else None
        self._changed()

    def _send(self, actions: Sequence[Action]) -> None:
        if self._true and (why_not := self._true.why_not(actions[0])):
            self._refused(why_not)
            return
        self.busy, self._planned = True, list(actions[1:])
        self._chosen(actions[0])


def _turn_of(view: View) -> tuple[int, int, str] | None:
    turn: Turn | None = view.position.turn
    if turn is None or turn.seat != view.position.to_move:
        return None
    return view.position.cycle, turn.seat, turn.god


def _as_shown(now: Situation, covered: bool) -> Situation:
    if not covered:
        return now
    gold = PRETENDED_GOLD + sum(offer.amount for offer in now.position.offerings.values())
    view = View(now.view.seat, now.position, dict.fromkeys(now.view.gold, gold))
    return replace(now, view=view, actions=tuple(legal_actions(view)))
