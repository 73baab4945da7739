"""Shows the screen that a session's messages call for: list, lobby, game or result."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection.saving import Saving
from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.i18n import tr
from cyclades_qt.screens.base import Screen
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.settings import Bookmark
from cyclades_qt.shell import save_dialogs
from cyclades_qt.shell.window import MainWindow
from cyclades_qt.style import theme
from cyclades_qt.text import server
from cyclades_qt.widgets import dialogs
from cyclades_server.protocol import Message, Status
from cyclades_server.protocol import messages as heard
from cyclades_server.protocol.requests import CreateTable, JoinTable, LeaveTable, Rematch
from cyclades_server.storage import Save, SavedSeat


class ScreenRouter(QObject):
    """With a `table` to create, the screen that asked for it stays until the table exists."""

    changed = Signal()
    failed = Signal(object)
    """The `Status` or `Refused` that ends the session."""
    leave_wanted = Signal()
    new_table_wanted = Signal()
    table_from_save_wanted = Signal()
    reseat_wanted = Signal(object)
    replay_wanted = Signal(object)
    handed_over = Signal(object)

    def __init__(
        self,
        window: MainWindow,
        session: ClientSession,
        file: Path | None,
        look_up: LookUp,
        table: CreateTable | None = None,
        screen: type[PlayScreen] | None = None,
    ) -> None:
        super().__init__(window)
        self.session = session
        self.saving = Saving(session, file)
        self.saving.failed.connect(lambda error: dialogs.tell(window, server.save_error(error)))
        self.play: PlayScreen | None = None
        self._window, self._look_up, self._play_type = window, look_up, screen or PlayScreen
        self._creating = table is not None
        self._showing: tuple[str, str] | None = None
        self._listed = False
        self._screens: list[Screen] = []
        session.received.connect(self._receive)
        if table:
            session.send(table)

    @property
    def has_screen(self) -> bool:
        """False while it is still connecting, or waiting for its table."""
        return bool(self._screens)

    def close(self) -> None:
        if self.session.kind == "remote" and self.session.picture.table:
            self.session.send(LeaveTable())
        self.session.close()
        self._window.drop(*[it for it in self._window.screens if it in self._screens])
        self.deleteLater()

    def reason_to_stay(self) -> str:
        """What leaving would cost, in words; empty if nothing."""
        picture, table = self.session.picture, self.session.picture.table
        if table is None or picture.finished:
            return ""
        if picture.status.state != "connected":
            text = tr(
                "The game is stored only on the server, which cannot be reached now. "
                "To keep it whatever happens, cancel and save a copy first."
            )
            return text if picture.seats and self.play and not self.saving.has_copy else ""
        if self.session.kind == "hosted":
            return tr(
                "You are hosting: leaving stops the table for everybody. "
                "A game that has begun stays in your list of games, ready to host again."
            )
        if self.session.kind == "remote" and picture.seats and picture.view:
            return tr("The others will have to wait, or let a bot play. You can come back later.")
        return ""

    def _receive(self, item: Message | Status) -> None:
        match item:
            case Status(state="failed") if self.play is None:
                self.failed.emit(item)
                return
            case heard.Refused(request="CreateTable") if self._creating:
                self.failed.emit(item)
                return
            case heard.Refused():
                self._window.complain(server.refusal(item))
            case heard.Tables() if not self._listed:
                self._listed = True
                self._return_to_bookmark(item.tables)
            case heard.TableState():
                self._note_table(item)
        self._follow()
        if isinstance(item, heard.Left) and item.code != "left":
            self._window.complain(server.leaving(item))
        self.changed.emit()

    def _return_to_bookmark(self, tables: list[heard.TableSummary]) -> None:
        """Go straight back to the game that this player left on this server."""
        settings = self._window.settings
        mark = settings.bookmark
        if mark and mark.address == self.session.address and not self._creating:
            if any(it.id == mark.table and it.yours and it.phase != "finished" for it in tables):
                self.session.send(JoinTable(mark.table))
            else:
                settings.bookmark = None

    def _note_table(self, table: heard.TableState) -> None:
        if self.session.kind == "remote" and table.your_seats and table.phase != "lobby":
            mark = Bookmark(self.session.address, table.id, table.name)
            self._window.settings.bookmark = mark if table.phase == "playing" else None
        for screen in self._screens:
            if isinstance(screen, ResultScreen):
                screen.show_rematch(table.rematch is not None)

    def redraw(self) -> None:
        """Build the session's screen again, as after a change of language."""
        self._showing = None
        self._follow()

    def _follow(self) -> None:
        picture, table = self.session.picture, self.session.picture.table
        if table and table.phase == "lobby" and self.session.kind != "offline":
            wanted, show = ("lobby", table.id), self._show_lobby
        elif table and picture.view:
            wanted, show = ("play", table.id), self._show_play
        elif table or self._creating or self.session.kind != "remote":
            return
        elif picture.status.state == "connected":
            wanted, show = ("tables", ""), self._show_tables
        else:
            return
        self._creating = False
        if wanted != self._showing:
            self._showing, self.play = wanted, None
            show()

    def _show(self, screen: Screen) -> None:
        self._screens = [screen]
        self._window.replace_all(screen)

    def _show_tables(self) -> None:
        screen = TableListScreen(self.session)
        screen.back_wanted.connect(self.leave_wanted)
        screen.new_wanted.connect(self.new_table_wanted)
        screen.save_wanted.connect(self.table_from_save_wanted)
        self._show(screen)

    def _show_lobby(self) -> None:
        screen = LobbyScreen(self.session)
        screen.back_wanted.connect(self._leave_table)
        self._show(screen)

    def _leave_table(self) -> None:
        if self.session.kind == "remote" and self.session.picture.status.state == "connected":
            self.session.send(LeaveTable())
        else:
            self.leave_wanted.emit()

    def _show_play(self) -> None:
        self.play = screen = self._play_type(self.session, self._window.settings, self._look_up)
        screen.needed.connect(self._window.alert)
        screen.result_wanted.connect(lambda: self.saving.with_save(self._show_result, quietly=True))
        screen.back_wanted.connect(self.leave_wanted)
        screen.handed_over.connect(self.handed_over)
        screen.alerts.trust_wanted.connect(lambda: self.failed.emit(self.session.picture.status))
        screen.alerts.save_wanted.connect(self.save_as)
        screen.alerts.take_home_wanted.connect(self.reseat)
        self._show(screen)

    def _show_result(self, save: Save) -> None:
        screen = ResultScreen(save, at_table=True, seated=bool(self.session.picture.seats))
        screen.back_wanted.connect(lambda: self._window.drop(screen))
        screen.replay_wanted.connect(lambda: self.replay_wanted.emit(save))
        screen.save_wanted.connect(self.save_as)
        screen.rematch_wanted.connect(self._rematch)
        screen.leave_wanted.connect(self._leave_table)
        self._screens.append(screen)
        self._window.push(screen)
        if table := self.session.picture.table:
            self._note_table(table)

    def _rematch(self) -> None:
        self.saving.file = None
        self.session.send(Rematch())

    # Saves

    def reseat(self) -> None:
        """Offer the game for new seats, with bots for the people who are not at this computer."""
        mine = self.session.picture.seats

        def offer(save: Save) -> None:
            seats = [
                seat if index in mine or seat.bot else SavedSeat(seat.city, seat.name, "normal")
                for index, seat in enumerate(save.seats)
            ]
            self.saving.note_copy()
            self.reseat_wanted.emit(replace(save, seats=seats))

        self.saving.with_save(offer)

    def review(self) -> None:
        self.saving.with_save(self.replay_wanted.emit, quietly=True)

    def save(self) -> None:
        if self.saving.file:
            self._save_to(self.saving.file)
        else:
            self.save_as()

    def save_as(self) -> None:
        table = self.session.picture.table
        save_dialogs.choose_to_write(self._window, table.name if table else "", self._save_to)

    def _save_to(self, path: Path) -> None:
        def write(save: Save) -> None:
            if save_dialogs.write(self._window, path, save):
                self.saving.file = path
                self.saving.note_copy()
                if self.play:
                    self.play.game_view.toast.say(
                        tr("Saved as {file}").format(file=path.name), theme.GOOD
                    )

        self.saving.with_save(write)
