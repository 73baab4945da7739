"""The engine's speed beside catanatron's, in uniformly random four-player games.

catanatron is not a dependency of the project, so give it an environment of its own:

    python -m venv /tmp/speed
    /tmp/speed/bin/pip install catanatron==3.2.1 msgspec
    PYTHONPATH=server /tmp/speed/bin/python tests/benchmarks/engine_speed.py

A decision is listing the legal actions, picking one and applying it, with each engine's check that
it is legal and that the game goes on. Setting a game up is not timed. Times are the process's CPU
time, and the engines take turns in short rounds, so that other load falls on both alike.
"""

import argparse
import itertools
import platform
import random
import statistics
import time
from collections import Counter
from importlib.metadata import version

import catanatron
from catanatron.game import TURNS_LIMIT

from cyclades_server.engine import Game

CYCLE_LIMIT = 100
COPIES = 200
STAGES = {"first": 0.0, "middle": 0.5, "last": 1.0}


class Cyclades:
    def new(self, seed):
        return Game.new(players=4, seed=seed)

    def play(self, game, choose, most):
        """Make up to `most` decisions, and return how many were made."""
        for made in range(most):
            if game.to_move is None or game.position.cycle > CYCLE_LIMIT:
                return made
            game.apply(choose(game.legal_actions()))
        return most


class Catanatron:
    def new(self, seed):
        return catanatron.Game([catanatron.RandomPlayer(it) for it in catanatron.Color], seed=seed)

    def play(self, game, choose, most):
        for made in range(most):
            if game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT:
                return made
            game.execute(choose(game.state.playable_actions))
        return most


def play_for(engine, seeds, seconds):
    """Whole games until the time is used up."""
    total = Counter()
    while total["seconds"] < seconds:
        seed = next(seeds)
        game, choose = engine.new(seed), random.Random(seed).choice
        start = time.process_time()
        decisions = engine.play(game, choose, 10**9)
        total.update(seconds=time.process_time() - start, decisions=decisions, games=1)
    return total


def copy_times(engine, seed):
    """Microseconds for a copy at each stage of one game."""
    length = engine.play(engine.new(seed), random.Random(seed).choice, 10**9)
    times = {}
    for stage, share in STAGES.items():
        game = engine.new(seed)
        engine.play(game, random.Random(seed).choice, int(share * (length - 1)))
        start = time.process_time()
        for _ in range(COPIES):
            game.copy()
        times[stage] = (time.process_time() - start) / COPIES * 1e6
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each engine in a round")
    args = parser.parse_args()

    ours, theirs = engines = Cyclades(), Catanatron()
    seeds = {engine: itertools.count(1) for engine in engines}
    rounds = {engine: [] for engine in engines}
    copies = {engine: [] for engine in engines}
    for number in range(args.rounds):
        for engine in engines if number % 2 else engines[::-1]:
            rounds[engine].append(play_for(engine, seeds[engine], args.seconds))
            copies[engine].append(copy_times(engine, number + 1))

    print(f"Python {platform.python_version()}, catanatron {version('catanatron')}")
    print(f"{'':12}{'games':>7}{'decisions/s':>13}{'games/s':>9}  copy in µs: {', '.join(STAGES)}")
    for engine in engines:
        total = sum(rounds[engine], Counter())
        copy = [statistics.median(times[stage] for times in copies[engine]) for stage in STAGES]
        print(
            f"{type(engine).__name__:12}{total['games']:7}"
            f"{total['decisions'] / total['seconds']:13,.0f}"
            f"{total['games'] / total['seconds']:9.1f}  {', '.join(f'{it:.1f}' for it in copy)}"
        )
    ratios = sorted(
        (a["decisions"] / a["seconds"]) / (b["decisions"] / b["seconds"])
        for a, b in zip(rounds[ours], rounds[theirs], strict=True)
    )
    print(
        f"Decisions a second against catanatron: median {statistics.median(ratios):.2f} times, "
        f"from {ratios[0]:.2f} to {ratios[-1]:.2f} over {args.rounds} rounds"
    )


if __name__ == "__main__":
    main()
