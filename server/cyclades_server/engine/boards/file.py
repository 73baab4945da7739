"""A board file: a layout as JSON that people read and edit."""

import json
import re
import unicodedata

import msgspec
from msgspec import Struct

from cyclades_server.engine.boards.faults import NOT_TEXT, BadLayout, check
from cyclades_server.engine.layouts import Island, Layout, Start

VERSION = 1
MOST_MEGABYTES = 1


class _Island(Struct):
    name: str
    cells: tuple[str, ...]
    plots: int
    metropolis_plots: int
    prosperity: int


class _File(Struct):
    players: int
    rows: tuple[int, ...]
    trade_routes: tuple[str, ...]
    islands: tuple[_Island, ...]
    starts: tuple[Start, ...]
    name: str = ""


def read_layout(text: str | bytes) -> Layout:
    """The checked layout in a board file. Raises `BadLayout`, which is a `ValueError`."""
    layout = read_draft(text)
    check(layout)
    return layout


def read_draft(text: str | bytes) -> Layout:
    """The layout in a board file, with whatever faults it has."""
    file = _parse(_as_text(text))
    islands = tuple([Island(*msgspec.structs.astuple(it)) for it in file.islands])
    # The same name may have been typed in two ways that look alike.
    spelling = {_composed(it.name): it.name for it in islands}
    starts = [
        Start(tuple([spelling.get(_composed(name), name) for name in it.troops]), it.fleets)
        for it in file.starts
    ]
    return Layout(file.rows, file.trade_routes, islands, file.players, tuple(starts), file.name)


def write_layout(layout: Layout) -> str:
    """The text of a board file, with a line for each island and each start."""
    islands = [_Island(*msgspec.structs.astuple(it)) for it in layout.islands]
    lines = [f'"name": {_line(layout.name)}'] if layout.name else []
    for key in ("players", "rows", "trade_routes"):
        lines.append(f'"{key}": {_line(getattr(layout, key))}')
    for key, items in (("islands", islands), ("starts", layout.starts)):
        lines.append(f'"{key}": [' + ",".join(f"\n    {_line(it)}" for it in items) + "\n  ]")
    return "{\n  " + ",\n  ".join(lines) + "\n}\n"


def _line(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name[:100])


def _as_text(text: str | bytes) -> str:
    if len(text) > MOST_MEGABYTES * 2**20:
        raise BadLayout(f"a board file is at most {MOST_MEGABYTES} MB")
    if not isinstance(text, str):
        try:
            text = text.decode(json.detect_encoding(text))
        except UnicodeError:
            raise BadLayout("it is not Unicode text; save it as UTF-8") from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Mail programs keep indentation by turning it into no-break spaces.
    return re.sub(r"(?m)^[ \xa0]+", " ", text)


def _parse(text: str) -> _File:
    if not text.strip():
        raise BadLayout("it is empty")
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadLayout(f"it is not JSON at {where}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadLayout("it is nested too deeply, or has an endless number") from None
    if not isinstance(fields, dict) or "format" in fields:
        raise BadLayout("it is not a board file")
    if fields.get("version", VERSION) != VERSION:
        raise BadLayout("it needs a newer version of Cyclades")
    try:
        return msgspec.convert(fields, _File)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadLayout(NOT_TEXT.sub(" ", str(error))) from None
