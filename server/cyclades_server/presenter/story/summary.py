"""The figures behind the result screen, counted from a game's history."""

from collections import Counter
from dataclasses import dataclass, field

from cyclades_server.engine import Position, View, offering_cost
from cyclades_server.engine import events as ev
from cyclades_server.engine.terms import MAX_PIECES, GodName
from cyclades_server.storage import Save

MEASURES = ("income", "gold", "islands", "forces")


@dataclass
class Summary:
    """A game's figures. `series[measure][seat]` has a value for the end of each of `cycles`."""

    cycles: list[int] = field(default_factory=list)
    series: dict[str, list[list[int]]] = field(default_factory=dict)
    paid: Counter[tuple[int, GodName]] = field(default_factory=Counter)
    turns: Counter[tuple[int, GodName]] = field(default_factory=Counter)
    ending: ev.GameEnded | None = None


def summarise(save: Save) -> Summary:
    view = save.start.copy()
    summary = Summary(series={measure: [[] for _ in save.seats] for measure in MEASURES})
    for event in (event for step in save.history for event in step.events):
        match event:
            case ev.CycleBegan():
                _measure(summary, view)
            case ev.Paid(seat, amount, "offering"):
                _share_out(summary, view.position, seat, amount)
            case ev.TurnBegan(seat, god):
                summary.turns[seat, god] += 1
            case ev.GameEnded():
                summary.ending = event
        event.apply(view.position, view.gold)
    _measure(summary, view)
    return summary


def _measure(summary: Summary, view: View) -> None:
    position = view.position
    summary.cycles.append(position.cycle)
    for seat in range(len(position.players)):
        forces = 2 * MAX_PIECES - position.troop_reserve(seat) - position.fleet_reserve(seat)
        values = (position.income(seat), view.gold[seat], len(position.islands_of(seat)), forces)
        for measure, value in zip(MEASURES, values, strict=True):
            summary.series[measure][seat].append(value)


def _share_out(summary: Summary, position: Position, seat: int, amount: int) -> None:
    """With two markers one payment covers two gods; the second gets what the first leaves."""
    gods = [god for god, offering in position.offerings.items() if offering.seat == seat]
    # A history that was edited may pay for no offer.
    *firsts, last = gods or ["apollo"]
    for god in firsts:
        share = min(amount - 1, offering_cost(position, seat, [position.offerings[god].amount]))
        summary.paid[seat, god] += share
        amount -= share
    summary.paid[seat, last] += amount
