"""Battles as a bot simulates them: fought to the end, with one typical win and one typical loss."""

from functools import cache

from msgspec import Struct

from cyclades_server.engine import battle_odds
from cyclades_server.engine.odds import battle_endings


class TypicalBattle(Struct, frozen=True):
    """The attacker's chance, its units left after a win, and the defender's after a loss."""

    odds: float
    attackers: int
    defenders: int


@cache
def odds(attackers: int, defenders: int, bonus: int, minotaur: bool) -> float:
    return float(battle_odds(attackers, defenders, bonus, minotaur))


@cache
def typical_battle(attackers: int, defenders: int, bonus: int, minotaur: bool) -> TypicalBattle:
    chance = battle_odds(attackers, defenders, bonus, minotaur)
    endings = battle_endings((attackers, defenders, minotaur), bonus)
    attacking = sum(share * left for (left, _, _), share in endings)
    defending = sum(share * left for (_, left, _), share in endings)
    return TypicalBattle(
        float(chance),
        round(attacking / chance) if chance > 0 else 1,
        round(defending / (1 - chance)) if chance < 1 else 0,
    )
