"""The tables' `Runtime` on Twisted's reactor."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from twisted.internet import reactor as _reactor

from cyclades_server.net.threads import Threads
from cyclades_server.net.workers import Workers
from cyclades_server.tables.runtime import Lane, Timer

T = TypeVar("T")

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
        self._processes = {"bots": Workers(), "search": Workers()}

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, call: Callable[[], object]) -> Timer:
        timer: Timer = reactor.callLater(seconds, call)
        return timer

    def run(self, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        if lane in self._threads:
            self._threads[lane].submit(work, done)
            return
        try:
            future = self._processes[lane].submit(work)
        except Exception as error:
            # No hurry to try again: either the system is out of processes, or Python is exiting.
            reactor.callLater(1, done, error)
        else:
            future.add_done_callback(partial(_finished, done))

    def close(self) -> None:
        """Blocks until the threads and processes have ended."""
        for workers in self._processes.values():
            workers.close()
        for threads in self._threads.values():
            threads.close()


def _finished(done: Callable[[T | Exception], None], future: Future[T]) -> None:
    if not future.cancelled():
        reactor.callFromThread(done, future.exception() or future.result())
