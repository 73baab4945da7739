"""settings.ini as people edit it: with any capitals, comments and spellings.

Qt reads only its own form, and writes whatever it misread back over the file. So the file is put
into that form first, and what cannot be understood is reported by its key.
"""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from PySide6.QtCore import QByteArray, QSettings, QTemporaryDir

from cyclades_qt.profile.value_types import Syntax, ValueType
from cyclades_server.storage import SaveError
from cyclades_server.storage.files import decode_text, keep_copy, read_bytes, write_atomically

T = TypeVar("T")
_Code = Literal[
    "unreadable", "unwritable", "read_only", "encoding", "line", "unknown", "twice", "value"
]
_NAME = "settings.ini"
_LINE = re.compile(r"\s*([^=:]+?)\s*[=:]\s*(.*?)\s*")


class Problem(NamedTuple):
    """A fault in a file. `detail` is what was expected, what was read, or the system's words."""

    code: _Code
    key: str
    detail: str
    path: Path


class SettingsFile:
    """The settings.ini of one folder. One that cannot be read or decoded is never written."""

    def __init__(self, folder: Path, types: Mapping[str, ValueType[Any]]) -> None:
        self._path = stored = folder / _NAME
        self._types = types
        self.problems: list[Problem] = []
        try:
            self._put_in_order(read_bytes(self._path, 1))
        except SaveError as error:
            if error.code != "not_found":
                line = error.values.get("line")
                self._note("encoding" if line else "unreadable", str(line or ""), str(error))
                # Qt would write what grew from the defaults over it.
                self._scratch = QTemporaryDir()
                stored = Path(self._scratch.filePath(_NAME))
        self._store = QSettings(str(stored), QSettings.Format.IniFormat)
        if stored.exists() and not self._store.isWritable():
            self._note("read_only")
        for key, kind in types.items():
            if kind.expected and self._store.value(key) and self.value(key) is None:
                self._note("value", key, kind.expected)

    def _note(self, code: _Code, key: str = "", detail: str = "") -> None:
        self.problems.append(Problem(code, key, detail, self._path))

    def value(self, key: str) -> Any:
        """None if it is not set, or makes no sense."""
        stored, kind = self._store.value(key), self._types[key]
        if kind.syntax == "bytes":
            return stored if isinstance(stored, QByteArray) else None
        return kind.read(stored.strip(" ")) if isinstance(stored, str) and stored.strip() else None

    def put(self, key: str, value: object) -> None:
        as_it_is = isinstance(value, str | QByteArray)
        self._store.setValue(key, value if as_it_is else self._types[key].write(value))

    def sync(self) -> None:
        self._store.sync()

    def _put_in_order(self, data: bytes) -> None:
        """Rewrite the file in Qt's form if it is not, after putting a copy of it aside."""
        values: dict[str, str] = {}
        for number, line in enumerate(decode_text(data).split("\n"), 1):
            if re.match(r"\s*($|[#;\[])", line):
                continue
            parts = _LINE.fullmatch(line)
            if parts is None or not parts[1].isprintable():
                self._note("line", str(number))
                continue
            key, value = parts[1].lower(), parts[2]
            if key in self._types:
                value = _in_qts_form(value, self._types[key].syntax)
                if values.get(key, value) != value:
                    self._note("twice", key, value)
            else:
                meant = difflib.get_close_matches(key, self._types, 1)
                self._note("unknown", key[:40], "".join(meant))
            values[key] = value
        lines = [b"[General]", *(f"{key}={value}".encode() for key, value in values.items())]
        if data and data.splitlines() != lines:
            try:
                keep_copy(self._path, data)
                write_atomically(self._path, b"\n".join([*lines, b""]))
            except SaveError as error:
                self._note("unwritable", detail=str(error))


def peek(folder: Path, key: str, kind: ValueType[T]) -> T | None:
    """One value before Qt has started, leaving the file and what is wrong with it as they are."""
    try:
        text = decode_text(read_bytes(folder / _NAME, 1))
    except SaveError:
        return None
    lines = filter(None, map(_LINE.fullmatch, text.split("\n")))
    values = [line[2] for line in lines if line[1].lower() == key]
    return kind.read(_in_qts_form(values[-1], kind.syntax).strip('" ')) if values else None


def _in_qts_form(value: str, syntax: Syntax) -> str:
    """Qt gives commas, semicolons, quotes and backslashes a meaning that a person does not."""
    if syntax in ("qt", "bytes"):
        return value
    if syntax == "code":
        value = re.sub(r"\s*[#;].*", "", value).strip("'\"“”‘’")
    escape = r'\\[\\"]' if syntax == "own_words" else r'\\[\\"nx]'
    if quoted := re.fullmatch(rf'("(?:[^"\\]|{escape})*")(\s*[#;].*)?', value):
        return quoted[1]
    value = re.sub(r"(\s#|\s;).*" if syntax == "address" else r"(\s\s#|\s;).*", "", value).strip()
    if re.fullmatch(rf'(?:[^"\\,;]|{escape})*', value):
        return value
    if syntax == "names" and '"' not in value:
        return f'"{value}"'
    return '"{}"'.format(value.replace("\\", "\\\\").replace('"', '\\"'))
