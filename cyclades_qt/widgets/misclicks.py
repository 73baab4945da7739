"""Clicks on a control that has only just come under the pointer, or changed what it does."""

import time

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QGraphicsView, QListWidget, QWidget

from cyclades_qt.widgets.choices import Pickable

SETTLING_SECONDS = 0.5
"""Nobody sees a change and holds back a click in less than this."""


def acts_on(subject: str, *buttons: QAbstractButton) -> None:
    """For buttons whose words stay the same while what they act on changes."""
    for button in buttons:
        button.setProperty("subject", subject)


def _meaning(window: QWidget, spot: QPoint) -> object:
    """What a click there would do, to be compared with itself. None for nothing."""
    under = window.childAt(spot)
    view = under.parent() if under else None
    if isinstance(under, Pickable) and (choice := under.choice):
        return under, under.key, choice.label, None if choice.repeats else choice.price
    if isinstance(under, QAbstractButton):
        return under, under.text(), under.property("subject")
    if isinstance(under, QComboBox):
        return under
    if isinstance(view, QListWidget) and under is view.viewport():
        item = view.itemAt(under.mapFrom(window, spot))
        return item and (view, item.data(Qt.ItemDataRole.UserRole) or item.text())
    if isinstance(view, QGraphicsView) and under is view.viewport():
        return view, under.mapTo(window, QPoint()), under.size()
    return None


class Misclicks(QObject):
    """A guard against early clicks. At each paint, it looks at what lies under the pointer.

    The window hands it the mouse's events.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._spot: QPoint | None = None
        self._meaning: object = None
        self._settled_at = 0.0
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self._look()
        elif event.type() == QEvent.Type.Leave:
            self.forget()
        elif event.type() == QEvent.Type.WindowUnblocked:
            # A dialog has closed, and may have uncovered a control.
            self._spot, self._meaning = self._window.mapFromGlobal(QCursor.pos()), None
            self._look()
        return False

    def _look(self) -> None:
        if self._spot is not None and (now := _meaning(self._window, self._spot)) != self._meaning:
            self._meaning, self._settled_at = now, time.monotonic() + SETTLING_SECONDS

    def forget(self) -> None:
        """The player has seen the window as it is, or is pointing elsewhere."""
        self._spot, self._meaning, self._settled_at = None, None, 0.0

    def point(self, event: QMouseEvent) -> None:
        """Whoever moves on to another control has chosen it."""
        self._look()
        self._spot = event.position().toPoint()
        if (now := _meaning(self._window, self._spot)) != self._meaning:
            self._meaning, self._settled_at = now, 0.0

    def is_early(self, press: QMouseEvent) -> bool:
        """So are the rest of a quick run of presses, which were aimed at the same thing."""
        self.point(press)
        if self._meaning is None or time.monotonic() >= self._settled_at:
            return False
        self._settled_at = time.monotonic() + SETTLING_SECONDS
        return True
