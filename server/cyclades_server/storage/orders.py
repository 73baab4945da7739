"""A player's standing orders, as they are sent and stored. They are a secret of that seat."""

from typing import Annotated

from msgspec import Meta, Struct

from cyclades_server.engine.terms import Count, GodName

MOST_ORDERS = 10


class OfferOrder(Struct, frozen=True):
    """Make the lowest offer that leads at this god, if that is at most `up_to`."""

    god: GodName
    up_to: Count = 0


class Orders(Struct, frozen=True, omit_defaults=True):
    """The first of `offers` that can be carried out is. With none, the player is asked.

    They hold for the auction under way or else the next, or for `every_cycle`. While the player
    is away, their units retreat if their chance to win is under `retreat_below` per cent.
    """

    offers: Annotated[tuple[OfferOrder, ...], Meta(max_length=MOST_ORDERS)] = ()
    every_cycle: bool = False
    retreat_below: Annotated[int, Meta(ge=0, le=100)] | None = None
