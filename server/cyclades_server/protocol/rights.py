"""What the player may do to others' seats, so that nothing is offered only to be refused."""

from cyclades_server.protocol.messages import SeatInfo, TableState


def _is_unattended(table: TableState, seat: SeatInfo) -> bool:
    """Over days, being away is not enough."""
    waited_for = table.pace == "days" and table.turn_seconds and not (seat.missed or seat.level)
    return seat.presence != "connected" and not (waited_for or table.rated)


def may_cover(table: TableState, seat: SeatInfo) -> bool:
    """Whether they may have a bot play it."""
    in_charge = table.owner == table.you or (table.owner is None and bool(table.your_seats))
    return in_charge and not seat.level and _is_unattended(table, seat)


def may_claim(table: TableState, seat: SeatInfo) -> bool:
    """Somebody else must be there to allow it, unless the owner has no rival to spy on."""
    rivals = any(it.presence and at not in table.your_seats for at, it in enumerate(table.seats))
    alone = table.owner == table.you and not (table.your_seats and rivals)
    asked = any(it.id != table.you and (it.seats or it.id == table.owner) for it in table.members)
    barred = table.your_resigned or seat.resigned or table.seats.index(seat) in table.hidden
    return (alone or asked) and not barred and _is_unattended(table, seat)


def may_amend(table: TableState) -> bool:
    """Whether they may change the terms: never behind the back of somebody who has a seat."""
    others = [
        seat
        for index, seat in enumerate(table.seats)
        if (seat.kind == "person" or seat.kept) and index not in table.your_seats
    ]
    unseen = any(table.pace == "days" or seat.presence != "connected" for seat in others)
    return table.owner == table.you and not unseen
