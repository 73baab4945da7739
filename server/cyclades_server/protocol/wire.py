"""Messages as lines of JSON. Decoding raises nothing but `BadMessage`, whatever the bytes."""

from typing import Any, get_args

import msgspec

from cyclades_server.engine import Options
from cyclades_server.engine.stored_options import with_stated_options
from cyclades_server.protocol.messages import Message
from cyclades_server.protocol.requests import Configure, CreateTable, Request

MOST_NESTING = 32

_encoder = msgspec.json.Encoder()
_requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_messages: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_MESSAGE_TYPES = frozenset(kind.__name__ for kind in get_args(Message))
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


class _Envelope(msgspec.Struct):
    type: str = ""
    protocol: Any = None


class _WithOptions(msgspec.Struct):
    options: dict[str, msgspec.Raw] | None = None


class BadMessage(ValueError):
    """`type` and `protocol` are what could still be read: every version keeps those two fields."""

    def __init__(self, detail: str, line: bytes = b"") -> None:
        super().__init__(detail[:200])
        try:
            envelope = msgspec.json.decode(line, type=_Envelope)
        except _UNREADABLE:
            envelope = _Envelope()
        self.type = envelope.type[:64]
        self.unknown_word = detail.startswith(("Invalid value '", "Invalid enum value '"))
        """Whether it is well formed but for an event, action or value of a later version."""
        version = envelope.protocol
        self.protocol: int | None = version if type(version) is int and 0 <= version < 1e9 else None


def encode(message: Request | Message) -> bytes:
    return _encoder.encode(message) + b"\n"


def decode_request(line: bytes) -> Request:
    if _too_deep(line):
        raise BadMessage(f"brackets are unbalanced or nested more than {MOST_NESTING} deep")
    try:
        request = _requests.decode(line)
        if isinstance(request, CreateTable | Configure):
            _require_known_options(line)
        if isinstance(request, CreateTable) and request.save:
            request = _requests.decode(with_stated_options(line))
    except _UNREADABLE as error:
        raise BadMessage(str(error), line) from None
    return request


def _require_known_options(line: bytes) -> None:
    """To drop an option would open another game than the one that was asked for."""
    for name in msgspec.json.decode(line, type=_WithOptions).options or ():
        if name not in Options.__struct_fields__:
            raise BadMessage(f"there is no table option {name!r}", line)


def decode_message(line: bytes) -> Message | None:
    """None for a type of message that a later version has added."""
    try:
        return _messages.decode(line)
    except _UNREADABLE as error:
        bad = BadMessage(str(error), line)
    if bad.type and bad.type not in _MESSAGE_TYPES:
        return None
    raise bad


def _too_deep(line: bytes) -> bool:
    if line.count(b"[") + line.count(b"{") <= MOST_NESTING:
        return False
    # Only whole-string operations, so that the longest line allowed takes milliseconds.
    structure = line.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _NOT_STRUCTURE)
    brackets = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    for _ in range(MOST_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
