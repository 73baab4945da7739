"""The seconds that a server has run, over all its runs. Deadlines are counted in them.

So time that the server was down costs nobody, and nor does a wall clock that is set forward.
"""

import time
from pathlib import Path

from msgspec import Struct

from cyclades_server.storage.files import read_json, write_json
from cyclades_server.storage.journal import stamp
from cyclades_server.tables.club.kept_file import KeptFile
from cyclades_server.tables.runtime import Runtime

STORED_SECONDS = 60
"""How often it is stored while there is a deadline, but none is near."""


class _UptimeFile(Struct):
    version: int
    seconds: float


def stored_uptime(path: Path, running: bool = False) -> float:
    """A server that is `running` has gone on since it wrote the file. Raises `SaveError`."""
    stored, changed = read_json(path, _UptimeFile), stamp(path)
    since = time.time() - changed[1] / 1e9 if running and changed else 0
    return stored.seconds + min(max(0, since), STORED_SECONDS) if stored else 0


class Uptime:
    def __init__(self, runtime: Runtime, path: Path) -> None:
        self._now = runtime.now
        self._offset = stored_uptime(path) - runtime.now()
        self.file = KeptFile(runtime, path, lambda: _UptimeFile(1, self()), write_json)

    def __call__(self) -> float:
        return self._now() + self._offset

    def reach(self, seconds: float) -> None:
        """A journal has seen this much, so the file was behind or lost."""
        self._offset += max(0, seconds - self())
