"""A prompt: what to ask, and what each thing that can be clicked would do."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from cyclades_server.engine import Action, Defence, Position, View, price, why_not
from cyclades_server.engine.refusals import explain
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, rulings
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.players import Players

A = TypeVar("A", bound=Action)

Key = tuple[Any, ...]
"""Names a thing to click by its kind and its identity.

("place", name), ("plot", island, number), ("offer", god, amount or "more"), ("card", creature),
("pile", creature), ("rival", seat), ("button", name), ("count", number), ("battle", name),
and ("special", number) for how many of a module's own pieces move.
"""


@dataclass(frozen=True)
class PlannedAttack:
    """An attack that is being considered."""

    seat: int
    place: str
    attackers: Force
    defence: Defence


@dataclass(frozen=True)
class Question:
    """Something to confirm before `actions` are sent."""

    text: str
    yes: str
    actions: tuple[Action, ...]
    price: int | None = None
    attack: PlannedAttack | None = None
    route: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    """The clicks so far towards an action. Nothing of it has been sent."""

    mode: str | None = None
    origin: str | None = None
    plot: int | None = None
    count: int | None = None
    special: int | None = None
    question: Question | None = None


@dataclass(frozen=True)
class Choice:
    """What a click does: it sends actions or leads to a new draft, or else `why_not` says why.

    The second half of a double click counts only on a choice that `repeats`, since anything else
    may be an answer to a question that the player has not seen.
    """

    actions: tuple[Action, ...] = ()
    draft: Draft | None = None
    why_not: str = ""
    label: str = ""
    price: int | None = None
    icon: str = ""
    tone: Literal["plain", "primary", "chosen", "attack"] = "plain"
    shortcut: str = ""
    route: tuple[str, ...] = ()
    attack: PlannedAttack | None = None
    repeats: bool = False
    worth: tuple[tuple[str, str], ...] = ()
    """Pictures, each with its figure, that are shown on a place before it is chosen."""
    touches: tuple[str, ...] = ()
    """Other places that light up while it is pointed at."""

    @property
    def enabled(self) -> bool:
        return bool(self.actions) or self.draft is not None

    @property
    def meant(self) -> tuple[Action, ...]:
        """What it sends, at once or after its question."""
        return self.draft.question.actions if self.draft and self.draft.question else self.actions


def describe(choice: Choice | None) -> str:
    """A choice with its price, or why it cannot be made."""
    if choice is None:
        return ""
    if not choice.enabled:
        return choice.why_not
    if not choice.price:
        return choice.label
    return tr("{action}: you pay {price} gold").format(action=choice.label, price=choice.price)


@dataclass
class Prompt:
    """A question and its choices. Esc returns to the draft `back`, and a drag begins `drags`."""

    text: str = ""
    seat: int | None = None
    choices: dict[Key, Choice] = field(default_factory=dict)
    back: Draft | None = None
    selected: str | tuple[str, int] | None = None
    drags: dict[str, Draft] = field(default_factory=dict)
    attack: PlannedAttack | None = None
    route: tuple[str, ...] = ()
    subject: tuple[str, ...] = ("battle", "pile", "place", "plot", "button", "offer")
    """The kinds of key that the text asks about, the likeliest first."""
    captions: dict[str, str] = field(default_factory=dict)
    """For the rows of numbers, by their kind of key."""
    legend: tuple[tuple[str, str], ...] = ()
    """What the pictures in the choices' `worth` mean."""

    def first_choices(self) -> list[Key]:
        """What Enter may choose before the player has moved the focus, the likeliest first."""
        keys = [key for key, it in self.of_kind(*self.subject).items() if it.enabled]
        return sorted(
            keys, key=lambda it: (self.subject.index(it[0]), it[1] not in ("yes", "stay"))
        )

    def of_kind(self, *kinds: str) -> dict[Key, Choice]:
        return {key: choice for key, choice in self.choices.items() if key[0] in kinds}


@dataclass(frozen=True)
class Situation:
    """What a prompt is built from. While gold is covered, both view and actions pretend wealth."""

    view: View
    actions: tuple[Action, ...]
    players: Players
    draft: Draft = Draft()

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def seat(self) -> int:
        return self.position.stack[-1].seat

    @cached_property
    def _legal(self) -> frozenset[Action]:
        return frozenset(self.actions)

    def allows(self, action: Action) -> bool:
        return action in self._legal

    def legal(self, kind: type[A]) -> list[A]:
        return [action for action in self.actions if isinstance(action, kind)]

    def why_not(self, action: Action) -> str:
        refusal = why_not(self.view, action)
        return rulings.refusal(refusal) if refusal else ""

    def objection(self, tries: Iterable[Action], *vague: str) -> str:
        """Why the first of these illegal actions is refused that has more than a vague reason."""
        refusals = (explain(self.position, self.view.gold[self.seat], it) for it in tries)
        telling = (it for it in refusals if it.code not in ("not_now", *vague))
        return next(map(rulings.refusal, telling), "")

    def choice(self, action: Action, label: str = "", **looks: Any) -> Choice:
        """A click that sends this action, or says why it cannot."""
        looks.setdefault("price", price(self.position, action) or None)
        if self.allows(action):
            return Choice((action,), label=label, **looks)
        return Choice(why_not=self.why_not(action), label=label, **looks)

    def asking(self, choice: Choice, text: str, yes: str, **gaps: object) -> Choice:
        """The same choice, but it asks first. The gaps are given as to `names.filled`."""
        if not choice.actions:
            return choice
        text = names.filled(text, **gaps)
        question = Question(text, yes, choice.actions, choice.price, choice.attack, choice.route)
        return replace(choice, actions=(), draft=replace(self.draft, question=question))
