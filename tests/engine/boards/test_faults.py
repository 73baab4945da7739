"""A layout that makes no game is refused, with the place and the cause."""

import pytest
from msgspec.structs import replace

from cyclades_server.engine import (
    BOARDS,
    BadLayout,
    Board,
    Game,
    Options,
    board_for,
    layout_faults,
)
from cyclades_server.engine.boards.board import BOARDS_KEPT
from cyclades_server.engine.boards.faults import FAULTS
from cyclades_server.engine.layouts import BALANCED, LAYOUTS, Island, Start
from tests.engine.boards.support import ODD_BOARDS, drawn

GOOD = LAYOUTS[2]
FIRST, SECOND = GOOD.starts


def board(**changes):
    return replace(GOOD, **changes)


def keros(**changes):
    """Keros is on E5, and in no start."""
    return board(
        islands=tuple(replace(it, **changes) if it.name == "Keros" else it for it in GOOD.islands)
    )


def start(**changes):
    return board(starts=(FIRST, replace(SECOND, **changes)))


def row(picture):
    return drawn(2, picture, [("a", ()), ("b", ())])


# For each code: a layout with that fault alone, words of its message, and the cells to mark.
CASES = {
    "players": (board(players=6), "not 6", ""),
    "row_count": (board(rows=(2, 3) * 14), "26 rows, not 28", ""),
    "row_length": (board(rows=(2, 10**9)), "Row B has 1000000000 cells", ""),
    "rows_in_line": (board(rows=(*GOOD.rows, 2)), "rows K and L", "L1 L2"),
    "too_many_islands": (board(islands=GOOD.islands * 7), "48 islands, not 56", ""),
    "too_few_islands": (row("a . b"), "at least 3 islands; this board has 2", ""),
    "too_many_cells": (keros(cells=("E5",) * 10**5), "676", ""),
    "bad_title": (board(name="two\nlines"), "one line", ""),
    "bad_name": (keros(name="K" * 33), "island 4", "E5"),
    "same_name": (keros(name="Ios "), "Two islands are named Ios", "G4"),
    "named_as_cell": (keros(name="C2"), "C2 has the name of a cell", "E5"),
    "no_cells": (keros(cells=()), "Keros has no cell", ""),
    "off_board": (keros(cells=("E5", "E7")), "Keros is on E7", ""),
    "cell_twice": (keros(cells=("E5", "E5")), "Keros lists E5 twice", "E5"),
    "overlap": (keros(cells=("C4",)), "Mykonos and Keros overlap on C4", "C4"),
    "in_pieces": (keros(cells=("E5", "E1")), "Keros is in pieces: E1", "E1"),
    "plots": (keros(plots=9), "Keros has 9 plots", "E5"),
    "site": (keros(site=2), "Keros covers 2 plots", "E5"),
    "prosperity": (keros(prosperity=-1), "Keros has a prosperity of -1", "E5"),
    "no_shore": (row("a . b c"), "No fleet can reach the island c", "A4"),
    "cut_off": (row("a . b c ."), "No fleet can reach the island c from a", "A4"),
    "route_off_board": (board(trade_routes=("A3",)), "A3 is off the board", ""),
    "route_ashore": (board(trade_routes=("E5",)), "E5 is on land, on Keros", "E5"),
    "route_twice": (board(trade_routes=("A2", "A2")), "A2 is listed twice", "A2"),
    "start_count": (board(players=3), "3 players need 3 starts, not 2", ""),
    "troop_count": (start(troops=()), "Start 2 has 0 troops", ""),
    "fleet_count": (start(fleets=BOARDS[2].seas[3:12]), "Start 2 has 9 fleets", ""),
    "no_such_island": (start(troops=("Atlantis",)), "Start 2 has a troop on Atlantis", ""),
    "fleet_off_board": (start(fleets=("L1",)), "Start 2 has a fleet on L1", ""),
    "fleet_ashore": (start(fleets=("E5",)), "fleet on E5, which is on land, on Keros", "E5"),
    "start_twice": (start(troops=("Ios", "Ios")), "Start 2 lists Ios twice", "G4"),
    "shared_start": (start(fleets=("B2",)), "Starts 1 and 2 both have a piece on B2", "B2"),
}


@pytest.mark.parametrize("code", FAULTS)
def test_each_fault_is_found_told_and_marked(code):
    layout, words, cells = CASES[code]
    (fault,) = layout_faults(layout)
    assert (fault.code, " ".join(fault.cells)) == (code, cells)
    with pytest.raises(BadLayout, match=words) as caught:
        Options(layout=layout)
    assert caught.value.faults == (fault,)


@pytest.mark.parametrize("layout", [*LAYOUTS.values(), BALANCED, *ODD_BOARDS.values()])
def test_the_printed_boards_and_odd_ones_have_none(layout):
    assert layout_faults(layout) == []


def test_all_faults_are_listed_and_the_first_few_told():
    layout = board(trade_routes=("B1", "C3", "C4", "D2", "E3", "E5"), starts=(FIRST,))
    assert [it.code for it in layout_faults(layout)] == ["route_ashore"] * 6 + ["start_count"]
    with pytest.raises(BadLayout, match=r"E3 is on land, on Syros\. And 2 more\.$"):
        board_for(layout)


@pytest.mark.parametrize("name", ["", " ", "\u200b", "a\nb", "\x1b[2J", "\u202eab", "\ud800"])
def test_a_name_must_be_a_visible_line_and_is_safe_to_print_if_not(name):
    (fault,) = layout_faults(keros(name=name))
    assert fault.code == "bad_name"
    assert str(fault).replace("\u200b", "").isprintable()


def test_names_that_differ_only_in_how_an_accent_is_typed_are_the_same():
    twins = Island("Kéa", ("A1",), 1, 1, 0), Island("Ke\u0301a", ("E1",), 1, 1, 0)
    assert [it.code for it in layout_faults(board(islands=GOOD.islands + twins))] == ["same_name"]


def test_a_board_is_for_its_own_number_of_players():
    with pytest.raises(ValueError, match="the board is for 2 players, not 4"):
        Game.new(4, options=Options(layout=BALANCED))


def test_a_goal_needs_islands_enough():
    layout = row("a . b . c")
    assert Options(layout=layout, metropolises=3).layout == layout
    with pytest.raises(ValueError, match="4 metropolises needs 4 islands"):
        Options(layout=layout, metropolises=4)


def test_a_game_is_set_up_as_its_board_says():
    layout = start(troops=("Ios", "Keros", "Milos"), fleets=("F7",))
    position = Game.new(2, 1, Options(layout=layout)).position
    assert (position.islands_of(1), position.spaces_of(1)) == (["Keros", "Milos", "Ios"], ["F7"])
    assert position.incomes() == [2, 5]


def test_a_printed_board_given_as_a_layout_is_the_printed_board():
    options = Options(layout=replace(LAYOUTS[4]))
    assert options.board(4) is BOARDS[4]
    assert not options.changes_setup
    assert Board(2).starts == (Start(("Delos", "Amorgos"), ("B2", "G5")), SECOND)


def test_a_game_outlives_its_boards_place_in_the_cache():
    game = Game.new(2, 1, Options(layout=BALANCED))
    before = game.position.board
    for number in range(BOARDS_KEPT):
        board_for(board(name=str(number)))
    assert game.position.board is not before
    assert game.position.board.shores == before.shores
