"""A game's history: the steps that lead from its starting view, and the check that they do."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from cyclades_server.engine import invariants
from cyclades_server.engine.actions import Action
from cyclades_server.engine.boards.board import BOARDS_KEPT, Board
from cyclades_server.engine.events import Event
from cyclades_server.engine.position import Position
from cyclades_server.engine.rulebook import Rulebook
from cyclades_server.engine.terms import Seat
from cyclades_server.engine.view import View

Seq = Annotated[int, Meta(ge=0, le=10**12)]

_SEAT_FIELDS = frozenset(
    ["seat", "victim", "attacker", "defender", "holder", "outbid", "order", "winners"]
)
_PLACE_FIELDS = frozenset(["place", "places", "island", "space", "origin", "target", "at"])


class Step(Struct, frozen=True, gc=False):
    """One action and all that it caused. A game's opening step has no seat and no action."""

    seq: Seq
    seat: Seat | None
    action: Action | None
    events: list[Event]


class BrokenHistory(ValueError):
    """The steps cannot have happened. The message names the first that cannot."""


def follow(start: View, steps: Iterable[Step], strictly: bool = False) -> View:
    """The view after steps that come from outside, and so may be nonsense.

    `strictly` needs everyone's gold, and raises `ImpossibleGame` for any position on the way.
    """
    view = start.copy()
    seq = 0
    for step in steps:
        if step.seq <= seq:
            raise BrokenHistory(f"step {step.seq} is out of order")
        seq = step.seq
        advance(view, step)
        if strictly:
            invariants.check(view.position, view.gold)
    return view


def advance(view: View, step: Step) -> None:
    """Change the view by one step. It follows the events and asks no rule."""
    position = view.position
    if step.seat != position.to_move or position.phase == "over":
        raise BrokenHistory(f"step {step.seq} is out of turn")
    if not on_board(position, [step.action, *step.events]):
        raise BrokenHistory(
            f"step {step.seq} names a seat, place, god or card that the game does not have"
        )
    try:
        for event in step.events:
            event.apply(position, view.gold)
    except (LookupError, ValueError, AssertionError, AttributeError, TypeError):
        raise BrokenHistory(f"the events of step {step.seq} cannot happen there") from None


def on_board(position: Position, items: Iterable[object]) -> bool:
    """Whether every seat, place, god and card that these actions or events name is in the game."""
    return _known(items, len(position.players), _names(position.board, position.rules))


@lru_cache(maxsize=BOARDS_KEPT)
def _names(board: Board, rules: Rulebook) -> dict[str, Container[str]]:
    """What each field that holds a name may hold."""
    names: dict[str, Container[str]] = {"creature": rules.cards, "name": rules.choices}
    names |= dict.fromkeys(_PLACE_FIELDS, board.places)
    return names | dict.fromkeys(("god", "gods", "barred", "covered"), rules.gods)


def _known(items: Iterable[object], players: int, names: dict[str, Container[str]]) -> bool:
    for item in items:
        for field in getattr(item, "__struct_fields__", ()):
            value = getattr(item, field)
            if type(value) is str:
                if field in names and value not in names[field]:
                    return False
            elif value is not None:
                parts = value if type(value) is tuple else (value,)
                if field in _SEAT_FIELDS:
                    if max(parts, default=0) >= players:
                        return False
                elif field in names:
                    if any(it not in names[field] for it in parts):
                        return False
                elif not isinstance(value, int) and not _known(parts, players, names):
                    return False
    return True
