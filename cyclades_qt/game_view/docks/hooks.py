"""What rules modules show in the docks."""

from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.engine import Position
from cyclades_server.presenter.hooks import ModuleHooks


class Gauge(Canvas):
    """A small instrument in the title bar of the gods' dock."""

    def show_position(self, position: Position) -> None:
        raise NotImplementedError


class DockLooks(ModuleHooks):
    FOLDER, FILE = "cyclades_qt.modules", "docks"

    def gauges(self) -> list[Gauge]:
        return []
