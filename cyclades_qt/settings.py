"""What the window remembers between runs. A value that makes no sense gives its default."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, QTemporaryDir, Signal

from cyclades_qt import settings_file
from cyclades_qt.settings_file import Problem

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "none": 0.0}
"""How far each animation speed stretches an animation."""
BOT_PAUSES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "none": 0.0}
"""The seconds that a bot waits before it moves."""
_VOLUMES = {"effects": "80", "background": "60"}
_RECENT = 8


class Bookmark(NamedTuple):
    """The unfinished live game on somebody else's server where this player last had a seat."""

    address: str
    table: str
    name: str


class Settings(QObject):
    changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self.path = folder, folder / "settings.ini"
        self.problems = settings_file.put_in_order(self.path)
        """What was wrong with the file when it was opened."""
        stored = self.path
        if any(problem.code == "unreadable" for problem in self.problems):
            # Once it could be read again, Qt would write what grew from the defaults over it.
            self._scratch = QTemporaryDir()
            stored = Path(self._scratch.filePath(self.path.name))
        self._store = QSettings(str(stored), QSettings.Format.IniFormat)
        if stored.exists() and not self._store.isWritable():
            self.problems.append(Problem("read_only"))
        for key in self._store.allKeys():
            value = self._store.value(key)
            if isinstance(value, str) and settings_file.understood(key, value) is None:
                self.problems.append(Problem("value", key, settings_file.expected(key)))

    def text(self, key: str, default: str = "") -> str:
        value = self._store.value(key)
        text = settings_file.understood(key, value) if isinstance(value, str) else None
        return text or default

    def state(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def put(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value)
        self._store.sync()
        self.changed.emit()

    def put_all(self, **values: object) -> None:
        for key, it in values.items():
            self._store.setValue(key, ("off", "on")[it] if isinstance(it, bool) else str(it))
        self._store.sync()
        self.changed.emit()

    def is_on(self, key: str, default: bool) -> bool:
        return self.text(key, "on" if default else "off") == "on"

    def speed(self, key: str) -> str:
        """The setting "animation" or "bots", as a key of `PACES`."""
        return self.text(key, "normal")

    @property
    def pace(self) -> float:
        return PACES[self.speed("animation")]

    @property
    def bot_pause(self) -> float:
        return BOT_PAUSES[self.speed("bots")]

    @property
    def chime(self) -> bool:
        return self.is_on("chime", True)

    @property
    def tray(self) -> bool:
        """Whether closing the window leaves it in the system tray."""
        return self.text("tray") == "on"

    def volume(self, kind: str) -> int:
        """That of "effects" or "background" in percent, whether muted or not."""
        return int(self.text(f"{kind}_volume", _VOLUMES[kind]))

    @property
    def muted(self) -> bool:
        return self.is_on("mute", False)

    @property
    def bookmark(self) -> Bookmark | None:
        parts = self.text("bookmark").split("\n")
        return Bookmark(*parts) if len(parts) == len(Bookmark._fields) else None

    @bookmark.setter
    def bookmark(self, bookmark: Bookmark | None) -> None:
        if bookmark != self.bookmark:
            self.put("bookmark", "\n".join(bookmark or ()))

    @property
    def finished_chapters(self) -> list[str]:
        return self.text("chapters").replace(",", " ").split()

    def finish_chapter(self, key: str) -> None:
        if key not in self.finished_chapters:
            self.put("chapters", " ".join([*self.finished_chapters, key]))

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").split("\n") if line]

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self.put("recent", "\n".join(map(str, list(paths)[:_RECENT])))
