"""Standing orders: what can be ordered, and the sentence for what was."""

from cyclades_server.engine import Position
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.storage.orders import OfferOrder, Orders

FREE_GOD = "apollo"
"""He takes everybody, so he needs no limit and ends a list."""
LINES, USUAL_LIMIT = 6, 3
HOW = later(
    "When you must offer, the first god within his limit gets the lowest offer that leads. "
    "A god who is absent or too dear is passed over. No other player sees your orders."
)
_HIGHEST = 30
_CHANCES = (0, 10, 20, 30, 40, 50, 60, 75, 100)


def auction(position: Position) -> str:
    """The one that orders given now are for."""
    return tr("In this auction") if position.phase == "offerings" else tr("In the next auction")


def gods(position: Position) -> dict[str, str]:
    """All that this game has. One who is closed now may still be wanted for every auction."""
    found = {}
    for god in sorted(position.rules.gods, key=lambda it: it == FREE_GOD):
        closed = position.phase == "offerings" and god not in (*position.gods, FREE_GOD)
        found[god] = dotted(names.god(god), tr("Closed this cycle") if closed else "")
    return found


def limits(given: int) -> list[int]:
    return sorted({*range(1, _HIGHEST + 1), given})


def retreats(given: Orders) -> dict[int, str]:
    return {below: retreat(below) for below in sorted({*_CHANCES, given.retreat_below or 0})}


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
