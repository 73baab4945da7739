"""The terrain as a picture, which can be drawn a little at a time.

Qt's own cache of the background draws all of it at once, which a zoom has no time for.
"""

import time
from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsView

from cyclades_qt.game_view.board.geometry import Geometry
from cyclades_qt.game_view.board.terrain import DEEP, PaintStep, terrain_steps
from cyclades_qt.style import art

AT_ONCE_SECONDS = 0.03
"""What is left after this long comes in slices."""
_SLICE_SECONDS = 0.02


class TerrainCache:
    """The painted terrain, in the screen's own pixels, so that panning at 150% leaves no seams."""

    def __init__(self, view: QGraphicsView, geometry: Geometry) -> None:
        self._view, self._geometry = view, geometry
        self._picture = QPixmap()
        self._transform = QTransform()
        self._steps: deque[tuple[QRect, Iterator[PaintStep]]] = deque()
        self._stand_in: tuple[QPixmap, QTransform] | None = None
        """The last whole picture, which is stretched to fit while the next is unfinished."""
        self._later = QTimer(view, singleShot=True, interval=1)
        self._later.timeout.connect(self._catch_up)

    def prepare(self) -> None:
        """Call this before painting. The view is updated again if that was too soon."""
        moved = self._follow_view()
        if (moved or not self._later.isActive()) and not self.work(AT_ONCE_SECONDS):
            self._later.start()

    def _catch_up(self) -> None:
        if self.work(_SLICE_SECONDS):
            self._view.viewport().update()
        else:
            self._later.start()

    def work(self, seconds: float) -> bool:
        """Work this long at drawing what is in view, and say whether it is finished."""
        self._follow_view()
        if self._steps:
            deadline = time.perf_counter() + seconds
            with QPainter(self._picture) as painter:
                painter.setRenderHints(art.HINTS)
                while self._steps and time.perf_counter() < deadline:
                    part, steps = self._steps[0]
                    if step := next(steps, None):
                        painter.resetTransform()
                        painter.setClipRect(part)
                        painter.setTransform(self._transform)
                        step(painter)
                    else:
                        self._steps.popleft()
        if not self._steps:
            self._stand_in = None
        return not self._steps

    def paint(self, painter: QPainter) -> None:
        shrink = 1 / self._view.devicePixelRatioF()
        painter.save()
        painter.setTransform(QTransform.fromScale(shrink, shrink))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(0, 0, self._picture)
        if self._stand_in:
            picture, transform = self._stand_in
            painter.setTransform(transform.inverted()[0] * self._transform, combine=True)
            painter.drawPixmap(0, 0, picture)
        painter.restore()

    def _follow_view(self) -> bool:
        """Keep what a pan leaves in view, and plan to draw the rest. False if nothing moved."""
        ratio, view = self._view.devicePixelRatioF(), self._view.viewportTransform()
        scale, before = view.m11() * ratio, self._transform
        now = QTransform(scale, 0, 0, scale, round(view.dx() * ratio), round(view.dy() * ratio))
        size = self._view.viewport().size() * ratio + QSize(1, 1)
        if (now, size) == (before, self._picture.size()):
            return False
        self._transform, whole = now, QRect(QPoint(), size)
        missing = [whole]
        if size == self._picture.size() and scale == before.m11() and not self._steps:
            across, down = round(now.dx() - before.dx()), round(now.dy() - before.dy())
            self._picture.scroll(across, down, whole)
            width, height = size.width(), size.height()
            missing = [
                whole & QRect(width + across if across < 0 else 0, 0, abs(across), height),
                whole & QRect(0, height + down if down < 0 else 0, width, abs(down)),
            ]
        else:
            if not (self._steps or self._picture.isNull()):
                self._stand_in = self._picture, before
            self._picture = QPixmap(size)
            self._picture.fill(QColor(DEEP))
        self._steps.clear()
        for part in missing:
            self._plan(part)
        return True

    def revise(self, geometry: Geometry, changed: QRectF) -> None:
        """Go over to an edited board, which differs only in this part of the scene."""
        self._geometry = geometry
        self._plan(self._transform.mapRect(changed).toAlignedRect() & self._picture.rect())

    def _plan(self, part: QRect) -> None:
        if not part.isEmpty():
            exposed = self._transform.inverted()[0].mapRect(QRectF(part).adjusted(-2, -2, 2, 2))
            self._steps.append((part, terrain_steps(self._geometry, exposed)))
