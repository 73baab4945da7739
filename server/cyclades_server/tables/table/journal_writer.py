"""Writes a table's journal in order, off the tables' thread, and says when a line is safe."""

import logging
from collections.abc import Callable
from functools import partial

from cyclades_server.storage import SaveError
from cyclades_server.storage.journal import Journal
from cyclades_server.tables.runtime import Runtime, Timer, cancel

log = logging.getLogger(__name__)
RETRY_SECONDS = 1.0


class JournalWriter:
    """Lines that cannot be written are kept and tried again, with `error` set meanwhile.

    Whoever waits for them goes on waiting, unless the writer is `lenient`.
    """

    def __init__(
        self, journal: Journal, runtime: Runtime, lenient: bool, on_change: Callable[[], None]
    ) -> None:
        self.journal = journal
        self.error: SaveError | None = None
        self.written_at = float("-inf")
        self._runtime = runtime
        self._lenient = lenient
        self._on_change = on_change
        self._lines: list[bytes] = []
        self._waiting: list[Callable[[], None]] = []
        self._chore: Callable[[], None] | None = None
        self._busy = False
        self._retry: Timer | None = None
        self._on_close: Callable[[], None] | None = None

    @property
    def paused(self) -> bool:
        return self.error is not None and not self._lenient

    @property
    def idle(self) -> bool:
        return not self._busy and not self._lines

    def write(self, line: bytes, then: Callable[[], None]) -> None:
        self.written_at = self._runtime.now()
        self._lines.append(line)
        self._waiting.append(then)
        self._flush()

    def keep_file_open(self, wanted: bool) -> None:
        self.journal.stays_open = wanted
        if not (wanted or self._busy):
            self.journal.close_file()

    def meanwhile(self, chore: Callable[[], None]) -> None:
        """Do some other work on the table's files, which nobody waits for."""
        self._chore = chore
        self._flush()

    def close(self, then: Callable[[], None]) -> None:
        """Try once more to write what is left, and tell nobody who was waiting."""
        self._on_close = then
        self._flush()

    def _flush(self) -> None:
        if self._busy:
            return
        cancel(self._retry)
        self._busy = True
        if self._lines:
            done = partial(self._written, len(self._lines), len(self._waiting))
            self._runtime.run("journal", partial(self.journal.append, b"".join(self._lines)), done)
        elif self._chore:
            chore, self._chore = self._chore, None
            self._runtime.run("journal", chore, self._chore_done)
        elif self._on_close:
            self._on_close()
        else:
            self._busy = False

    def _chore_done(self, outcome: Exception | None) -> None:
        if outcome is not None:
            log.warning("table %s: no earlier copy was kept: %s", self.journal.id, outcome)
        self._busy = False
        self._flush()

    def _written(self, lines: int, waiting: int, outcome: Exception | None) -> None:
        changed = (outcome is None) != (self.error is None)
        if outcome is None:
            self.error = None
            del self._lines[:lines]
        elif isinstance(outcome, SaveError):
            self.error = outcome
        else:
            self.error = SaveError("unwritable", reason=str(outcome))
        if changed:
            log.warning("table %s: %s", self.journal.id, self.error or "the journal works again")
        calls = [self._on_change] if changed else []
        if not self.paused:
            calls += self._waiting[:waiting]
            del self._waiting[:waiting]
        for call in calls:
            try:
                if not self._on_close:
                    call()
            except Exception:
                log.exception("table %s failed", self.journal.id)
        self._busy = False
        if self.error and self._on_close:
            self._lines.clear()
        if self.paused or (self.error and not self._waiting):
            self._retry = self._runtime.later(0 if self._on_close else RETRY_SECONDS, self._flush)
        else:
            self._flush()
