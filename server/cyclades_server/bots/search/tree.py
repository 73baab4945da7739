"""The positions that moves lead to, with a battle as a chance node."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cyclades_server.bots.battles import clash_of, endings, fought
from cyclades_server.bots.moves import candidates
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.value import judge
from cyclades_server.bots.value.judge import Chances
from cyclades_server.bots.value.network import Network
from cyclades_server.bots.wins.foundings import worth_trying
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Action, Game
from cyclades_server.engine.actions import BuyCreature, Done, Push, SwapCreature
from cyclades_server.engine.decisions import (
    GiveUpBuildings,
    PlaceMetropolis,
    Turn,
    UseCreature,
    Voyage,
)

_SITES = 3
"""The sites that a move tries for its metropolis. All are tried once it comes to that choice."""


class Node:
    """A game in which the turn could end, and each seat's `chances` if it did."""

    __slots__ = ("chances", "game")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.chances: Chances = []


Ends = list[tuple[float, Node]]
"""Each with its chance. The first is the one in which every attack succeeds."""


class Option(NamedTuple):
    """A move with all the choices that it asks for, as they are made if every attack succeeds."""

    actions: Move
    ends: Ends

    def worth(self, seat: int) -> float:
        """Its chance if the turn then ends."""
        return sum([chance * node.chances[seat] for chance, node in self.ends])


class Keyed:
    """A game that equals any other in which the rest of the cycle could go the same ways."""

    __slots__ = ("game", "hash", "key")

    def __init__(self, game: Game) -> None:
        self.game, table = game, game.position
        parts: list[Iterable[object]] = [
            *(table.islands.values(), table.players, game.gold.values(), table.modules.values()),
            *(table.stack, table.queue, table.order, table.apollo),
            *(table.track, table.deck, table.discard, table.in_play),
        ]
        placed = frozenset(table.fleets.items()), frozenset(table.figures.items()), table.kraken
        self.key: Hashable = (table.options, table.cycle, table.gods, *placed, *map(tuple, parts))
        self.hash = hash(self.key)

    def __hash__(self) -> int:
        return self.hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Keyed) and self.key == other.key


def may_stop(game: Game) -> bool:
    """Whether the seat to move could end its turn with no further choice that counts."""
    decision = game.position.decision
    if type(decision) is UseCreature:
        return decision.step > 0 and Done() in game.legal_actions()
    return type(decision) is Turn


def _routine(game: Game, sites_too: bool) -> Action | None:
    """The answer to a question that is not worth a search before it is really asked."""
    decision = game.position.decision
    if type(decision) is Voyage:
        return Done()
    if type(decision) is GiveUpBuildings or (sites_too and type(decision) is PlaceMetropolis):
        return worth_trying(game.position, game.legal_actions())[0]
    if type(decision) is UseCreature and type(push := game.legal_actions()[0]) is Push:
        return push
    return None


def swap_blindly(game: Game, swap: SwapCreature) -> None:
    """The slot is left empty, since nobody knows what will come."""
    position = game.position
    slot = position.track.index(swap.creature)
    game.suppose(swap)
    position.deck = sorted(filter(None, [*position.deck, position.track[slot]]))
    position.track[slot] = None


def played(game: Game, move: Move, checked: bool = False, fully: bool = False) -> Option:
    """The move in a copy of the game. An attack that fails ends it, as does an illegal step after
    a battle or if `checked`. A battle has its typical endings or, `fully`, all of them.
    """
    game = game.copy()
    for at, action in enumerate(move):
        if checked and action not in game.legal_actions():
            move = move[:at]
            break
        if clash := clash_of(game.position, action):
            ends: Ends = []
            rests = []
            for chance, left in endings(clash, not fully):
                rest = move[at + 1 :] if left[0] else ()
                rests.append(played(fought(game, action, clash, left), rest, checked=True))
                ends += [(chance * share, node) for share, node in rests[-1].ends]
            return Option(move[: at + 1] + rests[0].actions, ends)
        if type(action) is SwapCreature:
            swap_blindly(game, action)
        else:
            game.suppose(action)
    while answer := _routine(game, checked):
        game.suppose(answer)
        move += (answer,)
    return Option(move, [(1.0, Node(game))])


def completed(game: Game, moves: Iterable[Move], breadth: int) -> Iterator[Option]:
    """Each of the moves with each answer worth trying to what it asks: a target, or a site."""
    fully = game.position.battle is not None
    for move in moves:
        option = played(game, move, fully=fully)
        after = option.ends[0][1].game
        asked = type(after.position.decision)
        if len(option.ends) > 1 or asked not in (UseCreature, PlaceMetropolis) or may_stop(after):
            yield option
            continue
        # The Chimera has many cards to choose from, and so few uses of each are tried.
        recalled = len(after.position.in_play) > 1
        answers = candidates.moves_at(after, 1 if recalled else breadth)
        most = _SITES if asked is PlaceMetropolis else None
        for rest in completed(after, answers[:most], breadth):
            yield Option(option.actions + rest.actions, rest.ends)


def _is_idle(actions: Move) -> bool:
    """Whether it buys a creature for nothing: only a decisive one is worth denying to rivals."""
    *first, last = actions
    last = first[-1] if first and last == Done() else last
    return type(last) is BuyCreature and last.creature not in DECISIVE


class Tree:
    """Options and their values by one network. Later choices of a turn find most of them here."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.options = lru_cache(maxsize=128)(self._options)

    @staticmethod
    def _options(keyed: Keyed, sight: candidates.Sight) -> list[Option]:
        game = keyed.game.copy()
        found = completed(game, candidates.moves_in_sight(game, sight), sight.breadth)
        return [option for option in found if not _is_idle(option.actions)]

    def weigh(self, nodes: Iterable[Node]) -> None:
        """In one batch."""
        if new := [node for node in nodes if not node.chances]:
            found = judge.of_games(self.network, [node.game for node in new])
            for node, chances in zip(new, found, strict=True):
                node.chances = chances


def nodes_of(options: Iterable[Option]) -> list[Node]:
    return [node for option in options for _, node in option.ends]
