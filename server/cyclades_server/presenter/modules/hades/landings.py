"""The words for a landing under Hades."""

from cyclades_server.analysis.modules.hades import chance_to_come
from cyclades_server.engine import Position
from cyclades_server.engine.modules.hades import underworld
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.story.landings import LandingWords


class HadesLandings(LandingWords):
    sentence = later("With Hades, {city} can land {units} from {origin}.")

    def caveats(self, position: Position) -> list[str]:
        text = tr("But Hades may come next cycle, and raise the fleets that are lacking.")
        return [text] if chance_to_come(underworld(position).threat) else []
