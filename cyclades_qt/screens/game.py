"""What playing and replaying share: the game view, its animation and its remembered layout."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QHideEvent, QInputEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from cyclades_qt.game_view.animation.animator import Animator
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.game_view.view import GameView
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.base import Screen
from cyclades_qt.style import sound
from cyclades_qt.widgets.basics import column
from cyclades_server.engine import View
from cyclades_server.presenter.text.players import Players

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class GameScreen(Screen):
    def __init__(
        self,
        view: View,
        players: Players,
        settings: Settings,
        look_up: LookUp,
        with_chat: bool = False,
    ) -> None:
        super().__init__()
        self.settings = settings
        self.game_view = GameView(view, players, look_up, with_chat)
        self.animator = Animator(self.game_view)
        self._arranged = False
        self.setLayout(column(self.game_view))
        settings.changed.connect(self._apply_settings)
        self.animator.pace = settings.pace

    def _apply_settings(self) -> None:
        self.animator.pace = self.settings.pace

    def hideEvent(self, event: QHideEvent) -> None:
        sound.ambience(False)

    def showEvent(self, event: QShowEvent) -> None:
        sound.ambience(True)
        if not self._arranged:
            self._arranged = True
            self.game_view.dock_layout.restore(self.settings.docks)
            # With 0, no input would be heard between building the screen and filling it.
            QTimer.singleShot(1, self, self.begin)

    def shown_view(self) -> GameView:
        return self.game_view

    def begin(self) -> None:
        """Called once the table has its size, so that animations know where things are."""

    def retire(self) -> None:
        self.animator.blockSignals(True)
        self.animator.jump(self.game_view.view)

    def store_layout(self) -> None:
        if self._arranged:
            self.settings.put("docks", self.game_view.dock_layout.state())

    def complain(self, text: str) -> bool:
        self.game_view.toast.say(text)
        return True

    def typing(self) -> bool:
        return isinstance(self.window().focusWidget(), QLineEdit)

    def skips(self, event: QInputEvent) -> bool:
        """Whether this press is one that cuts an animation short."""
        if not self.animator.busy or event.type() == QEvent.Type.KeyRelease:
            return False
        return not isinstance(event, QKeyEvent) or not (self.typing() or event.key() in _MODIFIERS)
