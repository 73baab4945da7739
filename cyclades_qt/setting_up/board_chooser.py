"""Choosing a board from pictures. Those who may not choose get the large picture alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QRegularExpression, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QDialog, QLayout, QToolButton, QWidget

from cyclades_qt.game_view.board.thumbnail import StartPicture, start_thumbnail
from cyclades_qt.setting_up import board_files
from cyclades_qt.setting_up.board_choice import BoardChoice, BoardKind
from cyclades_qt.setting_up.generating import SEED_DIGITS, generated, new_seed
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets import dialogs, forms
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, row
from cyclades_qt.widgets.waiting import when_done
from cyclades_server.engine import Layout, board_for
from cyclades_server.engine.layouts import BALANCED, LAYOUTS
from cyclades_server.i18n import tr

_PICTURE = 540
_TILE = 132


class BoardChooser(QDialog):
    """The dialog of boards. A choice holds at once; `show_choice` shows what came of it."""

    chosen = Signal(object)
    editor_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Board"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._choice, self._players = BoardChoice(), 0
        self._awaited: int | None = None
        self.finished.connect(self._settle)
        self._picture = StartPicture(_PICTURE)
        self._title, self._about = heading("", 18, wrap=True), label(colour=theme.MUTED, wrap=True)
        self._tiles: dict[BoardKind, QToolButton] = {
            "printed": self._tile("printed", tr("Printed")),
            "generated": self._tile("generated", tr("Generated")),
            "file": self._tile("file", tr("From a file")),
            "standard": self._tile("standard", tr("Balanced")),
        }
        self._seed = forms.entry("seed", tr("Seed"))
        digits = QRegularExpression(f"[0-9]{{0,{SEED_DIGITS}}}")
        self._seed.setValidator(QRegularExpressionValidator(digits, self))
        forms.when_retyped(self._seed, lambda seed: self._generate(int(seed or self._choice.seed)))
        another = Button(tr("Another"), lambda: self._generate(new_seed()), "another")
        self._generating = boxed(row(label(tr("Seed")), self._seed, another))
        self._opening = Button(tr("Open another file…"), self._choose_file, "open_board")
        tiles = list(self._tiles.values())
        pictures = column(row(*tiles[:2], None), row(*tiles[2:], None))
        self._choosing = boxed(column(pictures, self._generating, self._opening))
        self._edit = Button(tr("Edit this board…"), self._ask_for_editor, "edit_board")
        done = Button(tr("Done"), self.accept, "done", primary=True)
        buttons = row(self._edit, None, done)
        side = column(self._choosing, self._title, self._about, None, buttons, spacing=12)
        layout = row(self._picture, boxed(side, width=310), spacing=20, margins=(16, 16, 16, 16))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        # Enter in the seed's field takes the seed, and presses nothing.
        for button in self.findChildren(Button):
            button.setAutoDefault(False)

    def _tile(self, kind: BoardKind, text: str) -> QToolButton:
        tile = QToolButton()
        tile.setText(text)
        tile.setCheckable(True)
        tile.setIconSize(QSize(_TILE, _TILE))
        tile.setObjectName(f"board_{kind}")
        tile.setProperty("tile", True)
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setCursor(Qt.CursorShape.PointingHandCursor)
        tile.setAutoExclusive(True)
        tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        tile.clicked.connect(partial(self._pick, kind))
        return tile

    def show_choice(
        self, choice: BoardChoice, players: int, cities: Sequence[str], editable: bool
    ) -> None:
        self._choice, self._players, chosen = choice, players, choice.kind_for(players)
        board = board_for(choice.layout(players))
        self._picture.show_board(board, cities)
        self._title.setText(choice.title(players))
        self._about.setText(choice.about(players))
        self._choosing.setVisible(editable)
        self._edit.setVisible(editable)
        self._generating.setVisible(chosen == "generated")
        self._opening.setVisible(chosen == "file")
        self._seed.setText(str(choice.seed))
        self._tiles["standard"].setVisible(players == 2)
        self._tiles[chosen].setChecked(True)
        if editable and not self.isVisible():
            self._tiles[chosen].setFocus()
        if editable:
            show = partial(self._show_tile, cities)
            show("standard", BALANCED)
            show("printed", LAYOUTS[players])
            show("file", choice.file)
            show("generated", None)
            when_done(self, generated(players, choice.seed), partial(show, "generated"))

    def _show_tile(self, cities: Sequence[str], kind: BoardKind, layout: Layout | None) -> None:
        picture = start_thumbnail(board_for(layout), cities, _TILE) if layout else _no_board()
        self._tiles[kind].setIcon(QIcon(picture))

    def _pick(self, kind: BoardKind) -> None:
        self._awaited = None
        self.unsetCursor()
        if kind == "file" and self._choice.file is None:
            self._tiles[self._choice.kind_for(self._players)].setChecked(True)
            self._choose_file()
        elif kind == "generated":
            self._generate(self._choice.seed)
        else:
            # Whoever picks the printed board for three has said nothing about the start for two.
            plain = kind == "printed" and self._players > 2
            self.chosen.emit(replace(self._choice, kind="standard" if plain else kind))

    def _generate(self, seed: int) -> None:
        self._awaited = seed
        self.setCursor(Qt.CursorShape.BusyCursor)
        board = generated(self._players, seed)
        when_done(self, board, lambda _: self._settle() if self._awaited == seed else None)

    def _settle(self) -> None:
        """Choose the board that is being generated, and wait for it if need be."""
        seed, self._awaited = self._awaited, None
        self.unsetCursor()
        if seed is not None:
            self.chosen.emit(replace(self._choice, kind="generated", seed=seed))

    def _choose_file(self) -> None:
        files = board_files.file_dialogs(self, self._choice.path)
        files.choose_to_open(tr("Open a board"), self._open)

    def _open(self, path: Path) -> None:
        try:
            self.chosen.emit(self._choice.with_file(board_files.read(path), path))
        except board_files.Unreadable as error:
            dialogs.tell(self, str(error))

    def _ask_for_editor(self) -> None:
        self.accept()
        self.editor_wanted.emit()


def _no_board() -> QPixmap:
    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 8, theme.NIGHT)
        art.draw(painter, "island", paint.inset(rect, 28), theme.FAINT, theme.NIGHT)

    return art.painted(_TILE, _TILE, draw)
