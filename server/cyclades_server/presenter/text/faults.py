"""What is wrong with a board, by the engine's codes."""

from cyclades_server.engine import BadLayout, Fault
from cyclades_server.engine.boards.limits import NAME_LENGTH
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import names
from cyclades_server.protocol.names import NOT_TEXT

FAULTS = {
    "players": later("A board is for 2 to 5 players, not {number}."),
    "row_count": later("A board has 1 to {most} rows, not {number}."),
    "row_length": later("Row {place} has {number} cells; a row has 1 to {most}."),
    "rows_in_line": later("The lengths of rows {other} and {place} must differ by an odd number."),
    "too_many_islands": later("A board has at most {most} islands, not {number}."),
    "too_few_islands": later("A game needs at least {least} islands; this board has {number}."),
    "too_many_cells": later("More cells are listed than the largest board has, which is {most}."),
    "bad_title": later("The board's name must be one line of at most {most} characters."),
    "bad_name": later(
        "The name of island {number}, {place}, must be one line of 1 to {most} characters."
    ),
    "same_name": later("Two islands are named {place}."),
    "named_as_cell": later("The island {place} has the name of a cell."),
    "no_cells": later("The island {place} has no cell."),
    "off_board": later("The island {place} is on {cell}, which is off the board."),
    "cell_twice": later("The island {place} lists {cell} twice."),
    "overlap": later("The islands {other} and {place} overlap on {cell}."),
    "in_pieces": later("The island {place} is in pieces: {cell} is not joined to {other}."),
    "plots": later("The island {place} has {number} plots; an island has 1 to {most}."),
    "site": later(
        "The metropolis site of {place} covers {number} plots; it can cover 1 to {most}."
    ),
    "prosperity": later("The island {place} has a prosperity of {number}; it can be 0 to {most}."),
    "no_shore": later("No fleet can reach the island {place}: it touches no sea space."),
    "cut_off": later("No fleet can reach the island {place} from {other}."),
    "route_off_board": later("The trade route {place} is off the board."),
    "route_ashore": later("The trade route {place} is on land, on {other}."),
    "route_twice": later("The trade route {place} is listed twice."),
    "start_count": later("{players} players need {players} starts, not {number}."),
    "troop_count": later("Start {start} has {number} troops; a start has 1 to {most}."),
    "fleet_count": later("Start {start} has {number} fleets; a start has at most {most}."),
    "no_such_island": later("Start {start} has a troop on {place}, which is no island."),
    "fleet_off_board": later("Start {start} has a fleet on {place}, which is off the board."),
    "fleet_ashore": later("Start {start} has a fleet on {place}, which is on land, on {other}."),
    "start_twice": later("Start {start} lists {place} twice."),
    "shared_start": later("Starts {first} and {start} both have a piece on {place}."),
}
_MOST_TOLD = 5


def fault(found: Fault) -> str:
    gaps = {"place": found.place, **found.values}
    shown = {
        key: names.island(NOT_TEXT.sub(" ", str(it)[:NAME_LENGTH])) for key, it in gaps.items()
    }
    return tr(FAULTS[found.code]).format_map(shown)


def refusal(error: BadLayout) -> str:
    if not error.faults:
        return tr("The file is damaged: {detail}").format(detail=names.isolated(str(error)))
    lines = [fault(it) for it in error.faults[:_MOST_TOLD]]
    return "\n".join(lines + ["…"] * (len(error.faults) > _MOST_TOLD))
