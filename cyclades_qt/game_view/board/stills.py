"""Pictures of the board, which stand in for it while it is being zoomed.

Drawing the board at a new scale takes several frames' time. So a zoom stretches what was on show,
and once it rests the terrain is drawn in slices, and the real board comes back one tile a frame.
"""

from PySide6.QtCore import QObject, QRect, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsView

from cyclades_qt.game_view.board.mirror import Mirror
from cyclades_qt.game_view.board.terrain import DEEP
from cyclades_qt.game_view.board.terrain_cache import TerrainCache

_REST = 90
"""The milliseconds without zooming after which the board is drawn sharp again."""
_SLICE = 0.004
"""The seconds that one frame may spend on the terrain."""
_TILE = 90
"""A side, at scale 1. It is the pieces in a tile that take the time, more than its pixels."""

_Still = tuple[QPixmap, QRectF]
"""A picture, with the part of the scene that it shows."""


class Stills(QObject):
    def __init__(self, view: QGraphicsView, terrain: TerrainCache) -> None:
        super().__init__(view)
        self._view, self._terrain = view, terrain
        self.mirror = Mirror(view)
        self._whole: _Still | None = None
        """For what zooming out brings into view."""
        self._last: _Still | None = None
        self._tiles: list[QRect] = []
        self._terrain_ready = False
        self._sharpened_at = QTransform()
        self.region = QRegion()
        """The part of the viewport that the stills stand in for."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._sharpen)

    def take(self, whole: bool) -> None:
        """Call this before each step of a zoom, saying whether the whole board is on show."""
        viewport = self._view.viewport()
        if self.region.isEmpty():
            shown = self._view.viewportTransform().inverted()[0].mapRect(QRectF(viewport.rect()))
            self._last = self.mirror.take(), shown
            self._whole = self._last if whole else self._whole
        area, side = viewport.rect(), _TILE
        self._tiles = [
            QRect(x, y, side, side)
            for x in range(0, area.width(), side)
            for y in range(0, area.height(), side)
        ]
        self._tiles.sort(key=lambda tile: (tile.center() - area.center()).manhattanLength())
        self.region, self._terrain_ready = QRegion(area), False
        self._timer.start(_REST)

    def _sharpen(self) -> None:
        viewport = self._view.viewport()
        if self._terrain_ready:
            tile = self._tiles.pop(0)
            self.region -= QRegion(tile)
            viewport.repaint(tile)
            self.mirror.copy(tile)
        else:
            self._terrain_ready = self._terrain.work(_SLICE)
            self._sharpened_at = self._view.viewportTransform()
        if self._tiles:
            self._timer.start(1)
        elif self._view.viewportTransform() != self._sharpened_at:
            # A pan may have carried stretched pixels into tiles that were done.
            viewport.update()

    def paint(self, wanted: QRegion) -> None:
        transform, left = self._view.viewportTransform(), wanted & self.region
        with QPainter(self._view.viewport()) as painter:
            for picture, shown in filter(None, (self._last, self._whole)):
                target = transform.mapRect(shown).toRect()
                painter.setClipRegion(left)
                painter.drawPixmap(target, picture)
                left -= QRegion(target)
            painter.setClipRegion(left)
            painter.fillRect(left.boundingRect(), QColor(DEEP))
