"""Generated boards. tests/benchmarks/board_fairness.py measures how fair they are."""

from functools import cache
from hashlib import sha256

import pytest

from cyclades_server.engine import Game, Options, board_for, generate_layout, write_layout
from cyclades_server.engine.boards import grid
from cyclades_server.engine.layouts import LAYOUTS

generated = cache(generate_layout)
SAMPLE = pytest.mark.parametrize(
    ("players", "seed"), [(players, seed) for players in LAYOUTS for seed in (1, 7, "2027-01-01")]
)


def fleets_needed(board, start, spaces):
    """How many more fleets a chain from the start's islands needs to reach one of the spaces."""
    if set(start.fleets) & set(spaces):
        return 0
    first = [it for name in start.troops for it in board.shores[name]]
    first += [it for fleet in start.fleets for it in board.neighbours[fleet]]
    steps = grid.distances(first, board.neighbours)
    return 1 + min(steps[it] for it in spaces)


@pytest.mark.parametrize(
    ("players", "digest"),
    [(2, "b2fbd8802b12"), (3, "0deff18ecdb4"), (4, "3bd8c2ed0bc0"), (5, "7933e0072474")],
)
def test_a_seed_gives_the_same_board_everywhere_and_for_good(players, digest):
    assert sha256(write_layout(generated(players, 7)).encode()).hexdigest()[:12] == digest


def test_another_seed_gives_another_board():
    assert generated(4, 1).islands != generated(4, 7).islands


@pytest.mark.parametrize("players", [1, 6, "4"])
def test_it_is_for_two_to_five_players(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        generate_layout(players, 1)


@SAMPLE
def test_every_start_is_worth_the_same(players, seed):
    layout = generated(players, seed)
    position = Game.new(players, 1, Options(layout=layout)).position
    assert position.incomes() == [2] * players
    islands = position.board.islands
    assert len({tuple(islands[it].plots for it in start.troops) for start in layout.starts}) == 1
    assert {(len(start.troops), len(start.fleets)) for start in layout.starts} == {(2, 2)}


@SAMPLE
def test_it_has_as_many_islands_as_a_printed_board_and_the_small_ones_are_rich(players, seed):
    islands = generated(players, seed).islands
    assert len(islands) == len(LAYOUTS[players].islands)
    assert {(min(3, len(it.cells)), it.prosperity) for it in islands} == {(1, 2), (2, 1), (3, 0)}


@SAMPLE
def test_islands_lie_apart_in_one_sea_and_nothing_is_mirrored(players, seed):
    board = board_for(generated(players, seed))
    assert len(grid.distances(board.seas[:1], board.neighbours)) == len(board.seas)
    touching = grid.touching(board.layout.rows)
    for island in board.islands.values():
        around = {it for cell in island.cells for it in touching[cell]}
        assert around <= {*island.cells, *board.seas}
    land = {board.cells[cell] for island in board.islands.values() for cell in island.cells}
    last = len(board.layout.rows) - 1
    for across, down in ((-1, False), (1, True), (-1, True)):
        assert land != {(across * x, last - y if down else y) for x, y in land}


@SAMPLE
def test_no_home_is_open_to_a_march_at_once_and_none_is_safe(players, seed):
    board = board_for(generated(players, seed))
    for start in board.starts:
        rivals = [it for it in board.starts if it != start]
        for home in start.troops:
            assert 1 <= min(fleets_needed(board, it, board.shores[home]) for it in rivals) <= 3


@SAMPLE
def test_each_free_island_and_trade_route_is_within_reach_of_two_starts(players, seed):
    board = board_for(generated(players, seed))
    taken = {it for start in board.starts for it in (*start.troops, *start.fleets)}
    prizes = board.shores | {it: [it] for it in board.trade_routes}
    for place in prizes.keys() - taken:
        assert sorted(fleets_needed(board, it, prizes[place]) for it in board.starts)[1] <= 3
