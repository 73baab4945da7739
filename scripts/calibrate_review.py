"""Test the review's chances on the finished games in FOLDER, or fit them to others first.

The folders hold saves, such as those of `cyclades-server arena --save-dir`. Copy fitted weights to
`CALIBRATION` in analysis/review/chances.py.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from cyclades_server.analysis.review.chances import CALIBRATION, chances, judged, signs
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


def saves_in(folder: Path) -> list[Path]:
    if paths := sorted(folder.glob(f"*{SUFFIX}")):
        return paths
    raise click.ClickException(f"{folder} holds no saves")


FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("folder", type=FOLDER)
@click.option("--fit", "others", type=FOLDER, help="Fit the weights to the games in this folder.")
def main(folder: Path, others: Path | None) -> None:
    held_out = saves_in(folder)
    if others:
        CALIBRATION.update(fit(paths := saves_in(others)))
        click.echo(f"Fitted to {len(paths)} games: {CALIBRATION}")
    click.echo(f"Tested on {len(held_out)} games.")
    table(held_out)


if __name__ == "__main__":
    main()
