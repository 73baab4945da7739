"""The Necropolis and its gold: rules 12.8 to 12.11."""

from collections.abc import Iterator

from cyclades_server.engine.modules.hades.state import (
    GoldBuried,
    GoldTaken,
    MetropolisRazed,
    NecropolisBuilt,
    underworld,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import metropolises
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import MOST_COUNT


def build(state: State, seat: int, island: str) -> None:
    position = state.position
    metropolises.clear_site(state, seat, island)
    if position.islands[island].metropolis:
        state.announce(MetropolisRazed(seat, island))
    state.announce(NecropolisBuilt(seat, island, underworld(position).necropolis))


def bury(state: State, living: int) -> None:
    below = underworld(state.position)
    island = below.necropolis
    if island is not None and (amount := min(living, MOST_COUNT - below.gold_on(island))):
        state.announce(GoldBuried(island, amount))


def take_gold(state: State, seat: int, island: str) -> None:
    amount = underworld(state.position).gold_on(island)
    state.announce(GoldTaken(seat, island, amount))
    state.gain(seat, amount, "module")


def pay_owners(state: State) -> None:
    for island, _ in underworld(state.position).gold:
        owner = state.position.islands[island].owner
        assert owner is not None
        take_gold(state, owner, island)


def problems(position: Position) -> Iterator[str]:
    below = underworld(position)
    owned = [name for name, land in position.islands.items() if land.owner is not None]
    if (island := below.necropolis) is not None:
        if island not in owned:
            yield f"the Necropolis is on {island!r}, which is nobody's island"
        if position.islands[island].metropolis or metropolises.site_buildings(position, island):
            yield f"something else stands on the site of the Necropolis, on {island}"
    for island, amount in below.gold:
        if island not in owned or amount < 1:
            yield f"{amount} gold of the Necropolis cannot lie on {island!r}"
    if len(dict(below.gold)) < len(below.gold):
        yield "the gold of the Necropolis names an island twice"
