"""What one seat, or a spectator, can see."""

from collections.abc import Container, Iterable, Mapping

from msgspec import Struct

from cyclades_server.engine.events import Event
from cyclades_server.engine.position import Position
from cyclades_server.engine.terms import Count, Seat


class View(Struct):
    """The public position and the gold that `seat` may know.

    That is its own, or everyone's under the open gold option and once the game is over.
    """

    seat: Seat | None
    position: Position
    gold: dict[Seat, Count]

    def copy(self) -> "View":
        return View(self.seat, self.position.copy(), self.gold.copy())

    def after(self, events: Iterable[Event]) -> "View":
        """The view once these events have happened. This one is left as it is."""
        view = self.copy()
        for event in events:
            event.apply(view.position, view.gold)
        return view

    def seen_by(self, *seats: int | None) -> "View":
        """A copy with only the gold that these seats may know; it belongs to the first."""
        gold = gold_seen_by(self.position, self.gold, seats)
        return View(seats[0] if seats else None, self.position.copy(), gold)


def gold_seen_by(
    position: Position, gold: Mapping[int, int], seats: Container[int | None]
) -> dict[int, int]:
    shown = position.options.open_gold or position.phase == "over"
    return {seat: amount for seat, amount in gold.items() if shown or seat in seats}
