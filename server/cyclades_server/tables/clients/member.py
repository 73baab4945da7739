"""One client, as a table sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from cyclades_server.protocol import Message


@dataclass(eq=False, slots=True)
class Member:
    """`token` is a hash. A `trusted` member is in the server's own process, and may see seeds.

    `name` is `own_name`, with a number after it where somebody else goes by the same.
    """

    id: int
    own_name: str
    token: str
    trusted: bool
    send: Callable[[Message], None]
    features: frozenset[str] = frozenset()
    earlier: frozenset[str] = frozenset()
    """The hashes of tokens that were this person's before."""
    name: str = ""
    table_id: str | None = None
    greeted: bool = False
    seats: tuple[int, ...] = ()
    """The seats that it has been told are its own."""
    claim: int | None = None
