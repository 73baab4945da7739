"""The start screen's list of all the player's games, wherever they are played."""

from functools import partial

from PySide6.QtCore import QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QFrame, QSizePolicy

from cyclades_qt.connection.my_games import MyGame, MyGames
from cyclades_qt.game_view.board.thumbnail import thumbnail
from cyclades_qt.profile.copies import Copy
from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import Button, column, heading, row
from cyclades_qt.widgets.game_rows import PICTURE, GameRows, Row, table_picture
from cyclades_qt.widgets.misclicks import acts_on
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server, tables, times
from cyclades_server.presenter.text.names import cycle, isolated
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.storage import Autosave, Save

_MOST_ROWS = 6


def _stored_row(key: str, game: Autosave | Save, note: str) -> Row:
    position = game.position
    return Row(
        key,
        dotted(isolated(game.name), cycle(position.cycle)),
        tables.progress(game.seats, position.to_move, position.winners),
        dotted(tables.company(game.seats), note, times.when(game.saved)),
        partial(thumbnail, position, [seat.city for seat in game.seats], PICTURE),
    )


def _row(game: MyGame) -> Row:
    if saved := game.autosave:
        note = tr("an earlier copy") if saved.damaged else ""
        return _stored_row(game.id, saved, tr("open in another window") if saved.in_use else note)
    place = isolated(game.server.server.name if game.server else "") or game.address
    picture = partial(table_picture, game.table)
    if table := game.table:
        title, detail = tables.title(table), dotted(place, tables.players(table))
        found = Row(game.id, title, tables.state(table), detail, picture)
    elif game.copy:
        found = _stored_row(game.id, game.copy.save, tr("your copy"))
        if game.copy.guest.ahead:
            state = tr("With the moves that {server} lost").format(server=place)
            return found._replace(state=state)
    else:
        found = Row(game.address, place, "", game.address, picture)
    status = game.server.status if game.server else None
    if game.reachable or game.over:
        return found._replace(colour=theme.GOLD if game.waits else theme.TEXT)
    if status and status.state == "connecting":
        return found._replace(state=tr("Connecting…"), colour=theme.MUTED)
    trouble = tr("{server} cannot be reached").format(server=place)
    if status and status.state == "connected":
        trouble = tr("{server} no longer has this game").format(server=place)
    elif status and status.code in ("barred", "sent_away", "wrong_password"):
        trouble = server.failure(status)
    elif status and not game.id:
        found = found._replace(detail=server.failure(status))
    return found._replace(state=trouble, colour=theme.DANGER)


class GameList(QFrame):
    """The list with its buttons. Each signal carries a `MyGame`."""

    open_wanted = Signal(object)
    reseat_wanted = Signal(object)
    replay_wanted = Signal(object)
    server_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, mine: MyGames, autosaves: list[Autosave], copies: list[Copy]) -> None:
        super().__init__()
        self._mine, self._autosaves, self._copies = mine, autosaves, copies
        self._games: list[MyGame] = []
        self.list = GameRows(tr("My games"))
        self._next = Button("", lambda: self.open_wanted.emit(self._games[0]), "next_game", True)
        self._open = self._button("", self.open_wanted, "resume")
        self._reseat = self._button("", self.reseat_wanted, "reseat")
        self._replay = self._button(tr("Replay"), self.replay_wanted, "replay")
        self._server = self._button(tr("Other tables there"), self.server_wanted, "server")
        self._delete = self._button("", self.delete_wanted, "delete")
        buttons = row(
            self._open, self._reseat, self._replay, self._server, None, self._delete, spacing=5
        )
        head = row(heading(tr("My games"), 17), None, self._next)
        self.setLayout(column(head, self.list, buttons, margins=(14, 12, 14, 12)))
        self.setObjectName("card")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self.setMinimumWidth(500)
        self.list.currentRowChanged.connect(self._select)
        self.list.itemActivated.connect(
            lambda: (self._open if self._open.isEnabled() else self._replay).click()
        )
        mine.changed.connect(self.refresh)
        # "Tomorrow" does not stay true.
        clock = QTimer(self, interval=600_000)
        clock.timeout.connect(self.refresh)
        clock.start()

    def _button(self, text: str, wanted: SignalInstance, name: str) -> Button:
        button = Button(text, lambda: wanted.emit(self._games[self.list.currentRow()]), name)
        button.setFont(theme.font(12))
        return button

    def refresh(self) -> None:
        self._games = games = self._mine.listed(self._autosaves, self._copies)
        self.list.show_rows([_row(game) for game in games])
        self.list.make_room_for(min(_MOST_ROWS, len(games)))
        waiting = sum(game.waits for game in games)
        self._next.setText(tr("Your move in %n game(s)", "", waiting))
        acts_on(games[0].id if games else "", self._next)
        self._next.setVisible(bool(waiting))
        self.setVisible(bool(games))

    def _select(self, index: int) -> None:
        if index < 0:
            return
        game = self._games[index]
        buttons = self._open, self._reseat, self._replay, self._server, self._delete
        acts_on(self.list.rows[index].key, *buttons)
        saved = game.autosave
        stranded = game.copy is not None and not game.reachable
        free = not (saved and (saved.finished or saved.in_use))
        way_in = tr("Go to the table") if game.reachable else tr("Try to connect")
        self._open.setText(tr("Resume") if saved else way_in)
        self._open.setEnabled(free and not (game.copy and game.copy.guest.ahead))
        self._reseat.setText(tr("Seats or hosting…") if saved else tr("Host it again…"))
        self._reseat.setEnabled(free)
        for button in (self._reseat, self._replay):
            button.setVisible(bool(saved) or stranded)
        self._server.setVisible(game.reachable)
        self._delete.setText(tr("Delete") if saved or stranded else tr("Forget the server"))
        self._delete.setVisible(not game.reachable)
        self._delete.setEnabled(not (saved and saved.in_use))
