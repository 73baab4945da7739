"""The bots' tactics for each rules module. Importing this makes them known."""

from cyclades_server.bots.modules.hades import HadesTactics
from cyclades_server.bots.modules.hades_creatures import CreatureTactics
from cyclades_server.bots.modules.placement import PlacementTactics
from cyclades_server.bots.tactics import TACTICS

TACTICS.update(
    placement=PlacementTactics(), hades=HadesTactics(), hades_creatures=CreatureTactics()
)
