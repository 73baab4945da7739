"""Presses that were meant for what the window showed a moment ago."""

import time

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent

QUIET_SECONDS = 1.2
_SAME_SPOT = 12


class StrayInput:
    """Once a run of like presses has begun, the rest of it is stray, until a pause ends it."""

    def __init__(self) -> None:
        self._until = 0.0
        self._key: int | None = None
        self._spot: QPointF | None = None

    def begin(self, press: QInputEvent | None = None) -> None:
        """A run of this key, or of clicks at this spot; with no press, of typing."""
        self._until = time.monotonic() + QUIET_SECONDS
        self._key = press.key() if isinstance(press, QKeyEvent) else None
        self._spot = press.globalPosition() if isinstance(press, QMouseEvent) else None

    def swallows(self, event: QInputEvent) -> bool:
        """Any other press ends the run too."""
        if event.type() == QEvent.Type.KeyRelease or time.monotonic() >= self._until:
            return False
        if isinstance(event, QMouseEvent):
            spot = self._spot
            like = (
                spot is not None and (event.globalPosition() - spot).manhattanLength() < _SAME_SPOT
            )
        else:
            like = (
                isinstance(event, QKeyEvent)
                and self._spot is None
                and self._key in (None, event.key())
            )
        self._until = time.monotonic() + QUIET_SECONDS if like else 0.0
        return like
