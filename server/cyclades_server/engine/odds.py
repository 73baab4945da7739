"""A round of battle, and the exact chances of a battle that is fought to the end."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from cyclades_server.engine.terms import DIE, MINOTAUR_STRENGTH

Forces = tuple[int, int, bool]
"""The attackers, the defenders, and whether the Minotaur stands with the defenders."""


def after_round(forces: Forces, bonus: int, attack_die: int, defence_die: int) -> Forces:
    """The lower total takes a loss, and on a tie both do. The Minotaur falls last."""
    attackers, defenders, minotaur = forces
    margin = attack_die + attackers - defence_die - defenders - bonus - MINOTAUR_STRENGTH * minotaur
    if margin >= 0:
        defenders, minotaur = (defenders - 1, minotaur) if defenders else (0, False)
    return attackers - (margin <= 0), defenders, minotaur


def _is_decided(forces: Forces) -> bool:
    attackers, defenders, minotaur = forces
    return not attackers or not (defenders or minotaur)


def _rounds(forces: Forces, bonus: int) -> Iterator[tuple[Forces, Fraction]]:
    rolls = Counter(after_round(forces, bonus, first, second) for first in DIE for second in DIE)
    return ((left, Fraction(count, rolls.total())) for left, count in rolls.items())


@cache
def battle_endings(forces: Forces, bonus: int) -> tuple[tuple[Forces, Fraction], ...]:
    """All that can be left if nobody retreats, each with its chance."""
    if _is_decided(forces):
        return ((forces, Fraction(1)),)
    endings: dict[Forces, Fraction] = {}
    for left, chance in _rounds(forces, bonus):
        for ending, share in battle_endings(left, bonus):
            endings[ending] = endings.get(ending, 0) + chance * share
    return tuple(endings.items())


@cache
def battle_odds(attackers: int, defenders: int, bonus: int = 0, minotaur: bool = False) -> Fraction:
    """The attacker's chance to hold the place if nobody retreats.

    `bonus` counts the defender's fortresses or ports, metropolises included.

    >>> battle_odds(1, 1)
    Fraction(13, 36)
    >>> battle_odds(2, 1, bonus=1)
    Fraction(893, 1296)
    """
    if min(attackers, defenders, bonus) < 0:
        raise ValueError("attackers, defenders and bonus cannot be negative")
    forces = attackers, defenders, minotaur
    if _is_decided(forces):
        return Fraction(attackers > 0)
    odds = Fraction(0)
    for (attacking, defending, guarded), chance in _rounds(forces, bonus):
        odds += chance * battle_odds(attacking, defending, bonus, guarded)
    return odds
