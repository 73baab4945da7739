"""The ways into and out of a game: start, set up, host, join, open, replay and leave.

The start screen must not wait for Twisted or for the table's widgets to load, so each way imports
what it needs when it is first taken.
"""

from __future__ import annotations

import ipaddress
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from cyclades_qt import dialogs, files
from cyclades_qt.home import Home
from cyclades_qt.i18n import tr
from cyclades_qt.plan import Plan, Where
from cyclades_qt.screens.base import Screen
from cyclades_qt.session import Session
from cyclades_qt.window import MainWindow
from cyclades_qt.words import names, server
from cyclades_server.protocol import Status
from cyclades_server.protocol.messages import Refused
from cyclades_server.protocol.requests import CreateTable, SeatPlan
from cyclades_server.storage import CITIES, Save, SavedSeat

if TYPE_CHECKING:
    from cyclades_qt.reference import Reference
    from cyclades_qt.screens.play import PlayScreen
    from cyclades_qt.sitting import Sitting

_NOBODY_THERE = ("refused", "timed_out", "unreachable", "unknown_host")


class Flow(QObject):
    """`bind` is the address to host on, or empty for every network of this computer."""

    changed = Signal()

    def __init__(self, window: MainWindow, bind: str = "") -> None:
        super().__init__(window)
        self.window, self.bind = window, bind
        self.sitting: Sitting | None = None
        self.reference: Reference | None = None
        self._rejoining: Screen | None = None
        self._retry: partial[None] | None = None
        window.file_dropped.connect(self.open_file)
        window.screen_changed.connect(self.changed)
        window.closed.connect(self._end_sitting)
        window.before_closing = self._if_free_to_go

    @property
    def _player(self) -> str:
        return self.window.settings.text("name") or tr("Player")

    @property
    def _on_a_network(self) -> bool:
        """Bound to loopback, a window neither announces its games nor looks for others."""
        try:
            return not ipaddress.ip_address(self.bind).is_loopback
        except ValueError:
            return self.bind != "localhost"

    def look_up(self, entry: str = "") -> None:
        from cyclades_qt.reference import Reference

        self.reference = self.reference or Reference(self.window)
        self.reference.open_at(entry)

    def redraw(self) -> None:
        """Build the screens again, in the language now in use. The tutorial starts over."""
        if self.reference:
            self.reference.deleteLater()
            self.reference = None
        if self.sitting and self.sitting.play and not self.sitting.play.is_a_game:
            self.learn()
        elif self.sitting:
            self.sitting.redraw()
        else:
            self.show_start()

    def _push(self, screen: Screen) -> None:
        screen.back_wanted.connect(lambda: self._go_back(screen))
        self.window.push(screen)

    def _go_back(self, screen: Screen) -> None:
        if self.sitting and not self.sitting.has_screen:
            self._end_sitting()
        if len(self.window.screens) > 1:
            self.window.drop(screen)
        else:
            self.show_start()

    def show_start(self) -> None:
        self._end_sitting()
        self.window.replace_all(Home(self))

    # Beginning a game

    def set_up(
        self,
        where: Where,
        save: Save | None = None,
        autosave: str | None = None,
        file: Path | None = None,
    ) -> None:
        from cyclades_qt.screens.setup import SetupScreen

        screen = SetupScreen(self.window.settings, where, save, autosave)
        screen.planned.connect(lambda plan: self._carry_out(replace(plan, file=file)))
        if save:
            screen.replay_wanted.connect(lambda: self.replay(save))
        self._push(screen)

    def quick(self, players: int) -> None:
        me = SavedSeat(CITIES[0], self.window.settings.text("name") or names.city(CITIES[0]))
        self.play_here("", [me, *(SavedSeat(city, bot="normal") for city in CITIES[1:players])])

    def learn(self) -> None:
        from cyclades_qt.tutorial import screen as tutorial

        def begin() -> None:
            self._end_sitting()
            self._sit(*tutorial.open_session(self._player), tutorial.TutorialScreen)

        self._if_free_to_go(begin)

    def play_here(
        self,
        name: str,
        seats: list[SavedSeat],
        save: Save | None = None,
        autosave: str | None = None,
        file: Path | None = None,
    ) -> None:
        """Play offline at once, with every person at this computer."""
        plans = [
            SeatPlan("bot", it.city, level=it.bot) if it.bot else SeatPlan("mine", it.city, it.name)
            for it in seats
        ]
        pause = self.window.settings.bot_pause
        table = CreateTable(
            name, plans, bot_pause=pause, start_when_full=True, save=save, autosave=autosave
        )
        self._carry_out(Plan("offline", table, self._player, file=file))

    def _carry_out(self, plan: Plan) -> None:
        if plan.where == "connected" and self.sitting:
            self.sitting.session.send(plan.table)
        elif plan.where == "remote":
            self._if_free_to_go(partial(self._connect, plan.address, plan.player, plan.table))
        else:
            self._if_free_to_go(partial(self._run_here, plan))

    def _run_here(self, plan: Plan) -> None:
        from cyclades_server import net

        self._end_sitting()
        folder = self.window.data_dir
        if plan.where == "offline":
            session = Session(
                "offline", partial(net.offline_link, data_dir=folder, name=plan.player)
            )
        else:
            link = partial(
                net.host_link,
                data_dir=folder,
                name=plan.player,
                bind=self.bind,
                port=plan.port,
                server_name=plan.table.name,
                announce=self._on_a_network,
            )
            session = Session("hosted", link)
        session.file = plan.file
        self._sit(session, plan.table)

    def show_join(self, address: str = "", at_once: bool = False) -> None:
        from cyclades_qt.screens.join import JoinScreen

        screen = JoinScreen(
            self.window.settings, self.bind if self._on_a_network else None, address
        )
        screen.join_wanted.connect(lambda *it: self._if_free_to_go(partial(self._connect, *it)))
        self._push(screen)
        if at_once:
            screen.join_wanted.emit(address, self._player)

    def rejoin(self, address: str) -> None:
        """Return to a game on a server, and keep trying for as long as nobody answers there."""
        self.show_join(address, at_once=True)
        self._rejoining = self.window.current

    def _connect(
        self, address: str, name: str, table: CreateTable | None = None, **secrets: str
    ) -> None:
        from cyclades_server import net

        self._end_sitting()
        link = partial(net.remote_link, address=address, data_dir=self.window.data_dir, name=name)
        self._sit(Session("remote", partial(link, **secrets), address.strip()), table)
        self._retry = partial(self._connect, address, name, table, **secrets)
        self.window.settings.put("address", address.strip())

    def _sit(
        self, session: Session, table: CreateTable | None, screen: type[PlayScreen] | None = None
    ) -> None:
        from cyclades_qt.sitting import Sitting

        self.sitting = sitting = Sitting(self.window, session, self.look_up, table, screen)
        sitting.changed.connect(self.changed)
        sitting.failed.connect(self._failed)
        sitting.leave_wanted.connect(self.leave)
        sitting.new_table_wanted.connect(partial(self.set_up, "connected"))
        sitting.table_from_save_wanted.connect(partial(self.choose_file, "connected"))
        sitting.reseat_wanted.connect(partial(self.set_up, "offline"))
        sitting.replay_wanted.connect(self.replay)
        sitting.handed_over.connect(self.resume_as_saved)

    def _failed(self, cause: Status | Refused) -> None:
        retry = self._retry
        self._end_sitting()
        text = server.failure(cause) if isinstance(cause, Status) else server.refusal(cause)
        if self.window.current is None:
            self.show_start()
        screen = self.window.current
        if retry and screen and screen is self._rejoining and cause.code in _NOBODY_THERE:
            text += " " + tr("Trying to reconnect…")
            QTimer.singleShot(2000, screen, lambda: None if self.sitting else retry())
        self.window.complain(text)
        if retry and cause.code == "wrong_password":
            if "password" in retry.keywords:
                text = tr("Wrong password. Try again.")
            dialogs.ask_password(self.window, text, lambda password: retry(password=password))
        elif retry and cause.code == "certificate_changed":
            trust = partial(retry, trust=str(cause.values["fingerprint"]))
            dialogs.confirm(self.window, text, tr("Trust the new certificate"), trust)

    # Saves

    def choose_file(self, where: Where = "offline") -> None:
        files.choose_to_open(self.window, partial(self.open_file, where=where))

    def open_file(self, path: Path, where: Where = "offline", at_once: bool = False) -> None:
        save = files.read(self.window, path)
        if save is None:
            return
        if save.finished:
            self.replay(save)
        elif at_once:
            self.play_here(save.name, save.seats, save, file=path)
        else:
            self.set_up(where, save, file=path)

    def resume_as_saved(self, save: Save) -> None:
        self.play_here(save.name, save.seats, save)

    def replay(self, save: Save) -> None:
        from cyclades_qt.screens.replay import ReplayScreen
        from cyclades_qt.screens.result import ResultScreen

        online = self.sitting is not None and self.sitting.session.kind != "offline"
        screen = ReplayScreen(save, self.window.settings, self.look_up, save.finished or not online)
        screen.play_on_wanted.connect(partial(self.set_up, "offline"))
        screen.result_wanted.connect(lambda: self._push(ResultScreen(save, at_table=False)))
        self._push(screen)

    # Leaving

    def leave(self) -> None:
        self._if_free_to_go(self.show_start)

    def _if_free_to_go(self, then: Callable[[], None]) -> None:
        reason = self.sitting.reason_to_stay() if self.sitting else ""
        if reason:
            dialogs.confirm(self.window, reason, tr("Leave"), then)
        else:
            then()

    def _end_sitting(self) -> None:
        """Close the session, and with it the screens that show it."""
        sitting, self.sitting, self._retry = self.sitting, None, None
        if sitting:
            sitting.close()
