"""The cities' incomes are those to come."""

from cyclades_qt.game_view.docks.hooks import DockLooks
from cyclades_server.engine import Position
from cyclades_server.presenter.modules.hades_creatures.wording import spent


class CreaturesDocks(DockLooks):
    def counted(self, position: Position) -> Position:
        if spent(position):
            position = position.copy()
            position.figures = {it: at for it, at in position.figures.items() if it != "cerberus"}
        return position
