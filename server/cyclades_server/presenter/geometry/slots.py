"""Where an island's pieces stand, however many plots share however many cells."""

import math
from dataclasses import dataclass

from cyclades_server.presenter.geometry.shapes import Box, around, square

PLOT = 39.0
_PITCH = PLOT + 5
_YARD = 2 * _PITCH
"""The side of the square that plots may fill on a cell of their own."""


@dataclass(frozen=True, eq=False)
class Slots:
    """The places on one island. `site` frames the plots that a metropolis covers, and crowded
    plots have `scales` below 1.
    """

    troops: complex
    figure: complex
    label: complex
    plots: tuple[complex, ...]
    scales: tuple[float, ...]
    site: Box
    metropolis: Box

    def plot(self, index: int, margin: float) -> Box:
        return square(self.plots[index], (PLOT + margin) * self.scales[index])


def _packed(yard: Box, count: int) -> list[tuple[complex, float]]:
    """That many plots with their scale, in the rows that let them be largest."""

    def scale_with(rows: int) -> float:
        return min(_PITCH, yard.width / math.ceil(count / rows), yard.height / rows) / _PITCH

    rows = max(range(1, count + 1), key=scale_with, default=0)
    packed = []
    for row in range(rows):
        length, scale = len(range(row, count, rows)), scale_with(rows)
        for at in range(length):
            offset = complex(at - (length - 1) / 2, row - (rows - 1) / 2)
            packed.append((yard.centre + offset * _PITCH * scale, scale))
    return packed


def _central_first(cells: list[complex], among: list[complex]) -> list[complex]:
    return sorted(cells, key=lambda cell: round(sum(abs(cell - other) for other in among)))


def slots_of(cells: list[complex], plots: int, site: int) -> Slots:
    # A wide island with few plots is settled in its middle.
    middle = _central_first(cells, cells)[: max(3, plots - site + 2)]
    *fields, camp = [cell for cell in cells if cell in middle]
    if fields:
        troops, figure, label = camp - 6 - 13j, camp + 40 - 30j, camp + 35j
        town = _central_first(fields, middle)[0]
        fields.remove(town)
        yard, size = square(town, _YARD), 110.0
        metropolis = square(town - 12j, size)
    else:
        # The army keeps to the western shore, and leaves the island to the metropolis.
        troops, figure, label = camp - 36 - 2j, camp - 44 - 58j, camp + 39j
        yard, size = square(camp + 17 - 10j, 70), 88.0
        metropolis = square(yard.centre + 4 - 12j, size)
    yards = [square(field, _YARD - 12) for field in fields]
    if plots > site and not fields:
        # The other plots lie in front of the metropolis, which steps back.
        behind = yard.height * 0.55
        yards = [yard._replace(top=yard.top + behind, height=yard.height - behind)]
        yard = yard._replace(height=behind - 2)
        metropolis = square(yard.centre - 0.15j * size, 0.74 * size)
    placed = _packed(yard, site)
    frame = [corner for at, scale in placed for corner in square(at, _PITCH * scale + 3).corners]
    for index, other in enumerate(yards):
        placed += _packed(other, len(range(index, plots - site, len(yards))))
    centres, scales = zip(*placed, strict=True)
    return Slots(troops, figure, label, centres, scales, around(frame), metropolis)
