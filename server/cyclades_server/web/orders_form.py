"""Giving standing orders from a browser."""

from collections.abc import Iterator

import msgspec
from markupsafe import Markup

from cyclades_server.engine import Position
from cyclades_server.presenter.text import orders
from cyclades_server.protocol.requests import SetOrders
from cyclades_server.storage.orders import MOST_ORDERS, Orders
from cyclades_server.tables.game.standing_orders import auction_cycle
from cyclades_server.web.screen import Fields
from cyclades_server.web.templates import Macros

_draw = Macros("orders")


def orders_form(position: Position, given: Orders) -> Markup:
    lines = [(order.god, order.up_to or orders.USUAL_LIMIT) for order in given.offers]
    lines += [("", orders.USUAL_LIMIT)] * (orders.LINES - len(lines))
    html: Markup = _draw.form(orders, position, given, lines, auction_cycle(position))
    return html


def orders_in(fields: Fields, seat: int) -> SetOrders:
    """Raises `msgspec.ValidationError`."""
    offers = list(_offers(fields))
    given = {
        "offers": offers,
        "every_cycle": "every_cycle" in fields and bool(offers),
        "retreat_below": fields.get("retreat"),
    }
    request = {"seat": seat, "orders": given, "cycle": fields.get("cycle")}
    return msgspec.convert(request, SetOrders, strict=False)


def _offers(fields: Fields) -> Iterator[dict[str, object]]:
    for line in range(MOST_ORDERS):
        god = fields.get(f"god{line}")
        if god:
            yield {"god": god, "up_to": 0 if god == orders.FREE_GOD else fields.get(f"limit{line}")}
        if god in (None, orders.FREE_GOD):
            return
