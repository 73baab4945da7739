"""The board that a game is about to be played on, with the way to another."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cyclades_qt.game_view.board.thumbnail import start_thumbnail, thumbnail
from cyclades_qt.setting_up.board_choice import BoardChoice
from cyclades_qt.setting_up.board_chooser import BoardChooser
from cyclades_qt.setting_up.generating import new_seed
from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import Button, column, heading, label, row
from cyclades_server.engine import Layout, Position, board_for
from cyclades_server.i18n import tr

_SIZE = 164


class BoardPanel(QWidget):
    """The chosen board. `players` follows a chosen file, and the screen should follow that."""

    edited = Signal()
    editor_wanted = Signal(object, object)
    """The layout, and its file if it has one."""

    def __init__(self) -> None:
        super().__init__()
        self.choice, self.players = BoardChoice(seed=new_seed()), 2
        self.editable = True
        self.position: Position | None = None
        """That of a resumed game, to show instead of the start."""
        self._cities: Sequence[str] = ()
        self._shown: object = None
        self._chooser: BoardChooser | None = None
        self._picture = Button("", self._open, "board_picture")
        self._picture.setStyleSheet("padding: 0; border: none; background: none;")
        self._picture.setIconSize(QSize(_SIZE, _SIZE))
        self._picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._title, self._about = heading("", 17, wrap=True), label("", 12, theme.MUTED, wrap=True)
        self._title.setObjectName("board_title")
        self._title.setMinimumWidth(1)
        self._button = Button("", self._open, "choose_board")
        words = column(self._title, self._about, None, row(self._button, None))
        self.setLayout(row(self._picture, (words, 1), spacing=14))
        self.setFixedHeight(_SIZE + 4)

    def chosen(self) -> Layout:
        return self.choice.layout(self.players)

    def choose(self, choice: BoardChoice) -> None:
        self.choice = choice
        if choice.kind == "file" and choice.file:
            self.players = choice.file.players
        self.edited.emit()

    def take(self, layout: Layout, path: Path | None) -> bool:
        """Choose a board that comes from the editor, if one may be chosen here."""
        if self.editable:
            self.players, last = layout.players, self.choice
            self.choose(last.with_file(layout, path) if path else last.arriving_at(layout))
        return self.editable

    def show_cities(self, cities: Sequence[str]) -> None:
        """Those of the starts, in order. Call it after any other change too."""
        self._cities = cities
        shown = (self.choice, self.players, tuple(cities), self.editable)
        if shown == self._shown:
            return
        self._shown = shown
        title = self.choice.title(self.players)
        self._title.setText(title)
        self._about.setText(self.choice.about(self.players))
        self._button.setText(tr("Choose a board…") if self.editable else tr("Look closer…"))
        self._picture.setAccessibleName(title)
        self._picture.setIcon(QIcon(self._thumbnail()))
        self._show_in_chooser()

    def _thumbnail(self) -> QPixmap:
        if self.position:
            return thumbnail(self.position, self._cities, _SIZE)
        return start_thumbnail(board_for(self.chosen()), self._cities, _SIZE)

    def _show_in_chooser(self) -> None:
        if self._chooser and isValid(self._chooser):
            cities = () if self.position else self._cities
            self._chooser.show_choice(self.choice, self.players, cities, self.editable)

    def _open(self) -> None:
        self._chooser = BoardChooser(self)
        self._chooser.chosen.connect(self.choose)
        self._chooser.editor_wanted.connect(self._ask_for_editor)
        self._show_in_chooser()
        self._chooser.open()

    def _ask_for_editor(self) -> None:
        from_file = self.choice.kind_for(self.players) == "file"
        self.editor_wanted.emit(self.chosen(), self.choice.path if from_file else None)
