"""The built-in bots. Each choice depends only on the seed and on what the bot is shown."""

import random
import secrets
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cyclades_server.bots.auction import heuristic
from cyclades_server.bots.auction.bidders import bidders_for
from cyclades_server.bots.auction.contest import Contest
from cyclades_server.bots.auction.cycle_model import cycle_model
from cyclades_server.bots.auction.forecast import forecast_for
from cyclades_server.bots.auction.rollout import Rollout
from cyclades_server.bots.evaluation.gold import counted, guessed
from cyclades_server.bots.evaluation.value import evaluator_for
from cyclades_server.bots.evaluation.weights import WEIGHTS, Weights
from cyclades_server.bots.search import crossing, retreat
from cyclades_server.bots.search.foresight import WinAwareEvaluator, WinAwarePlanner
from cyclades_server.bots.search.prosperity import island_to_enrich
from cyclades_server.bots.search.sailing import last_step
from cyclades_server.bots.search.simulation import Simulator, TurnLine, simulated_game
from cyclades_server.bots.search.turn import Planner, value_of
from cyclades_server.bots.tactics import tactics_for
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Action, Event, Game, Position, View
from cyclades_server.engine.actions import EndTurn, Offer, PickIsland, Sail
from cyclades_server.engine.decisions import Battle, PlaceOffering, PlaceProsperity
from cyclades_server.engine.events import Gold
from cyclades_server.engine.rules.offerings import highest_offer, lowest_offer

_HOARD = 150


def hoarded(position: Position, gold: Gold) -> bool:
    """Whether somebody can offer so much that playing an auction out would take too long."""
    return any(gold[seat] + it.priests > _HOARD for seat, it in enumerate(position.players))


class _Seeded:
    def __init__(self, seed: int | str | None = None) -> None:
        self.seed = secrets.token_hex(8) if seed is None else seed

    def rng(self, *occasion: object) -> random.Random:
        """The same numbers whenever the occasion is the same, so the bot needs no memory."""
        return random.Random(repr((self.seed, *occasion)))


class RandomBot(_Seeded):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        position = view.position
        return self.rng(len(events), position.cycle, position.stack, len(actions)).choice(actions)


