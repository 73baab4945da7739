"""Who a browser is at a dedicated server: somebody of its own, or whoever signed it in."""

import hmac
import secrets
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.storage import SaveError
from cyclades_server.storage.files import read_json, write_json, writing
from cyclades_server.tables.club.kept_file import KeptFile
from cyclades_server.tables.runtime import Denied, Runtime, Timer, cancel
from cyclades_server.web.cookies import Card

MOST_BROWSERS = 10
_MOST_SIGN_INS = 20_000
_MOST_MEGABYTES = 64
_RETRY_SECONDS = 1


class Somebody(NamedTuple):
    """`token` is a hash. `invitation` is the secret of a table's link for guests, if any."""

    token: str
    name: str
    invitation: str = ""
    guest: bool = False
    signed_in: bool = False


class _SignIn(Struct, frozen=True):
    """The person's token and name, and the proof of the password that the server had then."""

    token: str
    name: str
    proof: str = ""


class _BrowsersFile(Struct):
    """`signed_in` goes by the token that each browser would have on its own."""

    version: int
    key: str
    signed_in: dict[str, _SignIn]


class People:
    CODE_SECONDS = 300

    def __init__(self, runtime: Runtime, path: Path, password: str) -> None:
        """`password` is the server's, as its settings have it. Raises `SaveError`."""
        self._runtime, self._now, self._password = runtime, runtime.now, password
        stored = read_json(path, _BrowsersFile, _MOST_MEGABYTES)
        if stored is None:
            stored = _BrowsersFile(1, secrets.token_hex(32), {})
            with writing():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_json(path, stored, _MOST_MEGABYTES)
        self._key, self._signed_in = stored.key, stored.signed_in
        self._codes: dict[str, tuple[_SignIn, float]] = {}
        self._file = KeptFile(
            runtime,
            path,
            lambda: _BrowsersFile(1, self._key, dict(self._signed_in)),
            lambda path, value: write_json(path, value, _MOST_MEGABYTES),
        )
        self._retrying: Timer | None = None
        self._catch_up()

    def _catch_up(self) -> None:
        self._file.catch_up(_RETRY_SECONDS)
        self._retrying = self._runtime.later(_RETRY_SECONDS, self._catch_up)

    async def store(self) -> None:
        """Raises `Denied`, but goes on trying."""
        try:
            await self._file.written()
        except (SaveError, OSError):
            raise Denied("server_error") from None

    async def close(self) -> None:
        cancel(self._retrying)
        if self._file.behind:
            with suppress(Denied):
                await self.store()

    def proof(self, card: Card) -> str:
        """That this browser knew the password. Another password makes it void."""
        text = f"{card.secret}\n{self._password}".encode()
        return hmac.new(self._key.encode(), text, "sha256").hexdigest()

    def behind(self, card: Card) -> Somebody | None:
        """None if the server's password is still to be given."""
        signed, proof = self._signed_in.get(card.person_token), self.proof(card).encode()
        proofs = card.proof, signed.proof if signed else ""
        if self._password and not any(hmac.compare_digest(it.encode(), proof) for it in proofs):
            return None
        if signed:
            return Somebody(signed.token, signed.name, signed_in=True)
        return Somebody(card.person_token, card.name)

    def count(self, token: str) -> int:
        return sum(signed.token == token for signed in self._signed_in.values())

    def code_for(self, token: str, name: str) -> str:
        """A secret that signs one browser in, in place of any that this person had."""
        self._drop_codes(token)
        code = secrets.token_urlsafe(16)
        self._codes[code] = _SignIn(token, name), self._now() + self.CODE_SECONDS
        return code

    def _drop_codes(self, token: str) -> None:
        now = self._now()
        self._codes = {
            code: (whose, until)
            for code, (whose, until) in self._codes.items()
            if until > now and whose.token != token
        }

    async def sign_in(self, card: Card, code: str) -> str | None:
        """The person's token, or None if the code is not good. Raises `Denied`."""
        whose, until = self._codes.get(code, (None, 0))
        if whose is None or until < self._now():
            return None
        if self.count(whose.token) >= MOST_BROWSERS:
            raise Denied("too_many_browsers")
        del self._codes[code]
        browser, before = card.person_token, self._signed_in.get(card.person_token)
        self._signed_in[browser] = replace(whose, proof=self.proof(card))
        if len(self._signed_in) > _MOST_SIGN_INS:
            del self._signed_in[next(iter(self._signed_in))]
        try:
            await self.store()
        except Denied:
            self._signed_in.pop(browser, None)
            self._signed_in |= {browser: before} if before else {}
            self._codes[code] = whose, until
            raise
        return whose.token

    def sign_out(self, token: str, only: Card | None = None) -> None:
        """A person's browsers, or `only` one. It is for good once it is stored."""
        self._drop_codes(token)
        self._signed_in = {
            browser: signed
            for browser, signed in self._signed_in.items()
            if signed.token != token or (only and browser != only.person_token)
        }

    def pass_on(self, old: Collection[str], new: str) -> None:
        """A person has another token now, and their browsers go with them."""
        for browser, signed in self._signed_in.items():
            if signed.token in old:
                self._signed_in[browser], self._file.behind = replace(signed, token=new), True
