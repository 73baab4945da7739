"""The answers worth trying while a metropolis is founded.

Every set of buildings can go with every site, and one founding can lead to the next. On a large
board that makes millions of ways, so past a few answers a rule of thumb picks among them.
"""

from collections.abc import Sequence

from cyclades_server.engine import Action, Position, site_buildings
from cyclades_server.engine.actions import PickBuilding, PickIsland
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis
from cyclades_server.engine.terms import BUILDINGS

_MOST_BUILDINGS = 8
_MOST_SITES = 5


def worth_trying(position: Position, actions: Sequence[Action]) -> Sequence[Action]:
    """Of the legal actions, the likeliest best first. At any other decision, all of them."""
    decision = position.decision
    if isinstance(decision, GiveUpBuildings):
        picks = [pick for pick in actions if isinstance(pick, PickBuilding)]
        picks.sort(key=lambda pick: _to_give_up(position, pick))
        return picks[:1] if len(picks) > _MOST_BUILDINGS else picks
    if isinstance(decision, PlaceMetropolis):
        sites = [pick for pick in actions if isinstance(pick, PickIsland)]
        sites.sort(key=lambda pick: _as_a_site(position, pick.island))
        another_is_due = len(set(position.buildings_of(decision.seat))) == len(BUILDINGS)
        return sites[: 1 if another_is_due and len(sites) > _MOST_SITES else _MOST_SITES]
    return actions


def _as_a_site(position: Position, island: str) -> tuple[int, int]:
    """Lowest for the one that destroys least, and then is best guarded."""
    return len(site_buildings(position, island)), -position.islands[island].troops


def _to_give_up(position: Position, pick: PickBuilding) -> tuple[bool, int, int]:
    """Lowest for a building that stands in the way on the best site."""
    clear_of_site = pick.plot >= position.board.islands[pick.island].site
    return clear_of_site, *_as_a_site(position, pick.island)
