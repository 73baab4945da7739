"""What a chapter is made of: a position, and lessons that say who does what in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from cyclades_server.engine import Action, Game
from cyclades_server.engine.actions import EndTurn, Offer
from cyclades_server.engine.terms import GodName
from cyclades_server.i18n import later
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.prompts.model import Key

PUPIL = 0

Moves = tuple[Action | type[Action], ...]
"""A class stands for every action of its kind."""

_TOO_SOON = later("Do not end your turn yet: there is still something to do.")
_NO_HELP = later("The rules allow that, but it is not the move we are looking for.")
NOT_APOLLO = later("Apollo is free, but he lets you neither recruit, build nor move.")


@dataclass(frozen=True)
class Lesson:
    """One thing that the coach says. With no `right` move, the pupil only reads it.

    right:  the moves that end the lesson. The rest of the chapter must hold after each of them.
            Each is one action, so a voyage takes a lesson for each step.
    wrong:  the coach's answers to other moves; the first that fits is given.
    guided: the arrow leads to the first right move at once, and not only when asked to.
    shows:  what the arrow points at in a lesson that is only read.
    then:   the rivals' moves between this lesson and the next.
    """

    text: str
    right: tuple[Action, ...] = ()
    wrong: Mapping[str, Moves] = field(default_factory=dict)
    guided: bool = False
    shows: Key | None = None
    then: tuple[Action, ...] = ()

    def objection(self, actions: Sequence[Action]) -> str:
        """Why the actions of one click will not do, still to be translated; empty if they will."""
        if len(actions) == 1 and actions[0] in self.right:
            return ""
        for text, moves in {**self.wrong, _TOO_SOON: (EndTurn,)}.items():
            if actions[-1] in moves or type(actions[-1]) in moves:
                return text
        return _NO_HELP


@dataclass(frozen=True)
class Chapter:
    """A position and its lessons. The game's seed gives the dice that the lessons expect.

    `key` is what the settings remember. The last lesson is only read, and sums the chapter up.
    """

    key: str
    title: str
    summary: str
    picture: str
    game: Callable[[], Game]
    lessons: tuple[Lesson, ...]

    def moves_before(self, lesson: int) -> list[Action | None]:
        """Every step of the game up to that lesson, with None for each of the pupil's."""
        moves: list[Action | None] = []
        for earlier in self.lessons[:lesson]:
            moves += [None, *earlier.then] if earlier.right else earlier.then
        return moves


class Teaching(ModuleHooks):
    """The chapters that rules modules add after the base game's."""

    FOLDER, FILE = "cyclades_qt.modules", "tutorial"

    chapters: ClassVar[tuple[Chapter, ...]] = ()


def offers(god: GodName, least: int = 1, most: int = 20) -> tuple[Offer, ...]:
    return tuple(Offer(god, amount) for amount in range(least, most + 1))
