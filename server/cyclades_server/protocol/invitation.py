"""One line that leads to a table: the server's address, the table, and the server's key."""

import re
from typing import NamedTuple

LONGEST_TEXT = 4000
"""Of a link, or a message with one in it, that comes from outside."""
# On its way a link may gain a slash or a query, or have its # escaped. None may cost it its key.
_INVITATION = re.compile(
    r"cyclades://(?P<address>\[[^\]\s]+\](?::[0-9]+)?|[\w.-]*\w(?::[0-9]+)?)"
    r"(?:/(?P<table>\w*))?/?(?:\?[^\s#]*)?(?:(?:#|%23)(?P<key>\w*))?",
    re.IGNORECASE,
)
# Mail programs break a long line, and quote what follows the break.
_BROKEN_KEY = re.compile(r"#([0-9a-f]{0,63})\s*\n[\s>]*([0-9a-f]{1,64})\b", re.IGNORECASE)


class Invitation(NamedTuple):
    """
    >>> str(Invitation("attic.example:7455", "6cb551d20625", "5f0c"))
    'cyclades://attic.example:7455/6cb551d20625#5f0c'
    """

    address: str
    table: str = ""
    key: str = ""

    def __str__(self) -> str:
        return f"cyclades://{self.address}/{self.table}" + (f"#{self.key}" if self.key else "")


def find_invitation(text: str) -> Invitation | None:
    """The first in a pasted text. A key that was cut short is kept, and so matches no server."""
    found = _INVITATION.search(_BROKEN_KEY.sub(r"#\1\2", text))
    if found is None:
        return None
    return Invitation(
        found["address"], (found["table"] or "").lower(), (found["key"] or "").lower()
    )
