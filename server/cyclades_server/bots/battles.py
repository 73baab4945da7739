"""A battle as the bots foresee it: fought to the end in the engine, with dice chosen to fit."""

from functools import cache
from typing import NamedTuple

from cyclades_server.bots.tactics import tactics_for
from cyclades_server.engine import Action, Game, Position, battle_odds, defence
from cyclades_server.engine.actions import March, PickOption, Sail, Stay
from cyclades_server.engine.chance import ForcedChance
from cyclades_server.engine.decisions import Battle
from cyclades_server.engine.odds import Forces, after_round, battle_endings
from cyclades_server.engine.terms import DIE


class Clash(NamedTuple):
    """The forces that meet, and the defender's fortresses or ports."""

    forces: Forces
    bonus: int


@cache
def odds(attackers: int, defenders: int, bonus: int, minotaur: bool) -> float:
    return float(battle_odds(attackers, defenders, bonus, minotaur))


def battle_chance(position: Position, battle: Battle) -> float:
    """The chance that the seat to move wins, if nobody retreats."""
    taken = float(defence(position, battle.place).odds(battle.attackers))
    return taken if battle.seat == battle.attacker else 1 - taken


def clash_of(position: Position, action: Action) -> Clash | None:
    """The battle that the action begins or goes on with, if any."""
    if type(action) is March or type(action) is Sail:
        held, count = defence(position, action.target), action.count
        if held.seat == position.stack[-1].seat or not held.stands:
            return None
    elif isinstance(action, Stay | PickOption) and (battle := position.battle):
        held, count = defence(position, battle.place), battle.attackers
    else:
        return None
    return Clash((count, held.units, held.minotaur), held.bonus)


@cache
def endings(clash: Clash, typical: bool = False) -> list[tuple[float, Forces]]:
    """What can be left, each with its chance; the attacker's best first.

    With `typical`, the victory and the defeat that are nearest to the mean stand for all.
    """
    every = sorted(battle_endings(*clash), key=lambda end: (-end[0][0], end[0][1:]))
    if not typical:
        return [(float(chance), left) for left, chance in every]
    found = []
    for group in ([end for end in every if end[0][0]], [end for end in every if not end[0][0]]):
        if total := sum(chance for _, chance in group):
            mean = sum(chance * (left[0] + left[1]) for left, chance in group) / total
            nearest = min(group, key=lambda end: abs(end[0][0] + end[0][1] - mean))
            found.append((float(total), nearest[0]))
    return found


@cache
def _dice(forces: Forces, bonus: int, ending: Forces) -> tuple[int, ...]:
    """Rolls that end the battle so."""
    if forces == ending:
        return ()
    return next(
        (first, second, *_dice(left, bonus, ending))
        for first in DIE
        for second in DIE
        if ending in dict(battle_endings(left := after_round(forces, bonus, first, second), bonus))
    )


def fight_on(position: Position) -> Action:
    """The answer to whatever a battle asks, for one who will not retreat."""
    for tactics in tactics_for(position):
        if answer := tactics.fight_on(position):
            return answer
    return Stay()


def fought(game: Game, action: Action, clash: Clash, ending: Forces) -> Game:
    """A copy of the game after the action, which must be legal, and that end to its battle."""
    dice = ForcedChance(game.chance.seed, 0, _dice(*clash, ending))
    game = Game(game.position.copy(), dict(game.gold), dice)
    game.suppose(action)
    while game.position.battle:
        game.suppose(fight_on(game.position))
    return game
