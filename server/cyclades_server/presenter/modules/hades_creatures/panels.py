"""The cities' incomes are those to come, and Cerberus takes an island's."""

from cyclades_server.engine import Position
from cyclades_server.presenter.modules.hades_creatures.wording import seized, spent
from cyclades_server.presenter.panels import Panels


class CreaturesPanels(Panels):
    def counted(self, position: Position) -> Position:
        if spent(position):
            position = position.copy()
            position.figures = {it: at for it, at in position.figures.items() if it != "cerberus"}
        return position

    def takers(self, position: Position) -> dict[str, int]:
        taken = seized(position)
        return {taken[1]: taken[0]} if taken else {}
