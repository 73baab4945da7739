"""What all screens share, and the painted backdrop of those away from the table."""

from pathlib import Path
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QScrollArea, QWidget

from cyclades_qt.style import art, theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import boxed, column, copy_fields, heading, label, row

if TYPE_CHECKING:
    from cyclades_qt.game_view.view import GameView
    from cyclades_server.engine import Layout


class Screen(QWidget):
    back_wanted = Signal()

    def intercept(self, event: QInputEvent) -> bool:
        """Sees every press and key before any widget does. True keeps it from them."""
        return False

    def complain(self, text: str) -> bool:
        """Show what went wrong, if this screen has a place for it."""
        return False

    def shown_view(self) -> "GameView | None":
        return None

    def use_board(self, layout: "Layout", path: Path | None) -> bool:
        """Take this board for the game that is being set up here, if one is."""
        return False

    def resume_from(self, old: Self) -> None:
        """Take over what was typed and chosen on a screen that this one is made in place of."""
        copy_fields(old, self)

    def open_chat(self) -> bool:
        """Put the keyboard focus in the chat, if this screen has one."""
        entry = self.findChild(QLineEdit, "chat")
        if entry:
            entry.setFocus()
        return entry is not None

    def store_layout(self) -> None:
        """Remember what the player has arranged, for the next screen of this kind."""

    def retire(self) -> None:
        """The screen is about to be deleted."""


class BackdropScreen(Screen):
    """The Aegean at sunset behind whatever the screen lays out. Esc goes back."""

    veil = 110

    def __init__(self) -> None:
        super().__init__()
        self._backdrop = QPixmap()
        self._painted_for = QSize()
        self.problem = label(colour=theme.DANGER, wrap=True)
        self.problem.setObjectName("problem")
        self.problem.hide()

    def lay_out(self, title: str, body: QLayout, buttons: QLayout, width: int) -> None:
        """One card in the middle, which scrolls if the window is too low for it."""
        self.title = heading(title, 24, wrap=True)
        panel = QFrame()
        panel.setObjectName("card")
        parts = self.title, body, self.problem, buttons
        panel.setLayout(column(*parts, spacing=12, margins=(20, 20, 20, 20)))
        panel.setFixedWidth(width)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(boxed(column(None, row(None, panel, None), None, spacing=0), 8, 8, 8, 8))
        self.setLayout(column(scroll))

    def complain(self, text: str) -> bool:
        if self.problem.parent() is None:
            return False
        if text != self.problem.text():
            announce(self, text)
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._painted_for != self.size():
            self._painted_for = self.size()
            self._backdrop = art.painted(self.width(), self.height(), self._paint_backdrop)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        picture = art.renderer("backdrop")
        covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        area = QRectF(rect.topLeft(), picture.viewBoxF().size().scaled(rect.size(), covering))
        area.moveCenter(rect.center())
        picture.render(painter, area)
        painter.fillRect(rect, theme.faded(theme.NIGHT, self.veil))
