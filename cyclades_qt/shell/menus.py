"""The menu bar, with the game's state in its corner."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from cyclades_qt.profile.language import switch_language
from cyclades_qt.shell import seat_actions
from cyclades_qt.shell.corner import Corner
from cyclades_qt.shell.navigator import Navigator
from cyclades_qt.style import sound, theme
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import literal
from cyclades_qt.widgets.keys import meanings
from cyclades_server import i18n
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import vocabulary

if TYPE_CHECKING:
    from cyclades_qt.connection.session import ClientSession
    from cyclades_qt.game_view.view import GameView
    from cyclades_qt.shell.screen_router import ScreenRouter

_Keys = QKeySequence.StandardKey
_HELD = Qt.KeyboardModifier
_ALSO = {
    _Keys.ZoomIn: ("Ctrl++", "Ctrl+="),
    _Keys.FullScreen: () if sys.platform == "darwin" else ("F11",),
}
"""Keys that people expect, and that Qt binds on some desktops only."""
_SPEEDS = {
    "slow": later("Slow"),
    "normal": later("Normal"),
    "fast": later("Fast"),
    "none": later("Instant"),
}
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
        self._navigator, self._window, self._settings = (
            navigator,
            navigator.window,
            navigator.window.settings,
        )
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

    def _on_router(self, act: Callable[[ScreenRouter], object]) -> Callable[[], object]:
        return lambda: self._navigator.router and act(self._navigator.router)

    def _game(self, menu: QMenu) -> None:
        navigator, add, on = self._navigator, partial(self._add, menu), self._on_router
        add("new", tr("&New game…"), partial(navigator.set_up, "offline"), _Keys.New)
        add("host", tr("&Host a network game…"), partial(navigator.set_up, "hosted"))
        add("join", tr("&Join a network game…"), navigator.show_join, "Ctrl+J")
        add(
            "next_game",
            tr("Ne&xt game that waits for me"),
            navigator.open_next_game,
            "Ctrl+G",
            lambda: navigator.next_games,
        )
        add("identity", tr("People and computers…"), navigator.show_people)
        add("editor", tr("Board &editor…"), navigator.edit_board)
        menu.addSeparator()
        add("open", tr("&Open…"), navigator.choose_file, _Keys.Open)
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        add("save", tr("&Save"), on(lambda it: it.save()), _Keys.Save, self._may_save)
        add("save_as", tr("Save &as…"), on(lambda it: it.save_as()), "Ctrl+Shift+S", self._may_save)
        menu.addSeparator()
        add("review", tr("Re&play this game"), on(lambda it: it.review()), "Ctrl+R", self._has_game)
        add(
            "reseat",
            tr("Resume it with other seats, or elsewhere…"),
            on(lambda it: it.reseat()),
            "",
            self._may_reseat,
        )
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
            self._add(
                menu,
                name,
                text,
                lambda: (it := self._game_view()) and act(it),
                keys,
                self._game_view,
            )

        add("zoom_in", tr("Zoom &in"), lambda game_view: game_view.board.zoom_by(1.3), _Keys.ZoomIn)
        add(
            "zoom_out",
            tr("Zoom &out"),
            lambda game_view: game_view.board.zoom_by(1 / 1.3),
            _Keys.ZoomOut,
        )
        add("fit", tr("&Fit the board"), lambda game_view: game_view.board.fit(), "Ctrl+0")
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

    def _choice(self, menu: QMenu, key: str, items: dict[str, str], current: str) -> None:
        group = QActionGroup(menu)
        for value, text in items.items():
            action = self._add(menu, f"{key}_{value}", text, partial(self._set, key, value))
            action.setCheckable(True)
            action.setChecked(value == current)
            group.addAction(action)

    def _switch(self, menu: QMenu, key: str, text: str, on: bool, keys: str = "") -> QAction:
        action: QAction = self._add(
            menu, key, text, lambda: self._set(key, "on" if action.isChecked() else "off"), keys
        )
        action.setCheckable(True)
        action.setChecked(on)
        return action

    def _set(self, key: str, value: str) -> None:
        self._settings.put(key, value)
        if key == "language":
            switch_language(value or None)
            self._navigator.redraw()
            self._build()
        elif key in ("scale", "high_contrast"):
            self._tell([tr("This takes effect the next time you start Cyclades.")])
        elif key == "effects_volume":
            sound.play("coins")

    def _volume(self, menu: QMenu, kind: str) -> None:
        current = self._settings.volume(kind)
        steps = sorted({*range(0, 101, 20), current})
        items = {str(it): f"{it}%" if it else tr("Silent") for it in steps}
        self._choice(menu, f"{kind}_volume", items, str(current))

    def _preferences(self, menu: QMenu) -> None:
        settings = self._settings
        speeds = {key: tr(text) for key, text in _SPEEDS.items()}
        self._choice(
            menu.addMenu(tr("&Animation speed")), "animation", speeds, settings.speed("animation")
        )
        self._choice(menu.addMenu(tr("&Bots' pace")), "bots", speeds, settings.speed("bots"))
        self._volume(menu.addMenu(tr("Volume of &effects")), "effects")
        self._volume(menu.addMenu(tr("Volume of the &sea and lyre")), "background")
        self._switch(menu, "mute", tr("&Mute"), settings.muted, "Ctrl+M")
        self._switch(menu, "chime", tr("&Chime when I am needed"), settings.chime)
        tray = self._switch(menu, "tray", tr("Close to the system &tray"), settings.tray)
        menu.aboutToShow.connect(lambda: tray.setVisible(QSystemTrayIcon.isSystemTrayAvailable()))
        scales = {str(it): f"{it}%" for it in (100, 110, 125, 150, 175, 200)}
        self._choice(menu.addMenu(tr("&Scale")), "scale", scales, settings.text("scale", "100"))
        contrast = settings.text("high_contrast") == "on"
        self._switch(menu, "high_contrast", tr("&High contrast"), contrast)
        languages = {"": tr("As the system"), **i18n.languages()}
        self._choice(
            menu.addMenu(tr("&Language")), "language", languages, settings.text("language")
        )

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
