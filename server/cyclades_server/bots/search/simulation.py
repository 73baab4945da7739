"""Lines of play in a simulated game, which has guessed gold and never rolls a die or draws a card.

A line follows each attack as if it were won, and keeps what would be left if it were lost.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cyclades_server.bots.evaluation.battles import TypicalBattle, typical_battle
from cyclades_server.bots.evaluation.value import Evaluator, SeatValue
from cyclades_server.bots.tactics import Move, tactics_for
from cyclades_server.bots.wins import playing
from cyclades_server.engine import Action, Chance, Defence, Game, Position, defence, price
from cyclades_server.engine.actions import BuyCreature, Done, March, Sail, SwapCreature
from cyclades_server.engine.decisions import Voyage
from cyclades_server.engine.odds import battle_endings
from cyclades_server.engine.position import Fleets
from cyclades_server.engine.terms import CreatureName

STOP: Move = (Done(),)
_EFFORT = 0.99996
"""Each action costs a trifle, so that the shortest way wins and nothing is done for nothing."""


class Ending(NamedTuple):
    """One way for a line to end: how likely it is, and everyone's value and gold."""

    odds: float
    seat_values: list[SeatValue]
    gold: list[int]


def simulated_game(position: Position, gold: Mapping[int, int]) -> Game:
    return Game(position.copy(), dict(gold), Chance("simulated"))


def set_units(position: Position, place: str, seat: int | None, count: int) -> None:
    if place in position.islands:
        position.islands[place] = replace(position.islands[place], owner=seat, troops=count)
    elif count and seat is not None:
        position.fleets[place] = Fleets(seat, count)
    else:
        position.fleets.pop(place, None)


def slay_minotaur(position: Position, place: str) -> None:
    if position.figures and place in position.rules.guarded_islands(position):
        position.figures = {name: it for name, it in position.figures.items() if it.island != place}


class TurnLine:
    def __init__(self, game: Game, least_gold: int) -> None:
        self.game = game
        self.actions: Move = ()
        self.moves: tuple[Move, ...] = ()
        self.plan: Move = ()
        """The actions as the real game asks for them, with the `Done` that ends a short sail."""
        self.sought: CreatureName | None = None
        """The card that a swap most hopes for."""
        self.odds = 1.0
        """The chance that all its attacks succeed."""
        self.endings: tuple[Ending, ...] = ()
        """One for each way to fail and, once the line is weighed, a last one for success."""
        self.failures = 0
        self.banked = 0.0
        """What the failures add to `value`."""
        self.value = 0.0
        self.least_gold = least_gold
        self.bought: tuple[CreatureName, ...] = ()
        self.opening: TurnLine | None = None
        """The line as it was after its first move, if it has more than one."""

    def branch(self, game: Game) -> "TurnLine":
        line = TurnLine(game, self.least_gold)
        line.actions, line.odds, line.bought = self.actions, self.odds, self.bought
        line.moves, line.plan = self.moves, self.plan
        line.endings = self.endings[: self.failures]
        line.failures, line.banked, line.value = self.failures, self.banked, self.value
        return line


