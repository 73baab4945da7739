"""Boards as data: rows of cells, islands, trade routes and starting pieces.

Rows are lettered from the top and centred; cells are numbered from the left. A cell that belongs
to no island is a sea space.
"""

from msgspec import Struct
from msgspec.structs import replace


class Island(Struct, frozen=True):
    """An island as printed. The metropolis site covers its first `site` plots."""

    name: str
    cells: tuple[str, ...]
    plots: int
    site: int
    prosperity: int


class Start(Struct, frozen=True):
    """One seat's pieces at setup: a troop on each island and a fleet on each space."""

    troops: tuple[str, ...]
    fleets: tuple[str, ...]


class Layout(Struct, frozen=True, cache_hash=True):
    """A whole board. It may be a draft with faults: `Options` and `read_layout` check it."""

    rows: tuple[int, ...]
    trade_routes: tuple[str, ...]
    islands: tuple[Island, ...]
    players: int = 0
    starts: tuple[Start, ...] = ()
    name: str = ""


_SMALL = Layout(
    rows=(2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2),
    trade_routes=("A2", "F1", "F7", "K2"),
    islands=(
        Island("Delos", ("B1",), plots=1, site=1, prosperity=2),
        Island("Mykonos", ("C3", "C4"), plots=2, site=2, prosperity=1),
        Island("Syros", ("D2", "E3"), plots=2, site=2, prosperity=1),
        Island("Keros", ("E5",), plots=1, site=1, prosperity=2),
        Island("Milos", ("F2", "G1", "G2"), plots=3, site=2, prosperity=0),
        Island("Ios", ("G4",), plots=1, site=1, prosperity=2),
        Island("Amorgos", ("G6", "H5", "I4", "J3"), plots=4, site=2, prosperity=0),
        Island("Thera", ("I1", "J1", "K1"), plots=3, site=2, prosperity=0),
    ),
)

_MEDIUM = Layout(
    rows=(4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4),
    trade_routes=("A1", "A4", "F1", "F9", "K1", "K4"),
    islands=(
        Island("Andros", ("B1", "B2", "C1", "C2"), plots=4, site=2, prosperity=0),
        Island("Mykonos", ("C5", "C6"), plots=2, site=2, prosperity=1),
        Island("Syros", ("D4", "E5"), plots=2, site=2, prosperity=1),
        Island("Kea", ("E2",), plots=1, site=1, prosperity=2),
        Island("Keros", ("E7",), plots=1, site=1, prosperity=2),
        Island("Paros", ("F4", "G4"), plots=2, site=2, prosperity=1),
        Island("Serifos", ("G1", "H1", "H2"), plots=3, site=2, prosperity=0),
        Island("Ios", ("G6",), plots=1, site=1, prosperity=2),
        Island("Amorgos", ("G8", "H7", "I6", "J5"), plots=4, site=2, prosperity=0),
        Island("Milos", ("I3", "J2", "J3"), plots=3, site=2, prosperity=0),
    ),
)

_LARGE = Layout(
    rows=(6, 7, 8, 9, 10, 11, 10, 9, 8, 7, 6),
    trade_routes=("A1", "A6", "F1", "F11", "K1", "K6"),
    islands=(
        Island("Tinos", ("A4", "B5"), plots=2, site=2, prosperity=1),
        Island("Andros", ("B1", "B2", "C1", "C2"), plots=4, site=2, prosperity=0),
        Island("Syros", ("D4", "E5"), plots=2, site=2, prosperity=1),
        Island("Mykonos", ("D6", "D7"), plots=2, site=2, prosperity=1),
        Island("Naxos", ("D9", "E9"), plots=2, site=2, prosperity=1),
        Island("Kea", ("E2",), plots=1, site=1, prosperity=2),
        Island("Paros", ("F4", "G4"), plots=2, site=2, prosperity=1),
        Island("Delos", ("F7",), plots=1, site=1, prosperity=2),
        Island("Serifos", ("G1", "H1", "H2"), plots=3, site=2, prosperity=0),
        Island("Amorgos", ("G10", "H9", "I8", "J7"), plots=4, site=2, prosperity=0),
        Island("Ios", ("H7",), plots=1, site=1, prosperity=2),
        Island("Milos", ("I3", "J2", "J3"), plots=3, site=2, prosperity=0),
        Island("Thera", ("I5", "J5", "K5"), plots=3, site=2, prosperity=0),
    ),
)

STARTS = {
    2: (
        Start(("Delos", "Amorgos"), ("B2", "G5")),
        Start(("Mykonos", "Thera"), ("D4", "K2")),
    ),
    3: (
        Start(("Delos", "Amorgos"), ("C2", "G5")),
        Start(("Mykonos", "Milos"), ("D4", "F1")),
        Start(("Syros", "Thera"), ("F4", "K2")),
    ),
    4: (
        Start(("Andros", "Ios"), ("B3", "F7")),
        Start(("Mykonos", "Serifos"), ("D6", "F1")),
        Start(("Syros", "Milos"), ("F5", "K1")),
        Start(("Kea", "Amorgos"), ("F3", "I5")),
    ),
    5: (
        Start(("Tinos", "Milos"), ("C6", "K1")),
        Start(("Andros", "Delos"), ("B3", "E7")),
        Start(("Syros", "Thera"), ("F5", "K6")),
        Start(("Naxos", "Serifos"), ("D8", "F1")),
        Start(("Kea", "Amorgos"), ("F3", "G9")),
    ),
}

LAYOUTS = {
    players: replace(layout, players=players, starts=STARTS[players])
    for players, layout in {2: _SMALL, 3: _SMALL, 4: _MEDIUM, 5: _LARGE}.items()
}
"""The printed boards. The starts for two are a reconstruction, and favour the first."""

BALANCED = replace(LAYOUTS[2], starts=STARTS[3][1:])
"""Our own board for two: the printed islands, with two of the starts for three."""
