"""Shows the screen that a session's messages call for: list, lobby, game or result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection.copy_keeper import CopyKeeper
from cyclades_qt.connection.launch import within
from cyclades_qt.connection.record_keeper import RecordKeeper
from cyclades_qt.connection.saving import Saving
from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import Screen
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.shell import save_dialogs
from cyclades_qt.shell.window import MainWindow
from cyclades_qt.style import theme
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.keys import CHOOSING_KEYS
from cyclades_server.client.status import Status
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.protocol import Message
from cyclades_server.protocol import messages as heard
from cyclades_server.protocol.requests import CreateTable, JoinTable, LeaveTable, Rematch
from cyclades_server.storage import Save, SavedSeat, SaveError

MakePlayScreen = Callable[[ClientSession, Settings, LookUp], PlayScreen]


class ScreenRouter(QObject):
    """With a table to create or join, the screen that asked for it stays until it is entered."""

    changed = Signal()
    failed = Signal(object)
    """The `Status` or `Refused` that ends the session."""
    leave_wanted = Signal()
    new_table_wanted = Signal()
    table_from_save_wanted = Signal()
    reseat_wanted = Signal(object)
    rehost_wanted = Signal(object, object)
    """A `Save`, and the seats in it that are this computer's."""
    replay_wanted = Signal(object)
    review_wanted = Signal(object)
    results_wanted = Signal()

    def __init__(
        self,
        window: MainWindow,
        session: ClientSession,
        file: Path | None,
        look_up: LookUp,
        opening: CreateTable | JoinTable | None = None,
        screen: MakePlayScreen | None = None,
    ) -> None:
        super().__init__(window)
        self.session = session
        self.saving = Saving(session, file)
        self.saving.failed.connect(lambda error: dialogs.tell(window, server.save_error(error)))
        self.play: PlayScreen | None = None
        self._window, self._look_up, self._play_type = window, look_up, screen or PlayScreen
        self._opening = opening
        created = opening if isinstance(opening, CreateTable) else None
        self._keeper = CopyKeeper(session, window.settings, created.save if created else None)
        # A screen of its own means a lesson or a puzzle, which is no game to record.
        self._record = (
            None if screen else RecordKeeper(session, self.saving, window.settings.folder, created)
        )
        if self._record:
            self._record.failed.connect(self._cannot_record)
        self._showing: tuple[str, str] | None = None
        self._screen: Screen | None = None
        self._result: ResultScreen | None = None
        session.received.connect(self._receive)
        if opening:
            session.send(opening)

    @property
    def has_screen(self) -> bool:
        """False while it is still connecting, or waiting for its table."""
        return self._screen is not None

    def close(self) -> None:
        if self.session.kind == "remote" and self.session.picture.table:
            self.session.send(LeaveTable())
        self.session.close()
        self._keeper.close()
        self._window.drop(
            *[it for it in self._window.screens if it in (self._screen, self._result)]
        )
        self.deleteLater()

    def reason_to_stay(self) -> str:
        """What leaving would cost, in words; empty if nothing."""
        picture, table = self.session.picture, self.session.picture.table
        if table is None or (picture.finished and table.stored):
            return ""
        if picture.status.state != "connected":
            text = tr(
                "The game is stored only on the server, which cannot be reached now. "
                "To keep it whatever happens, cancel and save a copy first."
            )
            kept = self.saving.has_copy or self._keeper.flush()
            return text if picture.seats and self.play and not kept else ""
        if not table.stored and self.play and self.play.is_a_game and not self.saving.has_copy:
            return tr("This game could not be stored. To keep it, cancel and save a copy first.")
        if self.session.kind == "hosted":
            return tr(
                "You are hosting: leaving stops the table for everybody. "
                "A game that has begun stays in your list of games, ready to host again."
            )
        if self.session.kind == "remote" and self.session.playing and table.pace == "live":
            if table.rated:
                return tr(
                    "This game is rated. If you stay away for some minutes "
                    "while a rival waits at the table, you lose it."
                )
            return tr("The others will have to wait, or let a bot play. You can come back later.")
        return ""

    def _receive(self, item: Message | Status) -> None:
        match item:
            case Status(state="failed") if self.play is None:
                self.failed.emit(item)
                return
            case heard.Refused(request="CreateTable") if isinstance(self._opening, CreateTable):
                plainer = within(self._opening, self.session.picture.features)
                if item.code == "old_server" and plainer != self._opening:
                    self._opening = plainer
                    self.session.send(plainer)
                else:
                    self.failed.emit(item)
                return
            case heard.Refused(request="JoinTable") if isinstance(self._opening, JoinTable):
                self._turned_away(self._opening, item)
            case heard.Refused(request="AskHint", code="stale"):
                pass
            case heard.Refused():
                self._window.complain(server.refusal(item))
            case heard.Said(operator=True):
                self._window.alert()
            case heard.TableState():
                self._note_table(item)
        self._follow()
        if isinstance(item, heard.Left) and item.code != "left":
            self._window.complain(server.leaving(item))
        self.changed.emit()

    def _cannot_record(self, error: SaveError) -> None:
        text = tr("This game cannot be entered in your record for now.")
        self._window.complain(f"{text} {server.save_error(error)}")

    def _turned_away(self, request: JoinTable, refused: heard.Refused) -> None:
        self._opening = None
        self._follow()
        if refused.code == "table_password" and isinstance(self._screen, TableListScreen):
            self._screen.enter_with_password(request)
            return
        settings = self._window.settings
        if settings.bookmark and settings.bookmark.table == request.table:
            settings.bookmark = None
        self._window.complain(server.refusal(refused))

    def _note_table(self, table: heard.TableState) -> None:
        if self._result and self._result in self._window.screens:
            self._result.show_rematch(table.rematch is not None)

    def _follow(self) -> None:
        picture, table = self.session.picture, self.session.picture.table
        if table and table.phase == "lobby" and self.session.kind != "offline":
            wanted, make = ("lobby", table.id), self._lobby_screen
        elif table and picture.view:
            wanted, make = ("play", table.id), self._play_screen
        elif table or self._opening or self.session.kind != "remote":
            return
        elif picture.status.state == "connected":
            wanted, make = ("tables", ""), self._tables_screen
        else:
            return
        self._opening = None
        if wanted != self._showing:
            same_table = self._showing is not None and self._showing[1] == wanted[1]
            self._showing, self.play = wanted, None
            self._show(make, keep_others=same_table)

    def _show(self, make: Callable[[], Screen], keep_others: bool) -> None:
        """What lies over a lobby is the player's own doing, and stays when the game begins."""

        def noted() -> Screen:
            self._screen = make()
            return self._screen

        with self._window.keeping_typing():
            if keep_others and self._screen:
                self._window.swap(self._screen, noted)
            else:
                self._window.replace_all(noted)
        if self.play and self.play is not self._window.current:
            self._window.complain(tr("The game at your table has begun. Go back to play."))

    def _tables_screen(self) -> Screen:
        screen = TableListScreen(self.session)
        screen.back_wanted.connect(self.leave_wanted)
        screen.new_wanted.connect(self.new_table_wanted)
        screen.save_wanted.connect(self.table_from_save_wanted)
        screen.results_wanted.connect(self.results_wanted)
        return screen

    def _lobby_screen(self) -> Screen:
        screen = LobbyScreen(self.session, self._window.settings)
        screen.back_wanted.connect(self.leave_table)
        return screen

    def leave_table(self) -> None:
        if self.session.kind == "remote" and self.session.picture.status.state == "connected":
            self.session.send(LeaveTable())
        else:
            self.leave_wanted.emit()

    def _play_screen(self) -> Screen:
        self.play = screen = self._play_type(self.session, self._window.settings, self._look_up)
        screen.needed.connect(self._window.alert)
        if record := self._record:
            screen.flow.hint_unrates = lambda: record.is_rated
        if screen.is_a_game:
            show_result = partial(self.saving.with_save, self._show_result, quietly=True)
            screen.result_wanted.connect(show_result)
        screen.back_wanted.connect(self.leave_wanted)
        screen.alerts.trust_wanted.connect(lambda: self.failed.emit(self.session.picture.status))
        screen.alerts.save_wanted.connect(self.save_as)
        screen.alerts.take_home_wanted.connect(self.reseat)
        screen.alerts.rehost_wanted.connect(self._rehost)
        return screen

    def _show_result(self, save: Save) -> None:
        self._window.push(partial(self._result_screen, save))
        # Whoever was tapping through the last animation has yet to see this screen.
        self._window.stray.expect_keys(CHOOSING_KEYS)
        if table := self.session.picture.table:
            self._note_table(table)

    def _result_screen(self, save: Save) -> Screen:
        self._result = screen = ResultScreen(save, self.session.picture.table)
        screen.back_wanted.connect(lambda: self._window.drop(screen))
        screen.replay_wanted.connect(lambda: self.replay_wanted.emit(save))
        screen.review_wanted.connect(lambda: self.review_wanted.emit(save))
        screen.save_wanted.connect(self.save_as)
        screen.rematch_wanted.connect(lambda: self.session.send(Rematch()))
        screen.leave_wanted.connect(self.leave_table)
        return screen

    # Saves

    def reseat(self) -> None:
        """Offer the game for new seats, with bots for the people who are not at this computer."""
        mine = self.session.picture.seats

        def offer(save: Save) -> None:
            seats = [
                seat if index in mine or seat.bot else SavedSeat(seat.city, seat.name, "normal")
                for index, seat in enumerate(save.seats)
            ]
            self._note_copy(self.saving.table, save)
            self.reseat_wanted.emit(replace(save, seats=seats))

        self.saving.with_save(offer)

    def _rehost(self) -> None:
        mine = self.session.picture.seats
        self.saving.with_save(lambda save: self.rehost_wanted.emit(save, mine))

    def review(self) -> None:
        self.saving.with_save(self.replay_wanted.emit, quietly=True)

    def save(self) -> None:
        if path := self.saving.file:
            self.saving.with_save(partial(self._write, self.saving.table, path))
        else:
            self.save_as()

    def save_as(self) -> None:
        table, this_game = self.session.picture.table, self.saving.of_this_game()
        write = partial(self._write, self.saving.table)
        save_dialogs.choose_to_write(
            self._window,
            table.name if table else "",
            lambda path: this_game(partial(write, path)),
        )

    def _note_copy(self, table: str, save: Save, path: Path | None = None) -> None:
        self.saving.note_copy(table, path)
        if self._record:
            self._record.note_save(table, save)

    def _write(self, table: str, path: Path, save: Save) -> None:
        if save_dialogs.write(self._window, path, save):
            self._note_copy(table, save, path)
            if self.play:
                text = tr("Saved as {file}").format(file=isolated(path.name))
                self.play.game_view.toast.say(text, theme.GOOD)
