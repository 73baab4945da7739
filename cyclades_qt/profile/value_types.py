"""The types of the window's settings: how each is read as people write it, stored and offered."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, Literal, NamedTuple, TypeVar

from cyclades_server import i18n
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.names import LEVELS
from cyclades_server.protocol.names import NOT_TEXT, tidied
from cyclades_server.storage import CITIES

T = TypeVar("T")
Syntax = Literal["code", "own_words", "address", "names", "list", "qt", "bytes"]
"""What a value looks like in the file, which decides where a comment after it begins.

In one's own words, a number sign or a backslash may be meant as it stands.
The last two are left as Qt wrote them.
"""


@dataclass(frozen=True)
class ValueType(Generic[T]):
    """A setting's type. `read` gives None for senseless text, and `choices` are a menu's."""

    read: Callable[[str], T | None]
    expected: str = ""
    write: Callable[[T], str] = str
    choices: Callable[[], dict[T, str]] = dict
    syntax: Syntax = "code"


class Bookmark(NamedTuple):
    """The unfinished live game on somebody else's server where this player last had a seat."""

    address: str
    table: str
    name: str


def one_of(*words: str, **also: str) -> ValueType[str]:
    known = {word: word for word in words} | also
    return ValueType(lambda text: known.get(text.lower()), ", ".join(words))


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def some_of(known: Collection[str], example: str) -> ValueType[tuple[str, ...]]:
    return ValueType(
        lambda text: _words(text) if set(_words(text)) <= set(known) else None, example, " ".join
    )


def seats(*people: str, example: str) -> ValueType[tuple[str, ...]]:
    kinds = some_of((*people, *LEVELS), example)
    return replace(
        kinds, read=lambda text: kinds.read(text) if 2 <= len(_words(text)) <= len(CITIES) else None
    )


def number(least: int, most: int) -> ValueType[int]:
    def read(text: str) -> int | None:
        fits = text.isdecimal() and len(text) < 12 and least <= int(text) <= most
        return int(text) if fits else None

    return ValueType(read, f"{least}–{most}")


def percent(*steps: int) -> ValueType[int]:
    """Any from the first of a menu's steps to the last."""
    plain = number(steps[0], steps[-1])
    return replace(
        plain,
        read=lambda text: plain.read("0" if text.lower() == "off" else text.rstrip("% \xa0")),
        choices=lambda: {step: f"{step}%" if step else tr("Silent") for step in steps},
    )


def _language(text: str) -> str | None:
    wanted = text.lower().replace("-", "_")
    for code, name in i18n.languages().items():
        if wanted in (code.lower(), name.lower()) or wanted.startswith(f"{code.lower()}_"):
            return code
    return None


def _speeds() -> dict[str, str]:
    return {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "none": tr("Instant")}


def _bookmark(text: str) -> Bookmark | None:
    parts = text.split("\n")
    return Bookmark(*parts) if len(parts) == len(Bookmark._fields) else None


_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
SWITCH = ValueType[bool](
    lambda text: text.lower() in _ON if text.lower() in _ON + _OFF else None,
    "on, off",
    lambda on: "on" if on else "off",
)
SPEED = replace(
    one_of("slow", "normal", "fast", "none", instant="none", off="none"), choices=_speeds
)
VOLUME = percent(0, 20, 40, 60, 80, 100)
LANGUAGE = ValueType(
    _language, "en, ru, zh_TW", choices=lambda: {"": tr("As the system"), **i18n.languages()}
)
NAME = ValueType(lambda text: text if text == tidied(text) else None, "Ann", syntax="own_words")
NAMES = ValueType(lambda text: tuple(text.split("\n")), write="\n".join, syntax="names")
FILE = ValueType(
    lambda text: None if NOT_TEXT.search(text) else text, "board.json", syntax="own_words"
)
FILES = ValueType[tuple[Path, ...]](
    lambda text: tuple(Path(line) for line in text.split("\n") if line),
    write=lambda paths: "\n".join(map(str, paths)),
    syntax="list",
)
WORDS = ValueType(_words, write=" ".join, syntax="list")
ADDRESS = ValueType(str, syntax="address")
BOOKMARK = ValueType[Bookmark | None](_bookmark, write=lambda at: "\n".join(at or ()), syntax="qt")
TEXT = ValueType(str, syntax="qt")
