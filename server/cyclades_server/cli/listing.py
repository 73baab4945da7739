"""Rows for the terminal, or as JSON."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import click
import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cyclades_server.cli.wording import printable


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value)))


def print_rows(columns: Sequence[str], rows: Sequence[Mapping[str, object]]) -> None:
    table = Table(*(column.replace("_", " ").capitalize() for column in columns), box=None)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(printable(_cell(row.get(column)))) for column in columns))
    console = Console()
    (console if console.is_terminal else Console(width=400)).print(table)


def _cell(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
