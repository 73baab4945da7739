"""The quicker questions about a turn that a search asks of many positions."""

from copy import copy
from math import comb

from msgspec.structs import force_setattr, replace

from cyclades_server.bots.wins.lines import WinningLine, find_lines
from cyclades_server.bots.wins.means import WinningWay
from cyclades_server.bots.wins.ways import WAYS, by_conquest, by_earning
from cyclades_server.engine import Position
from cyclades_server.engine.terms import SPECIAL_PRICE, CreatureName, GodName

DECISIVE: tuple[CreatureName, ...] = ("pegasus", "satyr", "cyclops", "chimera")
"""The creatures that can give a metropolis at once."""
_BUDGET = 30


def win_chance(position: Position, seat: int, god: GodName, gold: int) -> float:
    """The chance that such a turn would win, with what Zeus's swaps may turn up."""
    return _chance(position, seat, god, gold, WAYS)


def theft_chance(position: Position, seat: int, god: GodName, gold: int, victim: int) -> float:
    """The same chance, of taking one of the victim's metropolises."""
    position = _one_more_wins(position, seat)
    for name, land in position.islands.items():
        if land.metropolis and land.owner not in (seat, victim):
            position.islands[name] = replace(land, metropolis=False)
    return _chance(position, seat, god, gold, [by_conquest, by_earning])


def metropolis_lines(position: Position, seat: int, god: GodName, gold: int) -> list[WinningLine]:
    """The lines that win or, if there are none, those that give one more metropolis."""
    lines = find_lines(position, seat, god, gold, WAYS, 2 * _BUDGET)
    missing = position.goal - position.metropolises(seat)
    if missing == 1 or (missing > 1 and lines):
        return lines
    return find_lines(_one_more_wins(position, seat), seat, god, gold, WAYS, _BUDGET)


def _one_more_wins(position: Position, seat: int) -> Position:
    position = position.copy()
    goal = min(position.metropolises(seat) + 1, 4)
    position.options = copy(position.options)
    # Not by `replace`, which would refuse a goal that a small board cannot be set up for.
    force_setattr(position.options, "metropolises", goal)
    return position


def _chance(
    position: Position, seat: int, god: GodName, gold: int, ways: list[WinningWay]
) -> float:
    lines = find_lines(position, seat, god, gold, ways, _BUDGET)
    chance = float(lines[0].chance) if lines else 0.0
    slots = [at for at, it in enumerate(position.track) if it]
    one_short = position.metropolises(seat) + 1 == position.goal
    if god != "zeus" or not one_short or chance > 0.9 or not slots or gold <= SPECIAL_PRICE:
        return chance
    hits = []
    for creature in DECISIVE:
        if creature in position.deck:
            dealt = position.copy()
            dealt.discard.append(position.track[slots[-1]] or creature)
            dealt.track[slots[-1]] = creature
            found = find_lines(dealt, seat, god, gold - SPECIAL_PRICE, ways, _BUDGET)
            hits += [it for it in found[:1] if it.chance > chance]
    if not hits:
        return chance
    cards = len(position.deck)
    tries = min(cards, (gold - min(it.cost for it in hits)) // SPECIAL_PRICE)
    found_in_time = 1 - comb(cards - len(hits), tries) / comb(cards, tries)
    return max(chance, found_in_time * sum(float(it.chance) for it in hits) / len(hits))
