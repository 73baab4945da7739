"""What rules modules show in the docks."""

from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.engine import Position
from cyclades_server.presenter.hooks import Hooks


class Gauge(Canvas):
    """A small instrument in the title bar of the gods' dock."""

    def show_position(self, position: Position) -> None:
        raise NotImplementedError


class DockLooks(Hooks):
    FOLDER, FILE = "cyclades_qt.modules", "docks"

    def gauges(self) -> list[Gauge]:
        return []

    def covered(self, position: Position) -> dict[str, str]:
        """The god whom each of the module's own lies over."""
        return {}

    def gift(self, position: Position, god: str) -> str:
        """What the god gives now, in place of a turn."""
        return ""

    def counted(self, position: Position) -> Position:
        """The position that the cities' figures are read from. The one given is not changed."""
        return position
