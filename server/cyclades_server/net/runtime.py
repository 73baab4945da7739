"""The tables' `Runtime` on Twisted's reactor."""

import os
import time
from collections.abc import Callable
from typing import Any, TypeVar

from twisted.internet import reactor as _reactor

from cyclades_server.tables.runtime import Lane, Timer
from cyclades_server.workers.pool import Pool
from cyclades_server.workers.threads import Threads

T = TypeVar("T")
_MOST_CORES = 8

# The module stands in for whichever reactor suits the platform, so it has no static type.
reactor: Any = _reactor
# By default its timers follow the wall clock, which can be set back or forward at any moment.
reactor.seconds = time.monotonic


class ReactorRuntime:
    def __init__(self) -> None:
        self._threads = {
            "journal": Threads(16, "journal", reactor.callFromThread),
            "chores": Threads(2, "chores", reactor.callFromThread),
        }
        cores = min(os.cpu_count() or 1, _MOST_CORES)
        self._pool = Pool(cores, self.later, reactor.callFromThread)

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, call: Callable[[], object]) -> Timer:
        timer: Timer = reactor.callLater(seconds, call)
        return timer

    def run(self, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        if lane in self._threads:
            self._threads[lane].submit(work, done)
        else:
            self._pool.submit(lane, object(), work, done)

    def think(
        self, table: str, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]
    ) -> Timer:
        return self._pool.submit(lane, table, work, done)

    def close(self) -> None:
        """Kills the processes, and blocks until the threads have done their work."""
        self._pool.close()
        for threads in self._threads.values():
            threads.close()
