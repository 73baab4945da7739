"""Who makes the decision that a game waits on, going by what is stored of its table."""

from cyclades_server.storage.records import Setup
from cyclades_server.tables.game.match import Match
from cyclades_server.tables.game.standing_orders import ordered_action
from cyclades_server.tables.game.turn_clock import is_overdue

_MOST_UNATTENDED_STEPS = 20_000
"""Fifty times a usual game. Bots that cannot end one must not fill the disk unwatched."""


def runs_unattended(setup: Setup, match: Match) -> bool:
    """Whether play goes on with nobody there: over days, or once every person has resigned."""
    seats = setup.seats
    abandoned = any(it.resigned for it in seats) and all(it.kind == "bot" for it in seats)
    return (setup.pace == "days" or abandoned) and len(match.log) < _MOST_UNATTENDED_STEPS


def waits_for_person(setup: Setup, match: Match) -> bool:
    """With nobody at the table."""
    seat = match.game.to_move
    if seat is None or setup.seats[seat].level or is_overdue(setup, match):
        return False
    return ordered_action(setup.seats[seat], match.game, away=True) is None
