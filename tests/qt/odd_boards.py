"""Boards that are valid, and as unlike the printed ones as can be."""

from cyclades_server.engine.boards import grid
from cyclades_server.engine.layouts import Island, Layout, Start

LAGOON = "<b>{count}</b> & %n"
HEBREW = "אי האוצר"

ODD = Layout(
    name="<i>Odd</i> & 奇",
    players=2,
    rows=(7, 8, 9, 8, 9, 6, 9, 10, 7, 4),
    trade_routes=("A1", "J4"),
    islands=(
        Island(LAGOON, ("B2", "B3", "C2", "C4", "D2", "D3"), plots=2, site=1, prosperity=1),
        Island("Cancel", ("B6",), plots=8, site=2, prosperity=9),
        Island(HEBREW, ("D6", "D7"), plots=7, site=3, prosperity=0),
        Island("plot", ("F3",), plots=3, site=3, prosperity=2),
        Island("Delos", ("G7", "G8", "H8"), plots=8, site=8, prosperity=1),
        Island("W" * 32, ("H2", "H3", "H4", "I2", "I3"), plots=1, site=1, prosperity=0),
        Island("火山島", ("I5",), plots=2, site=1, prosperity=2),
    ),
    starts=(Start((LAGOON, "plot"), ("C5", "E4")), Start((HEBREW, "Delos"), ("E7",))),
)


def _vast():
    rows = tuple(26 - row % 2 for row in range(26))
    spots = [(row, column) for row in range(1, 25, 4) for column in range(2, 25, 4)]
    islands = []
    for number, (row, column) in enumerate(spots):
        size = 1 + number % 4
        cells = [f"{grid.row_letter(row + at // 2)}{column + at % 2}" for at in range(size)]
        islands.append(Island(f"Isle {number}", tuple(cells), size, min(2, size), 2 // size))
    starts = [
        Start((f"Isle {at}",), (f"{grid.row_letter(spots[at][0])}{spots[at][1] - 1}",))
        for at in (7, 10, 15, 25, 28)
    ]
    return Layout(rows, ("A1", "Z25"), tuple(islands), 5, tuple(starts), "Vast")


VAST = _vast()


def _long_coasts():
    """Thirteen islands, each nearly as wide as a board can be."""
    rows = tuple(26 - row % 2 for row in range(26))
    islands = [
        Island(f"Strip {row}", tuple(f"{grid.row_letter(row)}{at}" for at in range(2, 25)), 3, 1, 1)
        for row in range(1, 26, 2)
    ]
    starts = [
        Start((f"Strip {row}", f"Strip {row + 2}"), (f"{grid.row_letter(row + 1)}2",))
        for row in range(1, 21, 4)
    ]
    return Layout(rows, ("A1", "U25"), tuple(islands), 5, tuple(starts), "Long coasts")


LONG_COASTS = _long_coasts()
