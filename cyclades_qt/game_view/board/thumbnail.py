"""Pictures of a board away from the table: for the list of games, and before a game."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from cyclades_qt.game_view.board import pieces
from cyclades_qt.game_view.board.geometry import Geometry, geometry
from cyclades_qt.game_view.board.looks import Label
from cyclades_qt.game_view.board.terrain import terrain_steps
from cyclades_qt.style import art, paint, theme
from cyclades_server.engine import Board, Position


def thumbnail(position: Position, cities: Sequence[str], size: int) -> QPixmap:
    lands = position.islands.items()
    held = {name: cities[land.owner] for name, land in lands if land.owner is not None}
    held |= {space: cities[fleets.seat] for space, fleets in position.fleets.items()}
    landmarks = {name: "metropolis" for name, land in lands if land.metropolis}
    for module in pieces.BoardLooks.of(position):
        landmarks |= module.landmarks(position)
    return _sketch(position.board, held, landmarks, size)


def start_thumbnail(board: Board, cities: Sequence[str], size: int) -> QPixmap:
    return _sketch(board, pieces.starting_cities(board, cities), {}, size)


def _fit(painter: QPainter, rect: QRectF, shapes: Geometry) -> float:
    scale = 0.96 * rect.width() / max(shapes.bounds.width(), shapes.bounds.height())
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-shapes.bounds.center())
    return scale


def _sketch(
    board: Board, held: Mapping[str, str], landmarks: Mapping[str, str], size: int
) -> QPixmap:
    shapes = geometry(board)

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 8, "#14668f")
        _fit(painter, rect, shapes)
        for space in board.trade_routes:
            paint.disc(painter, paint.square(shapes.centres[space], 84), None, theme.GOLD, 8)
        for name, coast in shapes.coasts.items():
            colour = theme.CITIES[held[name]] if name in held else "#c9c283"
            paint.style(painter, colour, "#f7e6b8", 12)
            painter.drawPath(coast.path())
        for space in filter(held.__contains__, board.seas):
            dot = paint.square(shapes.centres[space], 52)
            paint.disc(painter, dot, theme.CITIES[held[space]], theme.IVORY, 8)
        for name, picture in landmarks.items():
            centre = shapes.slots[name].metropolis.center()
            art.draw(painter, picture, paint.square(centre, 170))

    return art.painted(size, size, draw)


def start_picture(board: Board, cities: Sequence[str], size: int) -> QPixmap:
    """The board as it will lie on the table, with names, plots and prosperity."""
    shapes = geometry(board)

    def draw(painter: QPainter, rect: QRectF) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(rect, 8, 8)
        painter.setClipPath(frame)
        label_size = Label.size_at(_fit(painter, rect, shapes), board)
        for step in terrain_steps(shapes, painter.transform().inverted()[0].mapRect(rect)):
            step(painter)
        standing = pieces.at_the_start(shapes, cities, label_size)
        for _, look, at in sorted(standing, key=lambda it: it[1].depth):
            painter.save()
            painter.translate(at)
            look.paint(painter)
            painter.restore()

    return art.painted(size, size, draw)
