"""Offerings: rule 3, with two markers each under rule 8 and the option of rule 10.4."""

from collections.abc import Sequence
from functools import cache

from cyclades_server.engine.actions import Action, Offer
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.events import MarkerCalled, Offered, OfferingsClosed
from cyclades_server.engine.position import Position
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import MOST_COUNT, GodName

_APOLLO = Offer("apollo")


def cost(position: Position, seat: int, amounts: Sequence[int]) -> int:
    """What the seat pays for offers of these amounts, after its priests."""
    priests = position.players[seat].priests
    if position.options.priests_on_sum:
        return max(len(amounts), sum(amounts) - priests)
    total = 0
    for amount in amounts:
        total += amount - priests if amount > priests else 1
    return total


def standing(position: Position, seat: int, except_on: GodName | None = None) -> list[int]:
    """The amounts that the seat is offering now."""
    return [
        offering.amount
        for god, offering in position.offerings.items()
        if offering.seat == seat and god != except_on
    ]


def cost_with(position: Position, seat: int, offer: Offer) -> int:
    """All that the seat would pay if the markers stayed as this offer leaves them."""
    amounts = standing(position, seat, offer.god)
    return cost(position, seat, [*amounts, offer.amount] if offer.amount else amounts)


def lowest_offer(position: Position, god: GodName) -> int:
    offering = position.offerings.get(god)
    return offering.amount + 1 if offering else 1


def highest_offer(position: Position, seat: int, god: GodName, gold: int) -> int:
    """The most that the seat could pay for on this god; 0 if it cannot pay for any offer."""
    priests = position.players[seat].priests
    others = standing(position, seat, god) if len(position.players) == 2 else None
    if not others:
        most = gold + priests if gold else 0
    elif position.options.priests_on_sum:
        most = gold + priests - sum(others) if gold > len(others) else 0
    else:
        left = gold - cost(position, seat, others)
        most = left + priests if left > 0 else 0
    return most if most < MOST_COUNT else MOST_COUNT


def amounts(position: Position, decision: PlaceOffering, god: GodName, gold: int) -> range:
    """What the seat may offer to a great god."""
    if god == decision.barred or god not in position.gods:
        return range(0)
    return range(lowest_offer(position, god), highest_offer(position, decision.seat, god, gold) + 1)


@cache
def _ladder(god: GodName, bits: int) -> tuple[Offer, ...]:
    """Every offer below a power of two, so that the cache stays small however rich a player is."""
    return tuple(Offer(god, amount) for amount in range(2**bits))


def choices(position: Position, decision: PlaceOffering, gold: int) -> list[Action]:
    actions: list[Action] = []
    seat, held, stop = decision.seat, position.offerings, 0
    for god in position.gods:
        if god != decision.barred:
            # Only a seat with two markers can offer more to one god than to another.
            if not stop or len(position.players) == 2:
                stop = highest_offer(position, seat, god, gold) + 1
            actions += _ladder(god, stop.bit_length())[
                held[god].amount + 1 if god in held else 1 : stop
            ]
    actions.append(_APOLLO)
    return actions


def play(state: State, decision: PlaceOffering, action: Offer) -> None:
    beaten = state.position.offerings.get(action.god)
    state.emit(Offered(decision.seat, action.god, action.amount, beaten.seat if beaten else None))


def call_marker(state: State) -> bool:
    """Ask for the next marker in the order. False if all are placed."""
    order = state.position.order
    if not order:
        return False
    state.emit(MarkerCalled(order[0]))
    return True


def owed(position: Position, seat: int) -> int:
    """What the seat pays if the offerings close now."""
    return cost(position, seat, standing(position, seat))


def turns_due(position: Position) -> tuple[Turn, ...]:
    """The turns, in order, if the offerings close now (rule 4.1)."""
    held = position.offerings
    turns = []
    for god in position.gods:
        if god in held:
            turns.append(Turn(held[god].seat, god))
    for seat in position.apollo:
        turns.append(Turn(seat, "apollo"))
    return tuple(turns)


def close(state: State) -> None:
    """Everyone pays, and the turns line up."""
    position = state.position
    offers: dict[int, list[int]] = {}
    for god in position.gods:
        if held := position.offerings.get(god):
            offers.setdefault(held.seat, []).append(held.amount)
    for seat, amounts in offers.items():
        state.pay(seat, cost(position, seat, amounts), "offering")
    state.emit(OfferingsClosed(turns_due(position)))
