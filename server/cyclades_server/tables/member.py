"""One client, as a table sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cyclades_server.protocol import Message

if TYPE_CHECKING:
    from cyclades_server.tables.table import Table


@dataclass(eq=False, slots=True)
class Member:
    """`token` is a hash. A `trusted` member is in the server's own process, and may see seeds."""

    id: int
    name: str
    token: str
    trusted: bool
    send: Callable[[Message], None]
    table: "Table | None" = None
    greeted: bool = False
    seats: tuple[int, ...] = ()
    """The seats that it has been told are its own."""
    owed: Literal["began", "joined", "undone", "seats"] | None = None
    """Why it needs a snapshot before it can follow steps."""
    told: tuple[object, ...] = ()
    """What it last heard of its choices and the timer."""
    claim: int | None = None
    asking_hint: bool = False
