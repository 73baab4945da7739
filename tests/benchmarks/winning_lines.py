"""How many winning turns `winning_lines` foresees in bot games, and how long a call takes.

    python tests/benchmarks/winning_lines.py [--players 4] [--games N] [--seed S]

The games are those of bot_strength.py between one `master` and `hard` bots.

A winning turn takes its seat from too few metropolises to enough, with no swap and no Griffon. It
is foreseen if there was a line as it began. Every sure line is played out with real dice against a
defender that retreats at random. Calls are timed at the start of each cycle, for every seat and
open god, with the seat's real gold and with 30.
"""

import random
import time
from collections import Counter

import click

from cyclades_server.bots import winning_lines
from cyclades_server.bots.arena import play_all
from cyclades_server.bots.battles import fight_on
from cyclades_server.engine import Chance, Game
from cyclades_server.engine.actions import BuyCreature, PickCreature, SwapCreature
from cyclades_server.engine.events import CycleBegan, TurnBegan, TurnEnded


def wins_when_played(game, line, seed):
    seat, rng = game.position.turn.seat, random.Random(seed)
    game = Game(game.position.copy(), {**game.gold, seat: line.cost}, Chance.seeded(seed))
    for action in line.actions:
        game.apply(action)
        while game.position.battle:
            own = game.to_move == seat
            game.apply(fight_on(game.position) if own else rng.choice(game.legal_actions()))
    return seat in game.winners or game.position.metropolises(seat) >= game.position.goal


def study(steps, counts, seconds):
    """`steps` has the game, its events and the choice at each decision.

    Returns the winning turns that were missed.
    """
    missed, read, began, excused = [], 0, None, False
    for game, events, action in steps:
        position, news = game.position, {type(it) for it in events[read:]}
        read, turn = len(events), position.turn
        if CycleBegan in news:
            for seat, gold in game.gold.items():
                for god in position.gods:
                    for name, purse in (("real", gold), ("30", 30)):
                        start = time.process_time()
                        winning_lines(position, seat, god, purse)
                        seconds[name].append(time.process_time() - start)
        if TurnBegan in news and turn and position.metropolises(turn.seat) < position.goal:
            lines = winning_lines(position, turn.seat, turn.god, game.gold[turn.seat])
            began, excused = (game.copy(), lines, []), False
            if lines and lines[0].chance == 1:
                counts["sure"] += 1
                counts["sure and won"] += all(
                    wins_when_played(game, lines[0], it) for it in range(5)
                )
        if began:
            began[2].append(action)
            excused |= isinstance(action, SwapCreature)
            excused |= action in (BuyCreature("griffon"), PickCreature("griffon"))
            after = game.copy()
            ended = TurnEnded in map(type, after.apply(action))
            seat = began[0].position.turn.seat
            won = after.position.metropolises(seat) >= position.goal
            if won and not excused:
                counts["won"] += 1
                counts["foreseen"] += bool(began[1])
                counts[f"under {began[0].position.turn.god}"] += 1
                missed += [] if began[1] else [began]
            if won or ended:
                began = None
    return missed


def replayed(players, seed, number, actions, options=None):
    game, events = Game.begin(players, f"arena:{seed}:{number}", options)
    for action in actions:
        yield game, events, action
        events += game.apply(action)


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), multiple=True, default=(2, 3, 4, 5))
@click.option("--games", type=click.IntRange(1), default=40, help="For each number of players.")
@click.option("--seed", default="strength")
def main(players, games, seed):
    seconds = {"real": [], "30": []}
    for count in players:
        counts, match = Counter(), f"{seed}:{count}"
        for it in play_all(["master"] + ["hard"] * (count - 1), match, games, keep=True):
            actions = [action for _, action, _ in it.transcript.steps]
            study(replayed(count, match, it.number, actions), counts, seconds)
        print(f"{count} players: {dict(counts)}", flush=True)
    report(seconds)


def report(seconds):
    for gold, times in seconds.items():
        times.sort()
        p95, p99 = (1000 * times[int(it * len(times))] for it in (0.95, 0.99))
        print(
            f"{gold} gold, {len(times)} calls: mean {1000 * sum(times) / len(times):.2f} ms, "
            f"p95 {p95:.1f}, p99 {p99:.1f}, slowest {1000 * times[-1]:.0f}"
        )


if __name__ == "__main__":
    main()
