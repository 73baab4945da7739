"""Print, as Markdown, how often each start of a generated board wins among equal bots.

    python tests/benchmarks/board_fairness.py [--players 2] [--boards N] [--games N] [--level hard]

The generator was tuned on boards whose seeds are words, so no number is among them. Chance alone
makes the best of several starts look better than it is; the last column of the summary says by how
much, from boards that are fair by definition.
"""

import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from cyclades_server.bots.fairness import Fairness, play_game
from cyclades_server.engine import generate_layout

GAMES = {2: 200, 3: 150, 4: 120, 5: 100}
FIRST_SEED = 101
TARGET = 0.10


def edge(wins):
    """How far the best start's share is above a fair one."""
    return max(wins) / sum(wins) - 1 / len(wins)


def edge_by_chance(players, games):
    dice = random.Random(0)
    trials = [dice.choices(range(players), k=games) for _ in range(2000)]
    return statistics.mean(edge([it.count(start) for start in range(players)]) for it in trials)


def measure(each, players, seed, games, level):
    fairness = Fairness(players)
    play = partial(play_game, generate_layout(players, seed), f"fairness:{seed}", level=level)
    for result in each(play, range(games)):
        fairness.add(result)
    shares = [
        f"{it.share:.0%} ({100 * it.low:.0f}–{100 * it.high:.0f})" for it in fairness.shares()
    ]
    show(players, seed, games, ", ".join(shares), f"{fairness.median_cycles:g}")
    return fairness


def summary(players, measured):
    edges, games = [edge(it.wins) for it in measured], measured[0].games
    return (
        players,
        f"{sum(it <= TARGET + 1e-9 for it in edges)} of {len(edges)}",
        f"{100 * statistics.mean(edges):.1f}, {100 * max(edges):.1f}",
        f"{statistics.median(cycles for it in measured for cycles in it.cycles):g}",
        sum(it.unfinished for it in measured),
        f"{100 * edge_by_chance(players, games):.1f}",
    )


def speed(players, boards):
    seconds = []
    for seed in range(FIRST_SEED, FIRST_SEED + boards):
        began = time.process_time()
        generate_layout(players, seed)
        seconds.append(time.process_time() - began)
    return players, boards, f"{statistics.mean(seconds):.2f}", f"{max(seconds):.2f}"


def show(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    show(*cells)
    print("|---" * len(cells) + "|")


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), multiple=True, default=list(GAMES))
@click.option("--boards", type=click.IntRange(1), default=10)
@click.option("--games", type=click.IntRange(1), help="A board. By default from 100 to 200.")
@click.option("--level", default="normal")
@click.option("--jobs", type=click.IntRange(1), help="By default one a core.")
@click.option("--speed", "timed", is_flag=True, help="Only time the generator, in CPU seconds.")
def main(players, boards, games, level, jobs, timed):
    if timed:
        heading("Players", "Boards", "Mean", "Slowest")
        for count in players:
            show(*speed(count, boards))
        return
    heading("Players", "Seed", "Games", "Each start's share", "Median cycles")
    rows, seeds = [], range(FIRST_SEED, FIRST_SEED + boards)
    with ProcessPoolExecutor(jobs) as pool:
        for count in players:
            measured = [measure(pool.map, count, it, games or GAMES[count], level) for it in seeds]
            rows.append(summary(count, measured))
    edges = "The best start's edge in points, mean and largest"
    heading("Players", "Within 10 points", edges, "Median cycles", "Unfinished", "Edge by chance")
    for row in rows:
        show(*row)


if __name__ == "__main__":
    main()
