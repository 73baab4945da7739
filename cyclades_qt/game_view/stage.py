"""A band across the board, for what must not be missed. It keeps clear of where that happens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from cyclades_qt.style import art, theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.canvas import Canvas

WIDTH, HEIGHT = 760, 190
"""A scene's own units. It is scaled to the band."""
_BORDER = 16
Scene = Callable[[QPainter, QRectF], None]


class _Picture(Canvas):
    """Painted once, so that fading it costs little."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pixmap, self.opacity = QPixmap(), 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(self.opacity)
        painter.drawPixmap(0, 0, self.pixmap)


class BoardStage:
    def __init__(self, board: QWidget) -> None:
        self._board = board
        self._shade = _Picture(board)
        self.band = _Picture(board)

    def open(self, scene: Scene, words: str, spot: QPoint | None) -> None:
        """`spot` is the point of the board to leave in the light. `words` say what is shown."""
        whole = self._board.rect()
        height = round(min(whole.width() * HEIGHT / WIDTH, 0.36 * whole.height()))
        band = QRect(0, (whole.height() - height) // 2, whole.width(), height)
        if spot is not None:
            margin = whole.height() // 14
            low = spot.y() < whole.center().y()
            band.moveTop(whole.height() - height - margin if low else margin)
        self.band.setGeometry(band)
        self.band.setAccessibleName(words)
        self.band.pixmap = art.painted(band.width(), band.height(), partial(_scaled, scene))
        self._shade.setGeometry(whole)
        self._shade.pixmap = art.painted(whole.width(), whole.height(), partial(_shade, spot))
        self._shade.show()
        self.band.opacity = 1.0
        self.band.show()
        self.band.update()

    def proclaim(self, scene: Scene, words: str, spot: QPoint | None) -> None:
        """Open it, and have the words spoken."""
        self.open(scene, words, spot)
        announce(self.band, words)

    def change(self, scene: Scene, width: float) -> None:
        """Paint this much of the middle anew, between the borders."""
        whole = QRectF(self.band.rect())
        scale = whole.height() / HEIGHT
        part = QRectF(0, 0, min(whole.width(), width * scale), (HEIGHT - 2 * _BORDER) * scale)
        part.moveCenter(whole.center())
        with QPainter(self.band.pixmap) as painter:
            painter.setRenderHints(art.HINTS)
            painter.setClipRect(part.toRect())
            _scaled(scene, painter, whole)
        self.band.update(part.toRect())

    def fade(self, opacity: float) -> None:
        if (opacity := min(1.0, opacity)) != self.band.opacity:
            self.band.opacity = opacity
            self.band.update()

    def close(self) -> None:
        for picture in (self._shade, self.band):
            picture.hide()
            picture.pixmap = QPixmap()


def _scaled(scene: Scene, painter: QPainter, rect: QRectF) -> None:
    scale = rect.height() / HEIGHT
    painter.scale(scale, scale)
    scene(painter, QRectF(0, 0, rect.width() / scale, HEIGHT))


def _shade(spot: QPoint | None, painter: QPainter, rect: QRectF) -> None:
    dark = theme.faded(theme.NIGHT, 150)
    light = QRadialGradient(QPointF(spot or QPoint()), 0.3 * rect.height())
    light.setColorAt(0.5, theme.faded(theme.NIGHT, 0))
    light.setColorAt(1, dark)
    painter.fillRect(rect, dark if spot is None else light)
