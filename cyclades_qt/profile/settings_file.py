"""settings.ini as people edit it: in any encoding, with any capitals, comments and spellings.

Qt reads only its own form, and writes whatever it misread back over the file. So the file is put
into that form first, and what cannot be understood is reported by its key.
"""

import difflib
import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from cyclades_qt.profile.language import system_language
from cyclades_server import i18n
from cyclades_server.engine import MODULES, Options
from cyclades_server.presenter.text.names import LEVELS
from cyclades_server.protocol.names import NOT_TEXT, tidied
from cyclades_server.storage import CITIES, SaveError
from cyclades_server.storage.files import decode_text, keep_copy, read_bytes, write_atomically

SPEEDS = ("slow", "normal", "fast", "none")
OPTION_SWITCHES = ("open_gold", "most_metropolises_first", "priests_on_sum", "free_site_first")
"""The fields of `Options` that are on or off."""
_BOARDS = ("standard", "printed", "generated", "file")
_OWN_WORDS = ("name", "board_file")
"""In these, a number sign or a backslash may be meant as it stands."""
_CODE_PAGES = {"ru": "cp1251", "zh": "cp950"}
"""What Windows calls ANSI, by the language that the file names. Otherwise it is Western."""
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), "on") | dict.fromkeys(
    ("off", "false", "no", "0"), "off"
)
_LINE = re.compile(r"\s*([^=:]+?)\s*[=:]\s*(.*?)\s*")


class Problem(NamedTuple):
    """`detail` is what was expected, what was read, or the system's own words."""

    code: Literal[
        "unreadable", "unwritable", "read_only", "encoding", "line", "unknown", "twice", "value"
    ]
    key: str = ""
    detail: str = ""


def _speed(text: str) -> str | None:
    word = {"instant": "none", "off": "none"}.get(text.lower(), text.lower())
    return word if word in SPEEDS else None


def _language(text: str) -> str | None:
    wanted = text.lower().replace("-", "_")
    for code, name in i18n.languages().items():
        if wanted in (code.lower(), name.lower()) or wanted.startswith(f"{code.lower()}_"):
            return code
    return None


def _switch(text: str) -> str | None:
    return _SWITCH.get(text.lower())


def _number(most: int, text: str) -> str | None:
    return str(int(text)) if text.isdecimal() and len(text) < 12 and int(text) <= most else None


def _volume(text: str) -> str | None:
    return "0" if text.lower() == "off" else _number(100, text.removesuffix("%").strip())


def _scale(text: str) -> str | None:
    number = text.removesuffix("%").strip()
    return number if re.fullmatch("1[0-9][0-9]|200", number) else None


def _seats(people: tuple[str, ...], text: str) -> str | None:
    kinds = text.lower().replace(",", " ").split()
    known = all(it in people or it in LEVELS for it in kinds)
    return " ".join(kinds) if known and 2 <= len(kinds) <= len(CITIES) else None


def _some_of(known: Collection[str], text: str) -> str | None:
    chosen = text.lower().replace(",", " ").split()
    return " ".join(chosen) if set(chosen) <= set(known) else None


_READERS: dict[str, tuple[Callable[[str], str | None], str]] = {
    "animation": (_speed, ", ".join(SPEEDS)),
    "bots": (_speed, ", ".join(SPEEDS)),
    "chime": (_switch, "on, off"),
    "effects_volume": (_volume, "0–100"),
    "background_volume": (_volume, "0–100"),
    "mute": (_switch, "on, off"),
    "high_contrast": (_switch, "on, off"),
    "tray": (_switch, "on, off"),
    "language": (_language, "en, ru, zh_TW"),
    "port": (partial(_number, 65535), "0–65535"),
    "scale": (_scale, "100–200"),
    "seats": (partial(_seats, ("mine",)), "mine normal hard"),
    "network_seats": (partial(_seats, ("mine", "open")), "mine open hard"),
    **dict.fromkeys((*OPTION_SWITCHES, "shuffle_seats", "hints"), (_switch, "on, off")),
    "metropolises": (partial(_number, 4), "1–4"),
    "without": (partial(_some_of, Options(modules=tuple(MODULES)).rules.cards), "pegasus kraken"),
    "modules": (partial(_some_of, MODULES), " ".join(MODULES)),
    "turn_seconds": (partial(_number, 7 * 24 * 3600), "0–604800"),
    "board": (lambda text: text.lower() if text.lower() in _BOARDS else None, ", ".join(_BOARDS)),
    "board_seed": (partial(_number, 999_999_999), "0–999999999"),
    "board_file": (lambda text: None if NOT_TEXT.search(text) else text, "board.json"),
    "name": (lambda text: text if text == tidied(text) else None, "Ann"),
}
"""How each value that a person might edit is read, and what is expected of it."""
_KEYS = (
    *_READERS,
    "address",
    "bookmark",
    "recent",
    "people",
    "person",
    "chapters",
    "geometry",
    "docks",
)


