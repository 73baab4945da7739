"""A board file: a layout as JSON that people read and edit."""

import json
import re
import unicodedata
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from cyclades_server.engine.boards.faults import BadLayout, check, shown
from cyclades_server.engine.layouts import Island, Layout, Start

VERSION = 1
MOST_MEGABYTES = 1

T = TypeVar("T")


class _BoardHeader(Struct):
    version: int = 1


class _Island(Struct):
    name: str
    cells: tuple[str, ...]
    plots: int
    metropolis_plots: int
    prosperity: int


class _File(Struct):
    players: int
    rows: tuple[int, ...]
    islands: tuple[_Island, ...]
    starts: tuple[Start, ...]
    trade_routes: tuple[str, ...] = ()
    name: str = ""


def read_layout(text: str | bytes) -> Layout:
    """The checked layout in a board file. Raises `BadLayout`, which is a `ValueError`."""
    layout = read_draft(text)
    check(layout)
    return layout


def read_draft(text: str | bytes) -> Layout:
    """The layout in a board file, with whatever faults it has."""
    file = _parse(_as_text(text))
    islands = tuple(
        Island(it.name, _cells(it.cells), it.plots, it.metropolis_plots, it.prosperity)
        for it in file.islands
    )
    # The same name may have been typed in two ways that look alike.
    spelling = {_composed(it.name): it.name for it in islands}
    starts = tuple(
        Start(tuple([spelling.get(_composed(name), name) for name in it.troops]), _cells(it.fleets))
        for it in file.starts
    )
    return Layout(file.rows, _cells(file.trade_routes), islands, file.players, starts, file.name)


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


def _cells(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([cell.strip().upper() for cell in typed])


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name[:100]).strip()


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
    return re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text)


def _parse(text: str) -> _File:
    if not text.strip():
        raise BadLayout("it is empty")
    try:
        fields = json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadLayout(f"it is not JSON at {where}: {error.msg.removesuffix(' at')}") from None
    except BadLayout:
        raise
    except (RecursionError, ValueError):
        raise BadLayout("it is nested too deeply, or has an endless number") from None
    if not isinstance(fields, dict) or not fields.keys() & {"rows", "islands", "starts"}:
        raise BadLayout("it is not a board file")
    if _convert(fields, _BoardHeader).version > VERSION:
        raise BadLayout("it needs a newer version of Cyclades")
    return _convert(fields, _File)


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON readers disagree about which of two values holds."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            name = fields.get("name")
            within = f" for {shown(name)}" if isinstance(name, str) and name else ""
            raise BadLayout(f"`{shown(key)}` is given twice{within}")
        fields[key] = value
    return fields


def _convert(fields: dict[str, Any], form: type[T]) -> T:
    try:
        # Not strictly, because some programs write 2 as 2.0 or "2".
        return msgspec.convert(fields, form, strict=False)
    except UnicodeError:
        raise BadLayout("it holds half of a character") from None
    except msgspec.ValidationError as error:
        problem = str(error)
    if found := re.search(r"`\$\.islands\[(\d+)\]", problem):
        island = fields["islands"][int(found[1])]
        if isinstance(island, dict) and isinstance(island.get("name"), str):
            problem += f", the island {shown(island['name'])}"
    raise BadLayout(problem)
