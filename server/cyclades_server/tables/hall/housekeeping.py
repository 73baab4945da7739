"""A dedicated server's tidying: idle tables leave memory, old ones go to the archive, and those
that the operator names are removed.
"""

import logging
import time
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cyclades_server.protocol.messages import Left
from cyclades_server.storage.journal import Journal, journal_ids
from cyclades_server.tables.hall.directory import Directory
from cyclades_server.tables.runtime import Runtime
from cyclades_server.tables.table.table import Table

log = logging.getLogger(__name__)
DAY = 24 * 3600
REMOVAL_SUFFIX = ".remove"
"""A file of this name beside a journal asks the running server to remove that table."""


@dataclass
class Housekeeping:
    runtime: Runtime
    folder: Path
    directory: Directory
    in_memory: Mapping[str, Table]
    loading: Container[str]
    unload: Callable[[Table], None]
    idle_seconds: float
    finished_days: float
    abandoned_days: float
    most_finished: int
    stopped: bool = False

    def sweep(self) -> None:
        now = self.runtime.now()
        for table in [it for it in self.in_memory.values() if not it.people.members]:
            if table.recorder.idle and now - table.deserted_at >= self.idle_seconds:
                log.info("table %s is idle and leaves memory", table.id)
                self.unload(table)
        self._archive_old()
        self.runtime.run("chores", partial(journal_ids, self.folder, REMOVAL_SUFFIX), self._remove)

    def _archive_old(self) -> None:
        today = time.time()
        kept_days = {"finished": self.finished_days, "playing": self.abandoned_days}
        kept_days["lobby"] = min(kept_days.values())
        entries = list(self.directory.entries.values())
        finished = [entry for entry in entries if entry.summary.phase == "finished"]
        finished.sort(key=lambda entry: -entry.touched)
        surplus = {entry.summary.id for entry in finished[self.most_finished :]}
        for entry in entries:
            table, days = entry.summary.id, kept_days[entry.summary.phase]
            old = today - entry.touched >= days * DAY or table in surplus
            if old and table not in self.in_memory and table not in self.loading:
                log.info("table %s moves to the archive", table)
                self.directory.remove(table)
                self._chore(partial(Journal(self.folder, table).move_to, "archive"))

    def _remove(self, tables: list[str] | Exception) -> None:
        if isinstance(tables, Exception) or self.stopped:
            return
        for name in tables:
            if name in self.loading:
                continue
            log.info("table %s is removed on request", name)
            self.directory.remove(name)
            journal = Journal(self.folder, name)
            if table := self.in_memory.get(name):
                table.broadcast(Left(name, "closed"))
                self.unload(table)
            else:
                self._chore(journal.delete)
            self._chore(partial(journal.path.with_suffix(REMOVAL_SUFFIX).unlink, missing_ok=True))

    def _chore(self, work: Callable[[], None]) -> None:
        def done(outcome: Exception | None) -> None:
            if outcome is not None:
                log.warning("%s could not be tidied: %s", self.folder, outcome)

        self.runtime.run("chores", work, done)
