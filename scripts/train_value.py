"""Train the bots' value by self-play in the real engine, and write the weights that ship.

    python scripts/train_value.py FOLDER [--rounds N] [--jobs N] [--out FILE]

A round plays some games with the latest weights, and then fits them to the TD(λ) returns of the
games of the last rounds. FOLDER keeps every round, so a run that is stopped goes on where it was.
The weights are written after the last round.
"""

import os

# The games have the other cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import gc
import io
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import starmap
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar, cast

import click
import numpy as np

from cyclades_server.bots import value
from cyclades_server.bots.auction.bidders import place_marker
from cyclades_server.bots.auction.worths import Closed
from cyclades_server.bots.battles import clash_of
from cyclades_server.bots.skills import Skill
from cyclades_server.bots.thinking import Mind, Thinker
from cyclades_server.bots.value.inputs import NAMES, inputs
from cyclades_server.bots.value.judge import winners_due
from cyclades_server.bots.value.network import Array, Network
from cyclades_server.bots.value.rows import row_of
from cyclades_server.engine import MODULES, Game, Layout, Options, generate_layout
from cyclades_server.engine.actions import SwapCreature
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.events import Gained
from cyclades_server.engine.events.base import add_pieces, set_plot
from cyclades_server.engine.layouts import BALANCED
from cyclades_server.engine.rules import offerings
from cyclades_server.engine.terms import BUILDINGS, PHILOSOPHERS_NEEDED
from cyclades_server.storage.files import write_atomically

T = TypeVar("T")

SHIPPED = Path(value.__file__).with_name("weights.npz")
OWN_UNITS, JOINED_UNITS = 96, 32
FIRST_GUESS = {
    "metropolises": 1.2,
    "at the goal": 1.5,
    "wins now": 1.5,
    "surely wins now": 1.5,
    "surely holds": 1.5,
    "gains now": 0.4,
    "1 philosopher": 0.22,
    "2 philosophers": 0.22,
    "3 philosophers": 0.22,
    "1 kind": 0.25,
    "2 kinds": 0.25,
    "3 kinds": 0.25,
    "income": 1.6,
    "purse": 2.2,
    "priests": 0.9,
    "islands": 1.5,
    "prospers": 0.2,
    "troops": 0.8,
    "fleets": 0.6,
    "first pick": 0.1,
    "to spend": 0.5,
    "wins next": 0.5,
    "takes income by chain": 0.1,
    "loses metropolis by chain": -0.3,
}
"""Enough to finish games. Everything else starts at about nothing."""

PLAYERS = (4, 2, 4, 3, 4, 5, 4, 3)
"""Games take these counts in turn."""
SKILL = Skill(breadth=3, width=1, positions=150, exact=2, pace=2, fancy=0.06)
WILD_AUCTIONS, WILD_MOVES = 0.12, 0.04
GENEROSITY = (0.0, 0.1, 0.2, 0.4)
"""Each game has one of these chances of gifts after a turn."""
GIFTS = {"building": 12, "philosopher": 2, "priest": 1, "troop": 2, "gold": 2}
LAST_CYCLE = 24

ROUNDS, GAMES_A_ROUND = 125, 48
KEPT_ROUNDS = 120
LAMBDA = 0.55
STEPS, BATCH = 150, 384
RATE = 1e-3
RESTRAINT = 0.3
"""The penalty on squared weights, times the games learnt from. Without it the network learns its
games by heart, and the search then steers for its errors.
"""
AVERAGED = 1 / 12
"""The weights that play are a mean over about this share of the steps so far."""


class Episode(NamedTuple):
    """A game as the inputs of its closed auctions and ends of turns.

    `strayed` marks those that an exploring choice followed. `result` is None if it was given up.
    """

    inputs: Array
    strayed: list[bool]
    result: list[float] | None


def table_options(players: int, boards: list[Layout], rng: Random) -> Options:
    layout = BALANCED if players == 2 and rng.random() < 0.5 else None
    if rng.random() < 0.25 and boards:
        layout = rng.choice([board for board in boards if board.players == players])
    modules = tuple([name for name in MODULES if rng.random() < 0.75]) * (rng.random() < 0.25)
    return Options(
        layout=layout,
        modules=modules,
        free_site_first=rng.random() < 0.5,
        metropolises=rng.choice([None] * 30 + [1, 2, 3]),
    )


def give(game: Game, rng: Random) -> None:
    """Hand a seat something at random, short of a metropolis.

    A value that thinks little of buildings would never build, and so never learn better.
    """
    position = game.position
    seat = rng.choice(position.rivals(-1))
    island, owned = rng.choice(position.islands_of(seat)), set(position.buildings_of(seat))
    gift = rng.choices([*GIFTS], [*GIFTS.values()])[0]
    plot, kind = position.free_plot(island), rng.choice(BUILDINGS)
    if gift == "building" and plot is not None and len(owned | {kind}) < len(BUILDINGS):
        set_plot(position, island, plot, kind)
    elif gift == "philosopher" and position.players[seat].philosophers < PHILOSOPHERS_NEEDED - 1:
        add_pieces(position, seat, "philosopher", None, 1)
    elif gift == "priest":
        add_pieces(position, seat, "priest", None, 1)
    elif gift == "troop" and position.troop_reserve(seat):
        add_pieces(position, seat, "troop", island, 1)
    elif gift == "gold":
        Gained(seat, rng.randint(1, 6), "module").apply(position, cast(dict[int, int], game.gold))


