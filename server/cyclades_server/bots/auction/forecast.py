"""How a cycle would end, with its turns played in order on the board that the earlier ones leave.

The plans of a `CycleModel` are played again on each such board. To them are added the lines that
give a metropolis there, and plans against the wins of later turns.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from cyclades_server.bots.auction.cycle_model import (
    CycleModel,
    TurnPlan,
    seats_of,
    worth_keeping,
)
from cyclades_server.bots.auction.stages import (
    NEGLIGIBLE,
    CycleStage,
    Option,
    SharedBoard,
    chance_to_gain,
    draws_a_card,
)
from cyclades_server.bots.evaluation.value import Evaluator
from cyclades_server.bots.search.foresight import WinAwarePlanner
from cyclades_server.bots.search.simulation import TurnLine, simulated_game
from cyclades_server.bots.search.turn import Planner
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import apollo_gift
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.rules.turns import expired_figures
from cyclades_server.engine.terms import CreatureName

_WORTH_A_SWAP: tuple[CreatureName, ...] = (*DECISIVE, "griffon", "fates")
_TRIED = 3
_BLOCKING_BUDGET = 40
_REAL_THREAT = 0.25

Turns = tuple[Turn, ...]


class Forecast:
    """The model proposes the plans, and `evaluator` judges where they lead."""

    def __init__(self, model: CycleModel, evaluator: Evaluator) -> None:
        self.model = model
        self.evaluator = evaluator
        self._planners = [WinAwarePlanner(evaluator, seat, 3) for seat in model.gold]
        seats = seats_of(self._planners[0].evaluate(model.without_old_figures(None), model.gold)[0])
        self.start = CycleStage(SharedBoard(model.position), seats, ())
        self._plans = {Turn(*key): plans for key, plans in model.plans.items()}
        self._blocks: dict[Turns, list[TurnPlan]] = {}
        self._wins: dict[Turn, tuple[float, int]] = {}
        self._gifts = [apollo_gift(model.position, seat) for seat in model.gold]
        for turn in self._plans:
            if turn.god == "zeus":
                kept = [it for it in self._plans[turn] if not draws_a_card(it)]
                plans = kept + self._swap_plans(turn)
                self._plans[turn] = sorted(plans, key=lambda it: -it.line.value)

    def chances(self, turns: Sequence[Turn], paid: Sequence[float]) -> list[float]:
        """Each seat's chance to win the game after a cycle with these turns and payments."""
        great = tuple([it for it in turns if it.god != "apollo"])
        return self._chances(self.start, great, [it.seat for it in turns[len(great) :]], paid)

    def win(self, turn: Turn) -> tuple[float, int]:
        """The turn's best chance to win on the board as it stands, and the gold that takes."""
        if turn not in self._wins:
            short = self.start.seats[turn.seat].missing > 0
            options = self._options(self.start, turn, self.model.gold[turn.seat]) if short else []
            chance, cheapness = max(
                [(round(it.wins, 1), -it.plan.needs) for it in options],
                default=(0.0, 0),
            )
            self._wins[turn] = chance, -cheapness
        return self._wins[turn]

    def _chances(
        self, stage: CycleStage, turns: Turns, apollo: list[int], paid: Sequence[float]
    ) -> list[float]:
        gold = stage.gold_after(paid)
        if turns:
            option = self._choose(stage, turns, gold[turns[0].seat])
            return self._after(option, turns[1:], apollo, paid)
        first = apollo[0] if apollo else None
        if first not in stage.values:
            seats = stage.seats
            if first is not None:
                seats = list(map(add, seats, self.model.prosperity[first]))
            stage.values[first] = [it.at_cycle_end() for it in seats]
        for seat in apollo:
            gold[seat] += self._gifts[seat]
        return self.evaluator.chances(self.model.position, stage.values[first], gold)

    def _after(
        self, option: Option, turns: Turns, apollo: list[int], paid: Sequence[float]
    ) -> list[float]:
        if len(option.stages) == 1:
            return self._chances(option.stages[0][1], turns, apollo, paid)
        total = [0.0] * len(paid)
        for odds, stage in option.stages:
            chances = self._chances(stage, turns, apollo, paid)
            total = [it + odds * chance for it, chance in zip(total, chances, strict=True)]
        return total

    def _choose(self, stage: CycleStage, turns: Turns, gold: float) -> Option:
        """The first turn's best option. It looks to the later turns if a metropolis is at stake."""
        purse = max(0, int(gold + 0.5))
        key = turns, purse
        if key not in stage.chosen:
            turn, later = turns[0], turns[1:]
            if not later:
                options = self._options(stage, turn, purse)
            else:
                options = [self._choose(stage, (turn,), purse)]
                threats = tuple([it for it in later if self.win(it)[0] > _REAL_THREAT])
                if threats:
                    blocks = self._possible(stage, self._blocking_plans(turn, threats), purse)
                    options += [self._option(stage, turn, it) for it in blocks[:2]]
                if options[0].gains > _REAL_THREAT:
                    # A metropolis that a later turn would take is better not founded yet.
                    options += [it for it in self._options(stage, turn, purse) if not it.gains][:1]
            # The others' offerings are left at the least, so that one choice serves for all.
            paid = [1.0] * len(stage.gold)
            paid[turn.seat] = stage.gold[turn.seat] - purse
            if len(options) > 1:
                options = [max(options, key=lambda it: self._after(it, later, [], paid)[turn.seat])]
            stage.chosen[key] = options[0]
        return stage.chosen[key]

    def _possible(self, stage: CycleStage, plans: list[TurnPlan], purse: int) -> list[TurnPlan]:
        track = stage.board.position.track
        return [it for it in plans if it.needs <= purse and it.cards.issubset(track)]

    def _options(self, stage: CycleStage, turn: Turn, purse: int) -> list[Option]:
        """The few best that the seat can pay for; never none."""
        position = stage.board.position
        if turn not in self._plans or position.players[turn.seat].out or position.winners:
            return [self._option(stage, turn, None)]
        plans = self._possible(stage, self._plans[turn], purse)
        plans = plans[:_TRIED] + [it for it in plans[_TRIED:] if it.decisive][:2]
        first = self._searched(self.start, turn)
        plans += self._possible(stage, first, purse)[:1]
        options = [self._option(stage, turn, it) for it in plans]
        options = options or [self._option(stage, turn, None)]
        best = max([it.gains for it in options])
        hoped = max(
            [chance_to_gain(it, turn.seat, 1) for it in first if it.needs <= purse], default=0.0
        )
        # A search is dear, so it is repeated only on a board that may have changed its answer.
        if stage.board.metropolises != self.start.board.metropolises or best < hoped - NEGLIGIBLE:
            for plan in [it for it in self._searched(stage, turn) if it.needs <= purse][:1]:
                options.append(self._option(stage, turn, plan, played_here=True))
        return options

    def _option(
        self, stage: CycleStage, turn: Turn, plan: TurnPlan | None, played_here: bool = False
    ) -> Option:
        """With no plan, the turn does nothing."""
        if plan is None or not (played_here or draws_a_card(plan)):
            root, replays = self._root(stage, turn), stage.board.replays
            if (root, plan) not in replays:
                line = self._planners[turn.seat].replayed(root, plan.line.moves if plan else ())
                replays[root, plan] = _plan(root, line)
            plan = replays[root, plan]
        if plan not in stage.options:
            stage.options[plan] = Option(stage, turn.seat, plan)
        return stage.options[plan]

    def _searched(self, stage: CycleStage, turn: Turn) -> list[TurnPlan]:
        """The lines that give a metropolis on this board, the likeliest first."""
        root, searched = self._root(stage, turn), stage.board.searched
        if root not in searched:
            lines = self._planners[turn.seat].metropolis_lines(root)
            searched[root] = [_plan(root, it) for it in lines]
        return searched[root]

    def _swap_plans(self, turn: Turn) -> list[TurnPlan]:
        root, planner = self._root(self.start, turn), self._planners[turn.seat]
        recruited = planner.replayed(root, (tuple(root.game.legal_actions()[:1]),))
        return [
            _plan(root, it) for it in worth_keeping(planner.swap_lines(recruited, _WORTH_A_SWAP))
        ]

    def _blocking_plans(self, turn: Turn, threats: Turns) -> list[TurnPlan]:
        key = turn, *threats
        if key not in self._blocks:
            root = self._root(self.start, turn)
            position = root.game.position.copy()
            position.queue = list(threats)
            planner = Planner(self.model.evaluator, turn.seat, 3)
            game = simulated_game(position, root.game.gold)
            lines = planner.search(game, width=1, slack=0.05, budget=_BLOCKING_BUDGET)
            self._blocks[key] = [_plan(lines[0], it) for it in worth_keeping(lines[1:])]
        return self._blocks[key]

    def _root(self, stage: CycleStage, turn: Turn) -> TurnLine:
        """The turn as it begins, with all the gold that the least offering leaves."""
        purse, roots = max(0, round(stage.gold[turn.seat]) - 1), stage.board.roots
        if (turn, purse) not in roots:
            position = stage.board.position.copy()
            for creature in expired_figures(position, turn.seat):
                del position.figures[creature]
                position.discard.append(creature)
            position.stack = [turn]
            game = simulated_game(position, self.model.gold | {turn.seat: purse})
            roots[turn, purse] = self._planners[turn.seat].start(game)
        return roots[turn, purse]


def _plan(root: TurnLine, line: TurnLine) -> TurnPlan:
    return TurnPlan(line, root.least_gold, seats_of(root.endings[0]))


forecast_for = lru_cache(maxsize=4)(Forecast)
