"""Exact chances of a battle fought to the end."""

from fractions import Fraction
from functools import cache

from cyclades_server.engine.terms import DIE, MINOTAUR_STRENGTH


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
    if not attackers:
        return Fraction(0)
    if not defenders and not minotaur:
        return Fraction(1)
    lead = attackers - defenders - bonus - MINOTAUR_STRENGTH * minotaur
    margins = [lead + attack - defence for attack in DIE for defence in DIE]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    # The Minotaur falls last.
    weakened = (defenders - 1, bonus, minotaur) if defenders else (0, bonus, False)
    return (
        wins * battle_odds(attackers, *weakened)
        + ties * battle_odds(attackers - 1, *weakened)
        + (len(margins) - wins - ties) * battle_odds(attackers - 1, defenders, bonus, minotaur)
    ) / len(margins)
