"""The placing told in the chronicle."""

from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules.placement import PlacementBegan, placing
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.chronicle import Teller
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording


class PlacementWording(Wording):
    def line(self, event: Event, players: Players, before: Position) -> LogLine | None:
        match event:
            case ev.ModuleEvent(PlacementBegan()):
                return LogLine(names.cycle(0), weight="cycle")
            case ev.Recruited(seat, "troop", island) if placing(before):
                if before.islands[island or ""].owner is None:
                    # That the city claims it is told next.
                    return LogLine("")
                text = tr("{city} lands a troop on {place}.")
                return Teller(players, before).say(text, seat, island)
        return None

    def at_income(self, position: Position, players: Players) -> list[LogLine]:
        text = tr("No income in cycle 1: each city has the gold that it kept.")
        return [LogLine(text)] if position.cycle == 1 else []
