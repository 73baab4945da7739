"""A copy of what the board shows, kept up a tile at a time, so that a zoom need not wait."""

from PySide6.QtCore import QObject, QPoint, QRect, QSize, QTimer
from PySide6.QtGui import QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsView

_REST = 150
"""The milliseconds without painting after which the copy catches up."""
_TILE = 400
"""In pixels of the screen."""


class Mirror(QObject):
    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self._picture = QPixmap()
        self._framing: tuple[QTransform, QSize] | None = None
        self._stale = QRegion()
        self._copying = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)

    def painted(self, region: QRegion) -> None:
        if not self._copying:
            self._stale += region
            self._timer.start(_REST)

    def take(self) -> QPixmap:
        """All that is on show. The mirror starts afresh."""
        self.copy(self._view.viewport().rect())
        picture, self._picture, self._framing = self._picture, QPixmap(), None
        self._timer.stop()
        return picture

    def copy(self, area: QRect) -> None:
        """Bring this part up to date."""
        viewport = self._view.viewport()
        framing = self._view.viewportTransform(), viewport.size() * viewport.devicePixelRatioF()
        if framing != self._framing:
            self._framing, self._stale = framing, QRegion(viewport.rect())
            self._picture = QPixmap(framing[1])
            self._picture.setDevicePixelRatio(viewport.devicePixelRatioF())
        part = self._stale & QRegion(area)
        if not part.isEmpty():
            self._copying = True
            viewport.render(self._picture, part.boundingRect().topLeft(), part)
            self._copying = False
        self._stale = (self._stale - part) & QRegion(viewport.rect())

    def _catch_up(self) -> None:
        side = round(_TILE / self._view.devicePixelRatioF())
        corner = QPoint() if self._stale.isEmpty() else self._stale.begin().topLeft()
        self.copy(QRect(corner, QSize(side, side)))
        if not self._stale.isEmpty():
            self._timer.start(1)
