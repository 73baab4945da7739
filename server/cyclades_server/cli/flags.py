"""A dedicated server's settings as flags of a command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec.inspect import (
    BoolType,
    FloatType,
    IntType,
    LiteralType,
    Metadata,
    UnionType,
    VarTupleType,
    type_info,
)
from msgspec.structs import fields

from cyclades_server.cli.settings import ServerSettings

F = TypeVar("F", bound=Callable[..., Any])
_PARSERS: dict[type, type] = {IntType: int, FloatType: float}
config_option = click.option(
    "--config", type=click.Path(path_type=Path), help="A TOML settings file. Flags override it."
)


def setting_flags(*names: str) -> Callable[[F], F]:
    """A flag for each of these settings that describes itself. It is None unless it is given."""

    def add_flags(command: F) -> F:
        for field in reversed(fields(ServerSettings)):
            if field.name in names and isinstance(about := type_info(field.type), Metadata):
                command = _flag(field.name, field.default, about)(command)
        return command

    return add_flags


def _flag(name: str, default: object, about: Metadata) -> Callable[[F], F]:
    flag, kind, words = name.replace("_", "-"), about.type, about.extra_json_schema or {}
    if isinstance(kind, UnionType):
        kind = kind.types[0]
    switch = isinstance(kind, BoolType)
    parser = _PARSERS.get(type(kind))
    return click.option(
        f"--{flag}/--no-{flag}" if switch else f"--{flag}",
        type=click.Choice(kind.values) if isinstance(kind, LiteralType) else parser,
        default=None,
        multiple=isinstance(kind, VarTupleType),
        metavar=words.get("title"),
        help=words["description"] + (f"  [default: {default}]" if default else ""),
        envvar="CYCLADES_PASSWORD" if name == "password" else None,
        show_envvar=True,
    )
