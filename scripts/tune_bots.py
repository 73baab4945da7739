"""Tune the bots by self-play between `normal` bots, and rewrite bots/evaluation/weights.json.

Each round plays some games and learns two things from them:

- the weights that judge a position, by fitting each position's chances to those of the positions
  that followed it (TD-lambda);
- the rules of thumb for offerings, by shaking them anew for each seat in each cycle and moving
  them toward the shakes that did well.

Its games are seeded "tune:...", which neither the arena nor the benchmarks use.
"""

import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path

import click
import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from cyclades_server.bots import evaluation
from cyclades_server.bots.evaluation.value import FEATURES, Evaluator, features
from cyclades_server.bots.evaluation.weights import Weights
from cyclades_server.bots.players import NormalBot
from cyclades_server.engine import Game
from cyclades_server.engine.actions import EndTurn

PLAYERS = (4, 4, 3, 4, 5, 4, 2, 4)
LAST_CYCLE = 30
FORESIGHT = 0.85
"""Lambda: how much of what is learnt about a position comes from beyond the next turn."""
MEMORY = 3
"""The rounds whose positions are fitted together."""
STIFFNESS = 150.0
"""How many positions' worth of evidence holds each weight where it was."""
HARMS = ("no_site", "cramped", "on_site", "thin", "thin_metropolis", "_loss", "_danger")
EITHER_WAY = ("trade_routes", "last_philosophers", "last_kinds", "both_ways", "one_short")
"""Every other feature is a good thing, and keeps a little weight so that no bot throws it away."""
BOUNDS = {
    **dict.fromkeys(("philosopher_1", "philosopher_2", "philosopher_3"), (0.16, 9.0)),
    **dict.fromkeys(("kind_1", "kind_2", "kind_3"), (0.14, 9.0)),
    **dict.fromkeys(("buildings", "pairs"), (0.01, 0.04)),
    "metropolises": (0.95, 9.0),
    "islands": (0.15, 9.0),
}
"""Left free, bots that only ever meet each other sell philosophers and build spare temples."""
SHAKES = {
    **dict.fromkeys(("poseidon", "ares", "zeus", "athena", "building", "prosperity"), 1.0),
    **dict.fromkeys(("priest", "early_fleets", "early_prosperity"), 1.5),
    **dict.fromkeys(("per_philosopher", "per_kind", "first_pick", "raid"), 0.6),
    **dict.fromkeys(("sea_loot", "guard", "loot"), 0.12),
    "riches": 0.03,
    **dict.fromkeys(("deny_early", "jump", "late_jump"), 0.2),
    **dict.fromkeys(("sea_prize", "metropolis"), 3.0),
    **dict.fromkeys(("win", "deny"), 7.0),
}

Array = NDArray[np.float64]
Vector = list[float]
Example = tuple[list[Vector], Vector]
"""Each seat's features, and the chances that they ought to give."""
Trial = tuple[Vector, float]
"""A shake of the rules of thumb, and how much the seat's chance rose after it."""


def play(weights: Weights, run: str, number: int) -> tuple[list[Example], list[Trial], int]:
    seed = f"tune:{run}:{number}"
    dice, evaluator = random.Random(seed), Evaluator(weights.features)
    seats = range(PLAYERS[number % len(PLAYERS)])
    game, events = Game.begin(len(seats), seed)
    shakes: dict[int, list[Vector]] = {}
    players: list[NormalBot] = []
    seen: list[tuple[int, list[Vector] | None, Vector]] = []
    while (seat := game.to_move) is not None and (cycle := game.position.cycle) <= LAST_CYCLE:
        if cycle not in shakes:
            shakes[cycle] = [[dice.choice((-1.0, 1.0)) for _ in SHAKES] for _ in seats]
            players = [NormalBot(seed, moved(weights, shake)) for shake in shakes[cycle]]
        action = players[seat].choose(game.view(seat), events, game.legal_actions())
        if isinstance(action, EndTurn):
            seat_values = evaluator.seat_values(game.position, game.gold)
            chances = evaluator.chances(game.position, seat_values, list(game.gold.values()))
            # Weights alone do not judge a game that may end in this cycle.
            open_game = not any(it.reaches_goal for it in seat_values)
            shown = features(game.position, game.gold, seat_values) if open_game else None
            seen.append((cycle, shown, chances))
        events += game.apply(action)

    winners = game.winners or tuple(seats)
    target = [(seat in winners) / len(winners) for seat in seats]
    examples: list[Example] = []
    trials: list[Trial] = []
    for at in reversed(range(len(seen))):
        cycle, shown, chances = seen[at]
        if shown:
            examples.append((shown, target))
        target = [FORESIGHT * a + (1 - FORESIGHT) * b for a, b in zip(target, chances, strict=True)]
        if at == 0 or seen[at - 1][0] != cycle:
            before = seen[at - 1][2] if at else [1 / len(seats)] * len(seats)
            trials += [(shakes[cycle][seat], target[seat] - before[seat]) for seat in seats]
    return examples, trials, game.position.cycle


