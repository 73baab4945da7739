"""Print the bots' strength as Markdown: each level against the one below, and the seats' shares.

`master` also meets the test opponents of opponents.py.

    python tests/benchmarks/bot_strength.py [--players 4] [--match hard] [--games N] [--seed S]

Times are process CPU time, over decisions with more than one legal action.
"""

import click

from cyclades_server.bots.arena import Scores, interval, play_all

MATCHES = {
    "easy": ("easy", "random"),
    "normal": ("normal", "easy"),
    "hard": ("hard", "normal"),
    "master": ("master", "hard"),
    "hoarder": ("master", "opponents:Hoarder"),
    "raider": ("master", "opponents:Raider"),
    "jumper": ("master", "opponents:JumpBidder"),
    "seats": ("normal", "normal"),
}


def share(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.0f}–{100 * high:.0f})"


def row(match, players, games, seed):
    level, others = MATCHES[match]
    if games is None:
        games = 400 if level in ("easy", "normal") else 100 if players == 4 else 40
    scores = Scores(players)
    for result in play_all([level] + [others] * (players - 1), f"{seed}:{players}", games):
        scores.add(result)
    shares = scores.seat_wins if match == "seats" else scores.wins[:1]
    seconds = scores.seconds[0]
    return (
        "seats, all `normal`" if match == "seats" else f"`{level}` against `{others}`",
        players,
        games,
        ", ".join(share(wins, games) for wins in shares),
        f"{scores.median_cycles:g}",
        scores.unfinished,
        f"{1000 * sum(seconds) / len(seconds):.0f} / {1000 * scores.slow_choice(0):.0f}",
    )


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), multiple=True, default=(4, 2, 3, 5))
@click.option("--match", type=click.Choice(list(MATCHES)), multiple=True, default=list(MATCHES))
@click.option("--games", type=click.IntRange(1), help="By default 400, and 100 or 40 from hard up.")
@click.option("--seed", default="strength")
def main(players, match, games, seed):
    print("| Match | Players | Games | Wins (95% interval) | Median cycles | Unfinished ", end="")
    print("| Mean / p95 ms |\n" + "|---" * 7 + "|")
    for name in match:
        for count in players:
            print("|", " | ".join(map(str, row(name, count, games, seed))), "|", flush=True)


if __name__ == "__main__":
    main()
