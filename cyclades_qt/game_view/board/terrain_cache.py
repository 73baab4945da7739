"""The terrain as a picture, which can be drawn a little at a time.

Qt's own cache of the background draws all of it at once, which a zoom has no time for.
"""

import math
import time
from collections import deque

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsView

from cyclades_qt.game_view.board.geometry import Geometry
from cyclades_qt.game_view.board.terrain import Step, terrain_steps
from cyclades_qt.style import art


class TerrainCache:
    def __init__(self, view: QGraphicsView, geometry: Geometry) -> None:
        self._view, self._geometry = view, geometry
        self._picture = QPixmap()
        self._transform = QTransform()
        self._planned = QRegion()
        """What the picture holds once the steps are done."""
        self._steps: deque[tuple[QRect, Step]] = deque()

    def prepare(self, wanted: QRegion, seconds: float = math.inf) -> bool:
        """Work this long at drawing a part of the viewport, and say whether it is finished."""
        self._follow_view()
        to_scene = self._transform.inverted()[0]
        for part in wanted - self._planned:
            exposed = to_scene.mapRect(QRectF(part).adjusted(-2, -2, 2, 2))
            self._steps.extend((part, step) for step in terrain_steps(self._geometry, exposed))
        self._planned += wanted
        if self._steps:
            deadline = time.perf_counter() + seconds
            with QPainter(self._picture) as painter:
                painter.setRenderHints(art.HINTS)
                while self._steps and time.perf_counter() < deadline:
                    part, step = self._steps.popleft()
                    painter.resetTransform()
                    painter.setClipRect(part)
                    painter.setTransform(self._transform)
                    step(painter)
        return not self._steps

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._picture)
        painter.restore()

    def _follow_view(self) -> None:
        """Keep what a pan leaves in view, and forget everything after any other change."""
        viewport = self._view.viewport()
        ratio, before = viewport.devicePixelRatioF(), self._transform
        now = self._transform = self._view.viewportTransform()
        size = viewport.size() * ratio
        if (size, ratio) != (self._picture.size(), self._picture.devicePixelRatio()):
            self._picture = QPixmap(size)
            self._picture.setDevicePixelRatio(ratio)
        elif now == before:
            return
        elif now.m11() == before.m11() and not self._steps:
            across, down = round(now.dx() - before.dx()), round(now.dy() - before.dy())
            self._picture.scroll(round(across * ratio), round(down * ratio), self._picture.rect())
            self._planned = self._planned.translated(across, down) & QRegion(viewport.rect())
            return
        self._planned = QRegion()
        self._steps.clear()
