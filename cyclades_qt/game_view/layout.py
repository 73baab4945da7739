"""The docks' standard places and sizes, which follow the window until the player changes them."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class DockLayout:
    """The first dock belongs on the left, and the others down the right."""

    def __init__(self, window: QMainWindow, docks: Sequence[QDockWidget]) -> None:
        self._window, self._docks = window, docks
        self._widths: list[int] | None = None
        """The widths last given to the two sides; None for a layout of the player's own."""
        self.reset()

    def reset(self) -> None:
        for index, dock in enumerate(self._docks):
            self._window.addDockWidget(_RIGHT if index else _LEFT, dock)
            dock.show()
        self._fit()

    def restore(self, state: QByteArray) -> None:
        if self._window.restoreState(state):
            self._widths = None
        else:
            self.reset()

    def state(self) -> QByteArray:
        """Empty for the standard layout, so that it suits whatever window comes next."""
        return QByteArray() if self._untouched() else self._window.saveState()

    def follow_window(self) -> None:
        if self._untouched():
            self._fit()

    def _untouched(self) -> bool:
        if self._widths is None or any(dock.isHidden() for dock in self._docks):
            return False
        right, given = list(self._docks[1:]), zip(self._docks, self._widths, strict=False)
        areas = [self._window.dockWidgetArea(dock) for dock in self._docks]
        return (
            all(abs(dock.width() - width) < 12 for dock, width in given)
            and areas == [_LEFT, *[_RIGHT] * len(right)]
            and sorted(right, key=QDockWidget.y) == right
        )

    def _fit(self) -> None:
        window = self._window
        roomy = min(1.6, max(0.0, min(window.width() / 640 - 2, (window.height() - 694) / 360)))
        self._widths = [round(262 + 70 * roomy), round(306 + 84 * roomy)]
        window.resizeDocks(self._docks[:2], self._widths, Qt.Orientation.Horizontal)
        creatures = min(188 + 50 * roomy, window.height() * 0.275)
        heights = [round(creatures), self._docks[2].minimumSizeHint().height()]
        heights.append(max(1, window.height() - sum(heights)))
        window.resizeDocks(self._docks[1:], heights, Qt.Orientation.Vertical)
