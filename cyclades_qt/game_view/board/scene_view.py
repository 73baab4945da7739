"""What the table's view of a board and the editor's have in common."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from cyclades_qt.game_view.board.pinch import Pinch
from cyclades_qt.game_view.board.scene import BoardScene
from cyclades_qt.game_view.board.terrain_cache import TerrainCache
from cyclades_qt.style import art
from cyclades_server.engine import Board
from cyclades_server.i18n import tr

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class SceneView(QGraphicsView):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = BoardScene(board, self)
        self.terrain = TerrainCache(self, self.board.geometry)
        self.setScene(self.board)
        self.setRenderHints(art.HINTS)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setMinimumSize(360, 300)
        self.setAccessibleName(tr("Board"))
        Pinch(self.viewport(), self.zoom_by)

    def zoom_by(self, factor: float, around: QPoint | None = None) -> None:
        raise NotImplementedError

    def pan(self, by: QPoint) -> None:
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + step)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y(), event.position().toPoint())
