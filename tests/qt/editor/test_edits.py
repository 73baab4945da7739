import random
from functools import partial
from itertools import product

import pytest

from cyclades_qt.editor import edits
from cyclades_qt.editor.side_effects import side_effects
from cyclades_server.engine import Board, layout_faults
from cyclades_server.engine.boards import grid
from cyclades_server.engine.layouts import LAYOUTS, Island
from tests.qt.odd_boards import ODD

FOUR = LAYOUTS[4]


def island(layout, name):
    return next(it for it in layout.islands if it.name == name)


def test_a_new_island_gets_an_unused_name_and_numbers_that_follow_its_size():
    sea = edits.empty_sea(FOUR)
    grown = [edits.with_land(sea, ["F1", "F2", "F3", "F4", "F5"][:size]) for size in (1, 2, 3, 5)]
    numbers = [(it.plots, it.site, it.prosperity) for layout in grown for it in layout.islands]
    assert numbers == [(1, 1, 2), (2, 2, 1), (3, 2, 0), (4, 2, 0)]
    assert edits.with_land(FOUR, ["A4"]).islands[-1] == Island("Delos", ("A4",), 1, 1, 2)


def test_numbers_that_were_set_stay_as_the_island_grows_and_the_site_fits_the_plots():
    layout = edits.with_island(FOUR, "C5", {"plots": 1})
    assert island(edits.with_land(layout, ["B5"]), "Mykonos") == Island(
        "Mykonos", ("B5", "C5", "C6"), 1, 1, 1
    )


def test_joined_islands_take_the_name_of_the_larger_with_the_troops_of_both():
    layout = edits.with_land(FOUR, ["D2"])
    assert island(layout, "Andros").cells == ("B1", "B2", "C1", "C2", "D2", "E2")
    assert layout.starts[3].troops == ("Andros", "Amorgos")
    assert [it.code for it in layout_faults(layout)] == ["shared_start"]


def test_the_larger_part_of_a_cut_island_keeps_its_name_and_troop():
    layout = edits.with_sea(FOUR, ["H7"])
    assert island(layout, "Amorgos").cells == ("I6", "J5")
    assert island(layout, "Delos").cells == ("G8",)
    assert layout.starts == FOUR.starts


def test_new_land_pushes_a_fleet_and_a_route_to_the_next_space():
    layout = edits.with_land(FOUR, ["F1"])
    (fleet,) = set(layout.starts[1].fleets) - set(FOUR.starts[1].fleets)
    (route,) = set(layout.trade_routes) - set(FOUR.trade_routes)
    assert {fleet, route} <= set(grid.touching(FOUR.rows)["F1"])
    assert [*side_effects(FOUR, layout)][-2:] == [
        "A fleet of start 2 has moved aside.",
        "A trade route has moved aside.",
    ]


@pytest.mark.parametrize("players", LAYOUTS)
@pytest.mark.parametrize("shape", ["hexagon", "rectangle"])
def test_a_board_that_shrinks_keeps_every_fleet_and_route_at_sea(players, shape):
    before = LAYOUTS[players]
    for width, height in product(range(6, 10), repeat=2):
        after = edits.with_size(before, shape, width, height)
        fleets = [cell for start in after.starts for cell in start.fleets]
        assert [len(start.fleets) for start in after.starts] == [2] * players
        assert len(set(fleets)) == 2 * players
        assert len(after.trade_routes) == len(before.trade_routes)
        assert not any(edits.island_at(after, cell) for cell in (*fleets, *after.trade_routes))


