"""What the window remembers between runs. Each setting is declared here, and nowhere else."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Self, TypeVar, overload

from PySide6.QtCore import QByteArray, QObject, Signal

from cyclades_qt.profile import value_types as types
from cyclades_qt.profile.settings_file import Problem, SettingsFile
from cyclades_qt.profile.value_types import SPEED, SWITCH, VOLUME, ValueType, number
from cyclades_server.client.persons import person_folders
from cyclades_server.engine import MODULES, Options
from cyclades_server.i18n import later
from cyclades_server.protocol import DEFAULT_PORT

T = TypeVar("T")
_PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "none": 0.0}
_BOT_PAUSES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "none": 0.0}
_RECENT = 8
_RULES = Options()
_STATE = ValueType[QByteArray](lambda text: None, syntax="bytes")

DECLARED: dict[str, "Setting[Any]"] = {}
"""Every setting by its key, in the order of the menu."""


@dataclass
class Setting(Generic[T]):
    """An attribute of `Settings` that is stored. Empty or senseless, it gives its `default`.

    With `menu`, the Settings menu offers it, and its `help` is the entry there. A `personal` one is
    kept in each person's own folder.
    """

    type: ValueType[T]
    default: T
    help: str
    menu: bool = False
    shortcut: str = ""
    needs_restart: bool = False
    personal: bool = False

    def __set_name__(self, owner: object, key: str) -> None:
        self.key = key
        DECLARED[key] = self

    @overload
    def __get__(self, settings: None, owner: object) -> Self: ...
    @overload
    def __get__(self, settings: "Settings", owner: object) -> T: ...
    def __get__(self, settings: "Settings | None", owner: object) -> Self | T:
        return self if settings is None else self.value_in(settings.file_for(self))

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.put(self.key, value)

    def value_in(self, file: SettingsFile) -> T:
        value: T | None = file.value(self.key)
        return self.default if value is None else value


class Settings(QObject):
    """The settings of the computer's `data_dir`, and of the `folder` of whoever is playing."""

    changed = Signal()

    animation = Setting(SPEED, "normal", later("&Animation speed"), menu=True)
    bots = Setting(SPEED, "normal", later("&Bots' pace"), menu=True)
    effects_volume = Setting(VOLUME, 80, later("Volume of &effects"), menu=True)
    background_volume = Setting(VOLUME, 60, later("Volume of the &sea and lyre"), menu=True)
    mute = Setting(SWITCH, False, later("&Mute"), menu=True, shortcut="Ctrl+M")
    chime = Setting(SWITCH, True, later("&Chime when I am needed"), menu=True)
    tray = Setting(SWITCH, False, later("Close to the system &tray"), menu=True)
    scale = Setting(
        types.percent(100, 110, 125, 150, 175, 200),
        100,
        later("&Scale"),
        menu=True,
        needs_restart=True,
    )
    high_contrast = Setting(SWITCH, False, later("&High contrast"), menu=True, needs_restart=True)
    language = Setting(types.LANGUAGE, "", later("&Language"), menu=True)

    name = Setting(types.NAME, "", "What the others call the player", personal=True)
    bookmark = Setting(types.BOOKMARK, None, "The game to rejoin", personal=True)
    chapters = Setting(types.WORDS, (), "The finished chapters of the tutorial", personal=True)
    person = Setting(types.TEXT, "", "The folder in persons/ of whoever played last")
    recent = Setting(types.FILES, (), "The saves that were last opened or written")
    phone_tables = Setting(types.WORDS, (), "The hosted tables at which phones were let in")
    geometry = Setting(_STATE, QByteArray(), "Where the window stood")
    docks = Setting(_STATE, QByteArray(), "How the docks were arranged")

    # What the set-up and join screens offer first
    address = Setting(types.ADDRESS, "", "The server to join")
    port = Setting(number(0, 65535), DEFAULT_PORT, "The port to host on")
    seats = Setting(
        types.seats("mine", example="mine normal hard"),
        ("mine", "normal", "normal", "normal"),
        "Who plays each seat at this computer",
    )
    network_seats = Setting(
        types.seats("mine", "open", example="mine open hard"), (), "Who plays over the network"
    )
    people = Setting(types.NAMES, (), "The name in each seat")
    shuffle_seats = Setting(SWITCH, True, "Whether the starts are drawn")
    hints = Setting(SWITCH, True, "Whether a network table gives hints")
    turn_seconds = Setting(number(0, 7 * 24 * 3600), 0, "The turn timer, or 0 for none")
    board = Setting(
        types.one_of("standard", "printed", "generated", "file"), "standard", "The kind of board"
    )
    board_seed = Setting(number(0, 999_999_999), -1, "A generated board's seed; by default, any")
    board_file = Setting(types.FILE, "", "The file of a board")
    metropolises = Setting(number(0, 4), 0, "How many win, or 0 for the standard")
    modules = Setting(types.some_of(MODULES, " ".join(MODULES)), (), "The rules modules")
    without = Setting(
        types.some_of(Options(modules=tuple(MODULES)).rules.cards, "pegasus kraken"),
        (),
        "The creatures left out",
    )
    open_gold = Setting(SWITCH, _RULES.open_gold, "Whether everybody's gold is shown")
    free_site_first = Setting(SWITCH, _RULES.free_site_first, "Whether an empty site goes first")
    priests_on_sum = Setting(SWITCH, _RULES.priests_on_sum, "Whether priests count once for two")
    most_metropolises_first = Setting(
        SWITCH, _RULES.most_metropolises_first, "Whether ties go to the most metropolises"
    )

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self.data_dir = data_dir
        self._shared = SettingsFile(data_dir, TYPES)
        last = [folder for folder in person_folders(data_dir)[1:] if folder.name == self.person]
        self.folder = last[0] if last else data_dir
        self._personal = self._file_in(self.folder)

    def _file_in(self, folder: Path) -> SettingsFile:
        return self._shared if folder == self.data_dir else SettingsFile(folder, TYPES)

    def file_for(self, setting: Setting[Any]) -> SettingsFile:
        return self._personal if setting.personal else self._shared

    @property
    def problems(self) -> list[Problem]:
        """What was wrong with the files when they were opened."""
        files = dict.fromkeys((self._shared, self._personal))
        return [problem for file in files for problem in file.problems]

    def become(self, folder: Path) -> None:
        """Play as the person of that folder from now on, and at the next start."""
        self.folder, self._personal = folder, self._file_in(folder)
        self.person = "" if folder == self.data_dir else folder.name

    def name_in(self, folder: Path) -> str:
        return Settings.name.value_in(self._file_in(folder))

    def put(self, key: str, value: object) -> None:
        self.put_all(**{key: value})

    def put_all(self, **values: object) -> None:
        """Each value is of its setting's type, or is the text that the file would hold."""
        for key, value in values.items():
            self.file_for(DECLARED[key]).put(key, value)
        self._shared.sync()
        self._personal.sync()
        self.changed.emit()

    @property
    def pace(self) -> float:
        """How far an animation is stretched."""
        return _PACES[self.animation]

    @property
    def bot_pause(self) -> float:
        """The seconds that a bot waits before it moves."""
        return _BOT_PAUSES[self.bots]

    def finish_chapter(self, key: str) -> None:
        if key not in self.chapters:
            self.chapters = (*self.chapters, key)

    def remember_file(self, path: Path) -> None:
        self.recent = tuple(dict.fromkeys([path.absolute(), *self.recent]))[:_RECENT]


TYPES = {key: setting.type for key, setting in DECLARED.items()}
