"""Valid boards that are as unlike the printed ones as the limits allow."""

from pathlib import Path

from cyclades_server.engine import Board, build_game, city, isle
from cyclades_server.engine.boards import grid, limits
from cyclades_server.engine.layouts import Island, Layout, Start

FORMATS = Path(__file__).parents[2] / "released" / "formats"
ODD_NAMES = (
    *("Νάξος", "Остров", "島", "جزيرة", "אי", "🏝️", 'The "Rock"', "a\\b", "<b>x</b>", "{0} %s"),
    *("Z99", "b2", "A 1", "7", "null", "ares", "Cafe\u0301", "x" * limits.NAME_LENGTH),
)


def lattice(players, rows, gap, *, cells=1, plots=None, prosperity=None, pieces=2, names=()):
    """Islands `gap` cells apart, in every `gap`th row, with starts spread among them."""
    places = [
        tuple(f"{grid.row_letter(row)}{first + it}" for it in range(cells))
        for row in range(gap // 2, len(rows), gap)
        for first in range(2, rows[row] - cells + 1, gap + cells - 1)
    ][: limits.MOST_ISLANDS]
    islands = []
    for at, place in enumerate(places):
        size = plots or 1 + at % 5
        name = names[at] if at < len(names) else f"Isle {at + 1}"
        income = at % 3 if prosperity is None else prosperity
        islands.append(Island(name, place, size, min(size, 1 + at % 3), income))
    board = Board(players, Layout(tuple(rows), (), tuple(islands)))
    free, starts = list(board.seas), []
    for seat in range(players):
        homes = [it.name for it in islands[seat * len(islands) // players :][:pieces]]
        fleets = []
        for home in homes:
            fleets.append(next(it for it in board.shores[home] if it in free))
            free.remove(fleets[-1])
        starts.append(Start(tuple(homes), tuple(fleets)))
    routes = tuple(free[:: len(free) // 6])
    return Layout(tuple(rows), routes, tuple(islands), players, tuple(starts))


def block(width, height):
    return [width - row % 2 for row in range(height)]


def drawn(players, picture, starts, routes=()):
    """Each letter of the picture is an island of two plots, and each dot a sea space."""
    rows = [line.split() for line in picture.strip().splitlines()]
    marks = [mark for row in rows for mark in row]
    lengths = tuple(map(len, rows))
    islands = {}
    for cell, mark in zip(grid.points(lengths), marks, strict=True):
        islands[mark] = (*islands.get(mark, ()), cell)
    del islands["."]
    made = tuple(Island(name, cells, 2, 1, 1) for name, cells in islands.items())
    return Layout(lengths, routes, made, players, tuple(Start(tuple(a), b) for a, b in starts))


LAKES = """
 . . a a . . . c
. . a . a . b . .
 . . a a . b d .
. e . . . . . . .
"""

ODD_BOARDS = {
    "largest": lattice(5, block(limits.MOST_COLUMNS, limits.MOST_ROWS), 3),
    "width 21": lattice(3, block(21, 5), 3, cells=2),
    "width 25": lattice(4, block(25, 25), 4, cells=2),
    "names": lattice(2, block(13, 7), 2, names=ODD_NAMES),
    "hourglass": lattice(2, [12, 9, 6, 3, 2, 1, 4, 7, 10, 13], 2),
    "one row": drawn(2, ". a . b . c . d . e . f .", [("ab", ("A1",)), ("ef", ())]),
    "lakes": drawn(2, LAKES, [("a", ("B4",)), ("d", ("C8",))], ("B4",)),
    "far apart": lattice(2, block(26, 17), 6, plots=4, pieces=1),
    "rich": lattice(5, block(18, 13), 2, plots=8, prosperity=9, pieces=8),
    "long coasts": lattice(5, block(26, 26), 2, cells=23),
    "barren": lattice(3, block(9, 7), 2, plots=1, prosperity=0, pieces=1),
}


def crowded(god, track):
    """A turn with the most to choose from. Seat 0 is rich, holds half of 48 islands with three
    kinds of building on each, and has a chain of fleets to the fourth kind.
    """
    layout = lattice(2, block(18, 13), 2, plots=8, prosperity=9)
    three = ("port", "fortress", "temple") * 2
    own, other = {}, {}
    for at, island in enumerate(layout.islands):
        if at % 2:
            own[island.name] = isle(int(at < 12), *three)
        else:
            other[island.name] = isle(int(at < 12), "university", *three[: at % 4])
    fleets = {f"C{column}": 1 for column in range(2, 10)}
    cities = city(gold=60, **own, **fleets), city(gold=60, **other)
    return build_game(*cities, players=2, god=god, track=track, layout=layout)
