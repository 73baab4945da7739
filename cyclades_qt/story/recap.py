"""What has happened since a seat last acted, with what concerns that seat first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cyclades_qt.i18n import tr
from cyclades_qt.story.moments import moment
from cyclades_qt.text import chronicle
from cyclades_qt.text.log_line import LogLine, condensed
from cyclades_qt.text.players import Players
from cyclades_server.engine import Event, Position, View, defence
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import Offer, Retreat, Stay
from cyclades_server.storage import Step

_MOST_LINES = 6
_ALSO_TOLD = (ev.Built, ev.BuildingChanged, ev.FigurePlaced, ev.PiecesLost, ev.Moved)


@dataclass(frozen=True)
class Change:
    """How a place differs: by so many units of its holder, and whether to the viewer's loss."""

    units: int
    loss: bool


@dataclass(frozen=True)
class Recap:
    """It begins at `start`, the view after so many `steps`.

    `headline` is set if something great befell the seat.
    """

    start: View
    steps: int
    lines: list[LogLine]
    changes: dict[str, Change]
    headline: str


def recap(
    start: View, history: Sequence[Step], players: Players, seat: int, greeting: bool = False
) -> Recap | None:
    """None if there is nothing to tell. A `greeting` looks back to the seat's last turn."""
    since = _since(history, seat, greeting)
    then = start.after(event for step in history[:since] for event in step.events)
    events = [event for step in history[since:] for event in step.events]
    ranked = [
        found
        for event, before in chronicle.following(events, then.position)
        if (found := _ranked(event, players, before, seat))
    ]
    now = then.after(events).position
    # Of too many lines of one rank, the latest matter most.
    kept = sorted(sorted(range(len(ranked)), key=lambda at: (ranked[at][0], -at))[:_MOST_LINES])
    best = sorted([ranked[at] for at in kept], key=lambda it: it[0])
    lines = condensed(line for _, line in best)
    changes = _changes(then.position, now, seat)
    if greeting:
        lines.append(_standing(now, seat))
    headline = best[0][1].text if best and best[0][0] == 0 else ""
    return Recap(then, since, lines, changes, headline) if lines else None


def _since(history: Sequence[Step], seat: int, greeting: bool) -> int:
    """Answering an attack is no turn of one's own, nor for a greeting is an offer."""
    passed = (Stay, Retreat, Offer) if greeting else (Stay, Retreat)
    for at in reversed(range(len(history))):
        step = history[at]
        if step.seat == seat and not isinstance(step.action, passed):
            return at + 1
    return 0


def _ranked(
    event: Event, players: Players, before: Position, seat: int
) -> tuple[int, LogLine] | None:
    """The lowest rank comes first."""
    line = chronicle.line(event, players, before)
    if line is None or (line.seat == seat and line.victim != seat):
        return None
    big = moment(event, players, before, seat)
    if line.weight == "great":
        return int(line.victim != seat) * 2, replace(line, text=big.title if big else line.text)
    if line.victim == seat:
        return 1, replace(line, text=big.title if big else line.text, weight="key")
    if isinstance(event, ev.IslandTaken | ev.CreatureBought | ev.PieceStolen):
        return 3, replace(line, weight="plain")
    if isinstance(event, _ALSO_TOLD) and not (isinstance(event, ev.Moved) and event.by != "sail"):
        return 4 + isinstance(event, ev.Moved), line
    return None


def _changes(then: Position, now: Position, seat: int) -> dict[str, Change]:
    changes = {}
    for place in (*now.islands, *now.board.seas):
        was, is_now = defence(then, place), defence(now, place)
        land, old = now.islands.get(place), then.islands.get(place)
        if (was.seat, was.units, old) != (is_now.seat, is_now.units, land):
            kept = is_now.seat in (was.seat, None)
            units = is_now.units - was.units if kept else 0
            razed = (
                old is not None
                and land is not None
                and land.plots.count(None) > old.plots.count(None)
            )
            changes[place] = Change(units, was.seat == seat and (not kept or units < 0 or razed))
    return changes


def _standing(position: Position, seat: int) -> LogLine:
    text = tr("It is cycle {cycle}. You have {owned} of the {goal} metropolises that win.")
    owned = position.metropolises(seat)
    return LogLine(text.format(cycle=position.cycle, owned=owned, goal=position.goal), seat)
