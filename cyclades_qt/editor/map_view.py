"""The board under the editor's brush: it looks as it will in a game, with its faults marked."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform

from cyclades_qt.game_view.board import marks, pieces
from cyclades_qt.game_view.board.geometry import Geometry, distance, hexagon
from cyclades_qt.game_view.board.looks import ORIGIN, IslandLabel
from cyclades_qt.game_view.board.scene_view import ARROWS, SceneView
from cyclades_qt.game_view.board.terrain_cache import TerrainCache
from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.choices import by_keyboard
from cyclades_qt.widgets.keys import CHOOSING_KEYS
from cyclades_server.engine import Board, Layout
from cyclades_server.presenter.geometry.shapes import RADIUS
from cyclades_server.presenter.text import names

_CLOSE_UP = 1.6


def _changed(old: Geometry, new: Geometry) -> QRectF:
    """The part of the terrain that differs between two boards of one outline."""
    area = QRectF()
    for coast in set(old.coasts.values()) ^ set(new.coasts.values()):
        area |= coast.path().boundingRect()
    for space in set(old.board.trade_routes) ^ set(new.board.trade_routes):
        area |= paint.square(new.centres[space], RADIUS)
    return area if area.isEmpty() else paint.inset(area, -RADIUS)


class MapView(SceneView):
    stroked = Signal(object, bool)
    """The cells of the stroke so far, and whether it rubs out. Each stroke begins with one cell."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(Board(layout.players, layout))
        self._zoom = 1.0
        self._cursor = ""
        self._stroke: list[str] = []
        self._dragged_from: QPoint | None = None
        self._rubs = False
        # Growing a coast takes several frames' time, so it waits until the hand slows down.
        self._resting = QTimer(self, singleShot=True, interval=120)
        self._resting.timeout.connect(self._report)
        self.setObjectName("map")
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def show_layout(self, layout: Layout) -> None:
        old, new = self.board.geometry, Geometry(Board(layout.players, layout))
        self.board.geometry = new
        if layout.rows == old.board.layout.rows:
            self.terrain.revise(new, _changed(old, new))
        else:
            self.terrain, self._zoom = TerrainCache(self, new), 1.0
            self._resting.stop()
            self._end_stroke()
            self._point("")
        self._rescale()
        self.viewport().update()

    def mark(self, tone: str, cells: Iterable[str]) -> None:
        centres, glow = self.board.geometry.centres, marks.Glow(hexagon(ORIGIN, 0.9), tone)
        self.board.show_group(tone, {it: (glow, centres[it]) for it in cells if it in centres})

    def point_of(self, cell: str) -> QPoint:
        return self.mapFromScene(self.board.geometry.centres[cell])

    def _rescale(self) -> None:
        geometry, size = self.board.geometry, self.viewport().size()
        bounds = geometry.bounds
        fitted = min(1.0, size.width() / bounds.width(), size.height() / bounds.height())
        self._zoom = max(1.0, min(self._zoom, _CLOSE_UP / fitted))
        self.setSceneRect(bounds)
        self.setTransform(QTransform.fromScale(fitted * self._zoom, fitted * self._zoom))
        label_size = IslandLabel.size_at(fitted * self._zoom, geometry.board)
        standing = pieces.at_the_start(geometry, list(theme.CITIES), label_size)
        self.board.show_group("position", {key: (look, at) for key, look, at in standing})

    def zoom_by(self, factor: float, around: QPoint | None = None) -> None:
        around = around or self.viewport().rect().center()
        fixed = self.mapToScene(around)
        self._zoom *= factor
        self._rescale()
        self.pan(self.mapFromScene(fixed) - around)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.terrain.prepare()
        self.terrain.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._rescale()

    def _point(self, cell: str) -> None:
        self._cursor = cell or self._cursor
        self.mark("cursor", [cell])

    def _extend(self, cell: str | None) -> None:
        if cell and cell not in self._stroke:
            self._stroke.append(cell)
            self.mark("chosen", self._stroke)
            self._resting.start()
            if len(self._stroke) == 1:
                self._report()

    def _report(self) -> None:
        self._resting.stop()
        self.mark("chosen", ())
        self.stroked.emit(tuple(self._stroke), self._rubs)

    def _end_stroke(self) -> None:
        if self._resting.isActive():
            self._report()
        self._stroke, self._rubs, self._dragged_from = [], False, None

    # Mouse

    def _cell_at(self, point: QPoint) -> str | None:
        return self.board.geometry.cell_at(self.mapToScene(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._end_stroke()
        self._dragged_from = event.position().toPoint()
        self._rubs = event.button() == Qt.MouseButton.RightButton
        self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, origin, held = event.position().toPoint(), self._dragged_from, event.buttons()
        self._point(self._cell_at(at) or "")
        if origin is None:
            return
        self._dragged_from = at
        if held & Qt.MouseButton.MiddleButton:
            self.pan(origin - at)
            return
        # A quick hand skips cells between two reports of the mouse.
        steps = 1 + int(2 * distance(self.mapToScene(origin), self.mapToScene(at)) / RADIUS)
        for step in range(1, steps + 1):
            self._extend(self._cell_at(origin + (at - origin) * (step / steps)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end_stroke()

    def leaveEvent(self, event: QEvent) -> None:
        self._point("")

    # Keyboard

    def _cursor_cell(self) -> str:
        geometry = self.board.geometry
        if self._cursor in geometry.centres:
            return self._cursor
        return geometry.cell_at(geometry.bounds.center()) or "A1"

    def _step(self, across: int, down: int) -> None:
        board, here = self.board.geometry.board, self._cursor_cell()
        x, row = board.cells[here]
        # Up and down zigzag, so as to keep to one column.
        x += 2 * across + (1 if row % 2 else -1) * bool(down)
        in_row = [it for it, (_, y) in board.cells.items() if y == row + down]
        self._point(min(in_row, key=lambda it: abs(board.cells[it][0] - x), default=here))
        centre = self.board.geometry.centres[self._cursor]
        self.ensureVisible(centre.x(), centre.y(), 1, 1, 40, 40)
        land = [names.island(it.name) for it in board.islands.values() if self._cursor in it.cells]
        announce(self, " ".join([self._cursor, *land]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend(self._cursor_cell())
            self._step(*ARROWS[key])
            self._extend(self._cursor)
            return
        self._end_stroke()
        if key in ARROWS:
            self._step(*ARROWS[key])
        elif key in (*CHOOSING_KEYS, Qt.Key.Key_Delete):
            self.stroked.emit((self._cursor_cell(),), key == Qt.Key.Key_Delete)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self._dragged_from is None:
            self._end_stroke()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._end_stroke()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if by_keyboard(self):
            self._point(self._cursor_cell())
