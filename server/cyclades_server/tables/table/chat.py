"""A table's latest chat. On a dedicated server it is kept in a file beside the journal."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec import Struct

from cyclades_server.protocol.messages import Refused, Said
from cyclades_server.storage.files import read_json, write_json
from cyclades_server.storage.table_terms import Pace
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Runtime

log = logging.getLogger(__name__)
_KEPT = {"live": 50, "days": 200}


class _ChatFile(Struct):
    lines: list[Said]
    version: int = 1


def read_chat(path: Path) -> list[Said]:
    """Raises `SaveError`."""
    stored = read_json(path, _ChatFile)
    return stored.lines if stored else []


class Chat:
    """A line goes to `tell` once it is stored. If it cannot be, only its speaker hears of it."""

    def __init__(
        self,
        runtime: Runtime,
        path: Path | None,
        pace: Pace,
        lines: Iterable[Said],
        tell: Callable[[Said], None],
    ) -> None:
        self.lines = deque(lines, _KEPT[pace])
        self._runtime, self._path, self._tell = runtime, path, tell
        self._untold: list[tuple[Said, Member]] = []

    @property
    def idle(self) -> bool:
        return not self._untold

    def add(self, line: Said, speaker: Member) -> None:
        self._untold.append((line, speaker))
        if len(self._untold) == 1:
            self._store()

    def _store(self) -> None:
        done = partial(self._stored, len(self._untold))
        if self._path is None:
            done(None)
        else:
            lines = [*self.lines, *(line for line, _ in self._untold)]
            file = _ChatFile(lines[-(self.lines.maxlen or 0) :])
            self._runtime.run("journal", partial(write_json, self._path, file), done)

    def _stored(self, count: int, error: Exception | None) -> None:
        if error is not None:
            log.warning("%s was not written: %s", self._path, error)
        lines, self._untold = self._untold[:count], self._untold[count:]
        for line, speaker in lines:
            if error is None:
                self.lines.append(line)
                self._tell(line)
            else:
                speaker.send(Refused("Say", "paused"))
        if self._untold:
            self._store()
