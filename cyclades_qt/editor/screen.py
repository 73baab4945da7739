"""The editor's screen: files above, tools on the left, and on the right what the board is like."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Self

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QListWidget, QMenu

from cyclades_qt.editor import edits
from cyclades_qt.editor.document import Document, read
from cyclades_qt.editor.fairness_panel import FairnessPanel
from cyclades_qt.editor.map_view import MapView
from cyclades_qt.editor.panels import IslandForm, SizeForm, Toolbox
from cyclades_qt.editor.side_effects import side_effects
from cyclades_qt.screens.base import Screen
from cyclades_qt.screens.ways import Ways
from cyclades_qt.setting_up import board_files
from cyclades_qt.setting_up.generating import generated, new_seed
from cyclades_qt.style import theme
from cyclades_qt.widgets import dialogs, forms
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, row
from cyclades_qt.widgets.elided import Elided
from cyclades_qt.widgets.keys import meanings, shortcuts
from cyclades_qt.widgets.waiting import when_done
from cyclades_server.engine import BadLayout, Layout, layout_faults
from cyclades_server.engine.boards.limits import TITLE_LENGTH
from cyclades_server.engine.layouts import BALANCED, LAYOUTS
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import faults, server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.storage import SaveError


class EditorScreen(Screen):
    """The board editor. Leaving asks nothing, since the document keeps what is unsaved."""

    def __init__(self, ways: Ways, document: Document) -> None:
        super().__init__()
        self._ways, self.document = ways, document
        self._chosen: str | None = None
        """A cell of the island whose fields are shown."""
        self._strokes = 0
        self.map = MapView(document.layout)
        self._tools, self._size = Toolbox(), SizeForm(self._edit)
        self._island = IslandForm(self._edit)
        self._fairness = FairnessPanel(document.layout, document.fairness)
        self._faults = QListWidget()
        self._faults.setObjectName("faults")
        self._faults.setWordWrap(True)
        self._faults.setAccessibleName(tr("What is wrong"))
        self._faults.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._wrong = boxed(column(heading(tr("What is wrong")), self._faults))
        self._problem = label("", 12, theme.DANGER, wrap=True)
        self._problem.setObjectName("problem")
        self._name = forms.entry("board_name", tr("Board's name"), limit=TITLE_LENGTH)
        self._state = Elided()
        self._undo = Button(tr("Undo"), document.undo, "undo")
        self._redo = Button(tr("Redo"), document.redo, "redo")
        self._undo.repeats = self._redo.repeats = True
        self._play = Button(tr("Play on it"), self._ask_to_play, "play", primary=True)
        self.setLayout(self._arranged())
        self.map.stroked.connect(self._stroke)
        self._name.textEdited.connect(self._rename)
        self._faults.currentRowChanged.connect(self._show_fault)
        document.changed.connect(self._refresh)
        document.draft_failed.connect(self._draft_failed)
        self._refresh()
        self.map.setFocus()

    def _arranged(self) -> QLayout:
        new = Button(tr("New"), lambda: None, "new")
        menu = QMenu(new)
        menu.aboutToShow.connect(partial(self._fill_new, menu))
        new.setMenu(menu)
        files = row(
            Button(tr("Back"), self.back_wanted.emit, "back"),
            new,
            Button(tr("Open…"), self._choose_to_open, "open"),
            Button(tr("Save"), self._save, "save"),
            Button(tr("Save as…"), self._save_as, "save_as"),
            (self._state, 1),
            row(self._undo, self._redo, self._play),
        )
        left = column(self._tools, None, heading(tr("Board")), self._name, self._size, spacing=6)
        middle = column(self.map, self._problem, self._tools.advice, spacing=4)
        right = column(self._island, self._wrong, self._fairness, spacing=14)
        body = row(boxed(left, width=184), middle, boxed(right, width=310), spacing=12)
        return column(files, body, spacing=10, margins=(12, 8, 12, 10))

    def resume_from(self, old: Self) -> None:
        self._tools.group.button(old._tools.group.checkedId()).click()
        self._choose(old._chosen)

    def retire(self) -> None:
        self._fairness.stop()
        self.document.keep_draft()

    # Editing

    def _edit(
        self,
        change: Callable[[Layout], Layout],
        run: Hashable = None,
        tool: str | int | None = None,
    ) -> None:
        try:
            before = self.document.edit(change, run)
        except BadLayout as error:
            self._warn(faults.refusal(error))
        else:
            told = [*side_effects(before, self.document.layout, tool)]
            self._warn(" ".join([*told, tr("Undo puts it all back.")]) if told else "")

    def _stroke(self, cells: tuple[str, ...], rubs: bool) -> None:
        self._strokes += len(cells) == 1
        tool = "sea" if rubs else self._tools.tool
        if tool in ("land", "sea"):
            brush = edits.with_land if tool == "land" else edits.with_sea
            self._edit(partial(brush, cells=cells), self._strokes)
        elif len(cells) > 1:
            return
        elif isinstance(tool, int):
            self._edit(partial(edits.toggled_piece, start=tool, cell=cells[0]), tool=tool)
        else:
            self._edit(partial(edits.toggled_route, cell=cells[0]), tool=tool)
        if edits.island_at(self.document.layout, cells[-1]):
            self._choose(cells[-1])

    def _rename(self) -> None:
        self._edit(lambda layout: replace(layout, name=forms.typed(self._name)), "title")

    def _choose(self, cell: str | None) -> None:
        self._chosen, island = cell, edits.island_at(self.document.layout, cell)
        self._island.show_island(island)
        self.map.board.light("island", {island.name: "marked"} if island else {})

    def _refresh(self) -> None:
        document, layout = self.document, self.document.layout
        same_cells = layout.rows == self.map.board.geometry.board.layout.rows
        for part in (self.map, self._tools, self._size, self._fairness):
            part.show_layout(layout)
        self._choose(self._chosen if same_cells else None)
        if layout.name != forms.typed(self._name):
            self._name.setText(layout.name)
            self._name.setCursorPosition(0)
        self._undo.setEnabled(document.can_undo)
        self._redo.setEnabled(document.can_redo)
        file = isolated(document.path.name) if document.path else ""
        unsaved = tr("not saved, kept as a draft") if document.modified else ""
        self._state.setText(" · ".join(filter(None, (file, unsaved))))
        self._warn("")
        self._list_faults()

    def _list_faults(self) -> None:
        self._found = layout_faults(self.document.layout)
        lines = [faults.fault(it) for it in self._found]
        if len(lines) > self._faults.count():
            announce(self._faults, lines[-1])
        self._faults.clear()
        self._faults.addItems(lines)
        self._show_fault(-1)
        self._wrong.setVisible(bool(lines))
        self._fairness.setVisible(not lines)
        self._play.setEnabled(not lines)

    def _show_fault(self, index: int) -> None:
        """The one that is picked in the list, or else all."""
        shown = self._found[index : index + 1] if index >= 0 else self._found
        self.map.mark("fault", [cell for it in shown for cell in it.cells])

    def _warn(self, text: str) -> None:
        self._problem.setText(text)
        self._problem.setVisible(bool(text))
        self._tools.advice.setVisible(not text)
        announce(self._problem, text)

    def _draft_failed(self, error: SaveError) -> None:
        text = tr("No draft can be kept, so save the board before you close the window.")
        self._warn(f"{text} {server.save_error(error)}")

    # Files

    def begin(self, layout: Layout, path: Path | None = None) -> None:
        """Edit this board instead, once the player has agreed to lose what is unsaved."""
        begin = partial(self.document.begin, layout, path)
        if not self.document.modified:
            begin()
        elif layout != self.document.layout:
            text = tr("The board in the editor has changes that are not saved. Discard them?")
            dialogs.confirm(self, text, tr("Discard"), begin)

    def _fill_new(self, menu: QMenu) -> None:
        """Each for the number of players that the board on show is for."""
        layout = self.document.layout
        menu.clear()
        menu.addAction(tr("Empty sea"), partial(self.begin, edits.empty_sea(layout)))
        menu.addAction(tr("Printed board"), partial(self.begin, LAYOUTS[layout.players]))
        if layout.players == BALANCED.players:
            menu.addAction(tr("Balanced start"), partial(self.begin, BALANCED))
        menu.addAction(tr("Generated archipelago"), self._generate)

    def _generate(self) -> None:
        when_done(self, generated(self.document.layout.players, new_seed()), self.begin)

    def _choose_to_open(self) -> None:
        files = board_files.file_dialogs(self, self.document.path)
        files.choose_to_open(tr("Open a board"), self.open_file)

    def open_file(self, path: Path) -> None:
        try:
            self.begin(read(path), path)
        except board_files.Unreadable as error:
            dialogs.tell(self, str(error))

    def _save(self) -> None:
        if self.document.path:
            self._save_to(self.document.path)
        else:
            self._save_as()

    def _save_as(self) -> None:
        files = board_files.file_dialogs(self, self.document.path)
        files.choose_to_write(tr("Save the board"), self.document.layout.name, self._save_to)

    def _save_to(self, path: Path) -> None:
        if path == self.document.path and self.document.changed_outside:
            text = tr(
                "{file} has been changed outside the editor. Replace it and lose those changes? "
                "To keep both, cancel and save under another name."
            ).format(file=isolated(path.name))
            dialogs.confirm(self, text, tr("Replace"), partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            self.document.save(path)
        except SaveError as error:
            text = tr("The board was not saved as {file}. Any file of that name is as it was.")
            text = text.format(file=isolated(path.name))
            dialogs.tell(self, f"{text}\n\n{server.save_error(error)}")

    def _ask_to_play(self) -> None:
        """The board's file goes with it only if that holds it as it is."""
        document = self.document
        differs = document.modified or document.changed_outside
        self._ways.play_on_board(document.layout, None if differs else document.path)

    # Keys

    def _command(self, event: QKeyEvent) -> Callable[[], object] | None:
        held = event.modifiers()
        if not held & Qt.KeyboardModifier.ControlModifier:
            return None
        document, shift = self.document, held & Qt.KeyboardModifier.ShiftModifier
        commands: dict[str, Callable[[], object]] = {
            "Z": document.redo if shift else document.undo,
            "Y": document.redo,
            "S": self._save_as if shift else self._save,
            "O": self._choose_to_open,
            "+": partial(self.map.zoom_by, 1.4),
            "-": partial(self.map.zoom_by, 1 / 1.4),
            "0": partial(self.map.zoom_by, 0),
        }
        return next((commands[it] for it in meanings(event) if it in commands), None)

    def event(self, event: QEvent) -> bool:
        """Here the menus' keys for a game serve the board instead."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._command(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tools = [self._tools.by_key[it] for it in shortcuts(event) if it in self._tools.by_key]
        if command := self._command(event):
            command()
        elif tools and tools[0].isVisible():
            tools[0].click()
        elif event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)
