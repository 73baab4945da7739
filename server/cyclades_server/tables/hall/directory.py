"""The list of all tables, in memory or not, and the clients that watch it."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from cyclades_server.protocol.messages import Said, Tables, TableSummary
from cyclades_server.protocol.names import distinct, name_key
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Runtime, Timer, cancel

MOST_LISTED = 200
_ORDER = {"lobby": 0, "playing": 1, "finished": 2}


@dataclass(slots=True)
class Entry:
    """`touched` is the date of the last change. `address` made the table, if in this run."""

    summary: TableSummary
    tokens: frozenset[str]
    touched: float
    address: str | None = None


class Directory:
    def __init__(self, runtime: Runtime) -> None:
        self.entries: dict[str, Entry] = {}
        self.unfinished: Counter[str | None] = Counter()
        self._names: dict[str, str] = {}
        self._by_token: dict[str, set[str]] = {}
        self._listed: list[TableSummary] | None = None
        self._runtime = runtime
        self._watchers: dict[Member, str] = {}
        self._timer: Timer | None = None

    def put(self, entry: Entry) -> None:
        table = entry.summary.id
        old = self.entries.get(table)
        if old and (old.summary, old.tokens) == (entry.summary, entry.tokens):
            old.touched = entry.touched
            return
        if old:
            entry.address = old.address
        self.remove(table)
        self.entries[table] = entry
        for token in entry.tokens:
            self._by_token.setdefault(token, set()).add(table)
        if entry.summary.phase != "finished":
            self._names[name_key(entry.summary.name)] = table
            self.unfinished[entry.address] += 1

    def remove(self, table: str) -> None:
        self._listed = None
        if self._watchers and not (self._timer and self._timer.active()):
            # The more who watch, the less often they are all told.
            self._timer = self._runtime.later(0.1 + len(self._watchers) / 100, self._tell_all)
        entry = self.entries.pop(table, None)
        if entry is None:
            return
        for token in entry.tokens:
            self._by_token[token].discard(table)
            if not self._by_token[token]:
                del self._by_token[token]
        if entry.summary.phase != "finished":
            if self.named(entry.summary.name) == table:
                del self._names[name_key(entry.summary.name)]
            self.unfinished[entry.address] -= 1
            if not self.unfinished[entry.address]:
                del self.unfinished[entry.address]

    def named(self, name: str) -> str | None:
        """The unfinished table of that name."""
        return self._names.get(name_key(name))

    def watch(self, member: Member, name: str) -> None:
        if member.table_id is None:
            self._watchers[member] = name
        member.send(self._tables(member, name))

    def unwatch(self, member: Member) -> None:
        self._watchers.pop(member, None)

    def say(self, member: Member, text: str) -> None:
        name = member.name
        if member.table_id is None:
            # Whoever connected first keeps the plain name.
            earlier = [
                it for it in self._watchers if it.id < member.id and it.token != member.token
            ]
            name = distinct(member.own_name, [it.own_name for it in earlier])
        for listener in {*self._watchers, *([] if member.table_id else [member])}:
            listener.send(Said(name, text))

    def close(self) -> None:
        self._watchers.clear()
        cancel(self._timer)

    def _tell_all(self) -> None:
        for member, name in self._watchers.items():
            member.send(self._tables(member, name))

    def _tables(self, member: Member, name: str) -> Tables:
        own = self._by_token.get(member.token, set())
        yours = [replace(it, yours=True) for it in self._sorted([self.entries[it] for it in own])]
        if name:
            named = self.named(name)
            others = [self.entries[named].summary] if named else []
            yours = [it for it in yours if name_key(it.name) == name_key(name)]
        else:
            if self._listed is None:
                self._listed = self._sorted(list(self.entries.values()))
            others = self._listed
        return Tables(yours + [it for it in others if it.id not in own])

    @staticmethod
    def _sorted(entries: list[Entry]) -> list[TableSummary]:
        entries.sort(key=lambda entry: (_ORDER[entry.summary.phase], -entry.touched))
        return [entry.summary for entry in entries[:MOST_LISTED]]
