"""Sending a server's news to the chat or mail that its operator has named, through Apprise.

Each destination has a thread and a bounded queue of its own, so a slow one delays nothing else.
A destination's URL holds its secret, and so never reaches the log.
"""

import logging
import queue
import re
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from cyclades_server.protocol import Invitation
from cyclades_server.tables.context import Bulletin

log = logging.getLogger(__name__)
_MOST_QUEUED = 1000
_LAST_WORDS_SECONDS = 2

# The full-width forms read the same, and no chat takes them for a mention, a link or markup.
_MARKUP = re.compile(r"[@<>\[\]*`~|&#\\!{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|\.(?=[^\W\d_]{2})|^/")


def inert(name: str) -> str:
    return _MARKUP.sub(lambda found: chr(ord(found[0]) + 0xFEE0), name)


def wording(bulletin: Bulletin) -> str:
    table, names = f"“{inert(bulletin.table_name)}”", ", ".join(map(inert, bulletin.names))
    if bulletin.about == "start":
        return f"The game {table} has started: {names}."
    if bulletin.about == "result":
        return f"The game {table} is over: {names or 'a bot in a resigned seat'} won."
    if bulletin.seconds_left is None:
        return f"Your move, {names}, in {table}."
    deadline = datetime.now(UTC) + timedelta(seconds=bulletin.seconds_left)
    return f"Your move, {names}, in {table}, by {deadline.astimezone():%a %d %b %H:%M %Z}."


class Bulletins:
    """With an `invitation`, each message ends in one to its table."""

    def __init__(self, urls: Sequence[str], title: str, invitation: Invitation | None) -> None:
        """Raises `ValueError`, with words for the operator."""
        self._invitation = invitation
        self._destinations = [
            _Destination(number, url, inert(title)) for number, url in enumerate(urls, 1)
        ]

    def post(self, bulletin: Bulletin) -> None:
        text = wording(bulletin)
        if self._invitation:
            text += f"\n{self._invitation._replace(table=bulletin.table)}"
        for destination in self._destinations:
            destination.send(text)

    def close(self) -> None:
        """Blocks for a moment, for what is still on its way."""
        end = time.monotonic() + _LAST_WORDS_SECONDS
        for destination in self._destinations:
            destination.close(end - time.monotonic())


class _Destination:
    def __init__(self, number: int, url: str, title: str) -> None:
        try:
            import apprise
        except ImportError:
            raise ValueError(
                "it needs Apprise: install the server with the extra `notices`"
            ) from None
        logging.getLogger("apprise").disabled = True
        # At the level debug, it would log each URL.
        logging.getLogger("urllib3").setLevel(logging.ERROR)
        self._number, self._title = number, title
        self._apprise: Any = apprise.Apprise(asset=apprise.AppriseAsset(async_mode=False))
        if not self._apprise.add(url):
            raise ValueError(f"destination {number} is not a URL that Apprise knows")
        self._queue: queue.Queue[str | None] = queue.Queue(_MOST_QUEUED)
        self._thread = threading.Thread(target=self._work, name="notices", daemon=True)
        self._thread.start()

    def send(self, text: str) -> None:
        try:
            self._queue.put_nowait(text)
        except queue.Full:
            log.warning("destination %d of `notify` is too slow, and misses a notice", self._number)

    def _work(self) -> None:
        while (text := self._queue.get()) is not None:
            sent = False
            # It is not tried again: one that timed out may well have arrived.
            with suppress(Exception):
                sent = bool(self._apprise.notify(text, self._title, body_format="text"))
            if not sent:
                log.warning("destination %d of `notify` did not take a notice", self._number)

    def close(self, seconds: float) -> None:
        with suppress(queue.Full):
            self._queue.put_nowait(None)
        self._thread.join(max(0, seconds))
