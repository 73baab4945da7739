"""The search for winning turns: cheapest first, over the moves that `WAYS` proposes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from msgspec import Struct

from cyclades_server.bots.battles import clash_of
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.wins import foundings, playing
from cyclades_server.bots.wins.means import LEAST_CHANCE, Means, WinningWay
from cyclades_server.bots.wins.ways import WAYS
from cyclades_server.engine import Game, Position, god_rules
from cyclades_server.engine.actions import Done, March, Sell, Stay
from cyclades_server.engine.decisions import Turn, UseCreature, Voyage
from cyclades_server.engine.terms import SPHINX_GOLD, GodName

_BUDGET = 600
_ROLLS, _LEAST_ROLLS = 8, 200
"""The rounds of battle that exact chances may play: for each move of the budget, and besides."""
_WIDEST = 1500
"""The moves from one position that are tried even beyond the budget, times the islands."""
_MOST_LETDOWNS = 8
"""The search ends after so many lines whose exact chance, which is dear, proved too low."""


class WinningLine(Struct, frozen=True):
    """Actions that can win within one turn.

    `cost` is the least gold with which the actions can be played.

    Every battle is fought to the end, so the actions leave out each `Stay` that one may ask for,
    and each choice that a module adds to it.
    """

    actions: Move
    cost: int
    chance: Fraction


class _Node(NamedTuple):
    game: Game
    actions: Move
    cost: int
    chance: Fraction
    """An estimate once a battle's survivors matter; `exact_chance` has the last word."""


def winning_lines(position: Position, seat: int, god: GodName, gold: int) -> list[WinningLine]:
    """How the seat can reach the metropolises that win, in one turn under this god.

    The likeliest line comes first, and each later one is cheaper; none is under 10%. If the
    position is in that turn, the lines go on from there; otherwise they suppose that it began
    now. A seat that has enough metropolises already gets one line, with no actions.
    """
    if seat not in range(len(position.players)):
        raise ValueError(f"this game has no seat {seat!r}")
    if god not in position.rules.gods:
        raise ValueError(f"there is no god {god!r}; choose from {', '.join(position.rules.gods)}")
    if gold < 0:
        raise ValueError(f"gold cannot be {gold}")
    return find_lines(position, seat, god, gold, WAYS, _BUDGET)


def find_lines(
    position: Position, seat: int, god: GodName, gold: int, ways: Sequence[WinningWay], budget: int
) -> list[WinningLine]:
    """As `winning_lines`, by these ways only, and playing about `budget` moves at most."""
    # A search may suppose the loss of a last island without putting its seat out.
    if position.phase == "over" or not position.cycle or not position.islands_of(seat):
        return []
    if playing.has_won(position, seat):
        return [WinningLine((), 0, Fraction(1))]
    if god == "apollo":
        return []
    game = playing.in_turn(position, seat, god, gold)
    lines: list[WinningLine] = []
    playing.METER.limit = playing.METER.moves + _ROLLS * budget + _LEAST_ROLLS
    try:
        with suppress(playing.TooDear):
            _search(game, seat, ways, budget, lines)
    finally:
        playing.METER.limit = inf
    lines.reverse()
    if game.to_move != seat:
        # The first `Stay` is the defender's.
        return [WinningLine(it.actions[1:], it.cost, it.chance) for it in lines]
    return lines


