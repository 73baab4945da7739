"""The gods' cards name their gifts."""

from cyclades_server.engine import Position
from cyclades_server.engine.modules.placement import placing
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.panels import Panels

_GIFTS = {
    "poseidon": later("Gift: a third fleet"),
    "ares": later("Gift: a third troop"),
    "zeus": later("Gift: a priest"),
    "athena": later("Gift: a philosopher"),
    "apollo": later("Free, for one only · gift: a prosperity"),
}


class PlacementPanels(Panels):
    def gift(self, position: Position, god: str) -> str:
        return tr(_GIFTS[god]) if placing(position) and god in _GIFTS else ""
