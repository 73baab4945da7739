"""Tune how `master` expects rivals to bid, and rewrite `contest` in bots/evaluation/weights.json.

Whole games are too slow and too noisy for this. Instead, auctions from self-play are bid again
with `master` in each seat in turn, against a mix of `master`, `hard` and `normal`, and scored by
its forecast of the cycle. Each number is moved up and down, and a move is kept if its gain over
the same auctions is more than twice its standard error.

Its games are seeded "tune:...", which neither the arena nor the benchmarks use.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from math import sqrt
from pathlib import Path
from statistics import fmean, pstdev

import click
import msgspec
from msgspec.structs import replace

from cyclades_server.bots import evaluation
from cyclades_server.bots.auction.bidders import played_out
from cyclades_server.bots.evaluation.weights import Weights
from cyclades_server.bots.players import HardBot, MasterBot, NormalBot
from cyclades_server.engine import Game, Position, View, legal_actions
from cyclades_server.engine.actions import Offer

STEPS = {"looks_ahead": 0.2, "noise": 0.7, "jump": 0.25, "trust": 0.01}
"""`bids_last` is left out: it pays in the next cycle, which this score does not see."""
SHARES = ("looks_ahead", "trust")


def auctions(seed: str) -> Iterator[str]:
    """The start of every second cycle of four-player games between `normal` bots, as JSON."""
    for number in count():
        game, events = Game.begin(4, f"tune:{seed}:{number}")
        bot, cycle = NormalBot(number), number % 2
        while game.to_move is not None:
            if game.position.cycle > cycle:
                cycle += 2
                yield game.to_json()
            events += game.apply(bot.choose(game.view(game.to_move), events, game.legal_actions()))


def score(game: Game, bots: Sequence[NormalBot], judge: MasterBot, seat: int) -> float:
    """The seat's chance to win once these bots have bid."""
    gold = dict(game.gold)

    def bid(position: Position) -> Offer:
        view = View(position.to_move, position, gold)
        offer = bots[position.stack[-1].seat].choose(view, [], legal_actions(view))
        assert isinstance(offer, Offer)
        return offer

    closed = played_out(game.position, bid(game.position), bid)
    return judge.contest(game.position, gold).bidders.chances(closed)[seat]


def gains(weights: Weights, variants: Sequence[dict[str, float]], auction: str) -> list[float]:
    """How much more each variant scores than the weights as they are, averaged over the seats."""
    game = Game.from_json(auction)
    judge = MasterBot("rival", weights)
    rivals = [HardBot("rival", weights), judge, HardBot("other", weights), NormalBot(0, weights)]
    scores = []
    for variant in [{}, *variants]:
        bot = MasterBot(0, replace(weights, contest=weights.contest | variant))
        tables = [[*rivals[:seat], bot, *rivals[seat + 1 :]] for seat in range(len(rivals))]
        scores.append(fmean([score(game, it, judge, seat) for seat, it in enumerate(tables)]))
    return [it - scores[0] for it in scores[1:]]


def neighbours(contest: dict[str, float]) -> list[dict[str, float]]:
    moved = [
        (it, round(contest[it] + way * step, 3)) for it, step in STEPS.items() for way in (1, -1)
    ]
    return [{it: value} for it, value in moved if value >= 0 and (value <= 1 or it not in SHARES)]


def best_move(gains_by_variant: Sequence[Sequence[float]]) -> int | None:
    """The variant with the largest gain, of those that are clear of the noise."""
    clear = {at: fmean(it) for at, it in enumerate(gains_by_variant) if fmean(it) > 2 * error(it)}
    return max(clear, key=clear.__getitem__, default=None)


def error(values: Sequence[float]) -> float:
    return pstdev(values) / sqrt(len(values))


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1), default=4, show_default=True)
@click.option(
    "--auctions", "many", type=click.IntRange(2), default=200, show_default=True, help="A round."
)
@click.option("--seed", default="0", show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one a core]")
@click.option(
    "--weights",
    "path",
    type=click.Path(exists=True, dir_okay=False, writable=True, path_type=Path),
    default=Path(evaluation.__file__).with_name("weights.json"),
    help="The file to start from and to rewrite.  [default: the bots' own]",
)
def main(rounds: int, many: int, seed: str, jobs: int | None, path: Path) -> None:
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=Weights)
    except msgspec.DecodeError as fault:
        raise click.ClickException(f"{path} holds no weights: {fault}") from fault
    fresh = auctions(seed)
    with ProcessPoolExecutor(jobs) as pool:
        for number in range(1, rounds + 1):
            variants = neighbours(weights.contest)
            played = pool.map(partial(gains, weights, variants), islice(fresh, many))
            by_variant = list(zip(*played, strict=True))
            for variant, it in zip(variants, by_variant, strict=True):
                click.echo(f"round {number}: {variant} {fmean(it):+.2%} ± {error(it):.2%}")
            if (best := best_move(by_variant)) is not None:
                click.echo(f"round {number}: keeping {variants[best]}")
                weights = replace(weights, contest=weights.contest | variants[best])
                path.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
