"""A small file that follows a value in memory, a little behind it."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from cyclades_server.tables.runtime import Runtime
from cyclades_server.tables.tasks import Callback

log = logging.getLogger(__name__)
T = TypeVar("T")
Store = Callable[[Path, T], None]


class KeptFile(Generic[T]):
    """`snapshot` runs on the tables' thread, and `store` writes what it saw on another."""

    def __init__(
        self,
        runtime: Runtime,
        path: Path,
        snapshot: Callable[[], T],
        store: Store[T],
    ) -> None:
        self._runtime, self._path = runtime, path
        self._snapshot, self._store = snapshot, store
        self.behind = False
        self._written_at = runtime.now()
        self._busy = self._failing = False
        self._waiting: list[Callable[[Exception | None], None]] = []

    def catch_up(self, seconds: float) -> None:
        """Write it if it is behind, but only once in so many seconds."""
        if self.behind and not self._busy and self._runtime.now() - self._written_at >= seconds:
            self.write()

    def written(self) -> Callback[None]:
        """A wait for it to be written as it stands now. Raises what the write raises."""
        return Callback(self.write)

    def write(self, then: Callable[[Exception | None], None] = lambda error: None) -> None:
        self._waiting.append(then)
        if not self._busy:
            self._start()

    def _start(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._busy, self.behind = True, False

        def done(error: Exception | None) -> None:
            if error is not None and not self._failing:
                log.error("%s cannot be written: %s", self._path, error)
            self._failing = error is not None
            self.behind |= self._failing
            self._busy, self._written_at = False, self._runtime.now()
            if self._waiting:
                self._start()
            for then in waiting:
                then(error)

        value = self._snapshot()

        def work() -> None:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._store(self._path, value)

        self._runtime.run("journal", work, done)
