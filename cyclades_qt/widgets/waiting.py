"""Taking the result of another thread's work on the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")


def when_done(owner: QObject, work: Future[T], then: Callable[[T], object]) -> None:
    """Nothing is called once the owner is gone. It polls, so no thread holds a Qt object."""
    if work.cancelled():
        return
    if work.done():
        then(work.result())
    else:
        QTimer.singleShot(15, owner, lambda: when_done(owner, work, then))
