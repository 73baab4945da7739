"""Where to place the first pieces, and what to offer for a turn at it. Worths are in gold."""

from collections.abc import Callable, Mapping, Sequence

from cyclades_server.bots.tactics import Reason, Tactics
from cyclades_server.engine import Action, Position, lowest_offer
from cyclades_server.engine.actions import Offer, PickIsland, PickSpace
from cyclades_server.engine.decisions import ModuleChoice, PlaceOffering, Turn
from cyclades_server.engine.events.base import add_units
from cyclades_server.engine.modules.placement import TROOP, choices_due, placing, worth
from cyclades_server.engine.rules import dispatch, routes
from cyclades_server.i18n import later

WORTHS = {
    "prosperity": 5.0,
    "trade_route": 3.5,
    "plot": 1.0,
    "island": 2.0,
    "unowned_in_reach": 0.3,
    "owned_in_reach": 0.1,
    "fleet_beside": 0.8,
}
"""The last three are shares: of an island that a march would reach, and of the best fleet."""
_GIFTS = {"poseidon": 1.5, "ares": 1.5, "zeus": 4.0, "athena": 3.5, "apollo": 5.0}
"""Apart from what the place of a third troop or fleet adds."""
_PAID_FOR = 0.5
"""Only this share of a turn's lead is offered, since the gold is all that cycle 1 will have."""


def _island_worth(position: Position, island: str) -> float:
    printed = position.board.islands[island]
    return (
        WORTHS["island"]
        + WORTHS["prosperity"] * printed.prosperity
        + WORTHS["plot"] * printed.plots
    )


def _space_worth(position: Position, seat: int, space: str) -> float:
    spot = worth(position, seat, space)
    reached = [
        _island_worth(position, it)
        * WORTHS["unowned_in_reach" if position.islands[it].owner is None else "owned_in_reach"]
        for it in spot.reaches
    ]
    # Two troops cannot take many islands, so those after the best count for less.
    return WORTHS["trade_route"] * spot.income + (sum(reached) + max(reached, default=0.0)) / 2


def _pick_worth(position: Position, seat: int, pick: Action) -> float:
    if isinstance(pick, PickSpace):
        return _space_worth(position, seat, pick.space)
    assert isinstance(pick, PickIsland)
    if position.islands[pick.island].owner == seat:
        return 0.0
    after = position.copy()
    add_units(after, seat, pick.island, 1)
    berths = routes.berths(after, seat, position.board.shores[pick.island])
    fleet = max([_space_worth(after, seat, it) for it in berths], default=0.0)
    return _island_worth(position, pick.island) + WORTHS["fleet_beside"] * fleet


def _turn_worths(position: Position) -> dict[str, float]:
    """What each god's turn would get, if every turn took the best places that are left."""
    table = position.copy()
    table.order, worths = [], {}
    for number, god in enumerate((*position.gods, "apollo")):
        # With two players, the first two turns are taken to be different players'.
        turn = Turn(number % len(position.players), god)
        worths[god] = _GIFTS[god]
        for choice in choices_due(table, turn):
            table.stack = [turn, choice]
            picks = {it: _pick_worth(table, turn.seat, it) for it in dispatch.choices(table, 0)}
            if picks:
                best = max(picks, key=picks.__getitem__)
                add_units(table, turn.seat, _place(best), 1)
                # With two players, each places its troops and fleets whichever gods it gets.
                shared = len(position.players) == 2 and choice.step < 2
                worths[god] += picks[best] * (
                    0.1 if shared else 1.0 if choice.name == TROOP else 0.2
                )
        table.order.append(turn.seat)
    return worths


def _place(pick: Action) -> str:
    assert isinstance(pick, PickIsland | PickSpace)
    return pick.island if isinstance(pick, PickIsland) else pick.space


def _offer(position: Position, actions: Sequence[Action], noise: Callable[[], float]) -> Offer:
    """The best bargain, raised by a part of its lead while others have still to bid."""
    seat = position.stack[-1].seat
    worths = {god: _PAID_FOR * (it + noise()) for god, it in _turn_worths(position).items()}
    own = [god for god, it in position.offerings.items() if it.seat == seat]
    offers = [it for it in actions if isinstance(it, Offer) and it.god not in own]
    surplus = {it: worths[it.god] - it.amount for it in offers}
    best = max(surplus, key=surplus.__getitem__)
    if best.god == "apollo" or not position.order:
        return best
    second = max(
        [it for offer, it in surplus.items() if offer.god != best.god], default=surplus[best]
    )
    amount = lowest_offer(position, best.god) + int((surplus[best] - second) / 3)
    return max(
        [it for it in offers if it.god == best.god and it.amount <= amount],
        key=lambda it: it.amount,
    )


class PlacementTactics(Tactics):
    reasons: Mapping[str, str] = {
        "places_in_turn": later(
            "you then take turn {count} of the placing, with the gift of {god}"
        ),
        "rich_island": later(
            "{island} pays {gold} gold a cycle and has room for {count} of your buildings"
        ),
    }

    def decide(
        self, position: Position, gold: int, actions: Sequence[Action], noise: Callable[[], float]
    ) -> Action | None:
        match position.decision if placing(position) else None:
            case PlaceOffering():
                return _offer(position, actions, noise)
            case ModuleChoice(seat):
                return max(actions, key=lambda it: _pick_worth(position, seat, it) + noise())
        return None

    def reason(self, position: Position, action: Action) -> Reason | None:
        match position.decision if placing(position) else None, action:
            case PlaceOffering(), Offer(god):
                turn = (*position.gods, "apollo").index(god) + 1
                return "places_in_turn", {"count": turn, "god": god}
            case ModuleChoice(seat), PickIsland(island) if position.islands[island].owner is None:
                spot = worth(position, seat, island)
                return "rich_island", {"island": island, "gold": spot.income, "count": spot.plots}
            case ModuleChoice(seat), PickIsland(island):
                return "troops", {"island": island, "count": position.islands[island].troops + 1}
            case ModuleChoice(seat), PickSpace(space):
                return _fleet_reason(position, seat, space)
        return None


def _fleet_reason(position: Position, seat: int, space: str) -> Reason:
    spot, income = worth(position, seat, space), position.income(seat)
    if spot.income:
        return "income_rises", {"before": income, "gold": income + spot.income}
    if spot.reaches:
        return "opens_march", {
            "island": max(spot.reaches, key=lambda it: _island_worth(position, it))
        }
    beside = [it for it in position.board.coasts[space] if position.islands[it].owner == seat]
    return "screens", {"island": beside[0]}
