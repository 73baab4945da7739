"""Battles as a bot imagines them: fought to the end, with one typical win and one typical loss."""

from functools import cache

from msgspec import Struct

from cyclades_server.engine import battle_odds
from cyclades_server.engine.terms import DIE, MINOTAUR_STRENGTH


class Forecast(Struct, frozen=True):
    """The attacker's chance, its units left after a win, and the defender's after a loss."""

    odds: float
    attackers: int
    defenders: int


@cache
def odds(attackers: int, defenders: int, bonus: int, minotaur: bool) -> float:
    return float(battle_odds(attackers, defenders, bonus, minotaur))


@cache
def forecast(attackers: int, defenders: int, bonus: int, minotaur: bool) -> Forecast:
    chance = odds(attackers, defenders, bonus, minotaur)
    attacking, defending = _mean_survivors(attackers, defenders, bonus, minotaur)
    return Forecast(
        chance,
        round(attacking / chance) if chance > 0 else 1,
        round(defending / (1 - chance)) if chance < 1 else 0,
    )


@cache
def _mean_survivors(
    attackers: int, defenders: int, bonus: int, minotaur: bool
) -> tuple[float, float]:
    if not attackers or not (defenders or minotaur):
        return attackers, defenders
    lead = attackers - defenders - bonus - MINOTAUR_STRENGTH * minotaur
    weakened = (defenders - 1, bonus, minotaur) if defenders else (0, bonus, False)
    rounds = [
        _mean_survivors(
            attackers - (margin <= 0), *(weakened if margin >= 0 else (defenders, bonus, minotaur))
        )
        for margin in [lead + attack - defence for attack in DIE for defence in DIE]
    ]
    return sum(it[0] for it in rounds) / len(rounds), sum(it[1] for it in rounds) / len(rounds)
