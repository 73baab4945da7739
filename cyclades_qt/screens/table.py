"""What playing and replaying share: the table, its animation and its remembered layout."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QInputEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from cyclades_qt.cast import Cast
from cyclades_qt.docks.lookup import LookUp
from cyclades_qt.screens.base import Screen
from cyclades_qt.settings import Settings
from cyclades_qt.table.director import Director
from cyclades_qt.table.view import TableView
from cyclades_qt.widgets.basics import column
from cyclades_server.engine import View

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class TableScreen(Screen):
    def __init__(
        self, view: View, cast: Cast, settings: Settings, look_up: LookUp, with_chat: bool = False
    ) -> None:
        super().__init__()
        self.settings = settings
        self.table = TableView(view, cast, look_up, with_chat)
        self.director = Director(self.table)
        self._arranged = False
        self.setLayout(column(self.table))
        settings.changed.connect(self._apply_settings)
        self.director.pace = settings.pace

    def _apply_settings(self) -> None:
        self.director.pace = self.settings.pace

    def showEvent(self, event: QShowEvent) -> None:
        if not self._arranged:
            self._arranged = True
            self.table.dock_layout.restore(self.settings.state("docks"))
            QTimer.singleShot(0, self, self.begin)

    def shown_table(self) -> TableView:
        return self.table

    def begin(self) -> None:
        """Called once the table has its size, so that animations know where things are."""

    def retire(self) -> None:
        self.director.blockSignals(True)
        self.director.jump(self.table.view)
        if self._arranged:
            self.settings.put("docks", self.table.dock_layout.state())

    def complain(self, text: str) -> bool:
        self.table.toast.say(text)
        return True

    def typing(self) -> bool:
        return isinstance(self.window().focusWidget(), QLineEdit)

    def skips(self, event: QInputEvent) -> bool:
        """Whether this press is one that cuts an animation short."""
        if not self.director.busy or event.type() == QEvent.Type.KeyRelease:
            return False
        return not isinstance(event, QKeyEvent) or not (self.typing() or event.key() in _MODIFIERS)
