"""What each seat would do with each god, searched once on the board as it stands.

A cycle is then foreseen by adding up what its turns change, which is quick enough for hundreds of
ways to close an auction. What one turn does to another is left to the value, and to playouts.
"""

from collections.abc import Iterable, Mapping
from math import log
from typing import NamedTuple

from cyclades_server.bots.moves.candidates import Sight
from cyclades_server.bots.search.cycle import next_turn
from cyclades_server.bots.search.tree import Tree
from cyclades_server.bots.search.turn import Effort, Line, TurnSearch, mean
from cyclades_server.bots.value import judge
from cyclades_server.bots.value.prospects import eased
from cyclades_server.bots.value.rows import Survey, bidding_after
from cyclades_server.engine import Game, creature_price
from cyclades_server.engine.actions import BuyCreature
from cyclades_server.engine.decisions import Turn

_EFFORT = Effort(Sight(2, hasty=True), width=1, positions=60, exact=2)
_MANY_ISLANDS = 24
"""With more, searching every turn for any metropolis would take seconds."""
_PURSE = 2.0
"""About what the value makes of a full purse, in log odds."""
_BEATEN = 4.0
"""What a seat loses of its score if a richer one reaches the goal too."""


class Plan(NamedTuple):
    """A turn: the gold and the cards that it needs, and by seat what it adds to the gold and,
    apart from that, to the logarithm of the chance to win.
    """

    needs: int
    cards: frozenset[str]
    gold: list[int]
    scores: list[float]
    wins: bool


class Plans:
    def __init__(self, tree: Tree, game: Game, survey: Survey, turns: Iterable[Turn]) -> None:
        self._tree, self._game, self._survey = tree, game, survey
        self._plans = {turn: self._search(turn) for turn in turns}

    def _lines(self, begun: Game) -> list[Line]:
        """Best first."""
        position = begun.position
        effort = _EFFORT._replace(exact=1) if len(position.islands) > _MANY_ISLANDS else _EFFORT
        lines = [*TurnSearch(self._tree, begun, effort).every_line()]
        is_first = position.turn is not None and position.turn.god == position.gods[0]
        if not is_first and _cards(max(lines, key=lambda line: line.value)):
            # An earlier turn may take the cards.
            blind = _EFFORT.sight._replace(overlooked=frozenset(position.rules.cards))
            effort = _EFFORT._replace(sight=blind, exact=0)
            lines += TurnSearch(self._tree, begun, effort).every_line()
        return sorted(lines, key=lambda line: -line.value)

    def _search(self, turn: Turn) -> list[Plan]:
        """The best plan for each purse and each choice of cards."""
        seat, position = turn.seat, self._game.position.copy()
        others = [other for other in self._game.gold if other != seat]
        position.phase, position.queue, position.order = "turns", [turn], others
        gold = {**self._game.gold, seat: self._game.gold[seat] - 1}
        kept: list[tuple[int, frozenset[str], Line]] = []
        for line in self._lines(next_turn(Game(position, gold, self._game.chance))):
            cards = _cards(line)
            spent = [gold[seat] - node.game.gold[seat] for _, node in line.ends]
            spent += [creature_price(position, seat, card) for card in cards & {*position.track}]
            needs = max(0, *spent)
            if not any(cheaper <= needs and fewer <= cards for cheaper, fewer, _ in kept):
                kept.append((needs, cards, line))
        purses = [_mean_gold(line) for _, _, line in kept]
        bidding = bidding_after(len(gold), (turn,), *others)
        rows = [self._survey.row(purse, (), bidding) for purse in purses]
        idle = judge.of_rows(self._tree.network, rows, position.board)
        plans = []
        for (needs, cards, line), purse, before in zip(kept, purses, idle, strict=True):
            after = line.chances
            scores = [log((after[at] + 1e-9) / (before[at] + 1e-9)) for at in gold]
            earned = [purse[at] - gold[at] for at in gold]
            plans.append(Plan(needs, cards, earned, scores, after[seat] > 0.9))
        return plans

    def _best(self, turn: Turn, gold: int, sold: frozenset[str]) -> Plan | None:
        seat, plans = turn.seat, self._plans.get(turn, ())
        purse = gold + self._survey.seats[seat][1].income

        def liking(plan: Plan) -> float:
            others = (sum(plan.scores) - plan.scores[seat]) / (len(plan.scores) - 1)
            return plan.scores[seat] - others + _PURSE * eased(max(0, purse + plan.gold[seat]), 8)

        possible = [plan for plan in plans if plan.needs <= gold and sold.isdisjoint(plan.cards)]
        return max(possible, key=liking, default=None)

    def after(
        self, turns: Iterable[Turn], purses: Mapping[int, int], sold: frozenset[str]
    ) -> tuple[dict[int, int], list[float]]:
        """Each seat's gold after these turns, and what they have added to its score."""
        gold, scores, winners = dict(purses), [0.0] * len(purses), []
        for turn in turns:
            seat = turn.seat
            if plan := self._best(turn, gold[seat], sold):
                sold |= plan.cards
                winners += [seat] * plan.wins
                for other, change in enumerate(plan.gold):
                    scores[other] += plan.scores[other]
                    # A robbery was planned on gold that its victim may have paid by now.
                    missing = max(0, -change - gold[other] // 2) if other != seat else 0
                    gold[other] += change + missing
                    gold[seat] -= missing
                gold[seat] = max(0, gold[seat])
        for seat in winners:
            scores[seat] -= _BEATEN * (gold[seat] < max([gold[other] for other in winners]))
        return gold, scores


def _cards(line: Line) -> frozenset[str]:
    return frozenset([action.creature for action in line.plan if type(action) is BuyCreature])


def _mean_gold(line: Line) -> dict[int, int]:
    purses = [(chance, [*node.game.gold.values()]) for chance, node in line.ends]
    return dict(enumerate(map(round, mean(purses))))
