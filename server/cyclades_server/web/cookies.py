"""What a browser keeps: who it is at a server, a guest's seat at one table, and its language."""

import base64
import re
import secrets
from contextlib import suppress
from datetime import UTC, tzinfo
from typing import Annotated, Self, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from babel import negotiate_locale
from msgspec import Meta, Struct

from cyclades_server.i18n import languages
from cyclades_server.protocol import NAME_LENGTH
from cyclades_server.tables.clients.passwords import hash_token
from cyclades_server.web.callers import Caller
from cyclades_server.web.exchange import Exchange

C = TypeVar("C", bound=Struct)
Short = Annotated[str, Meta(max_length=64)]
_ZONE = re.compile(r"[A-Za-z0-9_+-]{1,20}(/[A-Za-z0-9_+-]{1,20}){0,2}")
_DAYS, _GUEST_DAYS = 365, 30
"""How long a browser keeps a cookie that is not given again."""
_CHINESE = {"zh": "zh_TW", "zh_hk": "zh_TW", "zh_hant": "zh_TW"}


class Card(Struct, frozen=True):
    """The `secret` holds a browser's seats.

    A person's `proof` shows that they have given the server's password. A guest's is the secret
    of the link by which they came.
    """

    version: int
    secret: Annotated[str, Meta(min_length=20, max_length=64)]
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] = ""
    proof: Short = ""

    @classmethod
    def new(cls) -> Self:
        return cls(1, secrets.token_urlsafe(24))

    @property
    def person_token(self) -> str:
        return hash_token(f"browser {self.secret}")

    @property
    def guest_token(self) -> str:
        """It differs from any person's, so that none of those ever works over plain HTTP."""
        return hash_token(f"guest {self.secret}")


class Reader(Struct, frozen=True):
    """`zone` is the name of the browser's time zone, once it has told it."""

    language: Short
    zone: Short = ""

    @property
    def clock(self) -> tzinfo:
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            if _ZONE.fullmatch(self.zone):
                return ZoneInfo(self.zone)
        return UTC


def reader_of(exchange: Exchange) -> Reader:
    """Until one is chosen, the language is the first of the browser's that we have."""
    kept, known = _read(exchange, "reader", Reader) or Reader(""), languages()
    if kept.language in known:
        return kept
    wanted = re.findall(
        r"(?:^|,)\s*([a-z_]+)", exchange.header("Accept-Language")[:200].lower().replace("-", "_")
    )
    best = negotiate_locale([_CHINESE.get(code, code) for code in wanted], list(known)) or ""
    return Reader(next((code for code in known if code.lower() == best.lower()), "en"), kept.zone)


class Cookies:
    """The cards that came with a request, or those that its answer gives in their place."""

    def __init__(self, exchange: Exchange, caller: Caller) -> None:
        self._exchange, self._caller = exchange, caller
        # With this prefix, nobody who tampers with a plain connection can plant one.
        self._person_name = "__Host-cyclades" if caller.https else "cyclades"
        self.person = _read(exchange, self._person_name, Card) if caller.confidential else None
        self.guest = _read(exchange, "guest", Card)

    def keep_person(self, card: Card) -> None:
        assert self._caller.confidential
        self.person = card
        self._keep(self._person_name, card, "/", _DAYS)

    def keep_guest(self, card: Card, table: str) -> None:
        self.guest = card
        self._keep("guest", card, f"/t/{table}", _GUEST_DAYS)

    def keep_reader(self, reader: Reader) -> None:
        self._keep("reader", reader, "/", _DAYS)

    def _keep(self, name: str, value: Struct, path: str, days: int) -> None:
        text = base64.urlsafe_b64encode(msgspec.json.encode(value)).decode()
        self._exchange.set_cookie(name, text, path, days, secure=self._caller.https)


def _read(exchange: Exchange, name: str, kind: type[C]) -> C | None:
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(exchange.cookie(name)), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None
