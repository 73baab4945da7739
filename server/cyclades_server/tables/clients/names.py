"""Names and chat lines that people type."""

import re
import unicodedata

from cyclades_server.protocol import NAME_LENGTH
from cyclades_server.tables.runtime import Denied

# Controls, line separators, the overrides that turn a line around, and halves of characters.
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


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
    return one_line(name, NAME_LENGTH, "bad_name")


def tidied(name: str) -> str:
    """A name from a file, made to fit rather than refused."""
    return NOT_TEXT.sub(" ", name).strip()[:NAME_LENGTH]


def name_key(name: str) -> str:
    """Equal for names that differ only in case or in how their letters are composed."""
    return unicodedata.normalize("NFKC", name.strip()[: 2 * NAME_LENGTH]).casefold()
