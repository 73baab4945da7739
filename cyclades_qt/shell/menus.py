"""The menu bar, with the game's state in its corner."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from cyclades_qt.profile.language import switch_language
from cyclades_qt.profile.settings import DECLARED, Setting, Settings
from cyclades_qt.profile.value_types import SWITCH
from cyclades_qt.shell import seat_actions
from cyclades_qt.shell.corner import Corner
from cyclades_qt.shell.navigator import Navigator
from cyclades_qt.style import sound, theme
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import literal
from cyclades_qt.widgets.keys import meanings
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import vocabulary

if TYPE_CHECKING:
    from cyclades_qt.connection.session import ClientSession
    from cyclades_qt.game_view.view import GameView
    from cyclades_qt.shell.router import Router

_Keys = QKeySequence.StandardKey
_HELD = Qt.KeyboardModifier
_ALSO = {
    _Keys.ZoomIn: ("Ctrl++", "Ctrl+="),
    _Keys.FullScreen: () if sys.platform == "darwin" else ("F11",),
}
"""Keys that people expect, and that Qt binds on some desktops only."""
_KEYS = (
    later("Tab and Shift+Tab: go between the board, the buttons and the docks"),
    later("Arrow keys: go between targets; on the board, with Shift, between all places"),
    later("Enter or Space: choose"),
    later("I: explain the place under the board's cursor"),
    later("R, B, M, S, E: recruit, build, move, swap a creature, end"),
    later("Z, X, C: the three creatures"),
    later("A: see again what happened since your last move"),
    later("1 to 8: how many to move"),
    later("Esc or a right click on the board: back out"),
    later("H: hint"),
    later("G, held: see your gold when several people share this computer"),
    later("Ctrl+M: mute or unmute"),
    later("Mouse wheel: zoom; drag the sea to pan"),
)


class Menus(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.window)
        self._navigator, self._window = navigator, navigator.window
        self._settings = navigator.window.settings
        self.actions: dict[str, QAction] = {}
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []
        self._menus: list[QMenu] = []
        self.corner = Corner(navigator)
        # A desktop's global menu bar has no corner, where the game says whether it is saved.
        self._window.menuBar().setNativeMenuBar(False)
        self._window.menuBar().setCornerWidget(self.corner)
        self._build()
        navigator.changed.connect(self.refresh)
        self._window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key that nothing wanted may be a menu's shortcut, typed on another layout."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not event.modifiers() & (_HELD.ControlModifier | _HELD.AltModifier):
            return False
        held = event.modifiers().value
        meant = [QKeySequence(held | ord(it)) for it in meanings(event) if len(it) == 1]
        for menu in self._menus:
            if QKeySequence.mnemonic(menu.title()) in meant:
                self._window.menuBar().setActiveAction(menu.menuAction())
                return True
        for action in self.actions.values():
            if action.isEnabled() and any(it in meant for it in action.shortcuts()):
                action.trigger()
                return True
        return False

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        keys: _Keys | str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = self.actions[name] = menu.addAction(text)
        action.triggered.connect(lambda: act())
        if isinstance(keys, str):
            action.setShortcut(QKeySequence(keys))
        else:
            own = map(QKeySequence, _ALSO.get(keys, ()))
            action.setShortcuts(list(dict.fromkeys([*QKeySequence.keyBindings(keys), *own])))
        if when:
            self._conditions.append((action, when))
        return action

    def _build(self) -> None:
        bar = self._window.menuBar()
        bar.clear()
        self._conditions.clear()
        for menu in self._menus:
            menu.clear()
            menu.deleteLater()
        titles = (tr("&Game"), tr("&Table"), tr("&View"), tr("&Settings"), tr("&Help"))
        self._menus = [bar.addMenu(title) for title in titles]
        fillers = (self._game, self._table_menu, self._view, self._preferences, self._help)
        for menu, fill in zip(self._menus, fillers, strict=True):
            fill(menu)
        self._window.setWindowTitle(tr("Cyclades"))
        self.refresh()

    def _game_view(self) -> GameView | None:
        screen = self._window.current
        return screen.shown_view() if screen else None

    def _has_game(self) -> bool:
        router = self._navigator.router
        return router is not None and router.play is not None and router.play.is_a_game

    def _may_save(self) -> bool:
        router = self._navigator.router
        if router is None or not self._has_game():
            return False
        picture = router.session.picture
        return bool(picture.seats) or picture.finished or router.session.kind != "remote"

    def _on_router(self, act: Callable[[Router], object]) -> Callable[[], object]:
        return lambda: self._navigator.router and act(self._navigator.router)

    def _game(self, menu: QMenu) -> None:
        navigator, add, on = self._navigator, partial(self._add, menu), self._on_router
        add("new", tr("&New game…"), partial(navigator.set_up, "offline"), _Keys.New)
        add("host", tr("&Host a network game…"), partial(navigator.set_up, "hosted"))
        add("join", tr("&Join a network game…"), navigator.show_join, "Ctrl+J")
        text = tr("Ne&xt game that waits for me")
        add("next_game", text, navigator.open_next_game, "Ctrl+G", lambda: navigator.next_games)
        add("identity", tr("People and computers…"), navigator.show_people)
        add("editor", tr("Board &editor…"), navigator.edit_board)
        menu.addSeparator()
        add("open", tr("&Open…"), navigator.choose_file, _Keys.Open)
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        add("save", tr("&Save"), on(lambda it: it.save()), _Keys.Save, self._may_save)
        add("save_as", tr("Save &as…"), on(lambda it: it.save_as()), "Ctrl+Shift+S", self._may_save)
        menu.addSeparator()
        add("review", tr("Re&play this game"), navigator.replay_so_far, "Ctrl+R", self._has_game)
        text = tr("Resume it with other seats, or elsewhere…")
        add("reseat", text, navigator.reseat, when=self._may_reseat)
        menu.addSeparator()
        add("leave", tr("Back to the start screen"), navigator.leave, _Keys.Close)
        add("quit", tr("&Quit"), self._window.quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _may_reseat(self) -> bool:
        router = self._navigator.router
        return router is not None and self._may_save() and not router.session.picture.finished

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent:
            menu.addAction(literal(str(path)), partial(self._navigator.open_file, path))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _tool(self, name: str) -> tuple[Callable[[], object], Callable[[], object]]:
        """What using one of the play screen's tools does, and when that is possible."""
        key = ("tool", name)

        def possible() -> bool:
            screen = self._navigator.playing
            tool = screen.tools().get(key) if screen else None
            return tool is not None and tool.enabled

        def use() -> None:
            if screen := self._navigator.playing:
                screen.pick(key)

        return use, possible

    def _online(self) -> bool:
        screen = self._navigator.playing
        return screen is not None and screen.session.kind != "offline"

    def _table_menu(self, menu: QMenu) -> None:
        navigator, add, on = self._navigator, partial(self._add, menu), self._on_router
        undo, can_undo = self._tool("undo")
        hint, can_hint = self._tool("hint")
        add("undo", tr("&Undo"), undo, _Keys.Undo, can_undo)
        add("hint", tr("&Hint"), hint, "", can_hint)
        menu.addSeparator()
        add("chat", tr("&Chat"), self._chat, "Ctrl+T", self._online)
        add("invitation", tr("Copy the &invitation"), self._copy_invitation, "", self._online)
        people = menu.addMenu(tr("&Seats and people"))
        people.aboutToShow.connect(partial(self._fill_people, people))
        self._conditions.append(
            (people.menuAction(), lambda: self._navigator.playing and self._has_game())
        )
        menu.addSeparator()
        add(
            "orders",
            tr("Standing &orders…"),
            on(lambda it: it.play.alerts.ask_for_orders() if it.play else None),
            "Ctrl+D",
            self._in_game(lambda it: it.may_give_orders),
        )
        add(
            "resign",
            tr("&Resign…"),
            on(lambda it: seat_actions.ask_to_resign(self._window, it.session)),
            "",
            self._in_game(lambda it: seat_actions.seat_to_resign(it) is not None),
        )
        menu.addSeparator()
        results = on(lambda it: it.session.offers("results"))
        add("results", tr("Results on this ser&ver"), navigator.show_results, "", results)
        at_server = on(lambda it: it.session.kind == "remote" and navigator.table)
        add("tables", tr("Other &tables on this server"), navigator.leave_table, "", at_server)

    def _in_game(self, holds: Callable[[ClientSession], bool]) -> Callable[[], object]:
        return lambda: (it := self._navigator.playing) and it.is_a_game and holds(it.session)

    def _chat(self) -> None:
        if game_view := self._game_view():
            game_view.open_chat()

    def _copy_invitation(self) -> None:
        screen = self._navigator.playing
        if screen and screen.session.invitation:
            QApplication.clipboard().setText(screen.session.invitation)
            screen.game_view.toast.say(tr("Copied. Friends paste it into Join."), theme.GOOD)

    def _fill_people(self, menu: QMenu) -> None:
        menu.clear()
        if screen := self._navigator.playing:
            seat_actions.fill_people(menu, self._window, screen.session)
        if menu.isEmpty():
            menu.addAction(tr("Every seat stays with its player")).setEnabled(False)

    def _view(self, menu: QMenu) -> None:
        def add(
            name: str, text: str, act: Callable[[GameView], object], keys: _Keys | str = ""
        ) -> None:
            shown = self._game_view
            self._add(menu, name, text, lambda: (view := shown()) and act(view), keys, shown)

        add("zoom_in", tr("Zoom &in"), lambda view: view.board.zoom_by(1.3), _Keys.ZoomIn)
        add("zoom_out", tr("Zoom &out"), lambda view: view.board.zoom_by(1 / 1.3), _Keys.ZoomOut)
        add("fit", tr("&Fit the board"), lambda view: view.board.fit(), "Ctrl+0")
        menu.addSeparator()
        docks = menu.addMenu(tr("&Docks"))
        docks.aboutToShow.connect(partial(self._fill_docks, docks))
        self._conditions.append((docks.menuAction(), self._game_view))
        add("reset", tr("&Reset layout"), lambda game_view: game_view.dock_layout.reset())
        self._add(menu, "full", tr("Full &screen"), self._toggle_full_screen, _Keys.FullScreen)

    def _fill_docks(self, menu: QMenu) -> None:
        menu.clear()
        if game_view := self._game_view():
            menu.addActions([dock.toggleViewAction() for dock in game_view.docks])

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _preferences(self, menu: QMenu) -> None:
        for setting in DECLARED.values():
            if setting.menu:
                (self._switch if setting.type is SWITCH else self._choice)(menu, setting)
        tray = self.actions["tray"]
        menu.aboutToShow.connect(lambda: tray.setVisible(QSystemTrayIcon.isSystemTrayAvailable()))

    def _choice(self, menu: QMenu, setting: Setting[Any]) -> None:
        menu = menu.addMenu(tr(setting.help))
        group, current = QActionGroup(menu), getattr(self._settings, setting.key)
        choices = setting.type.choices()
        if current not in choices:
            # The file may hold a percentage between the menu's steps.
            choices = dict(sorted([*choices.items(), (current, f"{current}%")]))
        for value, text in choices.items():
            name = f"{setting.key}_{value}"
            action = self._add(menu, name, text, partial(self._set, setting, value))
            action.setCheckable(True)
            action.setChecked(value == current)
            group.addAction(action)

    def _switch(self, menu: QMenu, setting: Setting[Any]) -> None:
        def flip() -> None:
            self._set(setting, action.isChecked())

        action = self._add(menu, setting.key, tr(setting.help), flip, setting.shortcut)
        action.setCheckable(True)
        action.setChecked(getattr(self._settings, setting.key))

    def _set(self, setting: Setting[Any], value: object) -> None:
        self._settings.put(setting.key, value)
        if setting.needs_restart:
            self._tell([tr("This takes effect the next time you start Cyclades.")])
        elif setting is Settings.language:
            switch_language(self._settings.language or None)
            self._navigator.redraw()
            self._build()
        elif setting is Settings.effects_volume:
            sound.play("coins")

    def _help(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("rules", tr("&Rules"), self._navigator.look_up, "F1")
        add("learn", tr("&Learn to play"), self._navigator.learn)
        add("keys", tr("&Keyboard and mouse"), self._list_keys)
        add("about", tr("&About Cyclades"), self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _list_keys(self) -> None:
        self._tell([tr(line) for line in (*_KEYS, *vocabulary.keys())])

    def _tell(self, lines: list[str]) -> None:
        dialogs.tell(self._window, "\n\n".join(lines), warning=False)

    def _about(self) -> None:
        credit = tr(
            "Cyclades is a board game by Bruno Cathala and Ludovic Maublanc, published by Matagot. "
            "This is an unofficial fan implementation with its own art and text, "
            "under the MIT licence."
        )
        folder = tr("Settings and autosaves are in {path}").format(path=self._window.data_dir)
        self._tell([credit, folder])

    def refresh(self) -> None:
        for action, when in self._conditions:
            action.setEnabled(bool(when()))
        self.corner.refresh()
