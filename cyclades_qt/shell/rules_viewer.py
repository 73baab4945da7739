"""The illustrated, searchable rules, from the same Markdown as the manual's rules page."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QTextEdit, QWidget

from cyclades_qt.shell.book_page import BookPage
from cyclades_qt.style import theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import boxed, column, label, row
from cyclades_server.assets import rules_text
from cyclades_server.i18n import tr


@dataclass
class RulesEntry:
    """A heading with the text under it. `picture` names it in every language."""

    title: str
    level: int
    block: int
    text: str = ""
    picture: str = ""


class RulesViewer(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules"))
        self.resize(QSize(1000, 760).boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self.search = forms.entry("search", tr("Search the rules"), limit=80)
        self.search.setClearButtonEnabled(True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = BookPage()
        self.page.setAccessibleName(tr("Rules"))
        self._nothing = label(tr("Nothing found."), colour=theme.MUTED)
        side = boxed(column(self.search, self._nothing, self.contents), width=250)
        self.setLayout(row(side, self.page, margins=(10, 10, 10, 10)))
        self.entries = self._load()
        for entry in self.entries:
            item = QListWidgetItem("    " * (entry.level > 2) + entry.title)
            item.setFont(theme.font(14, bold=entry.level <= 2, serif=True))
            self.contents.addItem(item)
        self._nothing.hide()
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._find)

    def _load(self) -> list[RulesEntry]:
        self.page.set_in_type(rules_text())
        entries: list[RulesEntry] = []
        for block in self.page.blocks():
            if level := block.blockFormat().headingLevel():
                number = block.blockNumber()
                picture = self.page.pictures.get(number, "")
                entries.append(RulesEntry(block.text(), level, number, picture=picture))
            entries[-1].text += block.text() + "\n"
        return entries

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
