"""Rivals' gold as a watcher would know it: guessed at a glance, or counted from the history."""

from collections.abc import Sequence

from cyclades_server.engine import Event, View, setup_view
from cyclades_server.engine.events import Eliminated, Gained, GoldShown, OrderDrawn, Paid

_USUAL_SAVINGS = 3


def guessed(view: View) -> dict[int, int]:
    position = view.position
    unspent = {turn.seat for turn in position.queue}
    gold = {}
    for seat, player in enumerate(position.players):
        fresh = position.phase == "offerings" or seat in unspent
        guess = 0 if player.out else _USUAL_SAVINGS + fresh * position.income(seat)
        gold[seat] = view.gold.get(seat, guess)
    return gold


def counted(view: View, events: Sequence[Event]) -> dict[int, int]:
    """Exact when the history goes back to the first event, and a guess otherwise."""
    if not events or not isinstance(events[0], OrderDrawn):
        return guessed(view)
    gold = setup_view(len(view.position.players), view.position.options).gold
    for event in events:
        if type(event) is Paid:
            gold[event.seat] -= event.amount
        elif type(event) is Gained:
            gold[event.seat] += event.amount
        elif type(event) is GoldShown:
            gold[event.seat] = event.amount
        elif type(event) is Eliminated:
            gold[event.seat] = 0
    return {seat: view.gold.get(seat, max(0, amount)) for seat, amount in gold.items()}
