"""A name of its own for every sea space, by the island that it lies off and the side."""

import math
from functools import lru_cache

from cyclades_server.engine import Board
from cyclades_server.i18n import later

_OFF = (
    later("the waters east of {island}"),
    later("the waters north-east of {island}"),
    later("the waters north of {island}"),
    later("the waters north-west of {island}"),
    later("the waters west of {island}"),
    later("the waters south-west of {island}"),
    later("the waters south of {island}"),
    later("the waters south-east of {island}"),
)
_FAR = (
    later("the open sea east of {island}"),
    later("the open sea north-east of {island}"),
    later("the open sea north of {island}"),
    later("the open sea north-west of {island}"),
    later("the open sea west of {island}"),
    later("the open sea south-west of {island}"),
    later("the open sea south of {island}"),
    later("the open sea south-east of {island}"),
)
_MOST_ASTRAY = 50
"""The degrees by which a name's side may miss the true bearing."""
_FARTHEST = 6.5
"""How far from an island, in half cells, a space may be named after it."""


def _point(board: Board, cell: str) -> complex:
    column, row = board.cells[cell]
    return complex(column, -row * math.sqrt(3))


def _distance(board: Board, space: str, island: str) -> float:
    here = _point(board, space)
    return min(abs(here - _point(board, cell)) for cell in board.islands[island].cells)


def _candidates(board: Board, space: str) -> list[tuple[str, str]]:
    """The wordings, each with its island, that are true of a space; the truest first."""
    found = []
    coasts, here = board.coasts[space], _point(board, space)
    for name in coasts or board.islands:
        distance = _distance(board, space, name)
        if distance > _FARTHEST:
            continue
        cells = [_point(board, cell) for cell in board.islands[name].cells]
        way = here - sum(cells) / len(cells)
        bearing = math.degrees(math.atan2(way.imag, way.real))
        for side, wording in enumerate(_OFF if coasts else _FAR):
            astray = abs((bearing - 45 * side + 180) % 360 - 180)
            if astray <= _MOST_ASTRAY:
                found.append((round(astray + 30 * distance), wording, name))
    return [(wording, name) for _, wording, name in sorted(found)]


@lru_cache(maxsize=16)
def _names(board: Board) -> dict[str, tuple[str, str]]:
    """A matching of spaces to names: a space gives way only if it has another name to take."""
    candidates = {space: _candidates(board, space) for space in board.seas}
    holders: dict[tuple[str, str], str] = {}

    def settle(space: str, tried: set[tuple[str, str]]) -> bool:
        for name in sorted(candidates[space], key=lambda it: it in holders):
            if name not in tried:
                tried.add(name)
                if name not in holders or settle(holders[name], tried):
                    holders[name] = space
                    return True
        return False

    for space in board.seas:
        settle(space, set())
    return {space: name for name, space in holders.items()}


def name(board: Board, space: str) -> tuple[str, str]:
    """A wording and its island. With more spaces than sides, the rest add their cells."""
    if found := _names(board).get(space):
        return found
    nearest = min(board.islands, key=lambda it: _distance(board, space, it))
    return later("the waters near {island} ({cell})"), nearest
