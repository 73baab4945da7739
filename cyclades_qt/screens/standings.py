"""A server's results: how its players rank, and the games that were finished there."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import results
from cyclades_server.presenter.text.tips import tip
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import Results
from cyclades_server.protocol.requests import AskResults


class _Sheet(QTreeWidget):
    """The columns that hold people's own text are `wide`: they share the room that is left."""

    def __init__(self, name: str, titles: list[str], wide: Sequence[int]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(titles)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(360)
        self.setStyleSheet(
            f"QHeaderView::section {{ background: {theme.NIGHT}; color: {theme.MUTED}; "
            "border: none; padding: 4px 8px; } QTreeView::item { padding: 5px; }"
        )
        header, modes = self.header(), QHeaderView.ResizeMode
        header.setStretchLastSection(False)
        for at in range(len(titles)):
            header.setSectionResizeMode(at, modes.Stretch if at in wide else modes.ResizeToContents)

    def add(self, cells: list[str], mine: bool = False) -> None:
        item = QTreeWidgetItem(self, cells)
        for at, cell in enumerate(cells):
            item.setToolTip(at, tip("", cell))
            item.setData(at, Qt.ItemDataRole.AccessibleDescriptionRole, cell)
            item.setForeground(at, QColor(theme.GOLD if mine else theme.TEXT))
            item.setFont(at, theme.font(13, bold=mine))


class StandingsScreen(BackdropScreen):
    def __init__(self, session: ClientSession) -> None:
        super().__init__()
        self.ranks = _Sheet(tr("Standings"), results.rank_titles(), wide=[1])
        self.games = _Sheet(tr("Latest games"), results.game_titles(), wide=[1, 2, 3])
        self._note = label(tr("Connecting…"), 12, theme.MUTED, wrap=True)
        left = column(heading(tr("Standings")), self.ranks)
        right = column(heading(tr("Latest games")), self.games)
        buttons = row(
            Button(tr("Back"), self.back_wanted.emit, "back"), (self._note, 1), spacing=14
        )
        title = tr("Results at {address}").format(address=session.address)
        self.lay_out(title, row((left, 2), (right, 3), spacing=18), buttons, 1140)
        self.ranks.setFocus()
        session.received.connect(self._receive)
        session.send(AskResults())

    def _receive(self, item: Message | Status) -> None:
        if not isinstance(item, Results):
            return
        self.ranks.clear()
        self.games.clear()
        for place, rank in enumerate(item.standings, 1):
            self.ranks.add(results.rank_cells(place, rank), rank.you)
        for game in item.games:
            self.games.add(results.game_cells(game))
        self._note.setText(results.note(item))
