"""The CPU time of the bots, beside those of release 0.2.0 in the same run.

    python tests/benchmarks/bot_speed.py choices [--players 4] [--games 6]
    python tests/benchmarks/bot_speed.py games [--players 4] [--games 40]

`choices` has `master` play against `hard`. The game is then gone through in two new processes, in
which today's `master` and the release's answer that one seat's decisions and share no other work.
`games` times whole games of `normal`, as the editor's fairness test plays them.
"""

import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import click
import yardstick

from cyclades_server.bots import make_bot
from cyclades_server.bots.arena import play
from cyclades_server.engine import Game

GAMES = """
import time
from cyclades_server.bots.arena import play
began = time.process_time()
cycles = sum(play(["normal"] * {players}, "speed", number).cycles for number in range({games}))
print(time.process_time() - began, cycles)
"""


def timed(players, number, actions):
    game, events = Game.begin(players, f"arena:speed:{number}", yardstick.OPTIONS)
    bot, released, seconds = make_bot("master", f"bot:speed:{number}:0"), yardstick.Master(), []
    for action in actions:
        if game.to_move == number % players and len(game.legal_actions()) > 1:
            shown, began = (
                (game.view(game.to_move), events, game.legal_actions()),
                time.process_time(),
            )
            assert bot.choose(*shown) == action, "the bot did not repeat its choice"
            own = time.process_time() - began
            released.choose(*shown)
            seconds.append((own, released.seconds))
        events += game.apply(action)
    return seconds


def summary(seconds):
    seconds = sorted(seconds)
    mean, p95 = sum(seconds) / len(seconds), seconds[int(0.95 * len(seconds))]
    return f"mean {1000 * mean:.0f} ms, p95 {1000 * p95:.0f} ms, slowest {seconds[-1]:.2f} s"


def choices(players, games):
    seconds, levels = [], ["master"] + ["hard"] * (players - 1)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for number in range(games):
            played = play(levels, "speed", number, keep=True, options=yardstick.OPTIONS)
            actions = [action for _, action, _ in played.transcript.steps]
            seconds += pool.submit(timed, players, number, actions).result()
    own, released = zip(*seconds, strict=True)
    print(f"{len(own)} choices\nToday: {summary(own)}\n0.2.0: {summary(released)}")
    print(f"Today's take {sum(own) / sum(released):.2f} of the time")


def whole_games(players, games):
    code = GAMES.format(players=players, games=games)
    commands = {"Today": [sys.executable, "-c", code], "0.2.0": yardstick.python(code)}
    running = {name: subprocess.Popen(it, stdout=subprocess.PIPE) for name, it in commands.items()}
    for name, process in running.items():
        seconds, cycles = map(float, process.communicate()[0].split())
        print(f"{name}: {seconds / games:.3f} s and {cycles / games:.1f} cycles a game")


@click.command(help=__doc__)
@click.argument("what", type=click.Choice(["choices", "games"]))
@click.option("--players", type=click.IntRange(2, 5), default=4)
@click.option("--games", type=click.IntRange(1))
def main(what, players, games):
    if what == "choices":
        choices(players, games or 6)
    else:
        whole_games(players, games or 40)


if __name__ == "__main__":
    main()
