"""The placing told in the chronicle."""

from cyclades_qt.i18n import tr
from cyclades_qt.text import names
from cyclades_qt.text.chronicle import Teller
from cyclades_qt.text.log_line import LogLine
from cyclades_qt.text.players import Players
from cyclades_qt.text.wording import Wording
from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules.placement import PlacementBegan, placing


class PlacementWording(Wording):
    def line(self, event: Event, players: Players, before: Position) -> LogLine | None:
        match event:
            case ev.ModuleEvent(PlacementBegan()):
                return LogLine(names.cycle(0), weight="cycle")
            case ev.Recruited(seat, "troop", island) if placing(before):
                return Teller(players, before).say(
                    tr("{city} lands a troop on {place}."), seat, island
                )
        return None
