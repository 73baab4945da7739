"""The two decisions that are weighed without playing on: retreating, and Apollo's prosperity."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cyclades_server.bots.combat import forecast
from cyclades_server.bots.lines import Imagination, set_units, slay_minotaur
from cyclades_server.engine import Action, Position, defence
from cyclades_server.engine.actions import Retreat
from cyclades_server.engine.decisions import Battle


def battle_chance(position: Position, battle: Battle) -> float:
    """The chance that the seat to move wins, if nobody retreats."""
    odds = float(defence(position, battle.place).odds(battle.attackers))
    return odds if battle.seat == battle.attacker else 1 - odds


def stay_or_retreat(
    mind: Imagination,
    position: Position,
    gold: Mapping[int, int],
    battle: Battle,
    actions: Sequence[Action],
) -> Action:
    held = defence(position, battle.place)
    attacking = battle.seat == battle.attacker
    fought = forecast(battle.attackers, held.units, held.bonus, held.minotaur)

    def after(taken: bool, left: int, refuge: str | None = None) -> float:
        ended = position.copy()
        ended.stack.pop()
        set_units(ended, battle.place, battle.attacker if taken else held.seat, left)
        if taken:
            slay_minotaur(ended, battle.place)
        if refuge:
            fleeing = battle.attackers if attacking else held.units
            set_units(ended, refuge, battle.seat, defence(ended, refuge).units + fleeing)
        return mind.outcome(ended, gold)[1]

    def value(action: Action) -> float:
        if not isinstance(action, Retreat):
            won, lost = after(True, fought.attackers), after(False, fought.defenders)
            return fought.odds * won + (1 - fought.odds) * lost
        if attacking:
            return after(False, held.units, action.target)
        return after(True, battle.attackers, action.target)

    return max(actions, key=value)


def enriched(position: Position, island: str) -> Position:
    after = position.copy()
    land = after.islands[island]
    after.islands[island] = replace(land, prosperity=land.prosperity + 1)
    return after


def island_to_enrich(mind: Imagination, position: Position, gold: Mapping[int, int]) -> str:
    return max(
        position.islands_of(mind.seat), key=lambda it: mind.outcome(enriched(position, it), gold)[1]
    )