def episode(mind: Mind, boards: list[Layout], number: int) -> Episode:
    rng, players = Random(f"training:{number}"), PLAYERS[number % len(PLAYERS)]
    game = Game.new(players, f"training:{number}", table_options(players, boards, rng))
    position, rows, strayed = game.position, list[bytes](), set()
    bot = Thinker(SKILL, number, mind)
    wild = Thinker(SKILL._replace(fancy=0.5), number, mind)
    generosity = rng.choice(GENEROSITY)
    wild_cycles = [rng.random() < WILD_AUCTIONS for _ in range(LAST_CYCLE + 1)]
    while position.stack and position.cycle <= LAST_CYCLE:
        if isinstance(position.decision, PlaceOffering):
            if wild_cycles[position.cycle]:
                strayed.add(len(rows) - 1)
            offer = (wild if wild_cycles[position.cycle] else bot).offer(game)
            after = position.copy()
            if not place_marker(after, offer):
                paid = tuple([offerings.owed(after, seat) for seat in range(players)])
                closed = Closed(offerings.turns_due(after), paid)
                rows.append(mind.bidders(game, SKILL).worths.row(closed))
            game.apply(offer)
            continue
        lines = bot.lines(game, 8 if rng.random() < WILD_MOVES else 1)
        line = rng.choice(lines)
        if line is not lines[0]:
            strayed.add(len(rows) - 1)
        end = line.opening.ends[0][1].game
        if not (line.plan and end.position.stack and position.cycle) and not winners_due(end):
            rows.append(row_of(end))
            if not line.plan and rng.random() < generosity:
                strayed.add(len(rows) - 1)
                for _ in range(players):
                    give(game, rng)
                rows.append(row_of(game))
        for action in (line.plan if position.cycle else line.opening.actions) or [line.action]:
            by_chance = clash_of(position, action) or type(action) is SwapCreature
            game.apply(action)
            if by_chance:
                break
    winners = position.winners
    return Episode(
        inputs(rows, players, len(position.islands)).astype(np.float16, order="C"),
        [at in strayed for at in range(len(rows))],
        [(seat in winners) / len(winners) for seat in range(players)] if winners else None,
    )


def play(network: Network, boards: list[Layout], numbers: range) -> list[Episode]:
    gc.set_threshold(20_000)
    mind = Mind(network)
    return [episode(mind, boards, number) for number in numbers]


def returns(network: Network, game: Episode) -> Iterator[Array | None]:
    """The target of each position, from the last to the first; None where play strayed."""
    chances = network.layers(game.inputs.astype(np.float32)).chances
    target = None if game.result is None else np.array(game.result, np.float32)
    for own, strayed in zip(chances[::-1], game.strayed[::-1], strict=True):
        target = None if strayed else target
        yield target
        target = own if target is None else own + LAMBDA * (target - own)


def gradient(network: Network, batch: Array, targets: Array) -> list[Array]:
    """Of the summed cross-entropy, in the order of the network's fields."""
    own, all_seats, joined, chances = network.layers(batch)
    by_score = chances - targets
    by_joined = by_score[..., None] * network.score * (joined > 0)
    by_all = by_joined.sum(1) @ network.from_all.T
    by_most, by_mean = np.split(by_all[:, None], 2, axis=2)
    is_most = own == all_seats[..., :OWN_UNITS]
    flat = by_joined.reshape(-1, JOINED_UNITS)
    by_own = (flat @ network.from_own.T).reshape(own.shape)
    by_own += is_most * by_most + by_mean / own.shape[1]
    by_unit = (by_own * (own > 0)).reshape(-1, OWN_UNITS)
    rows = batch.reshape(-1, len(NAMES))
    return [
        rows.T @ by_unit,
        by_unit.sum(0),
        own.reshape(-1, OWN_UNITS).T @ flat,
        all_seats[:, 0].T @ by_joined.sum(1),
        flat.sum(0),
        by_score.ravel() @ joined.reshape(-1, JOINED_UNITS),
        by_score.ravel() @ rows,
    ]


