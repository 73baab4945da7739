"""Tokens and passwords are kept only as hashes."""

import hashlib
import hmac
import re
import secrets
import unicodedata

_HASH = re.compile(r"scrypt\$([0-9a-f]{32})\$[0-9a-f]{64}")


def hash_token(token: str) -> str:
    """A token is long and random, so a fast hash will do."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def renewal_proof(hashed_token: str, key: str) -> str:
    """It shows the token to be known, but only to a server that has both its hash and this key."""
    return hmac.new(hashed_token.encode(), key.encode(), "sha256").hexdigest()


def hash_password(password: str, salt: str | None = None) -> str:
    """Slow on purpose: call it away from the tables' thread."""
    salt = salt or secrets.token_hex(16)
    text = unicodedata.normalize("NFKC", password).encode()
    key = hashlib.scrypt(text, salt=bytes.fromhex(salt), n=2**14, r=8, p=1, dklen=32)
    return f"scrypt${salt}${key.hex()}"


def is_hash(text: str) -> bool:
    return _HASH.fullmatch(text) is not None


class Password:
    """A stored hash. The right password is slow to check only the first time."""

    def __init__(self, stored: str) -> None:
        self._stored = stored
        self._key = secrets.token_bytes(16)
        self._known = b""

    def accepts(self, password: str) -> bool:
        quick = hmac.digest(self._key, password.encode(), "sha256")
        if hmac.compare_digest(quick, self._known):
            return True
        parts = _HASH.fullmatch(self._stored)
        if parts and hmac.compare_digest(hash_password(password, parts[1]), self._stored):
            self._known = quick
            return True
        return False
