"""A dedicated server's routine: tables are listed, leave memory, wake, and go to the archive."""

import logging
import time
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from cyclades_server.storage import SaveError
from cyclades_server.storage.journal import Journal
from cyclades_server.storage.results import Finished
from cyclades_server.tables.clients.limits import Limits
from cyclades_server.tables.club.club import INDEX, Club
from cyclades_server.tables.club.kept_file import KeptFile
from cyclades_server.tables.hall.archive import archived_results, unlisted_archive
from cyclades_server.tables.hall.directory import Directory
from cyclades_server.tables.hall.entries import Entry, read_index, read_journal, write_index
from cyclades_server.tables.runtime import Runtime
from cyclades_server.tables.table.table import Table

log = logging.getLogger(__name__)
DAY = 24 * 3600
DAMAGE = ("truncated", "malformed", "bad_history", "too_large")
_MOST_WAKING = 50
"""In one sweep, so that a restart with many games that wait for bots keeps up with its clients."""
CROWD = 100
"""With so many tables in active play, their journals stay open between writes."""
_ACTIVE_SECONDS = 3
_READ_AT_ONCE = 20
_INDEX_SECONDS = 60
_RETRY_SECONDS = 60

Read = tuple[Entry, Finished | None] | tuple[str, dict[str, int | str]]
"""What a journal holds, or the code and values of its error, which cross from a worker."""


class Retention(NamedTuple):
    idle_seconds: float
    finished_days: float
    abandoned_days: float
    most_finished: int


class Tables(Protocol):
    """What housekeeping needs of the hall."""

    runtime: Runtime
    limits: Limits
    directory: Directory
    closed: bool

    @property
    def tables(self) -> Mapping[str, Table]: ...

    @property
    def loading(self) -> Container[str]: ...

    def find(self, table: str, done: Callable[[Table | Exception], None]) -> None: ...

    def unload(self, table: Table) -> None: ...


