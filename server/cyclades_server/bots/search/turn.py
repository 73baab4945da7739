"""The search for a seat's best turn: a beam over moves, with the means of their chance nodes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cyclades_server.bots.moves.candidates import Sight, free_recruits
from cyclades_server.bots.search.swaps import swap_options
from cyclades_server.bots.search.tree import (
    Ends,
    Keyed,
    Node,
    Option,
    Tree,
    completed,
    nodes_of,
    played,
)
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.value.judge import Chances
from cyclades_server.bots.wins.odds import metropolis_lines, without_needless_sales
from cyclades_server.bots.wins.playing import METER
from cyclades_server.engine import Action, Game, Position
from cyclades_server.engine.actions import BuyCreature, EndTurn, PickBuilding, PickIsland
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, Turn
from cyclades_server.engine.terms import CreatureName

_EFFORT = 0.99996
"""Each action costs a trifle, so that the shortest way wins and nothing is done for nothing."""
_POOR_CARD = 0.02
"""A creature whose best use loses more, in log odds, is not tried again further along a line."""
_SLACK = 0.06
"""A line that falls further behind the best, for each line beside the first, is not followed."""
_WORTH_FOLLOWING = 0.2
"""Nor is an end that is less likely than this."""


class Effort(NamedTuple):
    """How far a search goes. It follows `width` lines until it has weighed so many `positions`.

    `exact` is how many metropolises the search for wins looks for: none, those that win, or any.
    """

    sight: Sight
    width: int
    positions: int
    exact: int


class Line(NamedTuple):
    """A way to play the rest of a turn, and the seat's chance to win the game by it.

    `plan` has its actions if every attack succeeds, of which `opening` are its first move. Without
    any, the turn ends. `sought` is the card that a swap most hopes for.
    """

    seat: int
    value: float
    plan: Move
    opening: Option
    ends: Ends
    sought: CreatureName | None = None

    @property
    def action(self) -> Action:
        return self.plan[0] if self.plan else EndTurn()

    @property
    def game(self) -> Game:
        """After the plan. For a swap, that leaves its slot empty."""
        return self.ends[-1 if self.sought else 0][1].game

    @property
    def chances(self) -> Chances:
        return mean([(chance, node.chances) for chance, node in self.ends])


def mean(weighted: Iterable[tuple[float, Sequence[float]]]) -> Chances:
    parts = [[share * chance for chance in chances] for share, chances in weighted]
    return [sum(own) for own in zip(*parts, strict=True)]


class _Branch(NamedTuple):
    """A node to follow: what its line has gained, its chance to be reached, and what to try."""

    gain: float
    reach: float
    node: Node
    sight: Sight


class TurnSearch:
    """The lines of the seat to move, at any decision but an offering."""

    def __init__(self, tree: Tree, game: Game, effort: Effort) -> None:
        self.tree, self.effort = tree, effort
        self.root = Node(game)
        self.seat = game.position.stack[-1].seat
        self.weighed = 0
        self._options: dict[Node, list[Option]] = {}
        self._seen: set[Keyed] = set()
        self._best_gain = 0.0
        self._grow()
        cards = set(_worth_a_swap(game.position, self.seat, effort.exact)) - effort.sight.overlooked
        self._swaps = swap_options(tree, self.root, cards) if game.position.turn else []
        self.weighed += sum([len(option.ends) for option, _ in self._swaps])

    def _grow(self) -> None:
        beam = [_Branch(0.0, 1.0, self.root, self.effort.sight)]
        while beam:
            for branch in beam:
                self._options[branch.node] = self.tree.options(
                    Keyed(branch.node.game), branch.sight
                )
            if beam[0].node is self.root:
                self._options[self.root] = self._options[self.root] + self._exact()
            nodes = [end for branch in beam for end in nodes_of(self._options[branch.node])]
            self.tree.weigh([self.root, *nodes])
            self.weighed += 1 + len(nodes)
            beam = self._next_beam(beam) if self.weighed < self.effort.positions else []

    def _next_beam(self, beam: list[_Branch]) -> list[_Branch]:
        seat, onward = self.seat, list[_Branch]()
        chance = self.root.chances[seat] + self._best_gain
        per_log_odds = chance * (1 - chance)
        for gained, reach, node, sight in beam:
            gains = [option.worth(seat) - node.chances[seat] for option in self._options[node]]
            cards: dict[str, float] = {}
            for (actions, _), gain in zip(self._options[node], gains, strict=True):
                if type(actions[0]) is BuyCreature:
                    cards[actions[0].creature] = max(gain, cards.get(actions[0].creature, gain))
            poor = [card for card, gain in cards.items() if gain < -_POOR_CARD * per_log_odds]
            sight = sight._replace(overlooked=sight.overlooked.union(poor), last_step=None)
            for (_, ends), gain in zip(self._options[node], gains, strict=True):
                onward += [
                    _Branch(gained + reach * gain, reach * share, end, sight) for share, end in ends
                ]
        onward.sort(key=lambda branch: -branch.gain)
        self._best_gain = max([self._best_gain, *[branch.gain for branch in onward[:1]]])
        least = self._best_gain - _SLACK * (self.effort.width - 1) * per_log_odds
        found: list[_Branch] = []
        for branch in onward:
            if len(found) == self.effort.width or branch.gain < least:
                break
            followed = branch.reach >= _WORTH_FOLLOWING and self._goes_on(branch.node)
            if followed and (keyed := Keyed(branch.node.game)) not in self._seen:
                self._seen.add(keyed)
                found.append(branch)
        return found

    def _goes_on(self, node: Node) -> bool:
        turn = node.game.position.turn
        return turn is not None and turn.seat == self.seat == node.game.to_move

    def _exact(self) -> list[Option]:
        """The lines that give a metropolis, however many moves they take to pay off."""
        game = self.root.game
        position, turn = game.position, game.position.turn
        founding = isinstance(position.decision, GiveUpBuildings | PlaceMetropolis)
        if not self.effort.exact or founding or turn is None or turn.seat != self.seat:
            return []
        gold, any_will_do = game.gold[self.seat], self.effort.exact > 1
        before = METER.moves
        lines = metropolis_lines(position, self.seat, turn.god, gold, any_will_do)
        self.weighed += (METER.moves - before) // 2
        moves = [_up_to_founding(without_needless_sales(game, it)) for it in lines if it.actions]
        # A line to a metropolis that does not win may count on a rival's last island.
        moves = [it for it in moves if played(game, it, checked=True).actions[: len(it)] == it]
        return [*completed(game, moves, self.effort.sight.breadth)]

    def _value(self, option: Option) -> float:
        total = 0.0
        for chance, node in option.ends:
            value = node.chances[self.seat]
            if node in self._options:
                value = max([value, *map(self._value, self._options[node])])
            total += chance * value
        return total * _EFFORT ** len(option.actions)

    def line(self, opening: Option, sought: CreatureName | None = None) -> Line:
        """The option, and the best of what was found after each of its ends."""
        plan, ends = opening.actions, []
        for at, (chance, node) in enumerate(opening.ends):
            best = max(self._options.get(node, ()), key=self._value, default=None)
            if best and self._value(best) > node.chances[self.seat]:
                rest = self.line(best)
                plan += () if at else rest.plan
                ends += [(chance * share, end) for share, end in rest.ends]
            else:
                ends.append((chance, node))
        return Line(self.seat, self._value(opening), plan, opening, ends, sought)

    def every_line(self) -> Iterator[Line]:
        """Each way to end the turn that has been weighed, going on only where attacks succeed."""
        ways = [*self._ways(self.root), *[option for option, _ in self._swaps]]
        return (Line(self.seat, way.worth(self.seat), way.actions, way, way.ends) for way in ways)

    def _ways(self, node: Node) -> Iterator[Option]:
        yield Option((), [(1.0, node)])
        for option in self._options[node]:
            (chance, first), *others = option.ends
            if first not in self._options:
                yield option
                continue
            for rest in self._ways(first):
                ends = [(chance * share, end) for share, end in rest.ends]
                yield Option(option.actions + rest.actions, ends + others)

    def lines(self, most: int = 1) -> list[Line]:
        """The best few with different first moves, best first. None passes up a free recruit."""
        game = self.root.game
        found: list[tuple[Option, CreatureName | None]] = [*self._swaps]
        found += [(option, None) for option in self._options[self.root]]
        if type(game.position.decision) is Turn and not (free_recruits(game) and found):
            stay = Node(game)
            stay.chances = self.root.chances
            found.append((Option((), [(1.0, stay)]), None))
        found.sort(key=lambda entry: -self._value(entry[0]))
        return [self.line(*entry) for entry in found[:most]]


def _worth_a_swap(position: Position, seat: int, exact: int) -> list[CreatureName]:
    buildings = position.buildings_of(seat)
    cards = ["pegasus", "chimera", *["griffon", "fates"] * (exact > 0)]
    cards += ["satyr"] * (position.players[seat].philosophers > 2 - exact)
    cards += ["cyclops"] * (len(buildings) > 3 and len(set(buildings)) == 3)
    return cards + ["dryad", "harpy", "giant"] * (exact > 1)


def _up_to_founding(actions: Move) -> Move:
    """Without the closing choices of buildings and site, which the value makes better."""
    while len(actions) > 1 and isinstance(actions[-1], PickIsland | PickBuilding):
        actions = actions[:-1]
    return actions
