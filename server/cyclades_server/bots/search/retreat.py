"""Whether to fight on or to retreat."""

from collections.abc import Mapping, Sequence

from cyclades_server.bots.evaluation.battles import typical_battle
from cyclades_server.bots.search.simulation import Simulator, set_units, slay_minotaur
from cyclades_server.bots.tactics import settled
from cyclades_server.engine import Action, Position, defence
from cyclades_server.engine.actions import Retreat
from cyclades_server.engine.decisions import Battle


def battle_chance(position: Position, battle: Battle) -> float:
    """The chance that the seat to move wins, if nobody retreats."""
    odds = float(defence(position, battle.place).odds(battle.attackers))
    return odds if battle.seat == battle.attacker else 1 - odds


def stay_or_retreat(
    simulator: Simulator,
    position: Position,
    gold: Mapping[int, int],
    battle: Battle,
    actions: Sequence[Action],
) -> Action:
    held = defence(position, battle.place)
    attacking = battle.seat == battle.attacker
    fought = typical_battle(battle.attackers, held.units, held.bonus, held.minotaur)
    # Attackers that would not outlast the cycle fall first, and are not worth saving.
    position = settled(position)
    lasting = position.battle.attackers if position.battle else 0

    def after(taken: bool, left: int, refuge: str | None = None) -> float:
        ended = position.copy()
        ended.stack.pop()
        set_units(
            ended,
            battle.place,
            battle.attacker if taken else held.seat,
            min(left, lasting) if taken else left,
        )
        if taken:
            slay_minotaur(ended, battle.place)
        if refuge:
            fleeing = lasting if attacking else held.units
            set_units(ended, refuge, battle.seat, defence(ended, refuge).units + fleeing)
        return simulator.evaluate(ended, gold)[1]

    def value(action: Action) -> float:
        if not isinstance(action, Retreat):
            won, lost = after(True, fought.attackers), after(False, fought.defenders)
            return fought.odds * won + (1 - fought.odds) * lost
        if attacking:
            return after(False, held.units, action.target)
        return after(True, battle.attackers, action.target)

    return max(actions, key=value)
