"""The Erinyes' flight."""

from cyclades_qt.game_view.animation import motions
from cyclades_qt.game_view.animation.choreography import Choreography, Motions
from cyclades_qt.game_view.animation.motions import Motion
from cyclades_qt.game_view.board import marks
from cyclades_server.engine import Event
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules.hades_creatures import ProsperityMoved


class CreaturesMotions(Motions):
    def motions(self, event: Event, on: Choreography) -> list[Motion]:
        match event:
            case ev.ModuleEvent(ProsperityMoved(_, origin, target)):
                way = [on.geometry.slots[island].label for island in (origin, target)]
                return [motions.travel(on.scene, marks.Artwork("prosperity", 56), way, soar=0.9)]
        return []
