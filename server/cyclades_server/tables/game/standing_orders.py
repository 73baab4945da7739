"""What a seat's standing orders do. They read only what that seat may know."""

from msgspec.structs import replace

from cyclades_server.bots.battles import battle_chance
from cyclades_server.engine import Action, Game, Position, defence
from cyclades_server.engine.actions import Offer, Retreat, Stay
from cyclades_server.engine.decisions import Battle, PlaceOffering
from cyclades_server.protocol.offers import listed_actions
from cyclades_server.storage.orders import Orders
from cyclades_server.storage.seats import TableSeat


def auction_cycle(position: Position | None) -> int:
    """The cycle of the auction under way, or else of the next."""
    return 1 if position is None else position.cycle + (position.phase != "offerings")


def in_force(seat: TableSeat, position: Position | None) -> Orders | None:
    """The seat's orders, without offers that were for an auction that is over."""
    orders = seat.orders
    if orders and not orders.every_cycle and seat.orders_cycle < auction_cycle(position):
        orders = replace(orders, offers=())
    return orders if orders and (orders.offers or orders.retreat_below is not None) else None


def ordered_action(seat: TableSeat, game: Game, away: bool) -> Action | None:
    """For the seat to move. None if the player must be asked."""
    orders, decision = in_force(seat, game.position), game.position.decision
    if orders and isinstance(decision, PlaceOffering):
        return _offer(orders, game)
    if orders and isinstance(decision, Battle) and away and orders.retreat_below is not None:
        return _stay_or_retreat(orders.retreat_below, game, decision)
    return None


def _offer(orders: Orders, game: Game) -> Offer | None:
    offers = [it for it in listed_actions(game) if isinstance(it, Offer)]
    # With two markers, a player could outbid their own.
    held = [god for god, it in game.position.offerings.items() if it.seat == game.to_move]
    for order in orders.offers:
        lowest = next((it for it in offers if it.god == order.god), None)
        if lowest and lowest.amount <= order.up_to and order.god not in held:
            return lowest
    return None


def _stay_or_retreat(below: int, game: Game, battle: Battle) -> Action | None:
    position, legal = game.position, game.legal_actions()
    retreats = [it for it in legal if isinstance(it, Retreat)]
    if retreats and 100 * battle_chance(position, battle) < below:
        return max(retreats, key=lambda it: defence(position, it.target).strength)
    return Stay() if Stay() in legal else None
