"""Asking a server whether one of its games is being played, without saying who asks."""

from collections.abc import Callable

from cyclades_server.client.background import Service
from cyclades_server.client.dialling import Call
from cyclades_server.client.status import Status
from cyclades_server.net.addresses import parse_address
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import ServerInfo
from cyclades_server.protocol.requests import Probe

_SECONDS = 2.0


def count_players(answer: Callable[[int], None], address: str, table: str) -> None:
    """Call `answer` once, with how many are playing at that table: 0 if no server tells."""
    _Question(answer, address, table)


class _Question(Service[int]):
    def __init__(self, answer: Callable[[int], None], address: str, table: str) -> None:
        super().__init__(answer)
        self._address, self._table = address, table
        self._call: Call | None = None
        self._playing = 0
        self.launch()

    def start(self) -> None:
        try:
            endpoint = parse_address(self._address)
        except ValueError:
            self.close_now()
        else:
            self._call = Call(endpoint, self._heard, self._heard, _SECONDS, Probe(self._table))

    def _heard(self, outcome: Message | Status) -> None:
        self._playing = outcome.playing if isinstance(outcome, ServerInfo) else 0
        self.close_now()

    def stop(self) -> None:
        if self._call:
            self._call.hang_up()
        self.stopped(self._playing)
