"""Bot games on a board, in processes of their own. Unlike a pool's, they can be ended at once."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cyclades_server.bots.fairness import GameResult, play_game
from cyclades_server.engine import Layout

_MOST_PROCESSES = 8


class Broken(Exception):
    """A process ended before it had played its games."""


def _play(results: Any, layout: Layout, level: str, seed: int, numbers: Sequence[int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    # Once the window has gone, there is nobody to tell.
    with suppress(BrokenPipeError):
        for number in numbers:
            results.send(play_game(layout, seed, number, level))


class Games:
    def __init__(self, layout: Layout, level: str, seed: int, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        # One core is left to the window.
        size = max(1, min((os.cpu_count() or 1) - 1, _MOST_PROCESSES, count))
        self._processes = []
        self._owed: dict[Any, int] = {}
        """How many results each pipe has yet to bring."""
        for first in range(size):
            ours, theirs = context.Pipe(duplex=False)
            numbers = range(first, count, size)
            work = (theirs, layout, level, seed, numbers)
            self._processes.append(context.Process(target=_play, args=work, daemon=True))
            self._processes[-1].start()
            theirs.close()
            self._owed[ours] = len(numbers)

    @property
    def left(self) -> int:
        return sum(self._owed.values())

    def collect(self) -> list[GameResult]:
        """The games that have ended since the last call. Raises `Broken`."""
        results = []
        try:
            for pipe in self._owed:
                while self._owed[pipe] and pipe.poll():
                    results.append(pipe.recv())
                    self._owed[pipe] -= 1
        except (EOFError, OSError) as error:
            raise Broken from error
        return results

    def stop(self) -> None:
        for process, pipe in zip(self._processes, self._owed, strict=True):
            process.kill()
            process.join()
            pipe.close()
