"""A save as one readable JSON file."""

import os
import re
from pathlib import Path
from typing import Any

import msgspec

from cyclades_server.engine.stored_options import with_stated_options
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.files import decode_text, read_bytes, write_atomically
from cyclades_server.storage.save import FORMAT, Save, check_format, checked_start

SUFFIX = ".cyclades"
MOST_MEGABYTES = 32
_DEEP = re.compile(r"[\[{]{200}")

# How many levels of each part get a line per entry; anything deeper stays on one line.
_LEVELS = {"seats": 1, "position": 2, "start": 3, "history": 1}


class _Header(msgspec.Struct):
    format: Any = None
    version: Any = None


def read_save(path: str | os.PathLike[str]) -> Save:
    """The checked save in that file, which is only read. Raises nothing but `SaveError`."""
    return decode_save(read_bytes(Path(path), MOST_MEGABYTES))


def write_save(path: str | os.PathLike[str], save: Save) -> None:
    """Write atomically: on `SaveError` the old file is whole."""
    write_atomically(Path(path), encode_save(save))


def decode_save(data: bytes) -> Save:
    try:
        text = decode_text(data).rstrip()
    except SaveError:
        if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
            raise
        raise SaveError("not_a_save") from None
    if not text:
        raise SaveError("empty")
    if not text.lstrip().startswith("{") and f'"{FORMAT}"' not in text:
        raise SaveError("not_a_save")
    try:
        # The version is read first, because a newer save need not fit today's types.
        header = msgspec.json.decode(text, type=_Header)
        check_format(header.format, header.version)
        save = msgspec.json.decode(with_stated_options(text.encode()), type=Save)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        # How deep the decoder goes before it gives up depends on the version of Python.
        if isinstance(error, RecursionError) or _DEEP.search(re.sub(r"[^][{}]+", "", text)):
            raise SaveError("malformed", detail="it is nested too deeply") from None
        if str(error) == "Input data was truncated":
            raise SaveError("truncated") from None
        if FORMAT not in text:
            raise SaveError("not_a_save") from None
        raise SaveError("malformed", detail=_located(str(error), text)[:300]) from None
    save.check()
    save.position = save.game().position
    save.start = checked_start(save.start)
    return save


def _located(problem: str, text: str) -> str:
    """An editor shows lines, not bytes."""
    found = re.search(r"\(byte (\d+)\)$", problem)
    if found is None:
        return problem
    line = text.encode()[: int(found[1])].count(b"\n") + 1
    return f"{problem[: found.start()]}(line {line})"


def encode_save(save: Save) -> bytes:
    # The steps stay structs, each of which is encoded in one call.
    parts = msgspec.to_builtins(msgspec.structs.replace(save, history=[]), str_keys=True)
    parts["history"] = save.history
    for key in ("terms", "hidden", "chance"):
        if not parts[key]:
            del parts[key]
    lines = [f'  "{key}": {_lay_out(it, _LEVELS.get(key, 0), "  ")}' for key, it in parts.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _lay_out(value: object, levels: int, indent: str) -> str:
    inner = indent + "  "
    if levels and isinstance(value, dict) and value:
        lines = [
            f"{inner}{_lay_out(key, 0, inner)}: {_lay_out(it, levels - 1, inner)}"
            for key, it in value.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if levels and isinstance(value, list) and value and isinstance(value[0], dict | msgspec.Struct):
        return "[\n" + ",\n".join(inner + _lay_out(it, 0, inner) for it in value) + f"\n{indent}]"
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
