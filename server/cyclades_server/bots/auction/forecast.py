"""How a cycle would end, with its turns played in order on the board that the earlier ones leave.

The plans of a `CycleModel` are played again on each such board. To them are added the lines that
give a metropolis there, and plans against the wins of later turns.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from cyclades_server.bots.auction.cycle_model import (
    CycleModel,
    Seats,
    TurnPlan,
    seats_of,
    worth_keeping,
)
from cyclades_server.bots.evaluation.value import SeatValue
from cyclades_server.bots.search.foresight import SeeingPlanner
from cyclades_server.bots.search.simulation import Line, simulated_game
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Position, apollo_gift
from cyclades_server.engine.actions import BuyCreature, PickCreature, PickRival, SwapCreature
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.rules.turns import expired_figures
from cyclades_server.engine.terms import Creature

_WORTH_A_SWAP: tuple[Creature, ...] = (*DECISIVE, "griffon", "fates")
_BLOCKING_BUDGET = 50
_REAL_THREAT = 0.25
_NEGLIGIBLE = 0.02

Turns = tuple[Turn, ...]


class Stage:
    """The board between two turns. `seats` has the gold from before any offering is paid."""

    def __init__(self, position: Position, seats: Seats, robberies: tuple[tuple[int, int], ...]):
        self.position = position
        self.seats = seats
        self.robberies = robberies
        """The Griffon's buyer and victim: what the victim has paid cannot be taken."""
        self.gold = [it.gold for it in seats]
        self.roots: dict[Turn, Line] = {}
        self.options: dict[object, Option] = {}
        self.extras: dict[Turn, list[Option]] = {}
        self.chosen: dict[object, Option] = {}
        self.values: dict[int | None, list[SeatValue]] = {}

    def gold_after(self, paid: Sequence[float]) -> list[float]:
        gold = [it - amount for it, amount in zip(self.gold, paid, strict=True)]
        for thief, victim in self.robberies:
            gold[thief] -= paid[victim] / 2
            gold[victim] += paid[victim] / 2
        return gold


class Option:
    """One way to play a turn at a stage, and the stages that may follow, each with its chance."""

    def __init__(self, stage: Stage, seat: int, plan: TurnPlan, played_here: bool = True) -> None:
        self.plan = plan
        line = plan.line
        position, robberies = stage.position, stage.robberies
        if played_here:
            position = line.game.position.copy()
            position.stack, position.queue = [], []
            robberies += tuple(
                (seat, pick.seat)
                for call, pick in zip(line.actions, line.actions[1:], strict=False)
                if call in (BuyCreature("griffon"), PickCreature("griffon"))
                and isinstance(pick, PickRival)
            )
        branches = [it for it in plan.branches if it[0] > _NEGLIGIBLE]
        total = sum([odds for odds, _ in branches])
        self.stages = [
            (
                odds / total,
                Stage(
                    # A line keeps the board only of the ending in which its attacks succeed.
                    position if change is plan.branches[-1][1] else stage.position,
                    list(map(add, stage.seats, change)),
                    robberies,
                ),
            )
            for odds, change in branches
        ]
        self.gains = sum([odds for odds, it in plan.branches if it[seat].missing < 0])
        """The chance that the seat gains a metropolis."""
        missing = stage.seats[seat].missing
        self.wins = sum([odds for odds, it in plan.branches if missing + it[seat].missing < 0.5])