def understood(key: str, text: str) -> str | None:
    """The value in its one spelling, or None if it makes no sense for that key."""
    return _READERS[key][0](text.strip()) if key in _READERS and text.strip() else text


def expected(key: str) -> str:
    return _READERS[key][1]


def peek(path: Path, key: str) -> str | None:
    """One value, leaving the file and what is wrong with it for `put_in_order` to find."""
    try:
        text, _ = _text_of(read_bytes(path, 1))
    except SaveError:
        return None
    lines = filter(None, map(_LINE.fullmatch, text.split("\n")))
    values = [_in_qts_form(key, it[2]).strip('"') for it in lines if it[1].lower() == key]
    return understood(key, values[-1]) if values else None


def put_in_order(path: Path) -> list[Problem]:
    """Rewrite the file in Qt's form if it is not, after putting a copy of it aside."""
    try:
        data = read_bytes(path, 1)
    except SaveError as error:
        return [] if error.code == "not_found" else [Problem("unreadable", detail=str(error))]
    problems: list[Problem] = []
    text, guessed = _text_of(data)
    values: dict[str, str] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(r"\s*($|[#;\[])", line):
            continue
        parts = _LINE.fullmatch(line)
        if parts is None or not parts[1].isprintable():
            problems.append(Problem("line", str(number)))
            continue
        key = parts[1].lower()
        value = _in_qts_form(key, parts[2])
        if key not in _KEYS:
            problems.append(
                Problem("unknown", key[:40], "".join(difflib.get_close_matches(key, _KEYS, 1)))
            )
        elif values.get(key, value) != value:
            problems.append(Problem("twice", key, value))
        if guessed and not value.isascii():
            problems.append(Problem("encoding", key[:40], value))
        values[key] = value
    lines = ["[General]", *(f"{key}={value}" for key, value in values.items())]
    if data and (guessed or data.decode(errors="replace").splitlines() != lines):
        try:
            keep_copy(path, data)
            write_atomically(path, "\n".join([*lines, ""]).encode())
        except SaveError as error:
            problems.append(Problem("unwritable", detail=str(error)))
    return problems


def _text_of(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is a guess."""
    try:
        return decode_text(data), False
    except SaveError:
        named = re.search(rb"(?im)^\s*language\s*=\W*(\w\w)", data)
        language = named[1].decode().lower() if named else system_language()[:2]
        text = data.decode(_CODE_PAGES.get(language, "cp1252"), errors="replace")
        return text.replace("\r\n", "\n"), True


def _in_qts_form(key: str, value: str) -> str:
    """Qt gives commas, semicolons, quotes and backslashes a meaning that a person does not."""
    if key not in (*_READERS, "address", "recent", "people", "chapters"):
        return value
    if key in _READERS and key not in _OWN_WORDS:
        value = re.sub(r"\s*[#;].*", "", value).strip("'\"“”‘’")
    escape = r'\\[\\"]' if key in _OWN_WORDS else r'\\[\\"nx]'
    if quoted := re.fullmatch(rf'("(?:[^"\\]|{escape})*")(\s*[#;].*)?', value):
        return quoted[1]
    value = re.sub(r"(\s#|\s;).*" if key == "address" else r"(\s\s#|\s;).*", "", value).strip()
    if re.fullmatch(rf'(?:[^"\\,;]|{escape})*', value):
        return value
    if key == "people" and '"' not in value:
        return f'"{value}"'
    return '"{}"'.format(value.replace("\\", "\\\\").replace('"', '\\"'))
