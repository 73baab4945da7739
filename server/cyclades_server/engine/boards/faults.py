"""Everything that keeps a layout from making a game, as data."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from cyclades_server.engine.boards import grid, limits
from cyclades_server.engine.layouts import Island, Layout
from cyclades_server.i18n import later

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
"""`place`, `cell` and `other` name islands, cells or rows. The rest are numbers, from 1."""

_LEAST_ISLANDS = 3
_MOST_CELLS = limits.MOST_ROWS * limits.MOST_COLUMNS
_MOST_TOLD = 5

NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Controls, line separators, the overrides that turn a line around, and halves of characters."""


class Fault(Struct, frozen=True):
    """One thing that is wrong with a layout.

    `code` is a key of `FAULTS`, and `place` and `values` fill the gaps in its wording.

    `cells` are those to mark on a picture of the board.
    """

    code: str
    place: str = ""
    values: dict[str, int | str] = {}
    cells: tuple[str, ...] = ()

    def __str__(self) -> str:
        gaps = {"place": self.place, **self.values}
        return FAULTS[self.code].format(**{key: shown(it) for key, it in gaps.items()})


class BadLayout(ValueError):
    """A layout or a board file that makes no game.

    `faults` is empty if the text was not in the form of a board file at all.
    """

    def __init__(self, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = tuple(faults)


def check(layout: Layout) -> None:
    """Raise `BadLayout` unless a game can be played on it."""
    if faults := layout_faults(layout):
        told = [str(fault) for fault in faults[:_MOST_TOLD]]
        if len(faults) > _MOST_TOLD:
            told.append(f"And {len(faults) - _MOST_TOLD} more.")
        raise BadLayout(" ".join(told), faults)


def layout_faults(layout: Layout) -> list[Fault]:
    """All that is wrong with it. Of one that is past the limits, only that, so this is quick."""
    if oversize := list(_size(layout)):
        return oversize
    touching = grid.touching(layout.rows)
    land = {cell: it.name for it in layout.islands for cell in it.cells if cell in touching}
    return [
        *_rows(layout.rows),
        *_names(layout, touching),
        *_cells(layout.islands, touching),
        *(fault for island in layout.islands for fault in _numbers(island)),
        *_reach(layout.islands, touching),
        *_trade_routes(layout.trade_routes, touching, land),
        *_starts(layout, touching, land),
    ]


def shown(value: int | str) -> str:
    """Something from a file, cut short and safe to print."""
    text = NOT_TEXT.sub("\ufffd", str(value))
    if not text.strip():
        return f'"{text[: limits.NAME_LENGTH]}"'
    return text if len(text) <= limits.NAME_LENGTH else text[: limits.NAME_LENGTH] + "…"


def _size(layout: Layout) -> Iterator[Fault]:
    if layout.players not in limits.PLAYERS:
        yield Fault("players", values={"number": layout.players})
    if not 1 <= len(layout.rows) <= limits.MOST_ROWS:
        yield Fault("row_count", values={"number": len(layout.rows), "most": limits.MOST_ROWS})
    for row, length in enumerate(layout.rows[: limits.MOST_ROWS]):
        if not 1 <= length <= limits.MOST_COLUMNS:
            values: dict[str, int | str] = {"number": length, "most": limits.MOST_COLUMNS}
            yield Fault("row_length", grid.row_letter(row), values)
    if (islands := len(layout.islands)) > limits.MOST_ISLANDS:
        yield Fault("too_many_islands", values={"number": islands, "most": limits.MOST_ISLANDS})
    elif sum([len(it.cells) for it in layout.islands], len(layout.trade_routes)) > 2 * _MOST_CELLS:
        yield Fault("too_many_cells", values={"most": _MOST_CELLS})


def _rows(rows: Sequence[int]) -> Iterator[Fault]:
    for row in range(1, len(rows)):
        if (rows[row] - rows[row - 1]) % 2 == 0:
            letter = grid.row_letter(row)
            cells = tuple([f"{letter}{index + 1}" for index in range(rows[row])])
            yield Fault("rows_in_line", letter, {"other": grid.row_letter(row - 1)}, cells)


def _names(layout: Layout, touching: Mapping[str, object]) -> Iterator[Fault]:
    if len(layout.name) > limits.TITLE_LENGTH or NOT_TEXT.search(layout.name):
        yield Fault("bad_title", values={"most": limits.TITLE_LENGTH})
    seen = set()
    for number, island in enumerate(layout.islands, 1):
        name = island.name
        if len(name) > limits.NAME_LENGTH or NOT_TEXT.search(name) or not _is_visible(name):
            values: dict[str, int | str] = {"number": number, "most": limits.NAME_LENGTH}
            yield Fault("bad_name", name, values, island.cells)
            continue
        # An accent may be typed as one character or as two.
        key = unicodedata.normalize("NFC", name).strip()
        if key in seen:
            yield Fault("same_name", name, cells=island.cells)
        elif key in touching:
            yield Fault("named_as_cell", name, cells=island.cells)
        seen.add(key)


def _is_visible(name: str) -> bool:
    kinds = map(unicodedata.category, name)
    return any(kind[0] not in "MZ" and kind != "Cf" for kind in kinds)


def _cells(islands: Sequence[Island], touching: Mapping[str, tuple[str, ...]]) -> Iterator[Fault]:
    owners: dict[str, str] = {}
    for island in islands:
        name, counts = island.name, Counter(island.cells)
        if not counts:
            yield Fault("no_cells", name)
        for cell, count in counts.items():
            if cell not in touching:
                yield Fault("off_board", name, {"cell": cell})
            elif cell in owners:
                yield Fault("overlap", name, {"cell": cell, "other": owners[cell]}, (cell,))
            elif count > 1:
                yield Fault("cell_twice", name, {"cell": cell}, (cell,))
            owners.setdefault(cell, name)
    for island in islands:
        within = {cell: touching[cell] for cell in island.cells if cell in touching}
        first = list(within)[:1]
        joined = grid.distances(first, within)
        if apart := tuple([cell for cell in within if cell not in joined]):
            yield Fault("in_pieces", island.name, {"cell": apart[0], "other": first[0]}, apart)


def _numbers(island: Island) -> Iterator[Fault]:
    for code, number, least, most in (
        ("plots", island.plots, 1, limits.MOST_PLOTS),
        ("site", island.site, 1, island.plots if island.plots > 0 else limits.MOST_PLOTS),
        ("prosperity", island.prosperity, 0, limits.MOST_PROSPERITY),
    ):
        if not least <= number <= most:
            yield Fault(code, island.name, {"number": number, "most": most}, island.cells)


def _reach(islands: Sequence[Island], touching: Mapping[str, tuple[str, ...]]) -> Iterator[Fault]:
    """Fleets are recruited on any shore of an island, so an island joins the waters around it."""
    if len(islands) < _LEAST_ISLANDS:
        yield Fault("too_few_islands", values={"number": len(islands), "least": _LEAST_ISLANDS})
    land = {cell for island in islands for cell in island.cells}
    links = {sea: [it for it in near if it not in land] for sea, near in touching.items()}
    shores: list[tuple[Island, str]] = []
    for island in islands:
        shore = [sea for cell in island.cells for sea in links.get(cell, ())]
        for sea in shore[1:]:
            links[sea].append(shore[0])
            links[shore[0]].append(sea)
        if shore:
            shores.append((island, shore[0]))
        elif any(cell in touching for cell in island.cells):
            yield Fault("no_shore", island.name, cells=island.cells)
    groups: list[list[Island]] = []
    while shores:
        waters = grid.distances([shores[0][1]], links)
        groups.append([island for island, sea in shores if sea in waters])
        shores = [(island, sea) for island, sea in shores if sea not in waters]
    groups.sort(key=len, reverse=True)
    for group in groups[1:]:
        for island in group:
            yield Fault("cut_off", island.name, {"other": groups[0][0].name}, island.cells)


def _trade_routes(
    routes: Sequence[str], touching: Mapping[str, object], land: Mapping[str, str]
) -> Iterator[Fault]:
    for space, count in Counter(routes).items():
        if space not in touching:
            yield Fault("route_off_board", space)
        elif space in land:
            yield Fault("route_ashore", space, {"other": land[space]}, (space,))
        elif count > 1:
            yield Fault("route_twice", space, cells=(space,))


def _starts(
    layout: Layout, touching: Mapping[str, object], land: Mapping[str, str]
) -> Iterator[Fault]:
    if len(layout.starts) != layout.players:
        yield Fault("start_count", values={"number": len(layout.starts), "players": layout.players})
    islands = {island.name: island.cells for island in layout.islands}
    most = limits.MAX_PIECES
    taken: dict[str, int] = {}
    for number, start in enumerate(layout.starts[: limits.PLAYERS[-1]], 1):
        which: dict[str, int | str] = {"start": number}
        if not 1 <= len(start.troops) <= most:
            yield Fault("troop_count", values=which | {"number": len(start.troops), "most": most})
        if len(start.fleets) > most:
            yield Fault("fleet_count", values=which | {"number": len(start.fleets), "most": most})
        pieces: list[tuple[str, tuple[str, ...]]] = []
        for name in start.troops[:most]:
            if name in islands:
                pieces.append((name, islands[name]))
            else:
                yield Fault("no_such_island", name, which)
        for space in start.fleets[:most]:
            if space not in touching:
                yield Fault("fleet_off_board", space, which)
            elif space in land:
                yield Fault("fleet_ashore", space, which | {"other": land[space]}, (space,))
            else:
                pieces.append((space, (space,)))
        for place, cells in pieces:
            if taken.get(place) == number:
                yield Fault("start_twice", place, which, cells)
            elif place in taken:
                yield Fault("shared_start", place, which | {"first": taken[place]}, cells)
            taken.setdefault(place, number)
