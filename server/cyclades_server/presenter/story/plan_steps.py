"""A planned turn as the steps that a board shows."""

from collections.abc import Sequence

from cyclades_server.engine import Action
from cyclades_server.engine import actions as ac
from cyclades_server.engine.terms import FAVOURS, GodName
from cyclades_server.presenter.text import vocabulary
from cyclades_server.presenter.text.hints import places
from cyclades_server.presenter.text.names import MARKS


def steps(plan: Sequence[Action], god: GodName | None) -> list[tuple[str, str]]:
    """Where each step ends, and its picture. A whole sail is one step, as is a run of recruits."""
    found: list[tuple[str, str]] = []
    for previous, action in zip([None, *plan], plan, strict=False):
        called = None
        if isinstance(previous, ac.BuyCreature | ac.PickCreature):
            called = previous.creature
        # Buildings given up for a metropolis go with the step that founds it.
        given_up = isinstance(action, ac.PickBuilding) and not called
        if (named := places(action)) and action != previous and not given_up:
            goes_on = isinstance(previous, ac.Sail) and previous.target == named[0]
            if goes_on and isinstance(action, ac.Sail):
                found.pop()
            found.append((named[-1], called or _picture(action, god)))
    return found


def _picture(action: Action, god: GodName | None) -> str:
    guest = vocabulary.gods().get(god or "")
    match action:
        case ac.Recruit() if guest:
            return guest.recruit
        case ac.Build() if guest:
            return guest.building
        case ac.Recruit(piece) | ac.Sell(piece):
            return MARKS.get(piece, piece)
        case ac.Build() if god in FAVOURS:
            return FAVOURS[god].building
        case ac.Sail() | ac.Push() | ac.PickSpace():
            return MARKS["fleet"]
        case ac.March():
            return MARKS["troop"]
        case ac.ChangeBuilding(building=building):
            return building
    return "metropolis_mark"
