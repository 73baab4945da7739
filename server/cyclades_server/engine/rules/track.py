"""The creature track: refilling it (rule 2.1), its prices (4.8) and Zeus's swap (4.3)."""

from collections.abc import Sequence

from cyclades_server.engine.events import (
    CreatureBought,
    CreatureDropped,
    CreatureRevealed,
    CreatureSlid,
    DeckShuffled,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import SLOT_PRICES, SPECIAL_PRICE, CreatureName


def refill(state: State) -> None:
    track = state.position.track
    if track[-1]:
        state.emit(CreatureDropped(track[-1]))
    slot = min(state.position.cycle, len(track)) - 1
    for creature in track[::-1]:
        if creature:
            if track[slot] != creature:
                state.emit(CreatureSlid(creature, slot))
            slot -= 1
    for empty in range(slot, -1, -1):
        _reveal(state, empty)


def _reveal(state: State, slot: int) -> None:
    if not state.position.deck:
        if not state.position.discard:
            # Rule 10.6: with creatures left out, there may be no card for the slot.
            return
        state.emit(DeckShuffled())
    state.emit(CreatureRevealed(state.chance.pick(state.position.deck), slot))


def discounts(position: Position, seat: int) -> int:
    """The temple discounts that the seat has left this cycle."""
    temples = 0
    for land in position.islands.values():
        if land.owner == seat:
            temples += land.plots.count("temple") + land.metropolis
    left = temples - position.players[seat].discounts_used
    return left if left > 0 else 0


def creature_price(position: Position, seat: int, creature: CreatureName) -> int:
    return max(1, SLOT_PRICES[position.track.index(creature)] - discounts(position, seat))


def affordable(position: Position, seat: int, gold: int) -> Sequence[CreatureName | None]:
    """The slots of the track whose price the seat can pay, with at least 1 gold."""
    if gold >= SLOT_PRICES[0]:
        return position.track
    gold += discounts(position, seat)
    return position.track[
        (gold < SLOT_PRICES[0]) + (gold < SLOT_PRICES[1]) + (gold < SLOT_PRICES[2]) :
    ]


def buy(state: State, seat: int, creature: CreatureName) -> None:
    price = creature_price(state.position, seat, creature)
    discount = SLOT_PRICES[state.position.track.index(creature)] - price
    state.pay(seat, price, "creature")
    state.emit(CreatureBought(seat, creature, price, discount))


def swap(state: State, seat: int, creature: CreatureName) -> None:
    slot = state.position.track.index(creature)
    state.pay(seat, SPECIAL_PRICE, "swap")
    state.emit(CreatureDropped(creature, seat))
    _reveal(state, slot)