class Housekeeping:
    """`unread` are the journals that are not listed yet, in the reverse order of their turn."""

    def __init__(self, hall: Tables, folder: Path, club: Club, retention: Retention) -> None:
        self._hall, self._folder, self._club, self._retention = hall, folder, club, retention
        self._runtime, self._directory = hall.runtime, hall.directory
        self.unread: dict[str, None] = {}
        self._unreadable: set[str] = set()
        self._archived_at = float("-inf")
        entries = self._directory.entries
        self.index = KeptFile(
            hall.runtime,
            club.folder / INDEX,
            lambda: partial(write_index, club.folder / INDEX, list(entries.values())),
        )

    def read_folder(self, seconds: float) -> None:
        entries, unread = read_index(
            self._club.folder / INDEX, self._folder, self._club.scorebook.has
        )
        for entry in entries:
            self._list(entry)
        self.unread = dict.fromkeys(unread)
        end = time.monotonic() + seconds
        while self.unread and time.monotonic() < end:
            table = next(reversed(self.unread))
            self._take_in([table], _read(self._folder, [table]), go_on=False)
        if self.unread:
            log.info("%d journals are being read, and will be listed soon", len(self.unread))
            self._runtime.later(0, self._read_on)
        self._read_archive(unlisted_archive(self._folder, self._club.scorebook.careers.tables))

    def _read_archive(self, tables: list[str]) -> None:
        def record(results: list[Finished] | Exception) -> None:
            if isinstance(results, Exception):
                log.error("the archive could not be read: %r", results)
            elif not self._hall.closed:
                for result in results:
                    self._club.scorebook.record(result)
                self._read_archive(tables[_READ_AT_ONCE:])

        if tables:
            work = partial(archived_results, self._folder, tables[:_READ_AT_ONCE])
            self._runtime.run("chores", work, record)

    def _read_on(self) -> None:
        tables = list(self.unread)[-_READ_AT_ONCE:]
        if tables and not self._hall.closed:
            work = partial(_read, self._folder, tables)
            self._runtime.run("bots", work, partial(self._take_in, tables))

    def _take_in(
        self, tables: list[str], found: list[Read] | Exception, go_on: bool = True
    ) -> None:
        if self._hall.closed:
            return
        if isinstance(found, Exception):
            log.error("journals could not be read, and will be tried again: %r", found)
            self._runtime.later(_RETRY_SECONDS, self._read_on)
            return
        for table, read in zip(tables, found, strict=True):
            # One that somebody asked for meanwhile has been read already, and may have changed.
            if table not in self.unread:
                continue
            del self.unread[table]
            match read:
                case Entry() as entry, Finished() | None as result:
                    self._list(entry)
                    if result:
                        self._club.scorebook.record(result)
                case str(code), dict(values):
                    set_aside(Journal(self._folder, table), SaveError(code, **values))
                    if code == "unreadable":
                        self.read_later(table)
        self.index.behind = True
        if go_on:
            self._read_on()

    def read_later(self, table: str) -> None:
        """A journal that is not listed could not be read just now."""
        if not self._unreadable:
            self._runtime.later(_RETRY_SECONDS, self._read_again)
        self._unreadable.add(table)

    def _read_again(self) -> None:
        self.unread.update(dict.fromkeys(self._unreadable))
        self._unreadable.clear()
        self._read_on()

    def claim(self, table: str) -> bool:
        """Whether that journal was still to be listed, which is now up to the caller."""
        waiting = table in self.unread or table in self._unreadable
        self.unread.pop(table, None)
        self._unreadable.discard(table)
        return waiting

    def _list(self, entry: Entry) -> None:
        self._directory.put(entry)
        self._club.uptime.reach(entry.since or 0)

    def sweep(self) -> None:
        hall, now = self._hall, self._runtime.now()
        for table in [it for it in hall.tables.values() if not it.people.members]:
            # Over days, nobody is expected back soon. A ban is not stored.
            soon = table.setup.terms.pace == "days" and not table.bans
            idle = now - table.deserted_at >= (0 if soon else self._retention.idle_seconds)
            if idle and table.at_rest:
                log.debug("table %s is idle and leaves memory", table.id)
                hall.unload(table)
        self._share_open_files(now)
        waking, uptime = self._directory.waking, self._club.uptime()
        due = [it for it, when in waking.items() if when <= uptime and it not in hall.tables]
        for name in due[:_MOST_WAKING]:
            # If it cannot be loaded now, the others have their turn first.
            waking[name] = uptime + _RETRY_SECONDS
            hall.find(name, lambda outcome: None)
        self._club.sweep(min(waking.values(), default=None))
        self.index.catch_up(_INDEX_SECONDS)
        # Looking through every entry takes a while, so with many it is done less often.
        if now - self._archived_at >= len(self._directory.entries) // 200:
            self._archived_at = now
            self._archive_old()

    def _share_open_files(self, now: float) -> None:
        """Each system call of a write takes Python's lock from the tables, which a crowd feels."""
        recorders = [it.recorder for it in self._hall.tables.values()]
        active = [it for it in recorders if now - it.written_at < _ACTIVE_SECONDS]
        kept = set(active[: self._hall.limits.open_journals] if len(active) >= CROWD else ())
        for recorder in recorders:
            recorder.keep_file_open(recorder in kept)

    def _archive_old(self) -> None:
        hall, today, uptime = self._hall, time.time(), self._club.uptime()
        _, finished_days, abandoned_days, most_finished = self._retention
        kept_days = {"finished": finished_days, "playing": abandoned_days}
        kept_days["lobby"] = min(kept_days.values())
        entries = list(self._directory.entries.values())
        finished = [entry for entry in entries if entry.summary.phase == "finished"]
        finished.sort(key=lambda entry: -entry.touched)
        surplus = {entry.summary.id for entry in finished[most_finished:]}
        for entry in entries:
            table, phase = entry.summary.id, entry.summary.phase
            days = abandoned_days if entry.summary.pace == "days" else kept_days[phase]
            age = today - entry.touched if entry.since is None else uptime - entry.since
            if (age < days * DAY and table not in surplus) or entry.wakes is not None:
                continue
            in_use = table in hall.tables or table in hall.loading
            if phase == "playing" and entry.summary.rated:
                hall.find(table, partial(_abandon, entry.to_move))
            elif not in_use and (phase != "finished" or self._club.scorebook.has(table)):
                log.info("table %s moves to the archive", table)
                self._directory.remove(table)
                self.chore(partial(Journal(self._folder, table).move_to, "archive"))

    def chore(self, work: Callable[[], None]) -> None:
        def done(outcome: Exception | None) -> None:
            if outcome is not None:
                log.warning("%s could not be tidied: %s", self._folder, outcome)

        self._runtime.run("chores", work, done)


def _abandon(seat: int | None, table: Table | Exception) -> None:
    """A rated game is never put away without a result: whoever it waits for has lost."""
    if isinstance(table, Table) and seat is not None:
        table.abandon(seat)


def _read(folder: Path, tables: list[str]) -> list[Read]:
    found: list[Read] = []
    for table in tables:
        try:
            found.append(read_journal(Journal(folder, table)))
        except SaveError as error:
            found.append((error.code, error.values))
    return found


def set_aside(journal: Journal, error: SaveError) -> None:
    """A journal that is merely unreadable now, or newer than this program, stays where it is."""
    if error.code == "empty":
        log.info("table %s was never opened, so its unfinished journal goes", journal.id)
        with suppress(SaveError):
            journal.delete()
        return
    log.error("table %s cannot be loaded: %r", journal.id, str(error))
    if error.code in DAMAGE:
        try:
            journal.move_to("damaged")
        except SaveError as problem:
            log.error("table %s cannot be set aside: %s", journal.id, problem)
        else:
            log.error("table %s is set aside in %s", journal.id, journal.path.parent / "damaged")
