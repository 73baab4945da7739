"""The board being edited: its history, its file, and the draft that keeps unsaved work."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from cyclades_qt.setting_up import board_files
from cyclades_qt.setting_up.generating import seed_of
from cyclades_server.bots.fairness import Fairness
from cyclades_server.engine import BadLayout, Layout, layout_faults, write_layout
from cyclades_server.engine.boards.file import MOST_MEGABYTES, read_draft
from cyclades_server.engine.layouts import LAYOUTS
from cyclades_server.storage import SaveError
from cyclades_server.storage.board_file import write_board
from cyclades_server.storage.files import keep_copy, read_bytes

_MENDABLE = {
    *("too_few_islands", "no_shore", "cut_off", "in_pieces", "named_as_cell"),
    *("route_ashore", "fleet_ashore", "troop_count", "fleet_count", "shared_start"),
}
"""The faults that the map can show and the tools can put right."""
_MOST_UNDONE = 500
_MOST_WINDOWS = 20


def _editable(layout: Layout) -> Layout:
    if faults := [it for it in layout_faults(layout) if it.code not in _MENDABLE]:
        raise BadLayout(str(faults[0]), faults)
    return layout


def read(path: Path) -> Layout:
    return board_files.read(path, lambda data: _editable(read_draft(data)))


class Document(QObject):
    """The edited board. It lasts as long as the window, and its draft until saved or given up."""

    changed = Signal()
    draft_failed = Signal(object)
    """The `SaveError`."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.layout = LAYOUTS[4]
        self.path: Path | None = None
        self._saved: Layout | None = self.layout
        self._on_disk: bytes | None = None
        """What the file held when it held the saved board."""
        self.fairness: dict[tuple[Layout, str], Fairness] = {}
        """What testing has found, by board and level."""
        self._undone: list[Layout] = []
        self._done: list[Layout] = []
        self._run: tuple[Hashable, Layout] | None = None
        self._keeping = QTimer(self, singleShot=True, interval=400)
        self._keeping.timeout.connect(self.keep_draft)
        self._draft = self._own_draft(folder)

    def _own_draft(self, folder: Path) -> Path:
        """Each window that is open has its own. One that cannot be read now is left for later."""
        for number in range(1, _MOST_WINDOWS):
            lock = QLockFile(str(folder / f"board-draft-{number}.lock"))
            lock.setStaleLockTime(0)
            if lock.tryLock(0) and self._take_up(folder / f"board-draft-{number}.json"):
                break
        self.destroyed.connect(lambda: lock.unlock())
        return folder / f"board-draft-{number}.json"

    def _take_up(self, draft: Path) -> bool:
        """Go on with that draft, if there is one. Whether its file may now be written over."""
        try:
            data = read_bytes(draft, MOST_MEGABYTES)
            try:
                self.layout, self._saved = _editable(read_draft(data)), None
            except BadLayout:
                keep_copy(draft, data)
        except SaveError as error:
            return error.code == "not_found"
        return True

    @property
    def modified(self) -> bool:
        return self.layout != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def changed_outside(self) -> bool:
        """Whether its file may hold something that the editor has not seen."""
        try:
            return self.path is not None and read_bytes(self.path, MOST_MEGABYTES) != self._on_disk
        except SaveError as error:
            return error.code != "not_found"

    def begin(self, layout: Layout, path: Path | None = None) -> None:
        self._on_disk = None
        with suppress(SaveError, BadLayout):
            # The board may have been read long ago, by the set-up.
            if path and read_draft(data := read_bytes(path, MOST_MEGABYTES)) == layout:
                self._on_disk = data
        self._saved, self.path, self._done, self._undone, self._run = layout, path, [], [], None
        self._show(layout)

    def edit(self, change: Callable[[Layout], Layout], run: Hashable = None) -> Layout:
        """Edits in a row with the same `run` replace each other, and are undone as one.

        So a stroke is judged as a whole, and a board that shrinks and grows again loses nothing.
        Returns the board as it was before the run.
        Raises `BadLayout`, and changes nothing, for a fault that could not be mended afterwards.
        """
        going_on = self._run if self._run and self._run[0] == run else None
        before = going_on[1] if going_on else self.layout
        after = _editable(change(before))
        if seed_of(after) is not None and replace(after, name=before.name) != before:
            # That seed no longer gives this board.
            after = replace(after, name="")
        if after == self.layout:
            return before
        if not going_on:
            self._done = [*self._done[1 - _MOST_UNDONE :], before]
        self._undone, self._run = [], None if run is None else (run, before)
        self._show(after)
        return before

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def _travel(self, ahead: list[Layout], behind: list[Layout]) -> None:
        if ahead:
            behind.append(self.layout)
            self._run = None
            self._show(ahead.pop())

    def _show(self, layout: Layout) -> None:
        self.layout = layout
        self._keeping.start()
        self.changed.emit()

    def save(self, path: Path) -> None:
        """Raises `SaveError`."""
        write_board(path, self.layout)
        self._on_disk = write_layout(self.layout).encode()
        self._saved, self.path, self._run = self.layout, path, None
        self.keep_draft()
        self.changed.emit()

    def keep_draft(self) -> None:
        self._keeping.stop()
        try:
            if self.modified:
                write_board(self._draft, self.layout)
            else:
                with suppress(OSError):
                    self._draft.unlink()
        except SaveError as error:
            self.draft_failed.emit(error)