class NormalBot(_Seeded):
    """Bids by rules of thumb and makes whichever single move looks best."""

    noise_spread = 0.7
    """The spread, in gold, of the noise in its value for each god in a cycle."""

    def __init__(self, seed: int | str | None = None, weights: Weights = WEIGHTS) -> None:
        super().__init__(seed)
        self.evaluator = evaluator_for(weights.features)
        self.rules = weights.bids

    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        seat = view.position.stack[-1].seat
        action = crossing.next_step(view.position, seat, actions)
        action = action or self.consider(view, events, actions)[0]
        if isinstance(action, Offer) and action.amount > _HOARD:
            # Rich bots that raised by 1 would take thousands of offers over an auction.
            least = lowest_offer(view.position, action.god) * 9 // 8
            most = highest_offer(view.position, seat, action.god, view.gold[seat])
            return Offer(action.god, max(action.amount, min(least, most)))
        return action

    def consider(
        self, view: View, events: Sequence[Event], actions: Sequence[Action]
    ) -> tuple[Action, TurnLine | None]:
        """The choice and, within a turn, the line that it begins."""
        position, gold = view.position, self.gold(view, events)
        decision = position.decision
        if decision is None or decision.seat not in view.gold:
            raise ValueError("a bot needs the view of the seat that is to move")
        for tactics in tactics_for(position):
            noise = partial(self.rng(position.cycle, decision).gauss, 0, self.noise_spread)
            if action := tactics.decide(position, gold[decision.seat], actions, noise):
                return action, None
        if isinstance(decision, PlaceOffering):
            bid = self.offer_by_rule if hoarded(position, gold) else self.offer
            return bid(position, gold, decision), None
        simulator = Simulator(self.evaluator, decision.seat)
        if isinstance(decision, Battle):
            return retreat.stay_or_retreat(simulator, position, gold, decision, actions), None
        if isinstance(decision, PlaceProsperity):
            return PickIsland(island_to_enrich(simulator, position, gold)), None
        line = self.plan(simulated_game(position, gold), decision.seat, last_step(events))
        return line.actions[0] if line.actions else EndTurn(), line

    def gold(self, view: View, events: Sequence[Event]) -> Gold:
        return guessed(view)

    def offer(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        return self.offer_by_rule(position, gold, decision)

    def offer_by_rule(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        rng = self.rng(position.cycle, decision.seat)
        noise = {god: rng.gauss(0, self.noise_spread) for god in position.gods}
        wanted = heuristic.god_values(position, gold, self.rules)
        return heuristic.bid(
            position, gold, wanted, decision.seat, decision.barred, self.rules, noise
        )

    def plan(self, game: Game, seat: int, last_sail: Sail | None) -> TurnLine:
        planner = Planner(self.evaluator, seat, 4, last_sail)
        line = planner.step(game)
        if line.actions:
            return line
        return max([line, *planner.swap_lines(line, DECISIVE)], key=value_of)


class EasyBot(NormalBot):
    """Minds its own business: it bids low, stops no rival and sees no attack coming."""

    noise_spread = 2.5

    def __init__(self, seed: int | str | None = None, weights: Weights = WEIGHTS) -> None:
        blind = {name: 0.0 for name in weights.features if name.endswith(("_loss", "_danger"))}
        meek = dict.fromkeys(("deny", "jump", "late_jump", "guard", "win"), 0.0)
        super().__init__(
            seed, replace(weights, features=weights.features | blind, bids=weights.bids | meek)
        )

    def plan(self, game: Game, seat: int, last_sail: Sail | None) -> TurnLine:
        game.position.queue.clear()
        creatures = [*game.position.rules.powers]
        overlooked = self.rng(game.position.cycle, seat).sample(creatures, len(creatures) // 2)
        return Planner(self.evaluator, seat, 2, last_sail, overlooked).step(game)


class HardBot(NormalBot):
    """Looks ahead. Its effort is counted in positions, not time, so a seed repeats."""

    budget = 300
    """The positions weighed for a turn."""

    def gold(self, view: View, events: Sequence[Event]) -> Gold:
        return counted(view, events)

    def offer(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        model = cycle_model(self.evaluator, position, gold)
        rollout = Rollout(model, position, gold, decision.seat, self.rules)
        return rollout.best(self.rng(position.cycle, decision.seat))

    def plan(self, game: Game, seat: int, last_sail: Sail | None) -> TurnLine:
        planner = self.planner(seat, last_sail)
        lines = planner.search(game, width=2, slack=0.15, budget=self.budget)
        best = planner.best(lines[0], lines)
        return max([best, *planner.swap_lines(lines[0], game.position.rules.cards)], key=value_of)

    def planner(self, seat: int, last_sail: Sail | None) -> Planner:
        return Planner(self.evaluator, seat, 6, last_sail)


class MasterBot(HardBot):
    """Sees wins coming, plans a cycle's turns in order, and expects rivals to think ahead too."""

    budget = 200

    def __init__(self, seed: int | str | None = None, weights: Weights = WEIGHTS) -> None:
        super().__init__(seed, weights)
        self.plain_evaluator = self.evaluator
        self.evaluator = evaluator_for(weights.corrected, WinAwareEvaluator)
        self.expects = weights.contest

    def contest(self, position: Position, gold: Gold) -> Contest:
        forecast = forecast_for(cycle_model(self.plain_evaluator, position, gold), self.evaluator)
        return Contest(bidders_for(forecast), position, self.rules, self.expects)

    def offer(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        values = self.contest(position, gold).values(self.rng(position.cycle, decision.seat))
        return max(values, key=values.__getitem__)

    def planner(self, seat: int, last_sail: Sail | None) -> Planner:
        return WinAwarePlanner(self.evaluator, seat, 6, last_sail)
