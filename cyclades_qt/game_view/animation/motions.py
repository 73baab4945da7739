"""The pieces of an animation: things that travel, land or fade, on the board or over the docks."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QLabel, QWidget

from cyclades_qt.game_view.board.looks import Look
from cyclades_qt.game_view.board.scene import BoardScene
from cyclades_qt.style import art

_Pose = Callable[[QGraphicsItem, float], None]
"""Sets a sprite as it is when this share of its time has gone."""


def _nothing(*_: float) -> None:
    return


@dataclass(frozen=True)
class Motion:
    """One moving thing. `frame` gets the share of its time gone; `end` always clears up."""

    milliseconds: int
    frame: Callable[[float], None] = _nothing
    end: Callable[[], None] = _nothing
    unhurried: bool = False
    """It takes its whole time, however many events are waiting."""


def _ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def _ghost(scene: BoardScene, look: Look, at: QPointF, milliseconds: int, pose: _Pose) -> Motion:
    # Drawn once, large enough to stay sharp, and then only moved, scaled and faded.
    zoom, bounds = 1.5 * scene.views()[0].transform().m11(), look.bounds()

    def draw(painter: QPainter, rect: QRectF) -> None:
        painter.scale(zoom, zoom)
        painter.translate(-bounds.topLeft())
        look.paint(painter)

    picture = art.painted(bounds.width() * zoom, bounds.height() * zoom, draw)
    picture.setDevicePixelRatio(picture.devicePixelRatio() * zoom)
    sprite = QGraphicsPixmapItem(picture)
    sprite.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    sprite.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    sprite.setOffset(bounds.topLeft())
    sprite.setPos(at)
    sprite.setZValue(20)
    pose(sprite, 0)
    scene.addItem(sprite)
    return Motion(milliseconds, lambda t: pose(sprite, t), lambda: scene.removeItem(sprite))


def travel(scene: BoardScene, look: Look, way: Sequence[QPointF], soar: float = 0) -> Motion:
    def pose(sprite: QGraphicsItem, t: float) -> None:
        along = _ease(t) * (len(way) - 1)
        leg = min(int(along), len(way) - 2)
        sprite.setPos(way[leg] + (way[leg + 1] - way[leg]) * (along - leg))
        sprite.setScale(1 + soar * math.sin(math.pi * t))

    return _ghost(scene, look, way[0], min(1100, 230 + 170 * len(way) + round(500 * soar)), pose)


def land(scene: BoardScene, look: Look, at: QPointF) -> Motion:
    def pose(sprite: QGraphicsItem, t: float) -> None:
        sprite.setPos(at - QPointF(0, 46 * (1 - t) ** 2))
        sprite.setScale(1 + 0.5 * (1 - t) ** 2)
        sprite.setOpacity(min(1, 3 * t))

    return _ghost(scene, look, at, 380, pose)


def vanish(scene: BoardScene, look: Look, at: QPointF, milliseconds: int) -> Motion:
    def pose(sprite: QGraphicsItem, t: float) -> None:
        sprite.setPos(at + QPointF(0, 18 * t))
        sprite.setRotation(28 * t)
        sprite.setOpacity(1 - t * t)

    return _ghost(scene, look, at, milliseconds, pose)


def rise(scene: BoardScene, look: Look, at: QPointF, milliseconds: int = 1500) -> Motion:
    def pose(sprite: QGraphicsItem, t: float) -> None:
        sprite.setPos(at + QPointF(0, 30 * (1 - _ease(min(1, 2 * t)))))
        sprite.setScale(0.2 + 0.8 * _ease(min(1, 2 * t)) + 0.7 * math.sin(math.pi * t) ** 2)

    return _ghost(scene, look, at, milliseconds, pose)


def loom(scene: BoardScene, look: Look) -> Motion:
    """Appear large in the middle of the board, and fade."""

    def pose(sprite: QGraphicsItem, t: float) -> None:
        sprite.setScale(0.75 + 0.25 * _ease(min(1, 3 * t)))
        sprite.setOpacity(min(1, 6 * t, 5 * (1 - t)))

    view = scene.views()[0]
    return _ghost(scene, look, view.mapToScene(view.viewport().rect().center()), 950, pose)


def fly(
    stage: QWidget, picture: QPixmap, start: QPoint, end: QPoint, milliseconds: int, arc: int = 0
) -> Motion:
    """Carry a picture across the whole table; the points are in `stage`."""
    carrier = QLabel(stage)
    carrier.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    carrier.setPixmap(picture)
    carrier.adjustSize()

    def frame(t: float) -> None:
        centre = start + (end - start) * _ease(t) - QPoint(0, round(arc * math.sin(math.pi * t)))
        carrier.move(centre - carrier.rect().center())

    def clear() -> None:
        carrier.hide()
        carrier.deleteLater()

    frame(0)
    carrier.show()
    return Motion(milliseconds, frame, clear)
