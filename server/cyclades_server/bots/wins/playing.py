"""Playing a line in the real engine, with its battles fought to the end."""

import threading
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import inf

from cyclades_server.bots.battles import Clash, clash_of, fight_on, fought
from cyclades_server.bots.tactics import settled, tactics_for
from cyclades_server.engine import Action, Chance, Game, Position
from cyclades_server.engine.actions import BuyCreature, March, Sail, Sell
from cyclades_server.engine.chance import ForcedChance
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.odds import Forces, after_round, battle_endings
from cyclades_server.engine.rules import turns
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import DIE, GodName

_SEED = "never drawn"


class _Meter(threading.local):
    moves = 0
    limit = inf


class TooDear(Exception):
    """An exact chance would take more moves than the meter's limit allows."""


METER = _Meter()
"""Counts the moves and rolls that this thread's searches play, for a caller to bound its work."""


def in_turn(position: Position, seat: int, god: GodName, gold: int) -> Game:
    """A game in that turn, begun now unless it is under way. Rivals have no gold in it."""
    position = position.copy()
    purses = dict.fromkeys(range(len(position.players)), 0) | {seat: gold}
    turn = position.turn
    if turn is None or (turn.seat, turn.god) != (seat, god):
        position = settled(position)
        position.discard += position.in_play
        position.in_play, position.stack = [], []
        position.phase, position.queue = "turns", [Turn(seat, god)]
        turns.begin(State(position, purses, Chance(_SEED)))
    return Game(position, purses, Chance(_SEED))


def has_won(position: Position, seat: int) -> bool:
    return position.metropolises(seat) >= position.goal or seat in position.winners


@cache
def victories(forces: Forces, bonus: int) -> tuple[tuple[int, Fraction], ...]:
    """Each number of attackers that a win can leave, with the chance of at least so many."""
    left = sorted((it[0], chance) for it, chance in battle_endings(forces, bonus) if it[0])
    return tuple(
        (count, sum((it for _, it in left[at:]), Fraction(0))) for at, (count, _) in enumerate(left)
    )


def after_victory(game: Game, action: Action, clash: Clash, survivors: int) -> Game:
    METER.moves += clash.forces[0] + clash.forces[1] - survivors
    return fought(game, action, clash, (survivors, 0, False))


def exact_chance(
    game: Game, seat: int, actions: Sequence[Action], known: dict[object, Fraction] | None = None
) -> Fraction:
    """The chance that the actions can all be played, and win. The seat never retreats, and a
    defender does so where that helps: to the island that is to be attacked next, for one.
    """
    game = game.copy()
    for at, action in enumerate(actions):
        if has_won(game.position, seat):
            break
        rest = actions[at + 1 :]
        if action not in game.legal_actions():
            return Fraction(0)
        if (clash := clash_of(game.position, action)) is None:
            game.apply(action)
        elif any(isinstance(later, _after_losses(game.position)) for later in rest):
            return _fought(game, seat, action, rest, {} if known is None else known)
        elif won := victories(*clash):
            after = after_victory(game, action, clash, won[0][0])
            return won[0][1] * exact_chance(after, seat, rest)
        else:
            return Fraction(0)
    return Fraction(has_won(game.position, seat))


def _after_losses(position: Position) -> tuple[type, ...]:
    """The kinds of action that may depend on who fell in a battle before."""
    minded = any(it.minds_battles(position) for it in tactics_for(position))
    return (March, Sail, Sell, BuyCreature) if minded else (March, Sail, Sell)


def _fought(
    game: Game, seat: int, action: Action, rest: Sequence[Action], known: dict[object, Fraction]
) -> Fraction:
    """Round by round, since what follows depends on who is left and where they are."""
    if METER.moves > METER.limit:
        raise TooDear
    total = Fraction(0)
    for chance, after in _outcomes(game, action):
        key = state_key(after), len(rest)
        if key not in known:
            if not after.position.battle:
                known[key] = exact_chance(after, seat, rest, known)
            else:
                answers = (
                    [fight_on(after.position)] if after.to_move == seat else after.legal_actions()
                )
                known[key] = min([_fought(after, seat, it, rest, known) for it in answers])
        total += chance * known[key]
    return total


def _outcomes(game: Game, action: Action) -> list[tuple[Fraction, Game]]:
    """As `Game.outcomes`, but a single round is played once for each result, not for each roll."""
    found = []
    battle = clash_of(game.position, action)
    for chance, dice in _rolls(*battle) if battle else ():
        after = Game(game.position.copy(), dict(game.gold), ForcedChance(_SEED, 0, dice))
        after.apply(action)
        METER.moves += 1
        found.append((chance, after))
    if found and all(after.chance.draws <= 2 for _, after in found):
        return found
    outcomes = game.outcomes(action)
    METER.moves += len(DIE) ** 2 * len(outcomes)
    return [(it.chance, it.game) for it in outcomes]


@cache
def _rolls(forces: Forces, bonus: int) -> list[tuple[Fraction, tuple[int, int]]]:
    """For each result of a round, its chance and one pair of dice that gives it."""
    rolls: dict[Forces, list[tuple[int, int]]] = {}
    for dice in product(DIE, DIE):
        rolls.setdefault(after_round(forces, bonus, *dice), []).append(dice)
    return [(Fraction(len(it), len(DIE) ** 2), it[0]) for it in rolls.values()]


def state_key(game: Game) -> object:
    """Equal for games that differ in nothing that one turn can use."""
    it = game.position
    parts = (it.islands.values(), it.players, it.track, it.stack, it.figures, game.gold.values())
    return (
        *map(tuple, parts),
        frozenset(it.fleets.items()),
        frozenset(it.discard),
        *it.modules.values(),
    )
