"""An island's coast, grown from its cells and its name."""

import math
import random
from typing import NamedTuple

from cyclades_server.presenter.geometry.shapes import CORNERS, grid_point

_FINE_CORNERS = 40
"""A longer coast has fewer points to a corner, since each of them costs time in every frame."""


def _rounded(points: list[complex]) -> list[complex]:
    for cut in (0.2, 0.25, 0.25, 0.25):
        points = [
            a + (b - a) * share
            for a, b in zip(points, points[1:] + points[:1], strict=True)
            for share in (cut, 1 - cut)
        ]
    return points


class _Shore(NamedTuple):
    """A closed line. Each point has its place, the way out to sea, and how far round it is."""

    length: int
    points: list[tuple[complex, complex, float]]


def _shore(corners: list[complex], stride: int) -> _Shore:
    line = _rounded(corners)
    count, points = len(line), []
    for index in range(0, count, stride):
        along = line[(index + 3) % count] - line[index - 3]
        points.append((line[index], -1j * along / abs(along), math.tau * index / count))
    return _Shore(count, points)


class Coast:
    """An island's outline, which can be drawn at any distance inland or out to sea."""

    def __init__(self, name: str, cells: tuple[tuple[int, int], ...]) -> None:
        self.name, self.cells = name, cells
        edges = {
            ((x + a[0], 3 * row + a[1]), (x + b[0], 3 * row + b[1]))
            for x, row in cells
            for a, b in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True)
        }
        following = {start: end for start, end in edges if (end, start) not in edges}
        stride = min(3, math.ceil(len(following) / _FINE_CORNERS))
        self._shores: list[_Shore] = []
        """The sea's, and that of each lagoon."""
        while following:
            corner, corners = min(following), []
            while corner in following:
                corners.append(grid_point(*corner))
                corner = following.pop(corner)
            self._shores.append(_shore(corners, stride))
        self._swells: dict[tuple[int, int], list[float]] = {}

    def lines(self, offset: float = 0, rough: float = 1, variant: int = 0) -> list[list[complex]]:
        """Each shore moved `offset` out to sea. Each `variant` has its own bays and capes."""
        lines = []
        for number, shore in enumerate(self._shores):
            swells = zip(shore.points, self._swell(number, variant), strict=True)
            lines.append([at + out * (offset + swell * rough) for (at, out, _), swell in swells])
        return lines

    def _swell(self, number: int, variant: int) -> list[float]:
        """How far each point of that shore juts out."""
        if (number, variant) not in self._swells:
            shore, dice = self._shores[number], random.Random(f"{self.name}{variant}")
            swell = [0.0] * len(shore.points)
            for length, height in ((31, 2.6), (19, 2.0), (11, 1.3), (6, 0.7)):
                waves = round(shore.length / length) + (dice.random() < 0.5)
                phase = dice.random() * math.tau
                swell = [
                    so_far + height * math.sin(angle * waves + phase)
                    for so_far, (_, _, angle) in zip(swell, shore.points, strict=True)
                ]
            self._swells[number, variant] = swell
        return self._swells[number, variant]
