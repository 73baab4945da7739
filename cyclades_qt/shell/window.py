"""The main window: a stack of screens. `navigator` decides which."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QInputEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from cyclades_qt.screens.base import Screen
from cyclades_qt.settings import Settings
from cyclades_qt.style import art, sound
from cyclades_qt.widgets import dialogs

_INPUT = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
)


class MainWindow(QMainWindow):
    screen_changed = Signal()
    file_dropped = Signal(object)
    closed = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self.data_dir = data_dir
        self.settings = Settings(data_dir)
        self.before_closing: Callable[[Callable[[], None]], None] = lambda close: close()
        """Given a way to close the window, it may ask the player first."""
        self._closing = False
        self._screens: list[Screen] = []
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.setWindowIcon(QIcon(art.pixmap("icon", 256)))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        # Qt moves a window that was last on a missing monitor to one that is there.
        if not self.restoreGeometry(self.settings.state("geometry")):
            room = self.screen().availableSize()
            self.resize(min(1600, room.width()), min(900, room.height() - 36))

    @property
    def current(self) -> Screen | None:
        return self._screens[-1] if self._screens else None

    @property
    def screens(self) -> list[Screen]:
        """From the bottom of the stack to the one on show."""
        return self._screens.copy()

    def push(self, screen: Screen) -> None:
        """Lay a screen over the present one, which lives on."""
        # A screen forgets which of its widgets has the focus when it gets a parent.
        first = screen.focusWidget()
        self._screens.append(screen)
        self._stack.addWidget(screen)
        self._show_top()
        if first:
            first.setFocus()

    def replace_all(self, screen: Screen) -> None:
        self.drop(*self._screens, show=False)
        self.push(screen)

    def drop(self, *screens: Screen, show: bool = True) -> None:
        for screen in screens:
            self._screens.remove(screen)
            screen.retire()
            self._stack.removeWidget(screen)
            screen.deleteLater()
        if show and self._screens:
            self._show_top()

    def _show_top(self) -> None:
        screen = self._screens[-1]
        self._stack.setCurrentWidget(screen)
        (screen.focusWidget() or screen).setFocus()
        self.screen_changed.emit()

    def complain(self, text: str) -> None:
        if self.current is None or not self.current.complain(text):
            dialogs.tell(self, text)

    def alert(self) -> None:
        """Call the player back, if they are looking at something else."""
        if QApplication.activeWindow() is None:
            QApplication.alert(self)
            if self.settings.chime:
                sound.chime(self.data_dir)

    def showEvent(self, event: QShowEvent) -> None:
        # The native window sees all input first, at far less cost than filtering the application.
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _INPUT or not isinstance(event, QInputEvent):
            return False
        keyboard = event.type() != QEvent.Type.MouseButtonPress
        if keyboard != bool(self.property("keyboard")):
            self.setProperty("keyboard", keyboard)
            self.update()
        return self.current is not None and self.current.intercept(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            event.acceptProposedAction()
            self.file_dropped.emit(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing:
            self.before_closing(self.close_now)
        event.setAccepted(self._closing)

    def close_now(self) -> None:
        """Close without asking."""
        if not self._closing:
            self._closing = True
            self.settings.put("geometry", self.saveGeometry())
            self.drop(*self._screens)
            self.closed.emit()
            self.close()
