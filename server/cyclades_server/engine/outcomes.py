"""Every way that chance can answer an action, found by playing the rules with each draw forced."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import cast

import msgspec

from cyclades_server.engine.actions import Action
from cyclades_server.engine.chance import Chance, Draw, ForcedChance
from cyclades_server.engine.rules import battles, dispatch
from cyclades_server.engine.state import State

Branch = tuple[Fraction, tuple[Draw, ...], State]
"""Its chance, one run of draws that leads there, and the state."""


class _DrawNeeded(Exception):
    def __init__(self, items: Sequence[object]) -> None:
        self.counts = Counter(cast(Sequence[Draw], items))


class _StoppingChance(ForcedChance):
    def unforced(self, items: Sequence[object]) -> int:
        raise _DrawNeeded(items)


def branches(state: State, action: Action) -> list[Branch]:
    """The different states at the next decision. The action must be legal."""
    ended: dict[bytes, Branch] = {}
    fighting: dict[bytes, Branch] = {}
    root = Fraction(1), (), state
    found = _explore(root, lambda it: dispatch.play(it, action))
    while True:
        for branch, at_decision in found:
            _merge(ended if at_decision else fighting, branch)
        if not fighting:
            return list(ended.values())
        # Round by round, since the ways through a long battle are many and its states are few.
        rounds, fighting = list(fighting.values()), {}
        found = (it for branch in rounds for it in _explore(branch, _fight_on, rolling=True))


def _fight_on(state: State) -> None:
    battles.fight(state)
    dispatch.run_to_decision(state)


def _explore(
    start: Branch, play: Callable[[State], None], rolling: bool = False
) -> Iterator[tuple[Branch, bool]]:
    """Each branch up to a decision, or else up to the next round of a battle; and which it is.

    With `rolling`, a round is due at the start, and its two dice are rolled.
    """
    odds, before, origin = start
    waiting: list[tuple[Fraction, tuple[Draw, ...]]] = [(odds, ())]
    while waiting:
        odds, draws = waiting.pop()
        chance = _StoppingChance(origin.chance.seed, origin.chance.draws, draws)
        state = State(origin.position.copy(), origin.gold.copy(), chance)
        try:
            play(state)
        except _DrawNeeded as needed:
            if state.position.battle and len(draws) == 2 * rolling:
                yield (odds, before + draws, state), False
            else:
                total = needed.counts.total()
                waiting += [(odds * n / total, (*draws, it)) for it, n in needed.counts.items()]
        else:
            state.chance = Chance(chance.seed, chance.draws)
            yield (odds, before + draws, state), True


def _merge(known: dict[bytes, Branch], branch: Branch) -> None:
    odds, _, state = branch
    key = msgspec.json.encode((state.position, [*state.gold.values()]), order="deterministic")
    known[key] = (known[key][0] + odds, *known[key][1:]) if key in known else branch
