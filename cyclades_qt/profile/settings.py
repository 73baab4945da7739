"""What the window remembers between runs. A value that makes no sense gives its default."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, QTemporaryDir, Signal

from cyclades_qt.profile import settings_file
from cyclades_qt.profile.settings_file import Problem
from cyclades_server.client.persons import person_folders

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "none": 0.0}
"""How far each animation speed stretches an animation."""
BOT_PAUSES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "none": 0.0}
"""The seconds that a bot waits before it moves."""
_VOLUMES = {"effects": "80", "background": "60"}
_RECENT = 8
_PERSONAL = ("name", "bookmark", "chapters")
"""These keys are kept in each person's own folder."""


class Bookmark(NamedTuple):
    """The unfinished live game on somebody else's server where this player last had a seat."""

    address: str
    table: str
    name: str


def _text(store: QSettings, key: str) -> str:
    value = store.value(key)
    return (settings_file.understood(key, value) if isinstance(value, str) else None) or ""


class Settings(QObject):
    """`data_dir` is the computer's, and `folder` that of the person who is playing."""

    changed = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self.data_dir, self.path = data_dir, data_dir / "settings.ini"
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
        last = [
            folder
            for folder in person_folders(data_dir)[1:]
            if folder.name == self._store.value("person")
        ]
        self.folder = last[0] if last else data_dir
        self._personal = self._store_in(self.folder)

    def _store_in(self, folder: Path) -> QSettings:
        if folder == self.data_dir:
            return self._store
        return QSettings(str(folder / self.path.name), QSettings.Format.IniFormat)

    def _store_for(self, key: str) -> QSettings:
        return self._personal if key in _PERSONAL else self._store

    def become(self, folder: Path) -> None:
        """Play as the person of that folder from now on, and at the next start."""
        self.folder, self._personal = folder, self._store_in(folder)
        self.put("person", "" if folder == self.data_dir else folder.name)

    def name_in(self, folder: Path) -> str:
        return _text(self._store_in(folder), "name")

    def text(self, key: str, default: str = "") -> str:
        return _text(self._store_for(key), key) or default

    def state(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def put(self, key: str, value: str | QByteArray) -> None:
        self._store_for(key).setValue(key, value)
        self._stored()

    def put_all(self, **values: object) -> None:
        for key, it in values.items():
            text = ("off", "on")[it] if isinstance(it, bool) else str(it)
            self._store_for(key).setValue(key, text)
        self._stored()

    def _stored(self) -> None:
        self._store.sync()
        self._personal.sync()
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