class Learner:
    """Adam. The `averaged` weights play, and give the targets."""

    def __init__(self) -> None:
        self.rng = rng = np.random.default_rng(0)
        shapes = [(len(NAMES), OWN_UNITS), (OWN_UNITS,), (OWN_UNITS, JOINED_UNITS)]
        shapes += [(2 * OWN_UNITS, JOINED_UNITS), (JOINED_UNITS,), (JOINED_UNITS,)]
        spreads = [0.1, 0.0, 0.1, 0.03, 0.0, 0.01]
        weights: list[Array] = [
            rng.normal(0, it, shape) for it, shape in zip(spreads, shapes, strict=True)
        ]
        weights.append(np.array([FIRST_GUESS.get(name, 0.0) for name in NAMES]))
        self.network = Network(*[part.astype(np.float32) for part in weights])
        self.averaged = Network(*[part.copy() for part in self.network])
        self.guess = [*map(np.zeros_like, self.network[:-1]), self.network.direct.copy()]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.network]
        self.rounds = self.steps = 0

    def fit(self, games: list[Episode]) -> None:
        """On about as many positions, of games drawn at random, as its steps use."""
        kept: dict[int, list[tuple[Array, Array]]] = {}
        wanted = STEPS * BATCH
        for at in self.rng.permutation(len(games)):
            game = games[at]
            for row, target in zip(game.inputs[::-1], returns(self.averaged, game), strict=True):
                if target is not None:
                    kept.setdefault(len(row), []).append((row, target))
                    wanted -= 1
            if wanted <= 0:
                break
        groups = [[*map(np.array, zip(*pairs, strict=True))] for pairs in kept.values()]
        total = sum([len(rows) for rows, _ in groups])
        for _ in range(min(STEPS, -(-2 * total // BATCH))):
            parts = []
            for rows, targets in groups:
                picked = self.rng.integers(len(rows), size=1 + BATCH * len(rows) // total)
                parts.append(
                    gradient(self.network, rows[picked].astype(np.float32), targets[picked])
                )
            slopes = [sum(each) / BATCH for each in zip(*parts, strict=True)]
            for slope, weights, guess in zip(slopes, self.network, self.guess, strict=True):
                slope += RESTRAINT / max(len(games), 300) * (weights - guess)
            self._step(slopes)

    def _step(self, slopes: list[Array]) -> None:
        self.steps += 1
        parts = zip(self.network, self.averaged, self.moments, slopes, strict=True)
        for weights, averaged, (mean, square), slope in parts:
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            weights -= RATE * mean / (np.sqrt(square) + 1e-6)
            averaged += (weights - averaged) / (1 + AVERAGED * self.steps)
            for part in (weights, averaged, mean):
                # Those of a dead unit would sink to where arithmetic is many times slower.
                part[np.abs(part) < 1e-12] = 0


def write_weights(network: Network, path: Path) -> None:
    """Without the units that the penalty has emptied, which would only cost time."""
    own, joined = np.abs(network.own).max(0) > 0.01, np.abs(network.score) > 0.01
    kept = Network(
        network.own[:, own],
        network.own_bias[own],
        network.from_own[own][:, joined],
        network.from_all[np.tile(own, 2)][:, joined],
        network.joined_bias[joined],
        network.score[joined],
        network.direct,
    )
    file = io.BytesIO()
    np.savez_compressed(file, names=np.array(NAMES), **kept._asdict())
    write_atomically(path, file.getvalue())


def stored(path: Path, make: Callable[[], T]) -> T:
    """What the file holds or, if there is none yet, what is made and put there."""
    if not path.exists():
        write_atomically(path, pickle.dumps(make()))
    found: T = pickle.loads(path.read_bytes())
    return found


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rounds", default=ROUNDS, help="In all, with those that the folder has.")
@click.option("--games", default=GAMES_A_ROUND, help="In each round.")
@click.option("--boards", default=6, help="Generated for each count of players.")
@click.option("--jobs", default=os.cpu_count() or 1)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED)
def main(folder: Path, rounds: int, games: int, boards: int, jobs: int, out: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    learner, state = Learner(), folder / "learner.pickle"
    vars(learner).update(stored(state, partial(vars, learner)))
    kept = [
        [*starmap(Episode, stored(folder / f"{number}.pickle", list))]
        for number in range(learner.rounds)[-KEPT_ROUNDS:]
    ]
    with ProcessPoolExecutor(jobs) as pool:
        seeds = [(players, f"training:{at}") for players in set(PLAYERS) for at in range(boards)]
        layouts = stored(folder / "boards.pickle", lambda: [*starmap(generate_layout, seeds)])
        while learner.rounds < rounds:
            numbers = range(learner.rounds * games, (learner.rounds + 1) * games)
            shares = [numbers[at : at + 2] for at in range(0, games, 2)]
            # The next games are played while the last are learnt from.
            network = Network(*map(np.copy, learner.averaged))
            playing = pool.map(partial(play, network, layouts), shares)
            learner.fit(
                [game for each in kept[-max(4, learner.rounds * 3 // 4) :] for game in each]
            )
            new = [game for share in playing for game in share]
            kept = [*kept, new][-KEPT_ROUNDS:]
            write_atomically(folder / f"{learner.rounds}.pickle", pickle.dumps([*map(tuple, new)]))
            learner.rounds += 1
            write_atomically(state, pickle.dumps(vars(learner)))
            positions = np.mean([len(game.inputs) for game in new])
            given_up = sum([game.result is None for game in new])
            click.echo(
                f"Round {learner.rounds}: {positions:.0f} positions a game, {given_up} given up"
            )
    write_weights(learner.averaged, out)


if __name__ == "__main__":
    main()
