"""The tables' `Runtime` on Twisted's reactor."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from twisted.internet import reactor as _reactor
from twisted.python.threadpool import ThreadPool

from cyclades_server.tables.runtime import Lane, Timer
from cyclades_server.tables.workers import Workers

T = TypeVar("T")

# The module stands in for whichever reactor suits the platform, so it has no static type.
reactor: Any = _reactor


def daemon_pool(size: int, name: str) -> ThreadPool:
    """Daemon threads, because the reactor's own thread may outlive the main one."""
    pool: Any = ThreadPool(0, size, name)
    pool.threadFactory = partial(threading.Thread, daemon=True)
    pool.start()
    return pool  # type: ignore[no-any-return]


class ReactorRuntime:
    def __init__(self) -> None:
        self._threads = {"journal": daemon_pool(16, "journal"), "chores": daemon_pool(2, "chores")}
        self._processes = {"bots": Workers(), "search": Workers()}

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, call: Callable[[], object]) -> Timer:
        timer: Timer = reactor.callLater(seconds, call)
        return timer

    def run(self, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        if lane in self._threads:
            self._threads[lane].callInThread(_work_then, work, done)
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
        for pool in self._threads.values():
            pool.stop()


def _work_then(work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
    outcome: T | Exception
    try:
        outcome = work()
    except Exception as error:
        outcome = error
    reactor.callFromThread(done, outcome)


def _finished(done: Callable[[T | Exception], None], future: Future[T]) -> None:
    if not future.cancelled():
        _work_then(future.result, done)
