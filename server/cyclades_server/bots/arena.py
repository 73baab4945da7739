"""Whole games between bots, with seats rotated, and the shares that they add up to."""

import os
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, redirect_stdout
from functools import partial
from math import sqrt

from msgspec import Struct

from cyclades_server.bots.levels import make_bot
from cyclades_server.engine import Action, Event, Game, Options
from cyclades_server.workers.batch import Batch

LAST_CYCLE = 100
"""A game that goes past this cycle is given up as unfinished."""


class BotFailed(Exception):
    """A bot raised an exception or chose an action that was not legal."""


class Transcript(Struct):
    game: str
    opening: list[Event]
    steps: list[tuple[int, Action, list[Event]]]


class Result(Struct):
    """One game: the entrant `seated` in each seat, and each one's CPU `seconds` a choice."""

    number: int
    seated: list[int]
    winners: tuple[int, ...]
    cycles: int
    seconds: list[list[float]]
    transcript: Transcript | None


def play(
    levels: Sequence[str],
    seed: int | str,
    number: int,
    keep: bool = False,
    options: Options | None = None,
) -> Result:
    """Game `number` of a match. With `keep`, the result holds all that happened."""
    players = len(levels)
    seated = [(seat - number) % players for seat in range(players)]
    bots = [make_bot(levels[it], f"bot:{seed}:{number}:{it}") for it in seated]
    game, opening = Game.begin(players, f"arena:{seed}:{number}", options)
    events = list(opening)
    steps: list[tuple[int, Action, list[Event]]] = []
    seconds: list[list[float]] = [[] for _ in levels]
    while (seat := game.to_move) is not None and game.position.cycle <= LAST_CYCLE:
        view, actions, past = game.view(seat), game.legal_actions(), tuple(events)
        began = time.process_time()
        try:
            action = bots[seat].choose(view, past, actions)
            if len(actions) > 1:
                seconds[seated[seat]].append(time.process_time() - began)
            caused = game.apply(action)
        except Exception as error:
            raise BotFailed(
                f"{levels[seated[seat]]} failed in game {number + 1}, cycle "
                f"{game.position.cycle}: {type(error).__name__}: {error}"
            ) from error
        steps.append((seat, actions[actions.index(action)], caused))
        events += caused
    transcript = Transcript(game.to_json(), opening, steps) if keep else None
    return Result(number, seated, game.winners, game.position.cycle, seconds, transcript)


def play_all(
    levels: Sequence[str],
    seed: int | str,
    games: int,
    jobs: int | None = None,
    keep: bool = False,
    options: Options | None = None,
) -> Iterator[Result]:
    """Each result as it comes, from `jobs` processes or by default one for each core."""
    plays = (partial(_play_aside, levels, seed, number, keep, options) for number in range(games))
    with closing(Batch(plays, jobs or os.cpu_count() or 1)) as batch:
        while not batch.finished:
            # On Windows, Ctrl+C is noticed only between waits.
            yield from batch.collect(0.2)


def _play_aside(
    levels: Sequence[str], seed: int | str, number: int, keep: bool, options: Options | None
) -> Result:
    """What a bot prints must not spoil the results."""
    with redirect_stdout(sys.stderr):
        return play(levels, seed, number, keep, options)


class Scores:
    """A match so far. A shared win counts as an equal part for each winner."""

    def __init__(self, players: int) -> None:
        self.wins = [0.0] * players
        self.seat_wins = [0.0] * players
        self.seconds: list[list[float]] = [[] for _ in range(players)]
        self.cycles: list[int] = []
        self.unfinished = 0

    def add(self, result: Result) -> None:
        self.cycles.append(result.cycles)
        self.unfinished += not result.winners
        for seat in result.winners:
            self.wins[result.seated[seat]] += 1 / len(result.winners)
            self.seat_wins[seat] += 1 / len(result.winners)
        for mine, more in zip(self.seconds, result.seconds, strict=True):
            mine += more

    @property
    def games(self) -> int:
        return len(self.cycles)

    @property
    def median_cycles(self) -> float:
        return statistics.median(self.cycles)

    def slow_choice(self, entrant: int) -> float:
        """The 95th percentile of its CPU seconds, over decisions with more than one action."""
        seconds = sorted(self.seconds[entrant])
        return seconds[int(0.95 * len(seconds))] if seconds else 0.0


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share of wins.

    >>> [round(end, 2) for end in interval(50, 100)]
    [0.4, 0.6]
    """
    z = 1.96
    middle = wins + z * z / 2
    spread = z * sqrt(max(0.0, wins * (games - wins)) / games + z * z / 4)
    return max(0.0, middle - spread) / (games + z * z), (middle + spread) / (games + z * z)
