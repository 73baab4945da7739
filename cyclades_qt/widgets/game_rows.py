"""A list of games, each a picture beside three lines."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cyclades_qt.style import art, paint, theme
from cyclades_server.presenter.text.tips import tip
from cyclades_server.protocol.messages import TableSummary

PICTURE = 64
_HEIGHT = PICTURE + 10


class Row(NamedTuple):
    """A game in a list. `key` keeps it selected through changes; `colour` is its `state`'s."""

    key: str
    title: str
    state: str
    detail: str
    picture: Callable[[], QPixmap]
    colour: str = theme.TEXT


def table_picture(table: TableSummary | None) -> QPixmap:
    """The cities round a table, with a ring on the one to move or on those that won."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 8, "#14668f" if table else theme.RAISED)
        if table is None or not table.seats:
            art.draw(painter, "island", paint.inset(rect, 14), theme.MUTED)
            return
        for at, seat in enumerate(table.seats):
            angle = 2 * math.pi * at / len(table.seats)
            spot = paint.square(rect.center() + QPointF(math.sin(angle), -math.cos(angle)) * 18, 20)
            if at == table.to_move or at in table.winners:
                paint.disc(painter, paint.inset(spot, -3), theme.GOLD)
            if table.phase == "lobby" and not (seat.name or seat.bot):
                paint.disc(painter, paint.inset(spot, 1), None, theme.MUTED, 1.5)
            else:
                paint.emblem(painter, spot, seat.city)

    return art.painted(PICTURE, PICTURE, draw)


class GameRows(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._pictures: dict[int, QPixmap] = {}
        self._wanted = 0
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))

    def show_rows(self, rows: Sequence[Row]) -> None:
        """The first row stays selected, whichever it is, until the player picks another."""
        at, scrolled = self.currentRow(), self.verticalScrollBar().value()
        chosen = self.rows[at].key if at > 0 or (at == 0 and self.hasFocus()) else None
        self.blockSignals(True)
        self.clear()
        self.rows, self._pictures = [], {}
        for row in rows:
            self.add_row(row)
        self.blockSignals(False)
        self.setCurrentRow(next((at for at, it in enumerate(rows) if it.key == chosen), 0))
        self.verticalScrollBar().setValue(scrolled)

    def add_row(self, row: Row) -> None:
        lines = row.title, row.state, row.detail
        item = QListWidgetItem("\n".join(lines))
        item.setData(Qt.ItemDataRole.UserRole, row.key)
        item.setToolTip(tip(*lines))
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, " ".join(lines))
        item.setSizeHint(QSize(100, _HEIGHT))
        self.rows.append(row)
        self.addItem(item)

    def make_room_for(self, rows: int) -> None:
        self._wanted = rows
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self._wanted * _HEIGHT + 14)

    def picture(self, index: int) -> QPixmap:
        """Made when it is first seen."""
        if index not in self._pictures:
            self._pictures[index] = self.rows[index].picture()
        return self._pictures[index]


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: GameRows) -> None:
        super().__init__(rows)
        self._list = rows

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        row, rect = self._list.rows[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            paint.box(painter, paint.inset(rect, 1), 6, theme.RAISED, theme.EDGE, 2)
        painter.drawPixmap(rect.topLeft() + QPointF(5, 5), self._list.picture(index.row()))
        line = QRectF(rect.left() + PICTURE + 16, rect.top() + 5, rect.width() - PICTURE - 22, 21)
        for words, font, colour in (
            (row.title, theme.font(14, bold=True), theme.TEXT),
            (row.state, theme.font(13, bold=row.colour == theme.GOLD), row.colour),
            (row.detail, theme.font(12), theme.MUTED),
        ):
            paint.text(painter, line, words, font, colour)
            line.translate(0, line.height())
        painter.restore()
