"""What tables need from the world around them."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

from cyclades_server.protocol import Message

T = TypeVar("T")

Lane = Literal["journal", "chores", "bots", "search", "warnings"]
"""Where slow work runs. None waits behind another.

The first two are threads. The others are processes, whose work and results must pickle.
"""


class Timer(Protocol):
    """A call that is still to come, until it is cancelled."""

    def active(self) -> bool: ...

    def cancel(self) -> None: ...


class Runtime(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def later(self, seconds: float, call: Callable[[], object]) -> Timer: ...

    def run(self, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        """Do the work elsewhere, then call `done` on the tables' thread with its outcome."""

    def think(
        self, table: str, lane: Lane, work: Callable[[], T], done: Callable[[T | Exception], None]
    ) -> Timer:
        """As `run`, in a process, with the tables served in turn.

        Cancelling it stops the work, even if that has begun, and `done` is then never called.
        """


class Peer(Protocol):
    """The way to one client. `send` encodes at once, and never calls back into a table."""

    def send(self, message: Message) -> None: ...

    def hang_up(self) -> None: ...


class Denied(Exception):
    """A request is refused with a code of `REFUSALS`, before anything has changed."""

    def __init__(self, code: str, **values: int | float | str) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


def cancel(timer: Timer | None) -> None:
    if timer is not None and timer.active():
        timer.cancel()
