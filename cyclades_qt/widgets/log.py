"""A scrolling list of plain sentences, each with an emblem."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QPixmap,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QTextBrowser

from cyclades_qt.style import paint, theme
from cyclades_server.presenter.text.log_line import LogLine, condensed
from cyclades_server.presenter.text.players import Players

_EMBLEM = 16
_INDENT = 21


class _Style(NamedTuple):
    """A line's look. `serif` is the size of a heading."""

    colour: str
    above: int = 2
    bold: bool = False
    serif: int = 0
    ground: str = ""


_STYLES = {
    "cycle": _Style(theme.GOLD, 14, serif=17),
    "turn": _Style(theme.IVORY, 8, serif=14, ground=theme.RAISED),
    "great": _Style(theme.GOLD, 5, serif=15, ground="#3d3015"),
    "key": _Style(theme.TEXT, bold=True),
    "plain": _Style(theme.TEXT),
    "minor": _Style(theme.MUTED),
}


def _style(line: LogLine) -> _Style:
    return _STYLES["minor" if line.weight == "plain" and line.seat is None else line.weight]


class Log(QTextBrowser):
    """A list of lines. It follows the newest unless the reader has scrolled up."""

    pointed = Signal(object)
    """The place of the line under the mouse, or None."""
    top_reached = Signal()

    def __init__(self, name: str, following: bool = True) -> None:
        super().__init__()
        self.lines: list[LogLine] = []
        self._following = following
        self.setObjectName("log")
        self.setAccessibleName(name)
        self.setFont(theme.font(12))
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.setMinimumHeight(40)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        blank = QPixmap(1, 1)
        blank.fill(Qt.GlobalColor.transparent)
        pictures = {city: paint.emblem_pixmap(city, _EMBLEM) for city in theme.CITIES}
        for key, picture in {**pictures, "blank": blank}.items():
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(key), picture
            )
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._scrolled)
        # Queued, since the bar would undo a move that is made while it takes the reader's.
        bar.valueChanged.connect(self._look_for_top, Qt.ConnectionType.QueuedConnection)

    def sizeHint(self) -> QSize:
        return QSize(260, 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        font = theme.font(min(15, max(12, self.width() // 27)))
        if font != self.font():
            self.setFont(font)
        super().resizeEvent(event)

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum() - 4

    def _look_for_top(self) -> None:
        bar = self.verticalScrollBar()
        if bar.maximum() and not bar.value():
            self.top_reached.emit()

    def put_before(self, lines: list[LogLine], players: Players) -> None:
        """Earlier lines go above those on show, which stay where they are on the screen."""
        if not lines:
            return
        later, self.lines = self.lines, []
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.insertBlock()
        cursor.setPosition(0)
        for line in condensed(lines):
            self._write(cursor, line, players)
        cursor.endEditBlock()
        self.lines += later
        self._following = False
        first = self.document().documentLayout().blockBoundingRect(cursor.block().next())
        self.verticalScrollBar().setValue(round(first.top()))

    def show_lines(self, lines: list[LogLine], players: Players) -> None:
        """Show just these lines, keeping those at the start that are shown already."""
        lines, kept = condensed(lines), 0
        for old, new in zip(self.lines, lines, strict=False):
            if old != new:
                break
            kept += 1
        self._cut(kept)
        self.add(lines[kept:], players)

    def _cut(self, kept: int) -> None:
        if kept < len(self.lines):
            cursor = QTextCursor(self.document())
            cursor.setPosition(max(0, self.document().findBlockByNumber(kept).position() - 1))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            del self.lines[kept:]

    def add(self, lines: Iterable[LogLine], players: Players) -> None:
        lines = condensed(lines)
        if lines and self.lines and (joined := self.lines[-1].joined(lines[0])):
            self._cut(len(self.lines) - 1)
            lines[0] = joined
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            self._write(cursor, line, players)
        cursor.endEditBlock()
        self._follow()

    def _write(self, cursor: QTextCursor, line: LogLine, players: Players) -> None:
        emblem = "blank" if line.seat is None else players[line.seat].city
        block, letters = QTextBlockFormat(), QTextCharFormat()
        style = _style(line)
        block.setTopMargin(style.above)
        letters.setForeground(QColor(style.colour))
        letters.setFontWeight(QFont.Weight.Bold if style.bold else QFont.Weight.Normal)
        if style.serif:
            letters.setFont(theme.font(style.serif, bold=True, serif=True))
        if style.ground:
            block.setBackground(QColor(style.ground))
        # Under a turn's heading, only another city's line needs an emblem.
        turn = next((it for it in reversed(self.lines) if it.heading), None)
        if turn and turn.seat == line.seat and line.weight in ("minor", "plain", "key"):
            emblem = "blank"
        if line.weight != "cycle":
            block.setLeftMargin(_INDENT)
            block.setTextIndent(-_INDENT)
        if self.lines:
            cursor.insertBlock(block)
        else:
            cursor.setBlockFormat(block)
        if line.weight != "cycle":
            picture = QTextImageFormat()
            picture.setName(emblem)
            picture.setWidth(_EMBLEM)
            picture.setHeight(_EMBLEM)
            picture.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            cursor.insertImage(picture)
        # One line must stay one block, whatever somebody typed.
        cursor.insertText(" " * (line.weight != "cycle") + " ".join(line.text.split()), letters)
        self.lines.append(line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        index = self.cursorForPosition(event.position().toPoint()).blockNumber()
        self.pointed.emit(self.lines[index].place if index < len(self.lines) else None)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(None)