class Forecast:
    def __init__(self, model: CycleModel) -> None:
        self.model = model
        self.start = Stage(model.position, model.start, ())
        self._planners = [SeeingPlanner(model.evaluator, seat, 3) for seat in model.gold]
        self._plans = {Turn(*key): plans for key, plans in model.plans.items()}
        self._blocks: dict[Turns, list[TurnPlan]] = {}
        self._wins: dict[Turn, tuple[float, int]] = {}
        self._gifts = [apollo_gift(model.position, seat) for seat in model.gold]
        self.auctions: dict[object, object] = {}
        for turn in self._plans:
            if turn.god == "zeus":
                kept = [it for it in self._plans[turn] if not _swaps(it)]
                plans = kept + self._swap_plans(self.start, turn, _WORTH_A_SWAP)
                self._plans[turn] = sorted(plans, key=lambda it: -it.line.value)

    def chances(self, turns: Sequence[Turn], paid: Sequence[float]) -> list[float]:
        """Each seat's chance to win the game after a cycle with these turns and payments."""
        great = tuple([it for it in turns if it.god != "apollo"])
        return self._chances(self.start, great, [it.seat for it in turns[len(great) :]], paid)

    def first_option(self, turn: Turn, paid: int) -> Option:
        """What the seat would do with this god on the board as it stands."""
        return self._choose(self.start, (turn,), self.model.gold[turn.seat] - paid)

    def options_played(self, turns: Sequence[Turn], paid: Sequence[float]) -> dict[Turn, Option]:
        """What each turn is expected to do, if every earlier one goes the likeliest way."""
        stage, played = self.start, {}
        great = tuple([it for it in turns if it.god != "apollo"])
        for at, turn in enumerate(great):
            played[turn] = self._choose(stage, great[at:], stage.gold_after(paid)[turn.seat])
            stage = max(played[turn].stages, key=lambda it: it[0])[1]
        return played

    def win(self, turn: Turn) -> tuple[float, int]:
        """The turn's best chance to win on the board as it stands, and the gold that takes."""
        if turn not in self._wins:
            options = self._options(self.start, turn, self.model.gold[turn.seat], ())
            needs_more = turn in self._plans and self.start.seats[turn.seat].missing > 0
            chance, cheapness = max(
                [(round(it.wins, 1), -it.plan.needs) for it in options if needs_more],
                default=(0.0, 0),
            )
            self._wins[turn] = chance, -cheapness
        return self._wins[turn]

    def _chances(
        self, stage: Stage, turns: Turns, apollo: list[int], paid: Sequence[float]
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
        return self.model.evaluator.chances(stage.position, stage.values[first], gold)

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

    def _choose(self, stage: Stage, turns: Turns, gold: float) -> Option:
        """The first turn's best option. It looks to the later turns if a metropolis is at stake."""
        purse = max(0, int(gold + 0.5))
        key = turns, purse
        if key not in stage.chosen:
            turn, later = turns[0], turns[1:]
            threats = tuple([it for it in later if self.win(it)[0] > _REAL_THREAT])
            if later and not threats and not self._any_gains(stage, turn, purse):
                stage.chosen[key] = self._choose(stage, turns[:1], purse)
            else:
                options = self._options(stage, turn, purse, threats)
                # The others' offerings are left at the least, so that one choice serves for all.
                paid = [1.0] * len(stage.gold)
                paid[turn.seat] = stage.gold[turn.seat] - purse
                stage.chosen[key] = (
                    max(options, key=lambda it: self._after(it, later, [], paid)[turn.seat])
                    if len(options) > 1
                    else options[0]
                )
        return stage.chosen[key]

    def _any_gains(self, stage: Stage, turn: Turn, purse: int) -> bool:
        return any(it.gains > _REAL_THREAT for it in self._options(stage, turn, purse, ()))

    def _options(self, stage: Stage, turn: Turn, purse: int, threats: Turns) -> list[Option]:
        """The few best that the seat can pay for; never none."""
        if turn not in self._plans or stage.position.players[turn.seat].out or stage.position.winners:
            return [self._option(stage, turn, None)]
        track = stage.position.track

        def possible(plans: list[TurnPlan]) -> list[TurnPlan]:
            return [it for it in plans if it.needs <= purse and it.cards.issubset(track)]

        plans = possible(self._plans[turn])
        plans = plans[:3] + [it for it in plans[3:] if it.decisive][:2]
        if threats:
            plans += possible(self._blocking_plans(turn, threats))[:2]
        options = [self._option(stage, turn, it) for it in plans or [None]]
        return options + [it for it in self._extras(stage, turn) if it.plan.needs <= purse]

    def _option(self, stage: Stage, turn: Turn, plan: TurnPlan | None) -> Option:
        key = turn, plan
        if key not in stage.options:
            if plan and _swaps(plan):
                # What a swap turns up is not known, so it counts as it did on the first board.
                stage.options[key] = Option(stage, turn.seat, plan, played_here=False)
            else:
                root = self._root(stage, turn)
                line = self._planners[turn.seat].replayed(root, plan.line.moves if plan else ())
                stage.options[key] = Option(stage, turn.seat, _plan(root, line))
        return stage.options[key]

    def _extras(self, stage: Stage, turn: Turn) -> list[Option]:
        """The lines that give a metropolis on this board."""
        if turn not in stage.extras:
            root = self._root(stage, turn)
            lines = self._planners[turn.seat].metropolis_lines(root)
            stage.extras[turn] = [Option(stage, turn.seat, _plan(root, it)) for it in lines]
        return stage.extras[turn]

    def _swap_plans(self, stage: Stage, turn: Turn, wanted: Sequence[Creature]) -> list[TurnPlan]:
        root, planner = self._root(stage, turn), self._planners[turn.seat]
        recruited = planner.replayed(root, (tuple(root.game.legal_actions()[:1]),))
        return [_plan(root, it) for it in worth_keeping(planner.swap_lines(recruited, wanted))]

    def _blocking_plans(self, turn: Turn, threats: Turns) -> list[TurnPlan]:
        key = turn, *threats
        if key not in self._blocks:
            root = self._root(self.start, turn)
            position = root.game.position.copy()
            position.queue = list(threats)
            planner = SeeingPlanner(self.model.evaluator, turn.seat, 3)
            game = simulated_game(position, root.game.gold)
            lines = planner.search(game, width=1, slack=0.05, budget=_BLOCKING_BUDGET)
            self._blocks[key] = [_plan(lines[0], it) for it in worth_keeping(lines[1:])]
        return self._blocks[key]

    def _root(self, stage: Stage, turn: Turn) -> Line:
        """The turn as it begins, with all the gold that the least offering leaves."""
        if turn not in stage.roots:
            position = stage.position.copy()
            for creature in expired_figures(position, turn.seat):
                del position.figures[creature]
                position.discard.append(creature)
            position.stack = [turn]
            gold = {seat: max(0, round(it)) for seat, it in enumerate(stage.gold)}
            gold[turn.seat] = max(0, gold[turn.seat] - 1)
            stage.roots[turn] = self._planners[turn.seat].start(simulated_game(position, gold))
        return stage.roots[turn]


def _swaps(plan: TurnPlan) -> bool:
    """Whether the plan goes by what a swap turns up, and not only by what it takes away."""
    line = plan.line
    return isinstance(line.actions[-1], SwapCreature) and len(line.endings) > line.failures + 1


def _plan(root: Line, line: Line) -> TurnPlan:
    return TurnPlan(line, root.least_gold, seats_of(root.endings[0]))


forecast = lru_cache(maxsize=4)(Forecast)
