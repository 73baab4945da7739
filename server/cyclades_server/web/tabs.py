"""All the browsers at a server's tables: letting them in, drawing them in turn, and their going."""

import logging
import time
from collections.abc import Callable
from functools import partial

from cyclades_server.protocol import Request
from cyclades_server.protocol.requests import JoinTable
from cyclades_server.tables import Hall
from cyclades_server.tables.clients.limits import Address
from cyclades_server.tables.runtime import Denied, Timer, cancel
from cyclades_server.web.commons import Commons
from cyclades_server.web.cookies import Reader
from cyclades_server.web.people import Somebody
from cyclades_server.web.tab import Tab

log = logging.getLogger(__name__)
_SLICE_SECONDS = 0.005
"""So long are pages drawn before the tables have their turn again."""
_BEAT_SECONDS, _LEASE_SECONDS = 5, 45
_MOST_UNWATCHED = 3
"""The tables at which one person may count as present with no browser looking."""


class Tabs:
    def __init__(self, hall: Hall, make_room: Callable[[Address, int], bool]) -> None:
        self._hall, self._runtime, self._make_room = hall, hall.runtime, make_room
        self._by_token: dict[str, list[Tab]] = {}
        self._commons: dict[str, Commons] = {}
        self._behind: dict[Tab, None] = {}
        self._drawing: Timer | None = None
        self._lease = min(_LEASE_SECONDS, hall.limits.browser_sleep_seconds / 4)
        self._beat_seconds = min(_BEAT_SECONDS, self._lease)
        self._beating = self._runtime.later(self._beat_seconds, self._beat)

    def of(self, token: str) -> list[Tab]:
        return [tab for tab in self._by_token.get(token, ()) if not tab.ended]

    def find(self, token: str, table: str) -> Tab | None:
        return next((tab for tab in self.of(token) if tab.table_id == table), None)

    def _all(self) -> list[Tab]:
        return [tab for tabs in self._by_token.values() for tab in tabs]

    def open(self, who: Somebody, address: Address, reader: Reader, request: Request) -> Tab:
        """A new client, which begins with a request that leads to a table. Raises `Denied`."""
        unwatched = [tab for tab in self.of(who.token) if not tab.watched]
        for tab in sorted(unwatched, key=lambda tab: tab.seen)[: 1 - _MOST_UNWATCHED]:
            tab.end()
        if len(self._hall.connections) >= self._hall.limits.connections:
            raise Denied("server_full")
        if not self._make_room(address, 1):
            raise Denied("too_many_connections")
        tab = Tab(self._hall, who, address, reader, self._commons_of, self._fell_behind)
        address.connections += 1
        self._by_token.setdefault(who.token, []).append(tab)
        tab.table_id = request.table if isinstance(request, JoinTable) else ""
        tab.ask(request)
        return tab

    def _commons_of(self, table: str) -> Commons:
        if table not in self._commons:
            self._commons[table] = Commons(self._runtime, table, partial(self._warned, table))
        return self._commons[table]

    def _warned(self, table: str) -> None:
        for tab in self._all():
            if tab.table_id == table:
                tab.touch()

    def _fell_behind(self, tab: Tab) -> None:
        self._behind[tab] = None
        if not (self._drawing and self._drawing.active()):
            self._drawing = self._runtime.later(0, self._draw_some)

    def _draw_some(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        while self._behind:
            tab = next(iter(self._behind))
            if time.monotonic() > until:
                self._fell_behind(tab)
                return
            del self._behind[tab]
            try:
                tab.catch_up()
            except Exception:
                log.exception("table %s: a browser's page failed", tab.table_id)
                tab.end(code="server_error")
            if tab.ended:
                self._forget(tab)

    def _forget(self, tab: Tab) -> None:
        others = self._by_token.get(tab.who.token, [])
        if tab in others:
            others.remove(tab)
            tab.address.connections -= 1
            if not others:
                del self._by_token[tab.who.token]

    def _beat(self) -> None:
        self._beating = self._runtime.later(self._beat_seconds, self._beat)
        now = time.monotonic()
        for tab in self._all():
            tab.beat(now, self._lease)
            if not tab.watched and now - tab.seen > self._hall.limits.browser_sleep_seconds:
                tab.end()
        for table in self._commons.keys() - {tab.table_id for tab in self._all()}:
            self._commons.pop(table).close()

    def close(self) -> None:
        for tab in self._all():
            tab.end()
        for commons in self._commons.values():
            commons.close()
        cancel(self._beating)
        cancel(self._drawing)