@pytest.mark.parametrize(
    ("change", "tool", "told"),
    [
        (
            partial(edits.with_sea, cells=["C5", "C6"]),
            None,
            ["No longer on the board: Mykonos.", "Start 2 has fewer troops."],
        ),
        (partial(edits.with_land, cells=["D2"]), None, ["No longer on the board: Kea."]),
        (partial(edits.with_players, players=3), None, ["The pieces of start 4 are gone."]),
        (partial(edits.toggled_piece, start=0, cell="D6"), 0, ["Start 2 has fewer fleets."]),
        (partial(edits.toggled_piece, start=1, cell="D6"), 1, []),
        (partial(edits.toggled_route, cell="F1"), "route", []),
        (partial(edits.with_island, cell="C5", values={"name": "Atlantis"}), None, []),
    ],
)
def test_what_an_edit_takes_away_unasked_is_named(change, tool, told):
    assert [*side_effects(FOUR, change(FOUR), tool)] == told


def test_with_no_sea_left_the_loss_of_fleets_and_routes_is_named():
    told = [*side_effects(FOUR, edits.with_land(FOUR, grid.points(FOUR.rows)))]
    assert {"Start 1 has fewer fleets.", "There are fewer trade routes."} <= set(told)


def test_a_piece_replaces_another_starts_and_a_second_click_removes_it():
    taken = edits.toggled_piece(FOUR, 1, "B1")
    assert [it.troops for it in taken.starts[:2]] == [("Ios",), ("Mykonos", "Serifos", "Andros")]
    assert edits.toggled_piece(taken, 1, "C2").starts[1] == FOUR.starts[1]


@pytest.mark.parametrize("shape", ["hexagon", "rectangle"])
@pytest.mark.parametrize(("width", "height"), [(10, 11), (11, 12), (26, 26)])
def test_a_board_that_grows_keeps_what_touches_what_and_shrinks_back(shape, width, height):
    grown = edits.resized(FOUR, edits.outline(shape, width, height))
    assert layout_faults(grown) == [] and edits.shape_of(grown.rows) == shape
    before, after = Board(4, FOUR), Board(4, grown)
    for old, new in zip(FOUR.starts, grown.starts, strict=True):
        assert [*map(before.coasts.get, old.fleets)] == [*map(after.coasts.get, new.fleets)]
    assert edits.resized(grown, FOUR.rows) == FOUR


@pytest.mark.parametrize(("wider", "taller"), [(0, 0), (1, 0), (0, 1), (2, 3), (3, 2)])
def test_an_irregular_board_that_grows_loses_nothing(wider, taller):
    layout = edits.resized(FOUR, (4, 7, 8, 7, 8, 9, 10, 9, 6, 5, 6))
    grown = edits.with_size(layout, "hexagon", 10 + wider, 11 + taller)
    assert (max(grown.rows), len(grown.rows)) == (10 + wider, 11 + taller)
    assert not [*side_effects(FOUR, grown)]
    assert layout_faults(grown) == []


def test_names_make_no_other_board_for_a_test_of_fairness():
    renamed = edits.with_island(FOUR, "E2", {"name": "Mine"})
    assert (
        edits.nameless(renamed)
        == edits.nameless(FOUR)
        != edits.nameless(edits.toggled_route(FOUR, "A1"))
    )


def test_no_edits_make_a_fault_that_the_tools_could_not_mend():
    dice, layout, seen = random.Random(1), ODD, set()
    for _ in range(400):
        cells = dice.sample(list(grid.points(layout.rows)), 4)
        shape = dice.choice(["hexagon", "rectangle"])
        change, *values = dice.choice(
            [
                *[(edits.with_land, cells)] * 4,
                (edits.with_sea, cells),
                (edits.toggled_route, cells[0]),
                (edits.toggled_piece, dice.randrange(layout.players), cells[0]),
                (edits.with_players, dice.randint(2, 5)),
                (edits.resized, edits.outline(shape, dice.randint(4, 12), dice.randint(4, 12))),
            ]
        )
        layout = change(layout, *values)
        seen |= {it.code for it in layout_faults(layout)}
    assert "troop_count" in seen
    assert seen <= {"troop_count", "shared_start", "too_few_islands", "cut_off", "no_shore"}
