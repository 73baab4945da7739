"""Threads for blocking work, which hand their results back to the reactor in batches.

Twisted's pool takes several locks for each job and wakes the reactor for each result. With a job
for every action, that cost a fifth of the moves a second.
"""

import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

_Task = tuple[Callable[[], Any], Callable[[Any], None]]


class Threads:
    """They are daemons, because the reactor's own thread may outlive the main one."""

    def __init__(self, most: int, name: str, call_on_reactor: Callable[..., None]) -> None:
        self._most, self._name, self._call_on_reactor = most, name, call_on_reactor
        self._threads: list[threading.Thread] = []
        self._jobs: SimpleQueue[_Task | None] = SimpleQueue()
        self._results: deque[tuple[Callable[[Any], None], object]] = deque()
        self._unfinished = 0
        self._called = False

    def submit(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        """Call on the reactor's thread, where `done` then gets the result or the exception."""
        self._unfinished += 1
        if len(self._threads) < min(self._most, self._unfinished):
            thread = threading.Thread(target=self._work, name=self._name, daemon=True)
            thread.start()
            self._threads.append(thread)
        self._jobs.put((work, done))

    def _work(self) -> None:
        while job := self._jobs.get():
            work, done = job
            try:
                outcome = work()
            except Exception as error:
                outcome = error
            self._results.append((done, outcome))
            del job, work, done, outcome
            self._call_reactor()

    def _call_reactor(self) -> None:
        # `_deliver` clears the flag before it looks, so no result is missed; at worst it is
        # called once too often.
        if not self._called:
            self._called = True
            self._call_on_reactor(self._deliver)

    def _deliver(self) -> None:
        self._called = False
        try:
            for _ in range(len(self._results)):
                done, outcome = self._results.popleft()
                self._unfinished -= 1
                done(outcome)
        finally:
            if self._results:
                self._call_reactor()

    def close(self) -> None:
        """Blocks until the jobs already submitted are done."""
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()
