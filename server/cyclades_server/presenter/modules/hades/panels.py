"""The god whom he covers, and a loss that is still to be chosen."""

from msgspec.structs import replace

from cyclades_server.engine import Position
from cyclades_server.engine.modules.hades import underworld
from cyclades_server.presenter.modules.hades.wording import choosing_loss
from cyclades_server.presenter.panels import Panels


class HadesPanels(Panels):
    def covered(self, position: Position) -> dict[str, str]:
        covered = underworld(position).covered
        return {"hades": covered} if covered and "hades" in position.gods else {}

    def counted(self, position: Position) -> Position:
        if choosing_loss(position) and (battle := position.battle):
            position = position.copy()
            whole = replace(battle, attackers=battle.attackers + 1)
            position.stack[position.stack.index(battle)] = whole
        return position
