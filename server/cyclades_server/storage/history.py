"""A game's history: the steps that lead from its starting view, and the check that they do."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from cyclades_server.engine import Action, Event, Position, View
from cyclades_server.engine.terms import Seat

Seq = Annotated[int, Meta(ge=0, le=10**12)]

_SEAT_FIELDS = frozenset(
    ["seat", "victim", "attacker", "defender", "holder", "outbid", "order", "winners"]
)
_PLACE_FIELDS = frozenset(["place", "island", "space", "origin", "target", "at"])


class Step(Struct, frozen=True, gc=False):
    """One action and all that it caused. A game's opening step has no seat and no action."""

    seq: Seq
    seat: Seat | None
    action: Action | None
    events: list[Event]


class BrokenHistory(ValueError):
    """The steps cannot have happened. The message names the first that cannot."""


def follow(start: View, steps: Iterable[Step]) -> View:
    """The view after steps that come from outside, and so may be nonsense."""
    view = start.copy()
    seq = 0
    for step in steps:
        if step.seq <= seq:
            raise BrokenHistory(f"step {step.seq} is out of order")
        seq = step.seq
        advance(view, step)
    return view


def advance(view: View, step: Step) -> None:
    """Change the view by one step. It follows the events and asks no rule."""
    position = view.position
    if step.seat != position.to_move or position.phase == "over":
        raise BrokenHistory(f"step {step.seq} is out of turn")
    if not on_board(position, [step.action, *step.events]):
        raise BrokenHistory(f"step {step.seq} names a seat or a place that the game does not have")
    try:
        for event in step.events:
            event.apply(position, view.gold)
    except (LookupError, ValueError, AssertionError, AttributeError, TypeError):
        raise BrokenHistory(f"the events of step {step.seq} cannot happen there") from None


def on_board(position: Position, items: Iterable[object]) -> bool:
    """Whether every seat and place that these actions or events name is in the game."""
    return _known(items, len(position.players), position.board.places)


def _known(items: Iterable[object], players: int, places: frozenset[str]) -> bool:
    for item in items:
        for name in getattr(item, "__struct_fields__", ()):
            value = getattr(item, name)
            if type(value) is str:
                if name in _PLACE_FIELDS and value not in places:
                    return False
            elif value is not None:
                parts = value if type(value) is tuple else (value,)
                if name in _SEAT_FIELDS:
                    if max(parts, default=0) >= players:
                        return False
                elif not isinstance(value, int) and not _known(parts, players, places):
                    return False
    return True
