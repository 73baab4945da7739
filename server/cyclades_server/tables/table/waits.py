"""Keeping a table's stored wait and its orders up with the game."""

from cyclades_server.storage.records import Wait
from cyclades_server.tables.context import Context
from cyclades_server.tables.game.play import Play
from cyclades_server.tables.game.standing_orders import in_force
from cyclades_server.tables.game.turn_clock import current_wait
from cyclades_server.tables.table.people import People


def drop_spent_orders(people: People, play: Play) -> bool:
    """Whether there were any."""
    changed = False
    for seat in people.setup.seats:
        if seat.orders and (orders := in_force(seat, play.match.game.position)) != seat.orders:
            seat.orders, changed = orders, True
    return changed


def needs_notice(people: People, play: Play, context: Context) -> bool:
    if context.post is None or play.asked is None:
        return False
    token = people.setup.seats[play.asked].token
    wait = current_wait(people.setup, play.match)
    return token is not None and not people.present(token) and not (wait and wait.told)


def is_unrecorded(people: People, play: Play) -> bool:
    """Whether a wait has begun whose start must be stored, for its deadline."""
    setup = people.setup
    return setup.pace == "days" and play.asked is not None and not current_wait(setup, play.match)


def record(people: People, play: Play, context: Context) -> Wait:
    setup = people.setup
    setup.wait = current_wait(setup, play.match) or Wait(play.match.handed_over, context.uptime())
    return setup.wait
