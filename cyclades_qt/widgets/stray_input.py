"""Presses that were meant for what the window showed a moment ago."""

import time
from collections.abc import Callable, Container

from PySide6.QtCore import QEvent
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent

from cyclades_qt.widgets.keys import CHOOSING_KEYS

QUIET_SECONDS = 1.2
REACTION_SECONDS = 0.4
"""A press that comes sooner than this after a question cannot be an answer to it."""
_SAME_SPOT = 12


class StrayInput:
    """A guard against stray presses: the rest of a run of like ones, until a pause ends it."""

    def __init__(self) -> None:
        self._until = 0.0
        self._is_like: Callable[[QInputEvent], bool] = lambda event: False

    def after(self, press: QInputEvent) -> None:
        """Clicks at the same spot; or the same key, and those that choose."""
        if isinstance(press, QKeyEvent):
            self.expect_keys((press.key(), *CHOOSING_KEYS))
        elif isinstance(press, QMouseEvent):
            spot = press.globalPosition()
            self._begin(
                lambda it: (
                    isinstance(it, QMouseEvent)
                    and (it.globalPosition() - spot).manhattanLength() < _SAME_SPOT
                ),
                QUIET_SECONDS,
            )

    def expect_keys(self, keys: Container[int] | None = None, seconds: float = 0) -> None:
        """These keys, or with None any. The first must come within `seconds`, if that is given."""
        self._begin(
            lambda it: isinstance(it, QKeyEvent) and (keys is None or it.key() in keys),
            seconds or QUIET_SECONDS,
        )

    def _begin(self, is_like: Callable[[QInputEvent], bool], seconds: float) -> None:
        self._is_like, self._until = is_like, time.monotonic() + seconds

    def swallows(self, event: QInputEvent) -> bool:
        """Any other press ends the run too."""
        if event.type() == QEvent.Type.KeyRelease or time.monotonic() >= self._until:
            return False
        like = self._is_like(event)
        self._until = time.monotonic() + QUIET_SECONDS if like else 0.0
        return like
