"""Which pieces of the selected stack move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from cyclades_server.engine.actions import March, Sail
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Draft, Prompt, Situation

M = TypeVar("M", Sail, March)


def number(value: int, chosen: int, draft: Draft, shortcut: str) -> Choice:
    return Choice(
        draft=draft,
        label=str(value),
        tone="chosen" if value == chosen else "plain",
        shortcut=shortcut,
    )


class Party:
    """The pieces that move: all, until the player picks fewer. `moves` are the stack's."""

    def __init__(self, now: Situation, moves: Sequence[Sail | March]) -> None:
        self.now = now
        self._most = max(move.count for move in moves)
        self._count = min(now.draft.count or self._most, self._most)

    def move(self, kind: type[M], origin: str, target: str) -> M:
        """On a voyage, `origin` may be a space that the party has yet to reach."""
        return kind(origin, target, self._count)

    def offer_numbers(self, result: Prompt) -> None:
        if self._most > 1:
            result.captions["count"] = tr("How many:")
            for count in range(1, self._most + 1):
                draft = replace(self.now.draft, count=count)
                result.choices["count", count] = number(count, self._count, draft, str(count))
