"""All the tables of one server, and their comings and goings between memory and disk."""

import itertools
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from cyclades_server.engine import Position
from cyclades_server.protocol.messages import Said
from cyclades_server.storage import SaveError
from cyclades_server.storage.journal import Journal, NoJournal, journal_ids, new_id
from cyclades_server.storage.records import Setup
from cyclades_server.tables.clients.limits import Address, Limits
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.passwords import Password
from cyclades_server.tables.hall import opening
from cyclades_server.tables.hall.directory import Directory, Entry
from cyclades_server.tables.hall.housekeeping import Housekeeping
from cyclades_server.tables.runtime import Denied, Runtime, cancel
from cyclades_server.tables.table import describe
from cyclades_server.tables.table.table import Table

log = logging.getLogger(__name__)
_SWEEP_SECONDS = 1.0
_DAMAGE = ("truncated", "malformed", "bad_history", "too_large")


class Hall:
    """An "offline" hall plays on when it cannot write. A "dedicated" one has its folder to itself.

    In the others the journals are autosaves, which other windows may open and nothing archives.
    With no folder nothing is stored.
    """

    def __init__(
        self,
        runtime: Runtime,
        folder: Path | None,
        kind: Literal["offline", "hosted", "dedicated"],
        *,
        name: str = "",
        password_hash: str | None = None,
        limits: Limits | None = None,
        idle_seconds: float = 300,
        finished_days: float = 1,
        abandoned_days: float = 30,
    ) -> None:
        self.runtime = runtime
        self.folder = folder
        self.kind = kind
        self.shared = kind != "dedicated"
        self.id = new_id()
        self.name = name
        self.password = Password(password_hash) if password_hash else None
        self.limits = limits or Limits()
        self.directory = Directory(runtime)
        self.tables: dict[str, Table] = {}
        self.member_ids = itertools.count(1)
        self.closed = False
        self._addresses: dict[str, Address] = {}
        self._loading: dict[str, list[Callable[[Table | Exception], None]]] = {}
        self._closing = 0
        self._on_closed: Callable[[], None] | None = None
        self._housekeeping = None
        if folder and not self.shared:
            self._housekeeping = Housekeeping(
                runtime,
                folder,
                self.directory,
                self.tables,
                self._loading,
                self._unload,
                idle_seconds,
                finished_days,
                abandoned_days,
                most_finished=self.limits.tables,
            )
        self._sweeper = runtime.later(_SWEEP_SECONDS, self._sweep)

    def read_folder(self) -> None:
        """List the tables that are on disk. It blocks, so it is for before the first client."""
        for table in journal_ids(self.folder) if self.folder else ():
            journal = self.journal(table)
            try:
                recorded = journal.read()
            except SaveError as error:
                _set_aside(journal, error)
                continue
            position = recorded.played.game.position if recorded.played else None
            self.directory.put(_entry(table, recorded.setup, position, recorded.modified))

    def journal(self, table: str) -> Journal:
        return Journal(self.folder, table, self.shared) if self.folder else NoJournal(table)

    def address(self, name: str) -> Address:
        if name not in self._addresses:
            self._addresses[name] = Address(name, self.limits, self.runtime.now())
        return self._addresses[name]

    def table_of(self, member: Member) -> Table | None:
        return self.tables.get(member.table_id or "")

    def lose(self, member: Member) -> None:
        """A member's connection is gone."""
        self.directory.unwatch(member)
        if table := self.table_of(member):
            table.part(member, "lost")

    def say(self, member: Member, text: str, aloud: bool) -> None:
        if table := self.table_of(member):
            table.say(table.people.line_of(member, text))
        elif self.kind == "hosted":
            # A host is nearly always at a table, and is who the others have questions for.
            for table in self.tables.values():
                if (
                    any(it.trusted for it in table.people.members)
                    and member.token not in table.bans
                ):
                    table.say(Said(member.name, text, outside=True))
        if aloud or member.table_id is None:
            self.directory.say(member, text)

    def require_room(self, name: str, address: Address | None) -> None:
        """Whether one more table may open. Only a trusted member has no address."""
        if address is None:
            return
        unfinished = self.directory.unfinished
        if (
            unfinished.total() >= self.limits.tables
            or unfinished[address.name] >= self.limits.tables_per_address
            or address.openings.spend(0, self.runtime.now()) < 1
        ):
            raise Denied("too_many_tables")
        if self.directory.named(name):
            raise Denied("name_taken")

    def open(self, ready: opening.Opening, address: Address | None = None) -> Table:
        lenient = self.kind == "offline"
        table = Table(
            ready.journal, ready.setup, ready.match, self.runtime, self.limits, lenient, self._list
        )
        self.tables[table.id] = table
        if ready.notice:
            table.notify(ready.notice)
        if table.id not in self.directory.entries:
            entry = _entry(table.id, table.setup, None, time.time())
            if address:
                entry.address = address.name
                address.openings.spend(1, self.runtime.now())
            self.directory.put(entry)
        return table

    def _list(self, table: Table) -> None:
        if table.closed:
            return
        position = table.match.game.position if table.match else None
        self.directory.put(_entry(table.id, table.setup, position, time.time()))
        if not table.people.members:
            people = any(seat.kind == "person" for seat in table.setup.seats)
            if self.kind == "offline" or not (table.setup.started or people):
                self.directory.remove(table.id)
                self._unload(table)
            elif self.shared and table.match and not table.recorder.error:
                self._unload(table)

    def find(self, table: str, done: Callable[[Table | Exception], None]) -> None:
        """Call `done` with the table, from disk if need be."""
        if table in self.tables:
            done(self.tables[table])
        elif table in self._loading:
            self._loading[table].append(done)
        elif table in self.directory.entries:
            self._loading[table] = [done]
            work = partial(self._load, self.journal(table))
            self.runtime.run("chores", work, partial(self._loaded, table))
        else:
            done(Denied("no_such_table"))

    def _load(self, journal: Journal) -> opening.Opening:
        try:
            return opening.load(journal)
        except SaveError as error:
            if not self.shared:
                _set_aside(journal, error)
            raise

    def _loaded(self, table: str, ready: opening.Opening | Exception) -> None:
        outcome: Table | Exception = Denied("no_such_table")
        if isinstance(ready, SaveError):
            if ready.code in (*_DAMAGE, "not_found", "empty"):
                self.directory.remove(table)
            outcome = opening.denial(ready)
        elif isinstance(ready, Exception):
            outcome = ready
        elif self.closed:
            ready.journal.close()
        else:
            outcome = self.open(ready)
        for done in self._loading.pop(table):
            done(outcome)

    def _unload(self, table: Table) -> None:
        """A table that is off the list is deleted, unless it is somebody's autosave."""
        listed = table.id in self.directory.entries
        delete = table.match is None if self.shared else not listed
        journal = table.recorder.journal
        del self.tables[table.id]
        self._closing += 1

        def closed(outcome: Exception | None) -> None:
            if outcome is not None:
                log.warning("table %s was not removed: %s", table.id, outcome)
            self._closing -= 1
            self._report_closed()

        work = journal.delete if delete else journal.close
        table.close(lambda: self.runtime.run("journal", work, closed))

    def _sweep(self) -> None:
        now = self.runtime.now()
        self._sweeper = self.runtime.later(_SWEEP_SECONDS, self._sweep)
        for name in [name for name, it in self._addresses.items() if it.forgettable(now)]:
            del self._addresses[name]
        if self._housekeeping:
            self._housekeeping.sweep()

    def close(self, then: Callable[[], None]) -> None:
        """Call `then` once every journal is written and closed."""
        self.closed = True
        cancel(self._sweeper)
        if self._housekeeping:
            self._housekeeping.stopped = True
        self.directory.close()
        for table in list(self.tables.values()):
            self._unload(table)
        self._on_closed = then
        self._report_closed()

    def _report_closed(self) -> None:
        if self._on_closed and not self._closing:
            then, self._on_closed = self._on_closed, None
            then()


def _entry(table: str, setup: Setup, position: Position | None, touched: float) -> Entry:
    tokens = frozenset(seat.token for seat in setup.seats if seat.token)
    return Entry(describe.summary(table, setup, position), tokens, touched)


def _set_aside(journal: Journal, error: SaveError) -> None:
    """A journal that is merely unreadable now, or newer than this program, stays where it is."""
    if error.code == "empty":
        log.info("table %s was never opened, so its unfinished journal goes", journal.id)
        with suppress(SaveError):
            journal.delete()
        return
    log.error("table %s cannot be loaded: %r", journal.id, str(error))
    if error.code in _DAMAGE:
        try:
            journal.move_to("damaged")
        except SaveError as problem:
            log.error("table %s cannot be set aside: %s", journal.id, problem)
        else:
            log.error("table %s is set aside in %s", journal.id, journal.path.parent / "damaged")
