"""Battles and retreats: rule 6."""

from fractions import Fraction

from msgspec import Struct

from cyclades_server.engine.actions import Action, Retreat, Stay
from cyclades_server.engine.decisions import Battle
from cyclades_server.engine.events import (
    BattleEnded,
    FigureLeft,
    Retreated,
    RetreatOffered,
    Roll,
    RoundFought,
    Stayed,
)
from cyclades_server.engine.hooks import Hooks
from cyclades_server.engine.odds import after_round, battle_odds
from cyclades_server.engine.position import Land, Position
from cyclades_server.engine.rules import conquest, routes
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import DIE, MINOTAUR_STRENGTH


class Defence(Struct, frozen=True, gc=False):
    """What an attacker would meet at a place. `bonus` counts fortresses or ports."""

    seat: int | None
    units: int
    bonus: int
    minotaur: bool

    @property
    def stands(self) -> bool:
        return self.units > 0 or self.minotaur

    @property
    def strength(self) -> int:
        return self.units + self.bonus + MINOTAUR_STRENGTH * self.minotaur

    def odds(self, attackers: int) -> Fraction:
        return battle_odds(attackers, self.units, self.bonus, self.minotaur)


def land_defence(land: Land, minotaur: bool) -> Defence:
    return Defence(
        land.owner, land.troops, land.plots.count("fortress") + land.metropolis, minotaur
    )


def defence(position: Position, place: str) -> Defence:
    land = position.islands.get(place)
    if land is not None:
        return land_defence(land, place in position.options.rules.guarded_islands(position))
    fleets = position.fleets.get(place)
    if fleets is None:
        return Defence(None, 0, 0, False)
    coast = [position.islands[name] for name in position.board.coasts[place]]
    ports = sum([it.plots.count("port") + it.metropolis for it in coast if it.owner == fleets.seat])
    return Defence(fleets.seat, fleets.count, ports, False)


def retreats(position: Position, battle: Battle, seat: int) -> list[str]:
    place = battle.place
    if place not in position.islands:
        return routes.berths(position, seat, position.board.neighbours[place])
    if place in position.rules.held_islands(position):
        return []
    if seat == battle.defender and not position.islands[place].troops:
        return []
    guarded = position.rules.guarded_islands(position)
    return [
        name
        for name in routes.joined_islands(position, seat, place)
        if position.islands[name].owner == seat
        or (position.islands[name].owner is None and name not in guarded)
    ]


def choices(position: Position, battle: Battle, gold: int) -> list[Action]:
    return [Stay(), *[Retreat(place) for place in retreats(position, battle, battle.seat)]]


def play(state: State, battle: Battle, action: Stay | Retreat) -> None:
    if isinstance(action, Stay):
        state.emit(Stayed(battle.seat, battle.place))
    else:
        _retreat(state, battle, action.target)
        if _end_if_decided(state):
            return
    if battle.seat == battle.attacker or not _offer_retreat(state, battle.attacker):
        fight(state)


def _retreat(state: State, battle: Battle, target: str) -> None:
    position = state.position
    attacking = battle.seat == battle.attacker
    count = battle.attackers if attacking else defence(position, battle.place).units
    unowned = target in position.islands and position.islands[target].owner is None
    state.emit(Retreated(battle.seat, battle.place, target, count))
    if unowned:
        conquest.taken(state, battle.seat, target, None)


def fight(state: State) -> None:
    """Fight rounds until the battle ends or somebody must decide."""
    while True:
        _fight_round(state, _current(state))
        if type(state.position.stack[-1]) is not Battle or _pauses(state):
            return


def resume(state: State) -> None:
    """Go on from the end of a round, after a module has had its choice."""
    if not _pauses(state):
        fight(state)


def _pauses(state: State) -> bool:
    battle = _current(state)
    return (
        _end_if_decided(state)
        or _offer_retreat(state, battle.defender)
        or _offer_retreat(state, battle.attacker)
    )


def _current(state: State) -> Battle:
    battle = state.position.battle
    assert battle is not None
    return battle


def _fight_round(state: State, battle: Battle) -> None:
    held = defence(state.position, battle.place)
    attack_die, defence_die = state.chance.pick(DIE), state.chance.pick(DIE)
    forces = battle.attackers, held.units, held.minotaur
    attackers, defenders, guarded = after_round(forces, held.bonus, attack_die, defence_die)
    minotaur, unit_lost = MINOTAUR_STRENGTH * held.minotaur, defenders < held.units
    state.emit(
        RoundFought(
            battle.place,
            Roll(battle.attacker, attack_die, battle.attackers, lost=attackers < battle.attackers),
            Roll(battle.defender, defence_die, held.units, held.bonus, minotaur, unit_lost),
        )
    )
    if held.minotaur and not guarded:
        slain = state.position.rules.cause(Hooks.guarded_islands, state.position, battle.place)
        assert slain is not None
        state.emit(FigureLeft(slain, battle.place, "slain"))


def _offer_retreat(state: State, seat: int | None) -> bool:
    if seat is None or not retreats(state.position, _current(state), seat):
        return False
    state.emit(RetreatOffered(seat))
    return True


def _end_if_decided(state: State) -> bool:
    battle = _current(state)
    held = defence(state.position, battle.place)
    if battle.attackers and held.stands:
        return False
    holder = battle.attacker if battle.attackers else held.seat
    state.emit(BattleEnded(battle.place, battle.attacker, battle.defender, holder))
    if battle.attackers and battle.place in state.position.islands:
        conquest.taken(state, battle.attacker, battle.place, battle.defender)
    return True
