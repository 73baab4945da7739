"""Names and chat lines that people type."""

from cyclades_server.protocol import NAME_LENGTH
from cyclades_server.protocol.names import NOT_TEXT, is_visible
from cyclades_server.tables.runtime import Denied


def one_line(text: str, limit: int, code: str) -> str:
    """The text without stray spaces, if it is a single line of at most `limit` characters."""
    text = text.strip()
    if not 0 < len(text) <= limit or NOT_TEXT.search(text):
        raise Denied(code, limit=limit)
    return text


def clean_name(name: str, default: str | None = None) -> str:
    """With a default, the name may be left out."""
    if default is not None and not name.strip():
        return default
    if not is_visible(name[: 2 * NAME_LENGTH]):
        raise Denied("bad_name", limit=NAME_LENGTH)
    return one_line(name, NAME_LENGTH, "bad_name")