class Simulator:
    """Plays and weighs lines for one seat, and counts the positions that it has weighed."""

    def __init__(self, evaluator: Evaluator, seat: int) -> None:
        self.evaluator = evaluator
        self.seat = seat
        self.weighed = 0

    def evaluate(
        self, position: Position, gold: Mapping[int, int], odds: float = 1.0
    ) -> tuple[Ending, float]:
        """The ending, and the seat's chance to win by way of it."""
        self.weighed += 1
        seat_values = self.evaluator.seat_values(position, gold)
        golds = [gold[seat] for seat in range(len(seat_values))]
        chance = self.evaluator.chances(position, seat_values, golds)[self.seat]
        return Ending(odds, seat_values, golds), odds * chance

    def weigh(self, line: TurnLine) -> TurnLine:
        ending, value = self.evaluate(line.game.position, line.game.gold, line.odds)
        line.endings = (*line.endings[: line.failures], ending)
        line.value = self.less_effort(line.banked + value, len(line.actions))
        return line

    def less_effort(self, value: float, actions: int) -> float:
        return value * _EFFORT**actions

    def play(self, before: TurnLine, move: Move) -> TurnLine:
        """The line after the move, not yet weighed. A sail that has steps left stops."""
        before.game.legal_actions()  # Listed once here, the copies share the list.
        line = before.branch(before.game.copy())
        fought = False
        for action in move:
            if isinstance(action, SwapCreature):
                self._swap(line, action)
            elif isinstance(action, Sail | March):
                fought = self._advance(line, action)
            else:
                line.game.apply(action)
                if isinstance(action, BuyCreature):
                    line.bought += (action.creature,)
            line.least_gold = min(line.least_gold, line.game.gold[self.seat])
        line.actions += move
        line.moves += (move,)
        line.plan += move
        if isinstance(line.game.position.decision, Voyage):
            line.plan += () if fought else STOP
            line.game.position.stack.pop()
            line.game = simulated_game(line.game.position, line.game.gold)
        return line

    def _paid(self, game: Game, action: Action) -> dict[int, int]:
        gold = dict(game.gold)
        gold[self.seat] -= price(game.position, action)
        return gold

    def _swap(self, line: TurnLine, action: SwapCreature) -> None:
        """The slot is left empty, since nobody knows what will come."""
        position = line.game.position
        gold = self._paid(line.game, action)
        position.track[position.track.index(action.creature)] = None
        position.discard.append(action.creature)
        line.game = simulated_game(position, gold)

    def _advance(self, line: TurnLine, action: Sail | March) -> bool:
        """Whether it came to a battle."""
        game, seat = line.game, self.seat
        position = game.position
        held = defence(position, action.target)
        if held.seat == seat or not held.stands:
            game.apply(action)
            return False
        battle = typical_battle(action.count, held.units, held.bonus, held.minotaur)
        fight = (
            _played_battle
            if any(it.minds_battles(position) for it in tactics_for(position))
            else _counted_battle
        )
        gold = self._paid(game, action)
        lost, line.game = fight(game, action, held, battle)
        if lost:
            ending, value = self.evaluate(lost, gold, line.odds * (1 - battle.odds))
            line.endings += (ending,)
            line.failures += 1
            line.banked += value
            line.odds *= battle.odds
        return True


def _counted_battle(
    game: Game, action: Sail | March, held: Defence, battle: TypicalBattle
) -> tuple[Position | None, Game]:
    """The position after a defeat, if there can be one, and the game after a victory."""
    position, seat = game.position, game.to_move
    staying = defence(position, action.origin).units - action.count
    lost = position.copy() if battle.odds < 1 else None
    if lost:
        set_units(lost, action.origin, seat, staying)
        set_units(lost, action.target, held.seat, battle.defenders)
    set_units(position, action.origin, seat, staying + battle.attackers)
    set_units(position, action.target, held.seat, 0)
    slay_minotaur(position, action.target)
    won = simulated_game(position, game.gold)
    won.apply(replace(action, count=battle.attackers))
    return lost, won


def _played_battle(
    game: Game, action: Sail | March, held: Defence, battle: TypicalBattle
) -> tuple[Position | None, Game]:
    """The same by the engine, with the dice of the endings that are nearest to the typical."""
    forces = action.count, held.units, held.minotaur
    endings = [it for it, _ in battle_endings(forces, held.bonus)]
    defeats = sorted(
        [it for it in endings if not it[0]], key=lambda it: abs(it[1] - battle.defenders)
    )
    wins = sorted([it for it in endings if it[0]], key=lambda it: abs(it[0] - battle.attackers))
    lost, won = (
        playing.after_battle(game, action, (forces, held.bonus), it[0]) if it else None
        for it in (defeats, wins or defeats)
    )
    assert won is not None
    return lost.position if lost else None, simulated_game(won.position, won.gold)
