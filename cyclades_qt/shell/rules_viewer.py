"""The illustrated, searchable rules, from the same Markdown as the manual's rules page."""

import re
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QPainter, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QTextBrowser,
    QTextEdit,
    QWidget,
)

from cyclades_qt import i18n
from cyclades_qt.i18n import tr
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import boxed, column, label, row
from cyclades_resources import HELP

_PICTURE = re.compile(r"\.\./art/(\w+)\.svg")
_SIZE = 84


@dataclass
class RulesEntry:
    """A heading with the text under it. `picture` names it in every language."""

    title: str
    level: int
    block: int
    text: str = ""
    picture: str = ""


def _illustration(name: str, painter: QPainter, rect: QRectF) -> None:
    if name in theme.BUILDINGS:
        paint.building(painter, paint.inset(rect, 10), name)
    elif name in theme.GODS:
        paint.medallion(painter, rect, name)
    else:
        paint.box(painter, rect, 8, theme.CLAY)
        art.draw(painter, name, paint.inset(rect, 4), owner=theme.CITIES["athens"])


class RulesViewer(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules"))
        self.resize(940, 660)
        self.search = forms.entry("search", tr("Search the rules"), limit=80)
        self.search.setClearButtonEnabled(True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QTextBrowser()
        self.page.setAccessibleName(tr("Rules"))
        self.page.setFont(theme.font(15))
        self._nothing = label(tr("Nothing found."), colour=theme.MUTED)
        side = boxed(column(self.search, self._nothing, self.contents))
        side.setFixedWidth(250)
        layout = row(side, self.page)
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        self.entries = self._load()
        for entry in self.entries:
            item = QListWidgetItem("    " * (entry.level > 2) + entry.title)
            item.setFont(theme.font(13, bold=entry.level <= 2))
            self.contents.addItem(item)
        self._nothing.hide()
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._find)

    def _load(self) -> list[RulesEntry]:
        source = HELP / f"rules.{i18n.language()}.md"
        text = (source if source.exists() else HELP / "rules.en.md").read_text(encoding="utf-8")
        document = self.page.document()
        document.setDocumentMargin(16)
        document.setMarkdown(text)
        for found in _PICTURE.finditer(text):
            picture = art.painted(_SIZE, _SIZE, partial(_illustration, found[1]))
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(found[0]), picture)
        entries: list[RulesEntry] = []
        for number in range(document.blockCount()):
            block = document.findBlockByNumber(number)
            style = block.blockFormat()
            if level := style.headingLevel():
                entries.append(RulesEntry(block.text(), level, number))
                self._dress_heading(QTextCursor(block), level)
            entries[-1].text += block.text() + "\n"
            cursor = QTextCursor(block)
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter)
            if image := _PICTURE.match(cursor.charFormat().toImageFormat().name()):
                entries[-1].picture = entries[-1].picture or image[1]
                style.setBottomMargin(8)
                cursor.setBlockFormat(style)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        return entries

    def _dress_heading(self, cursor: QTextCursor, level: int) -> None:
        style = cursor.blockFormat()
        style.setTopMargin(0 if level == 1 else 22)
        style.setBottomMargin(6)
        cursor.setBlockFormat(style)
        letters = QTextCharFormat()
        letters.setFont(theme.font(31 - 4 * level, bold=True, serif=True))
        letters.setForeground(QColor(theme.GOLD))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(letters)

    def open_at(self, picture: str = "") -> None:
        """Show the rules, at the entry with this picture if there is one."""
        self.show()
        self.raise_()
        self.activateWindow()
        self.search.setFocus()
        rows = [index for index, it in enumerate(self.entries) if picture and it.picture == picture]
        if rows:
            self.search.clear()
            self.contents.setCurrentRow(rows[0])
            self._turn_to(rows[0])

    def _turn_to(self, index: int) -> None:
        if index >= 0:
            document = self.page.document()
            block = document.findBlockByNumber(self.entries[index].block)
            top = round(document.documentLayout().blockBoundingRect(block).top()) - 10
            # Qt lays out long text bit by bit, so the scroll bar's range may not reach there yet.
            bar = self.page.verticalScrollBar()
            bar.setMaximum(max(bar.maximum(), top))
            bar.setValue(top)

    def _find(self, typed: str) -> None:
        """List the entries that have all the words, under their chapters, and mark the words."""
        words = [re.compile(_pattern(word), re.IGNORECASE) for word in typed.split()]
        entries = list(enumerate(self.entries))
        hits = [index for index, it in entries if all(word.search(it.text) for word in words)]
        chapters = [max(at for at, it in entries[: hit + 1] if it.level <= 2) for hit in hits]
        for index, _ in entries:
            self.contents.item(index).setHidden(index not in hits + chapters)
        self._nothing.setVisible(not hits)
        text = self.page.toPlainText()
        self.page.setExtraSelections(
            [self._mark(it) for word in words for it in word.finditer(text)]
        )
        if words and hits:
            titled = [at for at in hits if any(it.search(self.entries[at].title) for it in words)]
            self.contents.setCurrentRow((titled or hits)[0])

    def _mark(self, found: re.Match[str]) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.page.document())
        cursor.setPosition(found.start())
        cursor.setPosition(found.end(), QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = cursor
        mark.format.setBackground(QColor(theme.GOLD))
        mark.format.setForeground(QColor(theme.INK))
        return mark


def _pattern(word: str) -> str:
    """Matches at the start of a word, whatever its Russian ending. Chinese matches anywhere."""
    stem = re.sub("(?<=...)[аеиоуыьюя]{1,2}$", "", word.lower())
    return "(?<![a-zа-яё])" + re.escape(stem) if word[0] < "\u2e80" else re.escape(word)
