"""The god whom he covers, the threat, the Necropolis, and a loss that is still to be chosen."""

from msgspec.structs import replace

from cyclades_server.analysis.modules.hades import chance_to_come
from cyclades_server.engine import Position
from cyclades_server.engine.modules.hades import THREAT_LIMIT, underworld
from cyclades_server.i18n import tr
from cyclades_server.presenter.modules.hades.wording import choosing_loss
from cyclades_server.presenter.panels import Gauge, Panels
from cyclades_server.presenter.text.odds import percent

NECROPOLIS = "building_necropolis"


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

    def gauges(self, position: Position) -> list[Gauge]:
        threat, here = underworld(position).threat, "hades" in position.gods
        title = tr("The threat of Hades: {threat} of {limit}")
        title = title.format(threat=threat, limit=THREAT_LIMIT)
        odds = percent(chance_to_come(threat), places=0)
        lines = (
            tr("Two dice raise it in each cycle, and he comes when it reaches the skull."),
            tr("The chance that he comes next cycle: {percent}.").format(percent=odds),
        )
        title, brief = (tr("Hades is here for this cycle"), tr("here")) if here else (title, odds)
        return [Gauge(title, lines, threat, THREAT_LIMIT, "undead_troop_mark", brief)]

    def landmarks(self, position: Position) -> dict[str, str]:
        island = underworld(position).necropolis
        return {island: NECROPOLIS} if island else {}

    def hoards(self, position: Position) -> dict[str, int]:
        return dict(underworld(position).gold)
