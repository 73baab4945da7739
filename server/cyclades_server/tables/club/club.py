"""The files that a dedicated server keeps besides its journals."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from cyclades_server.storage.files import read_json
from cyclades_server.tables.club.scorebook import Scorebook
from cyclades_server.tables.club.uptime import STORED_SECONDS, Uptime
from cyclades_server.tables.club.visitors import Visitors
from cyclades_server.tables.runtime import Runtime

RESULTS, PEOPLE, INDEX, UPTIME = "results.jsonl", "people.json", "index.json", "uptime.json"
RESTORED = "restored.json"


class Restored(Struct):
    """A file that a backup adds beside this folder. It tells a server to when it has gone back."""

    version: int
    backed_up: datetime


class Club:
    def __init__(self, runtime: Runtime, folder: Path) -> None:
        """Raises `SaveError` if a file cannot be read, since none must be begun anew."""
        self.folder = folder
        restored = read_json(folder.with_name(RESTORED), Restored)
        self.restored = restored.backed_up if restored else None
        self.uptime = Uptime(runtime, folder / UPTIME)
        self.visitors = Visitors(runtime, folder / PEOPLE)
        self.scorebook = Scorebook(runtime, folder / RESULTS)

    def sweep(self, next_deadline: float | None) -> None:
        """A crash gives players the uptime not yet stored, so near a deadline that is little."""
        self.visitors.file.catch_up(10)
        self.scorebook.file.catch_up(1)
        if next_deadline is not None:
            self.uptime.file.behind = True
            self.uptime.file.catch_up(0 if next_deadline - self.uptime() < 600 else STORED_SECONDS)
