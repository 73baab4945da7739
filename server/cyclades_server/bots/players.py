"""The built-in bots. Each choice depends only on the seed and on what the bot is shown."""

import random
import secrets
from collections.abc import Sequence

from cyclades_server.bots import bidding, purses, standoffs
from cyclades_server.bots.judge import Judge
from cyclades_server.bots.lines import Imagination, Line, imagine
from cyclades_server.bots.moves import DECISIVE
from cyclades_server.bots.planner import Planner, value_of
from cyclades_server.bots.tuning import TUNED, Tuning
from cyclades_server.bots.voyages import last_step
from cyclades_server.engine import Action, Event, Game, Position, View
from cyclades_server.engine.actions import EndTurn, PickIsland, Sail
from cyclades_server.engine.decisions import Battle, PlaceOffering, PlaceProsperity
from cyclades_server.engine.terms import CREATURES

Gold = dict[int, int]


class _Seeded:
    def __init__(self, seed: int | str | None = None) -> None:
        self.seed = secrets.token_hex(8) if seed is None else seed

    def dice(self, *occasion: object) -> random.Random:
        """The same rolls whenever the occasion is the same, so the bot needs no memory."""
        return random.Random(repr((self.seed, *occasion)))


class RandomBot(_Seeded):
    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        position = view.position
        return self.dice(len(events), position.cycle, position.stack, len(actions)).choice(actions)


class NormalBot(_Seeded):
    """Bids by rules of thumb and makes whichever single move looks best."""

    whim = 0.7
    """The spread, in gold, of its liking for each god in a cycle."""

    def __init__(self, seed: int | str | None = None, tuning: Tuning = TUNED) -> None:
        super().__init__(seed)
        self.judge = Judge(tuning.features)
        self.rules = tuning.bids

    def choose(self, view: View, events: Sequence[Event], actions: Sequence[Action]) -> Action:
        return actions[0] if len(actions) == 1 else self.consider(view, events, actions)[0]

    def consider(
        self, view: View, events: Sequence[Event], actions: Sequence[Action]
    ) -> tuple[Action, Line | None]:
        """The choice and, within a turn, the line that it begins."""
        position, gold = view.position, self.gold(view, events)
        decision = position.decision
        if decision is None or decision.seat not in view.gold:
            raise ValueError("a bot needs the view of the seat that is to move")
        if isinstance(decision, PlaceOffering):
            return self.offer(position, gold, decision), None
        mind = Imagination(self.judge, decision.seat)
        if isinstance(decision, Battle):
            return standoffs.stay_or_retreat(mind, position, gold, decision, actions), None
        if isinstance(decision, PlaceProsperity):
            return PickIsland(standoffs.island_to_enrich(mind, position, gold)), None
        line = self.plan(imagine(position, gold), decision.seat, last_step(events))
        return line.actions[0] if line.actions else EndTurn(), line

    def gold(self, view: View, events: Sequence[Event]) -> Gold:
        return purses.guessed(view)

    def offer(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        dice = self.dice(position.cycle, decision.seat)
        whims = {god: dice.gauss(0, self.whim) for god in position.gods}
        wanted = bidding.wishes(position, gold, self.rules)
        return bidding.bid(
            position, gold, wanted, decision.seat, decision.barred, self.rules, whims
        )

    def plan(self, game: Game, seat: int, wake: Sail | None) -> Line:
        planner = Planner(self.judge, seat, 4, wake)
        line = planner.step(game)
        if line.actions:
            return line
        return max([line, *planner.digs(line, DECISIVE)], key=value_of)


class EasyBot(NormalBot):
    """Minds its own business: it bids low, stops no rival and sees no attack coming."""

    whim = 2.5

    def __init__(self, seed: int | str | None = None, tuning: Tuning = TUNED) -> None:
        blind = {name: 0.0 for name in tuning.features if name.endswith(("_loss", "_danger"))}
        meek = dict.fromkeys(("deny", "jump", "late_jump", "guard", "win"), 0.0)
        super().__init__(seed, Tuning(tuning.features | blind, tuning.bids | meek))

    def plan(self, game: Game, seat: int, wake: Sail | None) -> Line:
        game.position.queue.clear()
        overlooked = self.dice(game.position.cycle, seat).sample(CREATURES, len(CREATURES) // 2)
        return Planner(self.judge, seat, 2, wake, overlooked).step(game)
