"""A line chart by cycle. Each line ends in its city's emblem, so colour is not needed."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.tips import tip

_DASHES = (None, (3, 2), (0.1, 2), (6, 2), (1.5, 3))
_EMBLEM = 18
_NARROWEST_TIP = 2


class Chart(Canvas):
    def __init__(
        self, title: str, cycles: Sequence[int], lines: Sequence[Sequence[int]], players: Players
    ) -> None:
        super().__init__()
        self._title, self._cycles, self._lines, self._players = title, cycles, lines, players
        self.setMinimumSize(240, 170)
        self.setAccessibleName(title)
        self.setAccessibleDescription(" ".join(self._values(-1)))

    def _values(self, index: int) -> list[str]:
        return [
            f"{it.city_name}: {line[index]}"
            for it, line in zip(self._players, self._lines, strict=True)
        ]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 8, theme.NIGHT)
        font = theme.font(14, bold=True, serif=True)
        paint.text(painter, QRectF(10, 4, rect.width() - 20, 22), self._title, font, theme.GOLD)
        plot = rect.adjusted(34, 36, -30, -24)
        step = max(1, math.ceil(max(max(line) for line in self._lines) / 4))
        across = plot.width() / max(1, len(self._cycles) - 1)
        small = theme.font(11)

        def point(index: int, value: int) -> QPointF:
            return QPointF(
                plot.left() + index * across, plot.bottom() - plot.height() * value / (4 * step)
            )

        for value in range(0, 4 * step + 1, step):
            y = point(0, value).y()
            paint.box(painter, QRectF(plot.left(), y, plot.width(), 1), 0, theme.RAISED)
            paint.text(
                painter, QRectF(0, y - 8, 29, 16), str(value), small, theme.MUTED, paint.RIGHT
            )
        for index in range(0, len(self._cycles), math.ceil(26 / across)):
            under = QRectF(point(index, 0).x() - 15, plot.bottom() + 5, 30, 16)
            paint.text(painter, under, str(self._cycles[index]), small, theme.MUTED, paint.CENTRE)
        stride = math.ceil(_NARROWEST_TIP / across)
        for index in range(0, len(self._cycles), stride):
            area = QRectF(point(index, 0).x() - across / 2, 0, stride * across, rect.height())
            self.tips.append((area, tip(names.cycle(self._cycles[index]), *self._values(index))))
        for member, line, dashes in zip(self._players, self._lines, _DASHES, strict=False):
            paint.style(painter, None, theme.chart_colour(member.city), 2.2)
            if dashes:
                paint.dashes(painter, *dashes)
            painter.drawPolyline(QPolygonF([point(*it) for it in enumerate(line)]))
        # Emblems that would overlap are stacked upwards, then the stack is kept inside the chart.
        ends = sorted(
            (line[-1], member.city) for member, line in zip(self._players, self._lines, strict=True)
        )
        heights: list[float] = []
        for value, _ in ends:
            heights.append(min([point(0, value).y(), *(y - _EMBLEM for y in heights[-1:])]))
        for rank, (y, (_, city)) in enumerate(zip(heights[::-1], ends[::-1], strict=True)):
            centre = QPointF(plot.right() + 15, max(y, 14 + rank * _EMBLEM))
            paint.emblem(painter, paint.square(centre, _EMBLEM), city)
