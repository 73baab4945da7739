"""Fit the review's chances to finished games, and test them on games that were held out.

FOLDER holds saves, such as those of `cyclades-server arena --save-dir`. Every third one, in the
order of a hash of its name, is held out. Copy the weights to `CALIBRATION` in
bots/advice/review/chances.py.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from cyclades_server.bots.advice.review.chances import CALIBRATION, chances, judged, signs
from cyclades_server.bots.search.simulation import simulated_game
from cyclades_server.engine import Game
from cyclades_server.storage import SUFFIX, read_save

EVERY = 7
"""Steps in a row are much alike, so only every so many is taken."""
EDGES = (0.0, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.7, 0.85, 0.95, 1.0)

Array = NDArray[np.float64]
Sample = tuple[int, Game, list[float]]
"""Its game's number, a position with no battle or founding, and each seat's share of the win."""


def samples(paths: Sequence[Path]) -> Iterator[Sample]:
    for number, path in enumerate(paths):
        save = read_save(path)
        view, winners = save.start.copy(), save.position.winners
        for at, step in enumerate(save.history[:-1] if winners else ()):
            view = view.after(step.events)
            if (at + number) % EVERY == 0 and view.position.cycle and len(view.position.stack) == 1:
                won = [(seat in winners) / len(winners) for seat in view.gold]
                yield number, simulated_game(view.position, view.gold), won


def fit(paths: Sequence[Path]) -> dict[str, float]:
    """The weights under which the real winners are likeliest."""
    groups: dict[int, list[tuple[list[list[float]], list[float]]]] = {}
    for _, game, won in samples(paths):
        seats = signs(game.position, game.gold)
        shown = [[own.get(name, 0.0) for name in CALIBRATION] for own in seats]
        groups.setdefault(len(won), []).append((shown, won))
    arrays = [[np.array(it) for it in zip(*group, strict=True)] for group in groups.values()]

    def loss(weights: Array) -> float:
        return -float(sum((won * log_softmax(it @ weights, axis=1)).sum() for it, won in arrays))

    best = minimize(loss, np.array([*CALIBRATION.values()]), method="L-BFGS-B").x
    return {name: round(float(it), 2) for name, it in zip(CALIBRATION, best, strict=True)}


def table(paths: Sequence[Path]) -> None:
    rows = [
        (number, *each)
        for number, game, won in samples(paths)
        for each in zip(chances(game), judged(game.position, game.gold), won, strict=True)
    ]
    games, review, judge, won = np.array(rows).T
    for name, said in (("The review", review), ("The judge alone", judge)):
        click.echo(f"\n{name}: Brier score {((said - won) ** 2).mean():.4f}")
        click.echo("| Chance | Mean | Won | Samples | From games |")
        bins = np.digitize(said, EDGES[1:-1])
        for at in np.unique(bins):
            rows_in = bins == at
            click.echo(
                f"| {100 * EDGES[at]:.0f}–{EDGES[at + 1]:.0%} | {said[rows_in].mean():.1%} "
                f"| {won[rows_in].mean():.1%} | {rows_in.sum():,} | {len({*games[rows_in]})} |"
            )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--fit/--no-fit", "fitting", default=True, help="Without, test the present weights.")
def main(folder: Path, fitting: bool) -> None:
    paths = sorted(folder.glob(f"*{SUFFIX}"), key=lambda it: crc32(it.name.encode()))
    if len(paths) < 3:
        raise click.ClickException(f"{folder} holds fewer than three saves")
    held_out = paths[::3]
    if fitting:
        CALIBRATION.update(fit([it for it in paths if it not in held_out]))
        click.echo(f"Fitted to {len(paths) - len(held_out)} games: {CALIBRATION}")
    click.echo(f"Tested on {len(held_out)} games.")
    table(held_out)


if __name__ == "__main__":
    main()
