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
from cyclades_server.bots.search.turn import Effort, Line, TurnSearch
from cyclades_server.bots.value import judge
from cyclades_server.bots.value.prospects import eased
from cyclades_server.bots.value.rows import Survey, bidding_after
from cyclades_server.engine import Game, creature_price
from cyclades_server.engine.actions import BuyCreature
from cyclades_server.engine.decisions import Turn

_SIGHT = Sight(2, hasty=True)
_POSITIONS = 60
_GOLD, _BEATEN = 2.0, 4.0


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

    def _search(self, turn: Turn) -> list[Plan]:
        seat, position = turn.seat, self._game.position.copy()
        others = [other for other in self._game.gold if other != seat]
        position.phase, position.queue, position.order = "turns", [turn], others
        gold = {**self._game.gold, seat: self._game.gold[seat] - 1}
        begun = next_turn(Game(position, gold, self._game.chance))
        lines = [*TurnSearch(self._tree, begun, Effort(_SIGHT, 1, _POSITIONS, 2)).every_line()]
        if _cards(max(lines, key=lambda line: line.value)) and turn.god != position.gods[0]:
            # An earlier turn may take the cards.
            blind = _SIGHT._replace(overlooked=frozenset(position.rules.cards))
            lines += TurnSearch(self._tree, begun, Effort(blind, 1, _POSITIONS, 0)).every_line()
        kept: list[tuple[int, frozenset[str], Line]] = []
        for line in sorted(lines, key=lambda line: -line.value):
            cards = _cards(line)
            spent = [gold[seat] - node.game.gold[seat] for _, node in line.ends]
            needs = max(
                0,
                *spent,
                *[creature_price(position, seat, card) for card in cards if card in position.track],
            )
            if not any(cheaper <= needs and fewer <= cards for cheaper, fewer, _ in kept):
                kept.append((needs, cards, line))
        purses = [
            {
                at: round(sum([chance * node.game.gold[at] for chance, node in line.ends]))
                for at in gold
            }
            for _, _, line in kept
        ]
        bidding = bidding_after(len(gold), (turn,), *others)
        rows = [self._survey.row(purse, (), bidding) for purse in purses]
        idle = judge.of_rows(self._tree.network, rows, position.board)
        return [
            Plan(
                needs,
                cards,
                [purse[at] - gold[at] for at in gold],
                [
                    log((it + 1e-9) / (was + 1e-9))
                    for it, was in zip(line.chances, before, strict=True)
                ],
                line.chances[seat] > 0.9,
            )
            for (needs, cards, line), purse, before in zip(kept, purses, idle, strict=True)
        ]

    def after(
        self, turns: Iterable[Turn], purses: Mapping[int, int], sold: frozenset[str] = frozenset()
    ) -> tuple[dict[int, int], list[float]]:
        """Each seat's gold after these turns, and what they have added to its score."""
        gold, scores, winners = dict(purses), [0.0] * len(purses), []
        for turn in turns:
            seat = turn.seat
            possible = [
                plan
                for plan in self._plans.get(turn, ())
                if plan.needs <= gold[seat] and sold.isdisjoint(plan.cards)
            ]
            if possible:
                plan = max(
                    possible,
                    key=lambda plan: _liking(
                        plan, seat, gold[seat] + self._survey.seats[seat][1].income
                    ),
                )
                sold |= plan.cards
                winners += [seat] * plan.wins
                for other, change in enumerate(plan.gold):
                    scores[other] += plan.scores[other]
                    if other != seat and change < 0:
                        # A robbery was planned on gold that its victim may have paid by now.
                        less = -change - min(-change, gold[other] // 2)
                        gold[seat], change = gold[seat] - less, change + less
                    gold[other] += change
                gold[seat] = max(0, gold[seat])
        for seat in winners:
            # The richest of them wins.
            scores[seat] -= _BEATEN * (gold[seat] < max([gold[other] for other in winners]))
        return gold, scores


def _cards(line: Line) -> frozenset[str]:
    return frozenset([action.creature for action in line.plan if type(action) is BuyCreature])


def _liking(plan: Plan, seat: int, purse: int) -> float:
    """Roughly in log odds, with gold worth the more the less there is of it."""
    others = (sum(plan.scores) - plan.scores[seat]) / (len(plan.scores) - 1)
    return plan.scores[seat] - others + _GOLD * eased(max(0, purse + plan.gold[seat]), 8)
