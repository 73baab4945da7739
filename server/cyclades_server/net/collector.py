"""Python's garbage collection on a dedicated server, in many short pauses.

Python collects when the count of objects has grown. Tables replace theirs, so that came seldom,
and then stopped a crowd of them for a quarter of a second.
"""

import gc
import sys

from cyclades_server.tables.runtime import Runtime

_SECONDS = 0.25
_GROWTH = 1.5
_TURNS_TO_A_COUNT = 20


class Collector:
    """It looks through the young objects often, and through all once memory has grown by half."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._blocks = sys.getallocatedblocks()
        self._turns = 0

    def start(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        self.collect()

    def collect(self) -> None:
        self._turns += 1
        if self._turns % _TURNS_TO_A_COUNT or sys.getallocatedblocks() < _GROWTH * self._blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._runtime.later(_SECONDS, self.collect)
