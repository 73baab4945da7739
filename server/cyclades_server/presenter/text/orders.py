"""Standing orders as a sentence."""

from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.storage.orders import OfferOrder, Orders

FREE_GOD = "apollo"
"""He takes everybody, so he needs no limit and ends a list."""


def _offer(order: OfferOrder) -> str:
    god = names.god(order.god)
    return god if order.god == FREE_GOD else tr("{god} up to {n}").format(god=god, n=order.up_to)


def offers(orders: Orders) -> str:
    return tr(", else ").join(map(_offer, orders.offers))


def retreat(below: int | None) -> str:
    if below is None:
        return tr("Wait for me to decide")
    if below in (0, 100):
        return tr("Retreat unless I am sure to win") if below else tr("Never retreat")
    return tr("Retreat if my chance is under {n}%").format(n=below)


def sentence(orders: Orders) -> str:
    """Empty if there are none."""
    parts = []
    if orders.offers:
        text = tr("Every auction: {list}.") if orders.every_cycle else tr("Your orders: {list}.")
        parts.append(text.format(list=offers(orders)))
    if orders.retreat_below is not None:
        parts.append(tr("While away: {order}.").format(order=retreat(orders.retreat_below).lower()))
    return " ".join(parts)
