"""The CPU time of one level's choices in games against `hard`, with no work shared between bots.

    python tests/benchmarks/bot_speed.py [--level master] [--players 4] [--games 12] [--seed S]

In the arena the bots of a game share a process, and whoever bids first plans the cycle for all.
So each game is played again in a new process, in which only the level's own seat thinks.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import click

from cyclades_server.bots import make_bot
from cyclades_server.bots.arena import play
from cyclades_server.engine import Game


def timed(level, players, seed, number, actions):
    game, events = Game.begin(players, f"arena:{seed}:{number}")
    seconds = []
    for action in actions:
        if game.to_move == number % players and len(game.legal_actions()) > 1:
            view, began = game.view(game.to_move), time.process_time()
            bot = make_bot(level, f"bot:{seed}:{number}:0")
            chosen = bot.choose(view, events, game.legal_actions())
            seconds.append(time.process_time() - began)
            assert chosen == action, "the bot did not repeat its choice"
        events += game.apply(action)
    return seconds


def summary(seconds):
    seconds = sorted(seconds)
    mean, p95 = sum(seconds) / len(seconds), seconds[int(0.95 * len(seconds))]
    return (
        f"{len(seconds)} choices: mean {mean:.3f} s, p95 {p95:.3f} s, slowest {seconds[-1]:.1f} s"
    )


@click.command(help=__doc__)
@click.option("--level", default="master")
@click.option("--players", type=click.IntRange(2, 5), default=4)
@click.option("--games", type=click.IntRange(1), default=12)
@click.option("--seed", default="strength")
def main(level, players, games, seed):
    seconds, seed = [], f"{seed}:{players}"
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for number in range(games):
            played = play([level] + ["hard"] * (players - 1), seed, number, keep=True)
            actions = [action for _, action, _ in played.transcript.steps]
            seconds += pool.submit(timed, level, players, seed, number, actions).result()
    print(summary(seconds))


if __name__ == "__main__":
    main()