def _search(
    start: Game, seat: int, ways: Sequence[WinningWay], budget: int, found: list[WinningLine]
) -> None:
    """Cheapest first, so a line is worth following only if it is likelier than all found so far."""
    waiting = [(0, 0.0, 0, 0, _Node(start, (), 0, Fraction(1)))]
    seen: dict[object, Fraction] = {}
    played = count(1)
    letdowns = 0
    while waiting and letdowns < _MOST_LETDOWNS and not (found and found[-1].chance == 1):
        node = heappop(waiting)[-1]
        if found and node.chance <= found[-1].chance:
            continue
        if playing.has_won(node.game.position, seat):
            line = _verified(start, seat, node)
            if line.chance >= LEAST_CHANCE and not (found and line.chance <= found[-1].chance):
                found[:] = [*[it for it in found if it.cost < line.cost], line]
            else:
                letdowns += 1
            continue
        moves = _moves(node.game, seat, ways if budget > 0 else ())
        if not moves or seen.get(key := playing.state_key(node.game), 0) >= node.chance:
            continue
        seen[key] = node.chance
        # A large board offers hundreds of moves that are much alike, and each costs more there.
        del moves[max(budget, _WIDEST // len(start.position.islands)) :]
        budget -= len(moves)
        playing.METER.moves += len(moves)
        for move in moves:
            for it in _after(node, move, seat, start.gold[seat]):
                heappush(waiting, (it.cost, -float(it.chance), len(it.actions), next(played), it))


def _moves(game: Game, seat: int, ways: Sequence[WinningWay]) -> list[Move]:
    """A battle or a founding is always seen through, even with no ways left to try."""
    position = game.position
    decision = position.decision
    if position.battle:
        asked = decision is not position.battle
        return [(it,) for it in game.legal_actions()] if asked else [(Stay(),)]
    turn = position.turn
    # A sail may be on its way to lay a chain, under a god who grants marches too.
    laying = ways and turn and isinstance(decision, Voyage) and March in god_rules(turn.god).special
    if not laying and not isinstance(decision, Turn | UseCreature):
        actions = foundings.worth_trying(position, game.legal_actions())
        return [(Done(),)] if Done() in actions else [(it,) for it in actions]
    if not ways:
        return []
    means = Means(position, game.gold[seat])
    prospects = [way(means) for way in ways]
    if sum([it.most for it in prospects]) < means.missing:
        return []
    moves = [move for it in prospects for move in it.moves]
    if not isinstance(decision, Turn):
        actions = game.legal_actions()
        moves += [(Done(),)] if Done() in actions else [(it,) for it in actions]
    return list(dict.fromkeys(moves))


def _after(node: _Node, move: Move, seat: int, purse: int) -> Iterator[_Node]:
    """Nothing if the move is illegal. Only its last action may lead to a battle."""
    game, cost = node.game.copy(), node.cost
    ends: list[tuple[Game, Fraction]] = [(game, node.chance)]
    for action in move:
        if action not in game.legal_actions():
            return
        if battle := clash_of(game.position, action):
            ends = [
                (playing.after_victory(game, action, battle, survivors), node.chance * chance)
                for survivors, chance in _worth_following(playing.victories(*battle))
                if node.chance * chance >= LEAST_CHANCE
            ]
        else:
            game.apply(action)
        cost = max([cost, *[purse - it.gold[seat] for it, _ in ends]])
    for game, chance in ends:
        actions = node.actions + move
        use = game.position.decision
        if isinstance(use, UseCreature) and use.step and Done() in game.legal_actions():
            game.apply(Done())
            actions += (Done(),)
        yield _Node(game, actions, cost, chance)


def _worth_following(victories: tuple[tuple[int, Fraction], ...]) -> list[tuple[int, Fraction]]:
    """Any victory, and one with the survivors that a further landing can usually count on."""
    usual = [it for it in victories[1:] if 3 * it[1] >= 2 * victories[0][1]]
    return [*victories[:1], *usual[-1:]]


def _verified(start: Game, seat: int, node: _Node) -> WinningLine:
    """With its exact chance, and without the sales to the Sphinx that it does not need."""
    actions = node.actions
    chance = playing.exact_chance(start, seat, actions)
    sales = [at for at, it in enumerate(actions) if isinstance(it, Sell)]
    if sales:
        purse = start.gold[seat]
        left = node.cost - (purse - node.game.gold[seat])
        poorest = Game(start.position, {**start.gold, seat: node.cost}, start.chance)
        rest = actions[sales[-1] + 1 :]
        rest = rest if rest[:1] == (Done(),) else (Done(), *rest)
        for kept in range(max(1, len(sales) - left // SPHINX_GOLD), len(sales)):
            fewer = actions[: sales[kept]] + rest
            if playing.exact_chance(poorest, seat, fewer) == chance:
                return WinningLine(fewer, node.cost, chance)
    return WinningLine(actions, node.cost, chance)
