"""How a game was won: the deed that gave the winner its last metropolis."""

from cyclades_server.engine import events as ev
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import chronicle, names
from cyclades_server.storage import Save


def deciding_deed(save: Save, winner: int) -> str:
    """Empty if the history does not hold it."""
    events = (event for step in save.history for event in step.events)
    deed, by_philosophers = "", False
    for event, before in chronicle.following(events, save.start.position):
        text = ""
        match event:
            case ev.PiecesLost(cause="metropolis") | ev.BuildingLost(cause="given_up"):
                by_philosophers = isinstance(event, ev.PiecesLost)
            case ev.MetropolisFounded(seat, island) if seat == winner and by_philosophers:
                text = tr(
                    "Four philosophers founded the deciding metropolis on {island}, in cycle {n}."
                )
            case ev.MetropolisFounded(seat, island) if seat == winner:
                text = tr(
                    "Four buildings became the deciding metropolis on {island}, in cycle {n}."
                )
            case ev.IslandTaken(seat, island) if (
                seat == winner and before.islands[island].metropolis
            ):
                text = tr("The deciding metropolis was conquered on {island}, in cycle {n}.")
        if text:
            deed = text.format(island=names.island(island), n=before.cycle)
    return deed
