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
from cyclades_server.engine.actions import Retreat, Stay
from cyclades_server.storage import Step

_MOST_LINES = 6
_ALSO_TOLD = (ev.Built, ev.BuildingChanged, ev.FigurePlaced, ev.PiecesLost, ev.Moved)


@dataclass(frozen=True)
class Change:
    """How a place differs: by so many units of its holder, or by being `taken` by that seat."""

    units: int
    taken: int | None
    plots: tuple[int, ...]
    """Those with a new building."""
    loss: bool
    """To the viewer."""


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
    """None if there is nothing to tell. A `greeting` takes in all of the last cycle."""
    since = _since(history, seat)
    if greeting:
        since = min(since, _last_cycle_began(history))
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
        lines.insert(sum(rank < 2 for rank, _ in best), _standing(now, seat))
    headline = best[0][1].text if best and best[0][0] == 0 else ""
    return Recap(then, since, lines, changes, headline) if lines else None


def _since(history: Sequence[Step], seat: int) -> int:
    """Answering an attack is no move of one's own."""
    for at in reversed(range(len(history))):
        if history[at].seat == seat and not isinstance(history[at].action, Stay | Retreat):
            return at + 1
    return 0


def _last_cycle_began(history: Sequence[Step]) -> int:
    """The step that began the cycle before this one."""
    starts = [
        at
        for at, step in enumerate(history)
        if any(isinstance(event, ev.GodsRevealed) for event in step.events)
    ]
    return starts[-2] + 1 if len(starts) > 1 else 0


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
        return 3 + (not isinstance(event, ev.IslandTaken)), replace(line, weight="plain")
    if isinstance(event, _ALSO_TOLD) and not (isinstance(event, ev.Moved) and event.by != "sail"):
        return 5 + isinstance(event, ev.Moved), line
    return None


def _changes(then: Position, now: Position, seat: int) -> dict[str, Change]:
    changes = {}
    for place in (*now.islands, *now.board.seas):
        was, is_now = defence(then, place), defence(now, place)
        old, land = then.islands.get(place), now.islands.get(place)
        if (was.seat, was.units, old) == (is_now.seat, is_now.units, land):
            continue
        plots = list(zip(old.plots, land.plots, strict=True)) if old and land else []
        built = tuple(at for at, (before, after) in enumerate(plots) if after not in (None, before))
        razed = any(before and not after for before, after in plots)
        kept = is_now.seat in (was.seat, None) or (was.seat is None and not land)
        units = is_now.units - was.units if kept else 0
        loss = was.seat == seat and (not kept or units < 0 or razed)
        changes[place] = Change(units, None if kept else is_now.seat, built, loss)
    return changes


def _standing(position: Position, seat: int) -> LogLine:
    text = tr("It is cycle {cycle}. You have {owned} of the {goal} metropolises that win.")
    owned = position.metropolises(seat)
    return LogLine(text.format(cycle=position.cycle, owned=owned, goal=position.goal), seat)
