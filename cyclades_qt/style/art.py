"""The SVG pictures, recoloured and cached at the size at which they reach the screen."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from cyclades_qt.style import theme
from cyclades_server.assets import ART, picture

HINTS = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)


@lru_cache(maxsize=256)
def renderer(
    name: str, ink: str = theme.INK, ground: str = theme.CLAY, owner: str = theme.GOLD
) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(picture(name, ink, ground, owner).encode()))


def draw(
    painter: QPainter,
    name: str,
    rect: QRectF,
    ink: str = theme.INK,
    ground: str = theme.CLAY,
    owner: str = theme.GOLD,
) -> None:
    """Draw a picture to fill `rect`. All are square, but for the landscapes."""
    transform = painter.deviceTransform()
    size = (rect.size() * math.hypot(transform.m11(), transform.m12())).toSize()
    key = f"{name}{ink}{ground}{owner}{size.width()}x{size.height()}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as target:
            renderer(name, ink, ground, owner).render(target)
        QPixmapCache.insert(key, pixmap)
    if not transform.isRotating():
        # Between two pixels of the screen, a small picture would blur.
        corner = transform.mapRect(rect).topLeft().toPoint()
        rect = transform.inverted()[0].mapRect(QRectF(corner, pixmap.size()))
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


def exists(name: str) -> bool:
    return (ART / f"{name}.svg").exists()


def part(name: str, element: str, rect: QRectF) -> QRectF:
    """Where the element with this id lies, once the picture is drawn in `rect`."""
    drawing = renderer(name)
    bounds, scale = drawing.boundsOnElement(element), rect.width() / drawing.viewBoxF().width()
    return QRectF(rect.topLeft() + bounds.topLeft() * scale, bounds.size() * scale)


def painted(
    width: float, height: float, paint: Callable[[QPainter, QRectF], None], ratio: float = 0
) -> QPixmap:
    """A transparent pixmap with whatever `paint` draws, by default sharp on the finest screen."""
    ratio = ratio or max(
        (screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1
    )
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(HINTS)
        paint(painter, QRectF(0, 0, width, height))
    return pixmap


def pixmap(name: str, size: float, ink: str = theme.TEXT, ground: str = theme.RAISED) -> QPixmap:
    return painted(size, size, lambda painter, rect: draw(painter, name, rect, ink, ground))
