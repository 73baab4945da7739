"""Long work that does not hold up the window: on another thread, or a slice at a time on this."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from cyclades_server.storage import SaveError

T = TypeVar("T")
AT_ONCE_SECONDS = 0.06
"""Work that is no longer than this is done before the window is next painted."""
_SLICE_SECONDS = 0.02
_READER = ThreadPoolExecutor(2, "reader")


def when_done(owner: QObject, work: Future[T], then: Callable[[T], object]) -> None:
    """Nothing is called once the owner is gone. It polls, so no thread holds a Qt object."""
    if work.cancelled():
        return
    if work.done():
        then(work.result())
    else:
        QTimer.singleShot(15, owner, lambda: when_done(owner, work, then))


def when_read(
    owner: QObject,
    read: Callable[[], T],
    then: Callable[[T], object],
    failed: Callable[[SaveError], object],
) -> None:
    """Read files on another thread, since they may be of any size. `read` holds no Qt object."""

    def attempt() -> T | SaveError:
        try:
            return read()
        except SaveError as error:
            return error

    work = _READER.submit(attempt)
    wait([work], AT_ONCE_SECONDS)
    when_done(owner, work, lambda got: failed(got) if isinstance(got, SaveError) else then(got))


class Slices(QObject):
    """Takes a job's steps between the window's events."""

    def __init__(self, owner: QObject, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called at the end of each job."""
        super().__init__(owner)
        self._then = then
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(lambda: self._work(_SLICE_SECONDS))

    def run(self, steps: Iterator[object]) -> None:
        """Begin now, and drop any job that is unfinished."""
        self._steps = steps
        self._work(AT_ONCE_SECONDS)

    def _work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                self._timer.start()
                return
        self._timer.stop()
        self._then()
