"""What the player may do to others' seats, so that nothing is offered only to be refused."""

from cyclades_server.protocol.messages import SeatInfo, TableState


def _is_unattended(table: TableState, seat: SeatInfo) -> bool:
    """Over days, being away is not enough."""
    waited_for = table.pace == "days" and table.turn_seconds and not (seat.missed or seat.level)
    return seat.presence != "connected" and not waited_for


def may_cover(table: TableState, seat: SeatInfo) -> bool:
    """Whether they may have a bot play it."""
    in_charge = table.owner == table.you or (table.owner is None and bool(table.your_seats))
    return in_charge and not seat.level and _is_unattended(table, seat)


def may_claim(table: TableState, seat: SeatInfo) -> bool:
    """Somebody else must be there to allow it, unless the owner has no rival to spy on."""
    rivals = any(it.presence and at not in table.your_seats for at, it in enumerate(table.seats))
    alone = table.owner == table.you and not (table.your_seats and rivals)
    asked = any(it.id != table.you and (it.seats or it.id == table.owner) for it in table.members)
    barred = table.your_resigned or seat.resigned
    return (alone or asked) and not barred and _is_unattended(table, seat)
