"""Markdown set as a book: ink on paper, a measured line, ornaments, and plates beside the text."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser

from cyclades_qt.style import art, fonts, god_picture, paint, theme

_PAPER, _INK, _RUBRIC = (
    (theme.NIGHT, theme.TEXT, theme.GOLD)
    if theme.HIGH_CONTRAST
    else ("#f6edd8", "#2a1d12", "#9a3a1a")
)
_PICTURED = re.compile(r"^(#+ (.+))\n+!\[.*\]\(\.\./art/(\w+)\.svg\)$", re.MULTILINE)
"""A heading with a picture under it."""
_RULE_NUMBER = re.compile(r"\d+\.\d+(?=\s)")
_MEASURE = 620
"""The longest line that is easy to read."""
_PLATE = 96
_GUTTER = 18
_HEADINGS = {1: (32, 8, 40), 2: (22, 34, 30), 3: (18, 18, 2)}
"""By level: the size of the letters, and the space above and below."""


def _plate(name: str, painter: QPainter, rect: QRectF) -> None:
    rect = paint.inset(rect, 1)
    if art.exists(f"god_{name}"):
        frame = QPainterPath()
        frame.addRoundedRect(rect, 5, 5)
        god_picture.draw(painter, rect.adjusted(0, 0, rect.width(), 0), name, frame)
    elif art.exists(f"building_{name}") or name == "metropolis":
        paint.box(painter, rect, 5, "#a9b068")
        piece = name if name == "metropolis" else f"building_{name}"
        art.draw(painter, piece, paint.inset(rect, 5), owner=theme.CITIES["athens"])
    else:
        paint.box(painter, rect, 5, theme.CLAY)
        art.draw(painter, name, paint.inset(rect, 5))
    paint.box(painter, rect, 5, None, _INK, 1.5)


class BookPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet(f"QTextBrowser {{ background: {_PAPER}; color: {_INK}; padding: 0; }}")
        self.setFont(theme.font(15, serif=True))
        self._chapters: list[QTextBlock] = []
        self.pictures: dict[int, str] = {}
        """By the number of their heading's block."""

    def blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def set_in_type(self, markdown: str) -> None:
        """Pictures leave the text, and are painted in a margin that their entries keep free."""
        self.document().setMarkdown(_PICTURED.sub(r"\1", markdown))
        pictures = {it[2]: it[3] for it in _PICTURED.finditer(markdown)}
        for block in self.blocks():
            if not block.blockFormat().headingLevel():
                self._set_paragraph(block)
                continue
            if block.text() in pictures:
                self.pictures[block.blockNumber()] = pictures[block.text()]
            self._set_heading(block)
        self._chapters = [it for it in self.blocks() if 0 < it.blockFormat().headingLevel() < 3]
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _set_heading(self, block: QTextBlock) -> None:
        style = block.blockFormat()
        size, above, below = _HEADINGS[min(3, style.headingLevel())]
        style.setTopMargin(above)
        style.setBottomMargin(below)
        if block.blockNumber() in self.pictures:
            style.setLeftMargin(_PLATE + _GUTTER)
        if style.headingLevel() < 3:
            style.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        letters = QTextCharFormat()
        letters.setFont(theme.font(size, bold=True, serif=True))
        letters.setForeground(QColor(_RUBRIC))
        cursor = QTextCursor(block)
        cursor.setBlockFormat(style)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(letters)

    def _set_paragraph(self, block: QTextBlock) -> None:
        style = block.blockFormat()
        leading = 135 if fonts.chinese() else 112
        style.setLineHeight(leading, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        style.setTopMargin(0)
        style.setBottomMargin(4 if block.textList() else 9)
        if block.blockNumber() - 1 in self.pictures:
            style.setLeftMargin(_PLATE + _GUTTER)
        cursor = QTextCursor(block)
        cursor.setBlockFormat(style)
        if number := _RULE_NUMBER.match(block.text()):
            letters = QTextCharFormat()
            letters.setForeground(QColor(_RUBRIC))
            cursor.setPosition(block.position() + number.end(), QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(letters)

    def resizeEvent(self, event: QResizeEvent) -> None:
        root = self.document().rootFrame()
        page = root.frameFormat()
        page.setMargin(28)
        side = max(28, (self.viewport().width() - _MEASURE * fonts.growth()) / 2)
        page.setLeftMargin(side)
        page.setRightMargin(side)
        root.setFrameFormat(page)
        super().resizeEvent(event)
        self._clear_plates()

    def _clear_plates(self) -> None:
        """Let nothing follow a short entry until its picture has ended."""
        document = self.document()
        extent = document.documentLayout().blockBoundingRect
        entries = [document.findBlockByNumber(number) for number in self.pictures]
        spare = [extent(it).top() + _PLATE - extent(it.next()).bottom() for it in entries]
        for heading, height in zip(entries, spare, strict=True):
            style = heading.next().blockFormat()
            style.setBottomMargin(max(0, height) + 20)
            QTextCursor(heading.next()).setBlockFormat(style)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        document, scrolled = self.document(), self.verticalScrollBar().value()
        extent = document.documentLayout().blockBoundingRect
        exposed = QRectF(event.rect().translated(0, scrolled))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(art.HINTS)
            painter.translate(0, -scrolled)
            for block in self._chapters:
                width, height = (420, 14) if block.blockNumber() == 0 else (160, 10)
                left = (self.viewport().width() - width) / 2
                band = QRectF(left, extent(block).bottom() + 6, width, height)
                if paint.inset(band, -2).intersects(exposed):
                    paint.meander(painter, band, theme.CLAY)
            margin = document.rootFrame().frameFormat().leftMargin()
            for number, name in self.pictures.items():
                top = extent(document.findBlockByNumber(number)).top()
                plate = QRectF(round(margin), round(top) + 3, _PLATE, _PLATE)
                if plate.intersects(exposed):
                    _plate(name, painter, plate)
