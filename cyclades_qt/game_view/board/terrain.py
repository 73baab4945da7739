"""The printed board: sea, cells, trade routes and land. None of it changes during a game."""

import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QRadialGradient,
)

from cyclades_qt.game_view.board.geometry import PLOT, RADIUS, Geometry, distance, hexagon
from cyclades_qt.style import paint, theme

DEEP = "#0a2a47"


def paint_terrain(painter: QPainter, geometry: Geometry, exposed: QRectF) -> None:
    bounds = geometry.bounds
    water = QRadialGradient(bounds.center(), max(bounds.width(), bounds.height()) * 0.78)
    for stop, colour in ((0, "#1b86a6"), (0.5, "#14668f"), (0.8, "#0e4068"), (1, DEEP)):
        water.setColorAt(stop, QColor(colour))
    painter.fillRect(exposed, water)
    _waves(painter, geometry)
    for coast in geometry.coasts.values():
        for offset, alpha in ((30, 22), (22, 30), (15, 46), (9, 70)):
            paint.style(painter, theme.faded("#5fe0d8", alpha))
            painter.drawPath(coast.path(offset, 1.1, variant=offset // 12))
    for space in geometry.board.seas:
        paint.style(painter, theme.faded("#ffffff", 9), theme.faded("#d8f6ff", 62), 1.4)
        painter.drawPath(hexagon(geometry.centres[space], 0.975))
    for space in geometry.board.trade_routes:
        _trade_route(painter, geometry.centres[space])
    for name in geometry.coasts:
        _island(painter, geometry, name)


def _waves(painter: QPainter, geometry: Geometry) -> None:
    dice = random.Random("waves")
    area = paint.inset(geometry.bounds, -420)
    paint.style(painter, None, theme.faded("#cdf3ff", 26), 1.8)
    for _ in range(230):
        start = area.topLeft() + QPointF(
            dice.random() * area.width(), dice.random() * area.height()
        )
        wave = QPainterPath(start)
        for crest in range(2 + (dice.random() < 0.4)):
            wave.quadTo(start + QPointF(crest * 13 + 6.5, 7), start + QPointF(crest * 13 + 13, 0))
        painter.drawPath(wave)


def _trade_route(painter: QPainter, centre: QPointF) -> None:
    paint.style(painter, theme.faded(theme.GOLD, 20), theme.faded(theme.GOLD, 170), 2)
    paint.dashes(painter, 0.1, 3)
    painter.drawEllipse(paint.square(centre, RADIUS * 1.45))


def _island(painter: QPainter, geometry: Geometry, name: str) -> None:
    coast = geometry.coasts[name]
    shore = coast.path(1)
    extent = shore.boundingRect()
    paint.style(painter, None, theme.faded("#ffffff", 120), 1.6)
    painter.drawPath(coast.path(6).translated(0, 2))
    paint.style(painter, "#8a6a3f")
    painter.drawPath(shore.translated(0, 5))
    paint.style(painter, _slope(extent, "#f7e6b8", "#e2c68c"))
    painter.drawPath(shore)
    for offset, variant, light, dark in (
        (-8, 1, "#b5b566", "#929b50"),
        (-23, 2, "#a2ad5a", "#778a45"),
    ):
        terrace = coast.path(offset, 0.9, variant)
        paint.style(painter, theme.faded("#4a5426", 90))
        painter.drawPath(terrace.translated(1, 3))
        paint.style(painter, _slope(extent, light, dark), theme.faded("#eef0b0", 70), 1)
        painter.drawPath(terrace)
    _scenery(painter, geometry, name)


def _slope(extent: QRectF, light: str, dark: str) -> QLinearGradient:
    gradient = QLinearGradient(extent.topLeft(), extent.bottomRight())
    gradient.setColorAt(0, QColor(light))
    gradient.setColorAt(1, QColor(dark))
    return gradient


def _scenery(painter: QPainter, geometry: Geometry, name: str) -> None:
    """Hills and trees, wherever no piece will stand."""
    slots = geometry.slots[name]
    inland = geometry.coasts[name].path(-13)
    extent = inland.boundingRect()
    kept_clear = [paint.square(plot, PLOT + 14) for plot in slots.plots]
    kept_clear += [paint.inset(slots.site, -6), paint.square(slots.troops, 40)]
    dice = random.Random(name)
    placed: list[QPointF] = []
    for _ in range(70 * len(slots.plots)):
        at = extent.topLeft() + QPointF(
            dice.random() * extent.width(), dice.random() * extent.height()
        )
        crowded = any(distance(at, other) < 19 for other in placed)
        if inland.contains(at) and not crowded and not any(it.contains(at) for it in kept_clear):
            placed.append(at)
    upland = geometry.coasts[name].path(-25)
    for at in sorted(placed, key=QPointF.y):
        kind = dice.random()
        if upland.contains(at) and kind < 0.7:
            _hill(painter, at, 13 + 9 * dice.random())
        elif kind < 0.45:
            _cypress(painter, at)
        elif kind < 0.85:
            _olive(painter, at)


def _hill(painter: QPainter, foot: QPointF, size: float) -> None:
    def facet(colour: str, *corners: tuple[float, float]) -> None:
        paint.style(painter, colour)
        painter.drawPolygon(QPolygonF([foot + QPointF(x, y) * size for x, y in corners]))

    facet("#d9cf9c", (-1, 0.35), (-0.45, -0.3), (-0.1, -0.8), (0.2, 0.5))
    facet("#8d8a58", (-0.1, -0.8), (0.4, -0.35), (1, 0.35), (0.2, 0.5), (-0.08, -0.1))


def _cypress(painter: QPainter, foot: QPointF) -> None:
    paint.disc(painter, QRectF(foot.x() - 2, foot.y() + 2, 11, 4), theme.faded("#2c3516", 80))
    tree = QPainterPath(foot + QPointF(0, -14))
    tree.quadTo(foot + QPointF(7, 3), foot + QPointF(0, 5))
    tree.quadTo(foot + QPointF(-7, 3), foot + QPointF(0, -14))
    paint.style(painter, "#35552f")
    painter.drawPath(tree)


def _olive(painter: QPainter, foot: QPointF) -> None:
    paint.disc(painter, QRectF(foot.x() - 4, foot.y() + 1, 13, 6), theme.faded("#2c3516", 80))
    paint.disc(painter, paint.square(foot, 11), "#56733a")
    paint.disc(painter, paint.square(foot + QPointF(-1.5, -1.8), 6.5), "#7f9a52")
