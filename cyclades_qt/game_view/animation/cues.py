"""Which sound goes with each event."""

from collections.abc import Iterable

from cyclades_qt.game_view.animation.choreography import Motions
from cyclades_qt.style.sound import Cue
from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.presenter.story.moments import moment, viewer
from cyclades_server.presenter.text.players import Players

_GREAT: tuple[Cue, ...] = ("victory", "defeat", "loss", "metropolis", "attack")
_LESSER: tuple[Cue, ...] = ("dice", "creature", "build", "march", "oars", "god", "coins")
_BY_KIND: dict[Cue, tuple[type, ...]] = {
    "coins": (ev.Paid, ev.Gained, ev.Offered),
    "dice": (ev.RoundFought,),
    "build": (ev.Built, ev.BuildingChanged),
    "creature": (ev.CreatureBought, ev.CreatureRecalled),
    "god": (ev.TurnBegan,),
}


def cue(event: Event, players: Players, before: Position) -> str | None:
    own = (it.cue(event, before) for it in Motions.of(before))
    return next(filter(None, own), None) or _usual(event, players, before)


def _usual(event: Event, players: Players, before: Position) -> Cue | None:
    if great := moment(event, players, before, viewer(players)):
        if great.kind == "end":
            return "defeat" if great.mood == "bad" else "victory"
        if great.kind == "attack":
            return "attack"
        return "loss" if great.mood == "bad" or great.kind == "elimination" else "metropolis"
    match event:
        case ev.Moved(target=place) | ev.Attacked(target=place) | ev.Retreated(target=place):
            return "march" if place in before.islands else "oars"
        case ev.Recruited(place=str(place)):
            return "march" if place in before.islands else "oars"
    return next((name for name, kinds in _BY_KIND.items() if isinstance(event, kinds)), None)


def weightiest(cues: Iterable[str | None]) -> str | None:
    """Of events that pass all at once, only one is heard."""
    by_weight = [*_GREAT, *(name for it in Motions.of_all() for name in it.sounds), *_LESSER]
    return min(filter(None, cues), key=by_weight.index, default=None)
