"""The main window: a stack of screens. `navigator` decides which."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QStackedWidget, QWidget

from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import Screen
from cyclades_qt.style import art, sound
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.misclicks import Misclicks
from cyclades_qt.widgets.stray_input import StrayInput

S = TypeVar("S", bound=Screen)
_INPUT = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
)


class MainWindow(QMainWindow):
    screen_changed = Signal()
    file_dropped = Signal(object)
    activated = Signal()
    closed = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self.data_dir = data_dir
        self.settings = Settings(data_dir)
        self.settings.changed.connect(self._configure_sound)
        self._configure_sound()
        self.before_closing: Callable[[Callable[[], None]], None] = lambda close: close()
        """Given a way to close the window, it may ask the player first."""
        self.instead_of_closing: Callable[[], bool] = lambda: False
        """True if it has dealt with the window's close button in another way."""
        self._closing = False
        self._screens: list[Screen] = []
        self._makers: dict[Screen, Callable[[], Screen]] = {}
        self._first_focus: dict[Screen, QWidget] = {}
        self.stray = StrayInput()
        self.misclicks = Misclicks(self)
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.setWindowIcon(QIcon(art.pixmap("icon", 256)))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        # Qt moves a window that was last on a missing monitor to one that is there.
        if not self.restoreGeometry(self.settings.geometry):
            room = self.screen().availableSize()
            self.resize(min(1600, room.width()), min(900, room.height() - 36))

    @property
    def current(self) -> Screen | None:
        return self._screens[-1] if self._screens else None

    @property
    def screens(self) -> list[Screen]:
        """From the bottom of the stack to the one on show."""
        return self._screens.copy()

    def push(self, make: Callable[[], S]) -> S:
        """Lay a screen over the present one, which lives on. `remake` calls `make` again."""
        screen = self._insert(len(self._screens), make)
        self._show_top()
        return screen

    def replace_all(self, make: Callable[[], S]) -> S:
        self.drop(*self._screens, show=False)
        return self.push(make)

    def swap(self, old: Screen, make: Callable[[], S]) -> S:
        """Put a screen in another's place, under whatever lies over that."""
        screen = self._insert(self._screens.index(old), make)
        self.drop(old)
        return screen

    def remake(self) -> None:
        """Make every screen again as it stands, in the language now in use."""
        field = self.focusWidget()
        name = field.objectName() if isinstance(field, QLineEdit) else ""
        for old in self.screens:
            old.store_layout()
            self._insert(self._screens.index(old), self._makers[old]).resume_from(old)
            self.drop(old, show=False)
        self._show_top()
        if name == "chat":
            self._screens[-1].open_chat()
        elif name and (twin := self._screens[-1].findChild(QLineEdit, name)):
            twin.setFocus()

    def _insert(self, index: int, make: Callable[[], S]) -> S:
        screen = make()
        # A screen forgets which of its widgets has the focus when it gets a parent.
        first = screen.focusWidget()
        self._screens.insert(index, screen)
        self._makers[screen] = make
        self._stack.addWidget(screen)
        if first:
            self._first_focus[screen] = first
        return screen

    @contextmanager
    def keeping_typing(self) -> Iterator[None]:
        """For a change of screen that the player did not ask for, and so may be typing through.

        An unsent line of chat moves to the new screen, and so does the rest of the sentence.
        """
        old = self.current
        field = self.focusWidget()
        typing, in_chat = isinstance(field, QLineEdit), field in self._chat_entries()
        drafts = [it.text() for it in self._chat_entries()]
        yield
        for entry in self._chat_entries():
            entry.setText(entry.text() or "".join(drafts))
        goes_on = self.current is old or (in_chat and self.current and self.current.open_chat())
        if typing and not goes_on:
            self.stray.expect_keys()

    def _chat_entries(self) -> list[QLineEdit]:
        return [it for screen in self._screens for it in screen.findChildren(QLineEdit, "chat")]

    def drop(self, *screens: Screen, show: bool = True) -> None:
        for screen in screens:
            self._screens.remove(screen)
            del self._makers[screen]
            self._first_focus.pop(screen, None)
            screen.store_layout()
            screen.retire()
            self._stack.removeWidget(screen)
            screen.deleteLater()
        if show and self._screens:
            self._show_top()

    def _show_top(self) -> None:
        screen = self._screens[-1]
        self._stack.setCurrentWidget(screen)
        (self._first_focus.pop(screen, None) or screen.focusWidget() or screen).setFocus()
        self.screen_changed.emit()

    def complain(self, text: str) -> None:
        if self.current is None or not self.current.complain(text):
            dialogs.tell(self, text)

    def alert(self) -> None:
        """Chime, and call the player back if they are looking at something else."""
        sound.play("turn")
        if QApplication.activeWindow() is None:
            QApplication.alert(self)

    def come_to_front(self) -> None:
        """Also from the tray or the task bar."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _configure_sound(self) -> None:
        settings = self.settings
        volumes = (0, 0) if settings.mute else (settings.effects_volume, settings.background_volume)
        sound.configure(*volumes, settings.chime)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        super().changeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        # The native window sees all input first, at far less cost than filtering the application.
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self.misclicks.point(event)
        if event.type() not in _INPUT or not isinstance(event, QInputEvent):
            return False
        keyboard = isinstance(event, QKeyEvent)
        if keyboard != bool(self.property("keyboard")):
            self.setProperty("keyboard", keyboard)
            self.update()
        if self.stray.swallows(event):
            return True
        early = isinstance(event, QMouseEvent) and self.misclicks.is_early(event)
        # Even a click that is too early skips an animation.
        return (self.current is not None and self.current.intercept(event)) or early

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            event.acceptProposedAction()
            self.file_dropped.emit(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        app = QApplication.instance()
        logging_out = isinstance(app, QApplication) and app.isSavingSession()
        if not self._closing and (logging_out or not self.instead_of_closing()):
            self.quit()
        event.setAccepted(self._closing)

    def quit(self) -> None:
        self.before_closing(self.close_now)

    def close_now(self) -> None:
        """Close without asking."""
        if not self._closing:
            self._closing = True
            self.settings.geometry = self.saveGeometry()
            self.drop(*self._screens)
            self.closed.emit()
            self.close()
