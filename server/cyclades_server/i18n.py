"""Translation. Every visible string passes through `tr`, into the language of whoever reads it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import tzinfo
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

TRANSLATIONS = Path(__file__).parent / "translations"
_ENGLISH_PLURAL = re.compile(r"\((e?s)\)")


class Readership(NamedTuple):
    """The language that somebody reads, and the locale whose dates and numbers they expect.

    Without a `zone`, their clock is this computer's.
    """

    language: str
    formats: str
    zone: tzinfo | None = None


# A new thread starts with no context, so the default cannot be the variable's own.
_default = Readership("en", "en")
_reader: ContextVar[Readership] = ContextVar("reader")


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """The text in the reader's language. With `n`, "%n troop(s)" takes the right plural."""
    return _translation(_reader.get(_default).language, text, comment, n)


@lru_cache(maxsize=8192)
def _translation(code: str, text: str, comment: str, n: int) -> str:
    catalogue = _catalogue(code)
    if n >= 0:
        counted = catalogue.ngettext(text, text, n).replace("%n", str(n))
        return _ENGLISH_PLURAL.sub("" if n == 1 else r"\1", counted)
    # A catalogue keeps its header as the translation of "".
    return text and (catalogue.pgettext(comment, text) if comment else catalogue.gettext(text))


def later(text: str) -> str:
    """Marks a text in a table for translators; `tr` translates it where it is used."""
    return text


@cache
def _catalogue(code: str) -> NullTranslations:
    if code not in _translated():
        return NullTranslations()
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


@cache
def _translated() -> list[str]:
    return sorted(path.stem for path in TRANSLATIONS.glob("*.mo"))


def languages() -> dict[str, str]:
    """Each available language's code, with its name in that language."""
    names = {}
    for code in ("en", *_translated()):
        with reading(code):
            names[code] = tr("English", "the name of your own language")
    return names


def language() -> str:
    return _reader.get(_default).language


def formats() -> str:
    """The locale in which the reader's dates and numbers are written."""
    return _reader.get(_default).formats


def zone() -> tzinfo | None:
    return _reader.get(_default).zone


def _readership(code: str, locale: str = "", zone: tzinfo | None = None) -> Readership:
    known = code if code in _translated() else "en"
    return Readership(known, locale or known, zone)


def use_language(code: str, locale: str = "") -> None:
    """Set the language of every thread, outside `reading`. One that we lack means English."""
    global _default
    _default = _readership(code, locale)


@contextmanager
def reading(code: str, zone: tzinfo | None = None) -> Iterator[None]:
    """Word what is inside the block in this language, whatever other threads and tasks read."""
    token = _reader.set(_readership(code, zone=zone))
    try:
        yield
    finally:
        _reader.reset(token)
