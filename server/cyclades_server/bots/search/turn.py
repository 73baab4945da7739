"""Choosing within a turn: the best next move, or the best plan for all the gold that is left."""

from collections import Counter
from collections.abc import Collection
from math import log

from cyclades_server.bots.evaluation.value import Evaluator
from cyclades_server.bots.search import candidates, sailing
from cyclades_server.bots.search.simulation import STOP, Ending, Simulator, TurnLine, simulated_game
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Game, IllegalAction
from cyclades_server.engine.actions import BuyCreature, Done, Push, Recruit, Sail, SwapCreature
from cyclades_server.engine.decisions import Turn, UseCreature
from cyclades_server.engine.terms import SPECIAL_PRICE, CreatureName

_EXTRA_SALES = 3
"""How many sales at a loss a plan may make to the Sphinx, to pay for something better."""


def value_of(line: TurnLine) -> float:
    return line.value


def _log_odds(line: TurnLine) -> float:
    value = min(max(line.value, 1e-12), 1 - 1e-6)
    return log(value / (1 - value))


class Planner(Simulator):
    """The search for a seat's best turn.

    `breadth` is how many places at sea are tried; `overlooked` creatures are never bought.

    `last_sail` is the step at sea that the seat has just taken in the real game, if any.
    """

    def __init__(
        self,
        evaluator: Evaluator,
        seat: int,
        breadth: int,
        last_sail: Sail | None = None,
        overlooked: Collection[CreatureName] = (),
    ) -> None:
        super().__init__(evaluator, seat)
        self.breadth = breadth
        self.last_sail = last_sail
        self.overlooked = overlooked
        self._uses: dict[CreatureName, Move] = {}
        """The best use found for each creature, which later lines repeat without a new search."""

    def start(self, game: Game) -> TurnLine:
        line = TurnLine(game, game.gold[self.seat])
        return self.weigh(line) if self._at_rest(line) else line

    def step(self, game: Game) -> TurnLine:
        """The best single move. A line with no actions means that the turn should end."""
        root = self.start(game)
        return self.best(root, self._children(root, thorough=False))

    def search(self, game: Game, width: int, slack: float, budget: int) -> list[TurnLine]:
        """All the lines found for the rest of the turn; the first is to do nothing.

        Lines are compared with others that have as much gold left, richest first, so an outlay
        that pays only later in the turn is not crowded out. For each amount, `width` lines are
        followed, unless they fall `slack` in log odds behind a richer one.
        """
        root = self.start(game)
        found, waiting = [root], [root]
        followed: Counter[tuple[int, bool, bool]] = Counter()
        seen: set[tuple[int, float]] = set()
        best: dict[bool, float] = {}
        limit = self.weighed + budget
        while waiting and self.weighed < limit:
            line = waiting.pop()
            if line is not root:
                gold, bought = line.game.gold[self.seat], bool(line.bought)
                key = (gold, bought, bool(candidates.free_recruits(line.game)))
                score = _log_odds(line)
                bar = max(best.get(False, -99.0), best.get(bought, -99.0)) - slack
                if followed[key] >= width or score < bar or (gold, round(score, 3)) in seen:
                    continue
                followed[key] += 1
                seen.add((gold, round(score, 3)))
                best[bought] = max(best.get(bought, -99.0), score)
            children = self._children(line, thorough=width > 1)
            for child in children if line is not root else ():
                child.opening = line.opening or line
            found += children
            waiting += [it for it in children if it.game.to_move is not None]
            waiting.sort(key=lambda it: (it.game.gold[self.seat], it.value))
        return found

    def best(self, root: TurnLine, lines: list[TurnLine]) -> TurnLine:
        """The best way to end the turn, which never passes up a free recruit."""
        others = [line for line in lines if line is not root]
        if not isinstance(root.game.position.decision, Turn):
            return max(others, key=value_of)
        if candidates.free_recruits(root.game):
            return max(others, key=value_of)
        return max([root, *others], key=value_of)

    def _children(self, line: TurnLine, thorough: bool) -> list[TurnLine]:
        children = []
        options = candidates.moves_at(line.game, self.breadth)
        if not thorough and candidates.free_recruits(line.game):
            options = [move for move in options if isinstance(move[0], Recruit)]
        if self.last_sail and not line.actions:
            options = sailing.after_step(line.game.position, self.last_sail, options)
        for move in options:
            last = move[-1]
            if not isinstance(last, BuyCreature):
                children.append(self._finish(self._try(line, move)))
            elif last.creature not in self.overlooked:
                children += self._purchases(line, move, last.creature)
        if thorough and len(line.actions) < 2:
            children += self._sphinx_sales(line)
        return children

    def _purchases(self, line: TurnLine, move: Move, creature: CreatureName) -> list[TurnLine]:
        known = self._uses.get(creature)
        if known == STOP:
            return []
        if known is not None:
            try:
                repeated = self._try(line, move + known)
            except IllegalAction:
                pass
            else:
                return [self._finish(repeated)]
        child = self._finish(self._try(line, move))
        use = child.actions[len(line.actions) + len(move) :]
        if creature == "chimera":
            self._uses[creature] = use[:1] or STOP
        elif creature not in DECISIVE:
            if use in ((), STOP):
                self._uses[creature] = STOP
                return []
            # Steps at sea may meet a battle, which is simulated without checking that it is legal.
            self._uses[creature] = STOP if creature == "sylph" else use
        return [child]

    def _sphinx_sales(self, line: TurnLine) -> list[TurnLine]:
        if not candidates.needs_gold(line.game.position, self.seat, line.game.gold[self.seat]):
            return []
        if BuyCreature("sphinx") in line.game.legal_actions():
            line = self.play(line, (BuyCreature("sphinx"),))
        sales = []
        for _ in range(_EXTRA_SALES):
            use = line.game.position.decision
            if not isinstance(use, UseCreature) or use.creature != "sphinx":
                break
            options = [it for it in candidates.moves_at(line.game, self.breadth) if it != STOP]
            if not options:
                break
            line = max([self._try(line, move) for move in options], key=value_of)
            sales.append(self._stop(line))
        return sales

    def _at_rest(self, line: TurnLine) -> bool:
        """Whether the position can be weighed: nothing is paid for and still to come."""
        decision = line.game.position.decision
        if isinstance(decision, UseCreature):
            return decision.step > 0 and Done() in line.game.legal_actions()
        return decision is None or isinstance(decision, Turn)

    def _try(self, before: TurnLine, move: Move) -> TurnLine:
        """Play the move and the best answers to what it asks, and weigh the result."""
        line = self.play(before, move)
        while isinstance((first := line.game.legal_actions()[:1]) and first[0], Push):
            line = self.play(line, tuple(first))
        if self._at_rest(line):
            return self.weigh(line)
        use = line.game.position.decision
        answers = [self._try(line, it) for it in candidates.moves_at(line.game, self.breadth)]
        if isinstance(use, UseCreature) and use.creature == "chimera":
            answers = [self._finish(answer) for answer in answers]
        return max(answers, key=value_of)

    def _finish(self, line: TurnLine) -> TurnLine:
        """Go on with a creature of many steps for as long as each one helps."""
        while isinstance(line.game.position.decision, UseCreature):
            options = [it for it in candidates.moves_at(line.game, self.breadth) if it != STOP]
            best = max([line, *[self._try(line, move) for move in options]], key=value_of)
            line = self._stop(line) if best is line else best
        return line

    def _stop(self, line: TurnLine) -> TurnLine:
        if not isinstance(line.game.position.decision, UseCreature):
            return line
        stopped = self.play(line, STOP)
        stopped.endings = line.endings
        return stopped

    def swap_lines(self, line: TurnLine, wanted: Collection[CreatureName]) -> list[TurnLine]:
        """Under Zeus: swap the cheapest card until a wanted one comes, for each number of tries."""
        position = line.game.position
        swaps = [it for it in line.game.legal_actions() if isinstance(it, SwapCreature)]
        deck = position.deck or position.discard
        if not swaps or not deck:
            return []
        slot = position.track.index(swaps[-1].creature)
        swapped = self.weigh(self.play(line, (swaps[-1],)))
        hits = []
        for creature in deck:
            if creature in wanted:
                game = simulated_game(swapped.game.position, swapped.game.gold)
                game.position.track[slot] = creature
                (game.position.deck or game.position.discard).remove(creature)
                if BuyCreature(creature) in game.legal_actions():
                    hit = self._finish(self._try(swapped.branch(game), (BuyCreature(creature),)))
                    hits.append(hit)
        hits.sort(key=value_of, reverse=True)
        swap_lines = []
        for kept in range(1, len(hits) + 1):
            if hits[kept - 1].value > line.value:
                most = min(len(deck), 1 + min(it.least_gold for it in hits[:kept]))
                swap_lines += [
                    self._swap_line(swapped, hits[:kept], len(deck), tries)
                    for tries in sorted({1, min(most, 3), min(most, 6), most})
                ]
        return swap_lines

    def _swap_line(
        self, swapped: TurnLine, hits: list[TurnLine], cards: int, tries: int
    ) -> TurnLine:
        misses, swaps = 1.0, 0.0
        for drawn in range(tries):
            swaps += misses
            misses *= max(0.0, 1 - len(hits) / (cards - drawn))
        # The swaps beyond the first are charged at their mean, given a hit or none.
        on_hit = round((swaps - misses * tries) / (1 - misses)) - 1
        ends = [(swapped, misses, tries - 1)]
        ends += [(hit, (1 - misses) / len(hits), on_hit) for hit in hits]
        combined = swapped.branch(swapped.game)
        combined.least_gold = min(it.least_gold for it in hits) - (tries - 1) * SPECIAL_PRICE
        combined.endings, combined.value = (), 0.0
        combined.sought = hits[0].bought[-1]
        for end, share, extra in ends:
            for odds, seat_values, gold in end.endings:
                gold = [
                    it - extra * SPECIAL_PRICE * (at == self.seat) for at, it in enumerate(gold)
                ]
                chances = self.evaluator.chances(swapped.game.position, seat_values, gold)
                combined.endings += (Ending(odds * share, seat_values, gold),)
                combined.value += odds * share * chances[self.seat]
        combined.value = self.less_effort(combined.value, len(combined.actions) + 2)
        return combined
