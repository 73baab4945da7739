"""A planner and a judge that know the exact wins of this turn and of the turns still to come."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from cyclades_server.bots.evaluation.holdings import LandSummary
from cyclades_server.bots.evaluation.value import Evaluator, SeatValue
from cyclades_server.bots.search.simulation import TurnLine
from cyclades_server.bots.search.turn import Planner
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins.odds import metropolis_lines, theft_chance, win_chance
from cyclades_server.engine import Action, Game, IllegalAction, Position
from cyclades_server.engine.actions import March, PickBuilding, PickIsland, Sail, SwapCreature
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis
from cyclades_server.engine.refusals import explain

_NOTICED = 0.96
"""How often a rival that has a win is expected to find it."""
_ATTEMPTED = 0.9
"""How often a rival that could take a leader's metropolis is expected to try."""


class WinAwareEvaluator(Evaluator):
    """Asks the search for wins whether a seat will end the cycle with enough metropolises."""

    def _seat_values(
        self, position: Position, gold: Mapping[int, int], land: LandSummary, to_come: int
    ) -> list[SeatValue]:
        values = super()._seat_values(position, gold, land, to_come)
        if not to_come:
            return values
        turns = [it for it in position.queue if it.god != "apollo"]
        for seat, value in enumerate(values):
            own = [it.god for it in turns if it.seat == seat]
            if 0 < value.missing <= 2 and own:
                chance = max([win_chance(position, seat, god, gold[seat]) for god in own])
                values[seat] = replace(value, reaches_goal=_NOTICED * chance)
            elif value.missing == 0:
                holds = 1.0
                for it in turns:
                    if it.seat != seat:
                        theft = theft_chance(position, it.seat, it.god, gold[it.seat], seat)
                        holds *= 1 - _ATTEMPTED * theft
                values[seat] = replace(value, reaches_goal=min(value.reaches_goal, holds))
        return values


class WinAwarePlanner(Planner):
    """Also tries each line that gives a metropolis, however many steps it takes to pay off."""

    def _children(self, line: TurnLine, thorough: bool) -> list[TurnLine]:
        children = super()._children(line, thorough)
        return children if line.actions else children + self.metropolis_lines(line)

    def metropolis_lines(self, root: TurnLine) -> list[TurnLine]:
        position, gold = root.game.position, root.game.gold[self.seat]
        founding = isinstance(position.decision, GiveUpBuildings | PlaceMetropolis)
        if position.turn is None or founding:
            return []
        found = []
        for line in metropolis_lines(position, self.seat, position.turn.god, gold):
            if line.actions:
                # A line may count on more survivors than a simulated battle leaves.
                with suppress(IllegalAction):
                    found.append(self._finish(self._try(root, _up_to_founding(line.actions))))
        return found

    def replayed(self, root: TurnLine, moves: tuple[Move, ...]) -> TurnLine:
        """As many of the moves as can be played on another board."""
        line = whole = root
        with suppress(IllegalAction):
            for move in moves:
                line = self.play(line, move)
                if line.game.position.decision in (None, line.game.position.turn):
                    whole = line
        return whole if whole is root else self.weigh(whole)

    def _swap(self, line: TurnLine, action: SwapCreature) -> None:
        _check(line.game, action)
        super()._swap(line, action)

    def _advance(self, line: TurnLine, action: Sail | March) -> bool:
        _check(line.game, action)
        return super()._advance(line, action)


def _check(game: Game, action: Action) -> None:
    """Swaps and battles are simulated, so the engine would not refuse one that has gone stale."""
    if action not in game.legal_actions():
        raise IllegalAction(explain(game.position, game.gold[game.to_move or 0], action))


def _up_to_founding(actions: Move) -> Move:
    """Without the closing choices of buildings and site, which the planner makes better."""
    while len(actions) > 1 and isinstance(actions[-1], PickIsland | PickBuilding):
        actions = actions[:-1]
    return actions
