"""What the browsers at one table share, so that it is worked out once for each position."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from cyclades_server.analysis.warnings import WinWarning, all_warnings, without_offers
from cyclades_server.engine import Position
from cyclades_server.i18n import language
from cyclades_server.tables.runtime import Runtime, Timer, cancel

T = TypeVar("T")
_REST_SECONDS = 0.3
"""No search begins while one step follows another."""


def _warnings(position: Position) -> list[WinWarning]:
    return all_warnings(position, lambda: False)


class Commons:
    """It holds nothing that depends on a seat's gold. `warned` is told of new warnings."""

    def __init__(self, runtime: Runtime, table: str, warned: Callable[[], None]) -> None:
        self._runtime, self._table, self._warned = runtime, table, warned
        self.warnings: list[WinWarning] = []
        self._position: Position | None = None
        self._made: dict[Hashable, Any] = {}
        self._searched: Position | None = None
        self._search: Timer | None = None

    def show(self, position: Position, warns: bool) -> None:
        """The position that `once` is about from now on."""
        if position != self._position:
            self._position, self._made = position, {}
        bare = self.once("bare", partial(without_offers, position)) if warns else None
        if bare != self._searched:
            cancel(self._search)
            self._searched = bare
            if bare and bare.phase != "over":
                self._search = self._runtime.later(_REST_SECONDS, partial(self._begin, bare))
            else:
                self.warnings = []

    def once(self, name: Hashable, make: Callable[[], T]) -> T:
        key = name, language()
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def _begin(self, position: Position) -> None:
        owner, work = f"warnings {self._table}", partial(_warnings, position)
        self._search = self._runtime.think(owner, "warnings", work, self._found)

    def _found(self, found: list[WinWarning] | Exception) -> None:
        """After a search that failed, no warning is better than an old one."""
        found = [] if isinstance(found, Exception) else found
        if found != self.warnings:
            self.warnings, self._made = found, {}
            self._warned()

    def close(self) -> None:
        cancel(self._search)
