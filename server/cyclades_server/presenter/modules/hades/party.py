"""Choosing how many of the living and of the undead move."""

from collections.abc import Sequence
from dataclasses import replace

from cyclades_server.engine.actions import March, Sail
from cyclades_server.engine.modules.hades import undead_at, undead_in
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Prompt, Situation
from cyclades_server.presenter.prompts.party import M, Party, number


class MixedParty(Party):
    """The draft's `count` is of the living, and its `special` of the undead."""

    def __init__(self, now: Situation, moves: Sequence[Sail | March]) -> None:
        super().__init__(now, moves)
        self._home = moves[0].origin
        self._mixes = {
            (move.count - (undead := undead_in(now.position, move)), undead) for move in moves
        }
        living, undead = max(self._mixes)
        self._living = living if now.draft.count is None else now.draft.count
        self._undead = undead if now.draft.special is None else now.draft.special

    def move(self, kind: type[M], origin: str, target: str) -> M:
        count = self._living + self._undead
        # Passing other undead, the party must not trade its living for them.
        there = undead_at(self.now.position, origin) + self._undead * (origin != self._home)
        return kind(origin, target, count, spared=min(count, there) - self._undead)

    def offer_numbers(self, result: Prompt) -> None:
        draft = self.now.draft
        living = sorted(it for it, undead in self._mixes if undead == self._undead)
        undead = sorted(it for count, it in self._mixes if count == self._living)
        most_living, most_undead = max(self._mixes)
        if most_living:
            result.captions["count"] = tr("Living:") if most_undead else tr("How many:")
            for count in living:
                chosen = replace(draft, count=count)
                result.choices["count", count] = number(count, self._living, chosen, str(count))
        if most_undead:
            result.captions["special"] = tr("Undead:")
            following = undead[undead.index(self._undead) - 1]
            for count in undead:
                key = "U" * (count == following) if most_living else str(count)
                chosen = replace(draft, special=count)
                result.choices["special", count] = number(count, self._undead, chosen, key)
