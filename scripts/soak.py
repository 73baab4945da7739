"""Play many random games and check the engine's invariants after every action.

Game N always has the same table and the same moves, so `--first N --games 1` repeats a failure.
Exits with 1 if any game crashes, breaks an invariant or comes to a dead end.
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from cyclades_server.engine import MODULES, Action, Game, Options, generate_layout, invariants
from cyclades_server.engine.actions import Done, EndTurn, March, Offer, Recruit

CYCLE_LIMIT = 100
_GENERATED = 5
"""Boards for each number of players."""

_layout = cache(generate_layout)


def table(number: int) -> tuple[int, Options]:
    """Any 160 numbers in a row give each player count with each combination of options."""
    options = Options(
        metropolises=(None, 1, 2, 3, 4)[number % 5],
        open_gold=bool(number & 4),
        most_metropolises_first=bool(number & 8),
        priests_on_sum=bool(number & 16),
    )
    return 2 + number % 4, options


def module_table(number: int, generated: bool = False) -> tuple[int, Options]:
    """As `table`. Any 28 numbers in a row give each player count with each set of modules."""
    players, options = table(number)
    chosen = 1 + number % (2 ** len(MODULES) - 1)
    return players, replace(
        options,
        modules=tuple(name for bit, name in enumerate(MODULES) if chosen >> bit & 1),
        free_site_first=bool(number & 32),
        layout=_layout(players, number // 3 % _GENERATED) if generated else None,
    )


def warlike(legal: Sequence[Action], rng: random.Random) -> Action:
    """Uniform players spend their gold on offers. This one keeps it for marches and creatures."""
    kinds: dict[type, list[Action]] = {}
    for action in legal:
        kinds.setdefault(type(action), []).append(action)
    if Offer in kinds:
        return min(rng.choices(legal, k=8), key=lambda it: getattr(it, "amount", 0) or 3)
    weights = [1 if kind in (EndTurn, Done) else 12 if kind is March else 4 for kind in kinds]
    return rng.choice(rng.choices(list(kinds.values()), weights)[0])


def massed(legal: Sequence[Action], rng: random.Random) -> Action:
    """This one recruits first and moves in force, and so brings lent pieces to battles."""
    recruits = [it for it in legal if isinstance(it, Recruit)]
    if recruits and rng.random() < 0.6:
        return rng.choice(recruits)
    return max([warlike(legal, rng) for _ in range(3)], key=lambda it: getattr(it, "count", 1))


def moves(game: Game, number: int, cycles: int = CYCLE_LIMIT) -> Iterator[Action]:
    """Random actions for the caller to apply: uniform in half of the games, warlike in the rest.

    With modules, the rest are massed.
    """
    rng = random.Random(number)
    uniform = rng.random() < 0.5
    style = massed if game.position.options.modules else warlike
    while game.to_move is not None and game.position.cycle <= cycles:
        legal = game.legal_actions()
        if not legal:
            raise RuntimeError(f"dead end at {game.position.decision}")
        yield rng.choice(legal) if uniform else style(legal, rng)


def soak(number: int, modules: bool, tally: Counter[str]) -> None:
    players, options = module_table(number, number % 3 == 0) if modules else table(number)
    game = Game.new(players, number, options)
    for action in moves(game, number):
        tally.update(type(event).__name__ for event in game.apply(action))
        tally["decisions"] += 1
        tally[type(action).__name__] += 1
        invariants.check(game.position, game.gold)
    tally["finished" if game.winners else "stopped"] += 1


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument(
        "--modules", action="store_true", help="with modules, and a third on generated boards"
    )
    args = parser.parse_args(argv)

    tally: Counter[str] = Counter()
    for played, number in enumerate(range(args.first, args.first + args.games), 1):
        try:
            soak(number, args.modules, tally)
        except Exception:
            tally["failed"] += 1
            print(f"Game {number} failed:\n{traceback.format_exc()}", file=sys.stderr)
        if played % 1000 == 0:
            print(f"{played:,} games", file=sys.stderr)
    print(
        f"{args.games:,} games: {tally['finished']:,} finished, "
        f"{tally['stopped']:,} stopped at {CYCLE_LIMIT} cycles, {tally['failed']:,} failed\n"
        f"{tally['decisions']:,} decisions, {tally['BattleEnded']:,} battles, "
        f"{tally['CreatureBought']:,} creatures, {tally['Eliminated']:,} players out, "
        f"{tally['ModuleEvent']:,} events and {tally['PickOption']:,} options of modules, "
        f"in {time.process_time():,.0f} s of CPU time"
    )
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