def moved(weights: Weights, steps: Sequence[float]) -> Weights:
    """With each rule of thumb moved by so many of its `SHAKES`."""
    bids = {
        name: round(weights.bids[name] + step * size, 3)
        for (name, size), step in zip(SHAKES.items(), steps, strict=True)
    }
    return replace(weights, bids=bids)


def bid_steps(trials: list[Trial]) -> Vector:
    """Each step grows with the evidence for it, up to one shake."""
    noise = sqrt(sum(gain * gain for _, gain in trials))
    scores = [sum(shake[at] * gain for shake, gain in trials) / noise for at in range(len(SHAKES))]
    return [max(-1.0, min(1.0, score * abs(score) / (3 + 1.5 * abs(score)))) for score in scores]


def bounds(name: str, spread: float) -> tuple[float | None, float | None]:
    least = 0.005 / max(1.0, spread)
    if name in BOUNDS:
        return BOUNDS[name]
    if name.endswith(HARMS):
        return None, -least
    return (None, None) if name.endswith(EITHER_WAY) else (least, None)


def fit(weights: dict[str, float], examples: list[Example]) -> dict[str, float]:
    """Minimise the cross-entropy near the old weights, with each kept to its sensible sign."""
    old = np.array([weights[name] for name in FEATURES])
    # One array for each number of players: examples by seats by features, and their targets.
    groups = [
        (np.array([it[0] for it in group]), np.array([it[1] for it in group]))
        for players in set(PLAYERS)
        if (group := [it for it in examples if len(it[1]) == players])
    ]
    spread = np.sqrt(sum(seats.var(axis=1).sum(axis=0) for seats, _ in groups) / len(examples))
    stiffness = STIFFNESS * ((spread + 1e-3) ** 2 + 0.2)

    def loss(new: Array) -> tuple[float, Array]:
        total, slope = stiffness @ (new - old) ** 2 / 2, stiffness * (new - old)
        for seats, targets in groups:
            logs = log_softmax(seats @ new, axis=1)
            total -= (targets * logs).sum()
            slope += np.einsum("es,esf->f", np.exp(logs) - targets, seats)
        return float(total), slope

    limits = [bounds(name, it) for name, it in zip(FEATURES, spread, strict=True)]
    best = minimize(loss, old, jac=True, method="L-BFGS-B", bounds=limits).x
    return {name: round(float(it), 4) for name, it in zip(FEATURES, best, strict=True)}


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1), default=8, show_default=True)
@click.option("--games", type=click.IntRange(1), default=400, show_default=True, help="A round.")
@click.option("--seed", default="0", show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one a core]")
@click.option(
    "--weights",
    "path",
    type=click.Path(exists=True, dir_okay=False, writable=True, path_type=Path),
    default=Path(evaluation.__file__).with_name("weights.json"),
    help="The file to start from and to rewrite.  [default: the bots' own]",
)
def main(rounds: int, games: int, seed: str, jobs: int | None, path: Path) -> None:
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=Weights)
    except msgspec.DecodeError as error:
        raise click.ClickException(f"{path} holds no weights: {error}") from error
    recent: list[list[Example]] = []
    with ProcessPoolExecutor(jobs) as pool:
        for number in range(1, rounds + 1):
            played = list(pool.map(partial(play, weights, f"{seed}:{number}"), range(games)))
            recent = [[it for game in played for it in game[0]], *recent][:MEMORY]
            trials = [it for game in played for it in game[1]]
            fitted = fit(weights.features, [it for examples in recent for it in examples])
            weights = replace(moved(weights, bid_steps(trials)), features=fitted)
            path.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
            cycles = sum(game[2] for game in played) / games
            click.echo(f"round {number}: {len(recent[0])} positions, {cycles:.1f} cycles a game")


if __name__ == "__main__":
    main()
