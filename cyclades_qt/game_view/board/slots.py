"""Where an island's pieces stand, however many plots share however many cells."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF

from cyclades_qt.style.paint import square

PLOT = 39.0
_PITCH = PLOT + 5
_YARD = 2 * _PITCH
"""The side of the square that plots may fill on a cell of their own."""


@dataclass(frozen=True, eq=False)
class Slots:
    """`site` frames the plots that a metropolis covers. Crowded plots have `scales` below 1."""

    troops: QPointF
    figure: QPointF
    label: QPointF
    plots: tuple[QPointF, ...]
    scales: tuple[float, ...]
    site: QRectF
    metropolis: QRectF

    def plot(self, index: int, margin: float) -> QRectF:
        return square(self.plots[index], (PLOT + margin) * self.scales[index])


def distance(a: QPointF, b: QPointF) -> float:
    return QLineF(a, b).length()


def _packed(yard: QRectF, count: int) -> list[tuple[QPointF, float]]:
    """That many plots with their scale, in the rows that let them be largest."""

    def scale_with(rows: int) -> float:
        across = yard.width() / math.ceil(count / rows)
        return min(_PITCH, across, yard.height() / rows) / _PITCH

    rows = max(range(1, count + 1), key=scale_with, default=0)
    packed = []
    for row in range(rows):
        length, scale = len(range(row, count, rows)), scale_with(rows)
        for at in range(length):
            offset = QPointF(at - (length - 1) / 2, row - (rows - 1) / 2)
            packed.append((yard.center() + offset * _PITCH * scale, scale))
    return packed


def _central_first(cells: list[QPointF], among: list[QPointF]) -> list[QPointF]:
    return sorted(cells, key=lambda cell: round(sum(distance(cell, it) for it in among)))


def slots_of(cells: list[QPointF], plots: int, site: int) -> Slots:
    # A wide island with few plots is settled in its middle.
    middle = _central_first(cells, cells)[: max(3, plots - site + 2)]
    *fields, camp = [it for it in cells if it in middle]
    if fields:
        troops, figure, label = (camp + QPointF(*it) for it in ((-6, -13), (40, -30), (0, 35)))
        town = _central_first(fields, middle)[0]
        fields.remove(town)
        yard, size = square(town, _YARD), 110.0
        metropolis = square(town + QPointF(0, -12), size)
    else:
        # The army keeps to the western shore, and leaves the island to the metropolis.
        troops, figure, label = (camp + QPointF(*it) for it in ((-36, -2), (-44, -58), (0, 39)))
        yard, size = square(camp + QPointF(17, -10), 70), 88.0
        metropolis = square(yard.center() + QPointF(4, -12), size)
    yards = [square(it, _YARD - 12) for it in fields]
    if plots > site and not fields:
        # The other plots lie in front of the metropolis, which steps back.
        yards = [yard.adjusted(0, yard.height() * 0.55, 0, 0)]
        yard.setBottom(yards[0].top() - 2)
        metropolis = square(yard.center() - QPointF(0, 0.15 * size), 0.74 * size)
    placed, frame = _packed(yard, site), QRectF()
    for centre, scale in placed:
        frame |= square(centre, _PITCH * scale + 3)
    for index, it in enumerate(yards):
        placed += _packed(it, len(range(index, plots - site, len(yards))))
    centres, scales = zip(*placed, strict=True)
    return Slots(troops, figure, label, centres, scales, frame, metropolis)
