"""Coroutines on the tables' thread, so that work with waits in it reads from top to bottom.

A task runs without a break from one `await` to the next. It needs no event loop: each wait is a
callback of the `Runtime`.
"""

import logging
from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from cyclades_server.tables.runtime import Lane, Runtime

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(slots=True)
class Callback(Generic[T]):
    """A wait for the callback that `start` is given. An exception that it gets is raised."""

    start: Callable[[Callable[[T | Exception], None]], object]

    def __await__(self) -> Generator["Callback[T]", T | Exception, T]:
        outcome = yield self
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def elsewhere(runtime: Runtime, lane: Lane, work: Callable[[], T]) -> Callback[T]:
    """A wait for slow work, which is done on another thread or in another process."""
    return Callback(partial(runtime.run, lane, work))


def sleep(runtime: Runtime, seconds: float) -> Callback[None]:
    return Callback(lambda done: runtime.later(seconds, partial(done, None)))


def spawn(task: Coroutine[Any, Any, object], outcome: object = None) -> None:
    """Run a task up to its next wait, now. What it raises is logged."""
    try:
        wait = task.send(outcome)
    except StopIteration:
        pass
    except Exception:
        log.exception("%r failed", task)
    else:
        wait.start(partial(spawn, task))
