"""A server's tables: join one, watch one, or open another."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.i18n import tr
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.style import theme
from cyclades_qt.text import names, server
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import Button, column, label, row
from cyclades_qt.widgets.chat import Chat
from cyclades_server.protocol import Message, Status
from cyclades_server.protocol.messages import Refused, Said, Tables, TableSummary
from cyclades_server.protocol.requests import JoinTable, ListTables


def _describe(table: TableSummary) -> str:
    state = {
        "lobby": tr("%n open seat(s)", "", table.open_seats),
        "playing": tr("Cycle {n}").format(n=table.cycle),
        "finished": tr("Finished"),
    }[table.phase]
    parts = [
        names.isolated(table.name),
        state,
        *[tr("password")] * table.locked,
        *[tr("your seat waits")] * table.yours,
    ]
    people = [
        tr("%n player(s)", "", table.players),
        names.listing([names.isolated(it) for it in table.names if it]),
    ]
    return " · ".join(parts) + "\n" + " · ".join(filter(None, people))


class TableListScreen(BackdropScreen):
    new_wanted = Signal()
    save_wanted = Signal()

    def __init__(self, session: ClientSession) -> None:
        super().__init__()
        self._session = session
        self._tables: list[TableSummary] = []
        self._asking: JoinTable | None = None
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Tables"))
        self.list.setMinimumHeight(300)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._none = label(tr("There is no table yet. Open one!"), colour=theme.MUTED)
        self.chat = Chat()
        self._join = Button(tr("Join"), lambda: self._enter(sit=True), "join", primary=True)
        self._watch = Button(tr("Watch"), lambda: self._enter(sit=False), "watch")
        body = row(spacing=18)
        body.addLayout(column(self.list, self._none), 3)
        body.addWidget(self.chat, 2)
        buttons = row(
            Button(tr("Leave the server"), self.back_wanted.emit, "back"),
            None,
            Button(tr("New table…"), self.new_wanted.emit, "new"),
            Button(tr("Table from a save…"), self.save_wanted.emit, "from_save"),
            self._watch,
            self._join,
        )
        self.lay_out(tr("Tables at {address}").format(address=session.address), body, buttons, 920)
        self.list.itemActivated.connect(self._join.click)
        self.chat.said.connect(session.send)
        session.received.connect(self.chat.hear)
        session.received.connect(self._receive)
        self._show_tables([])
        self.list.setFocus()
        session.send(ListTables())

    def _receive(self, item: Message | Status) -> None:
        if isinstance(item, Tables):
            self._show_tables(item.tables)
        elif isinstance(item, Said):
            self.chat.show_chat(self._session.picture.chat, ())
        elif isinstance(item, Refused) and item.code == "table_password":
            self._ask_password(tr("Wrong password. Try again."))
        elif isinstance(item, Status):
            self.complain(server.reconnecting(item) if item.state == "reconnecting" else "")
            if item.state == "connected":
                self._session.send(ListTables())

    def _show_tables(self, tables: list[TableSummary]) -> None:
        chosen = self._tables[self.list.currentRow()].id if self._tables else None
        self._tables = sorted(
            tables, key=lambda it: (it.phase == "finished", not it.yours, not it.open_seats)
        )
        self.list.clear()
        for table in self._tables:
            self.list.addItem(QListWidgetItem(_describe(table)))
        ids = [table.id for table in self._tables]
        self.list.setCurrentRow(ids.index(chosen) if chosen in ids else 0)
        self._none.setVisible(not tables)
        self._join.setEnabled(bool(tables))
        self._watch.setEnabled(bool(tables))

    def _enter(self, sit: bool) -> None:
        table = self._tables[self.list.currentRow()]
        self._asking = JoinTable(table.id, sit=sit)
        if table.locked and not table.yours:
            self._ask_password(tr("This table needs its password."))
        else:
            self._session.send(self._asking)

    def _ask_password(self, text: str) -> None:
        if asking := self._asking:
            dialogs.ask_password(
                self, text, lambda it: self._session.send(replace(asking, password=it))
            )
