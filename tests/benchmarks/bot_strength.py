"""How often one bot wins against a table of another, with the seats rotated.

    python tests/benchmarks/bot_strength.py master yardstick:Master --games 150 --log FILE

The log keeps each game, so a match that is stopped goes on where it was. With `--table modules`
every module is on, and with `--table generated` each deal of seats has a new board.
"""

import json
import os
import statistics
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

import click
from msgspec.structs import replace
from yardstick import OPTIONS

from cyclades_server.bots.arena import interval, play
from cyclades_server.engine import MODULES, generate_layout


def one_game(level, others, players, table, seed, number):
    options = replace(OPTIONS, modules=tuple(MODULES)) if table == "modules" else OPTIONS
    if table == "generated":
        options = replace(options, layout=generate_layout(players, f"{seed}:{number // players}"))
    result = play([level] + [others] * (players - 1), f"{seed}:{players}", number, options=options)
    return {
        "match": [level, others, players, table, seed],
        "number": number,
        "seat": result.seated.index(0),
        "winners": result.winners,
        "cycles": result.cycles,
        "slowest": max(result.seconds[0]),
    }


def share(games, seat=None):
    wins = sum(
        1 / len(game["winners"])
        for game in games
        if (game["seat"] if seat is None else seat) in game["winners"]
    )
    low, high = interval(wins, len(games))
    return f"{wins:g} of {len(games)}, {wins / len(games):.1%} ({100 * low:.0f}–{100 * high:.0f})"


@click.command(help=__doc__)
@click.argument("level")
@click.argument("others")
@click.option("--players", type=click.IntRange(2, 5), default=4)
@click.option("--table", type=click.Choice(["printed", "modules", "generated"]), default="printed")
@click.option("--games", type=click.IntRange(1), default=100)
@click.option("--seed", default="strength")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count())
@click.option("--log", type=click.Path(dir_okay=False, path_type=Path), default=os.devnull)
def main(level, others, players, table, games, seed, jobs, log):
    match = [level, others, players, table, seed]
    with log.open("a+") as file, ProcessPoolExecutor(jobs) as pool:
        file.seek(0)
        played = [game for game in map(json.loads, file) if game["match"] == match]
        due = sorted(set(range(games)) - {game["number"] for game in played})
        for future in as_completed([pool.submit(one_game, *match, number) for number in due]):
            played.append(future.result())
            print(json.dumps(played[-1]), file=file, flush=True)
    print(
        f"{level} against {others}, {players} players, {table}: {share(played)}; "
        f"median {statistics.median(game['cycles'] for game in played):g} cycles, "
        f"{sum(not game['winners'] for game in played)} unfinished; "
        f"slowest choice {max(game['slowest'] for game in played):.2f} s"
    )
    if level == others:
        print("By seat:", "; ".join(share(played, seat) for seat in range(players)))


if __name__ == "__main__":
    main()
