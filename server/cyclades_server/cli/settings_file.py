"""Reading a dedicated server's settings: a TOML file, and flags that override it."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec import Struct

from cyclades_server.cli.settings import PATHS, ServerSettings, faults
from cyclades_server.cli.wording import CommandError
from cyclades_server.protocol.requests import PASSWORD_LENGTH
from cyclades_server.storage import SaveError
from cyclades_server.storage.files import decode_text, read_bytes
from cyclades_server.tables.clients.limits import Limits
from cyclades_server.tables.clients.passwords import hash_password, is_hash


def load_settings(config: Path | None, **flags: object) -> ServerSettings:
    """Flags that are None were not given."""
    from_file = _read(config) if config else {}
    given = {name: value for name, value in flags.items() if value is not None}
    settings = _convert(from_file | given, "flags")
    for fault in faults(settings):
        key = fault.split("`")[1]
        raise CommandError(f"{'flags' if key in given else config}: {fault}")
    return settings


def _read(config: Path) -> dict[str, Any]:
    text = ""
    try:
        values = tomllib.loads(text := decode_text(read_bytes(config, 1)))
    except (SaveError, ValueError, RecursionError) as error:
        problem = str(error)
        if line := re.search(r"at line (\d+)", problem):
            problem += ", at `{}`".format(_key_of(text.split("\n")[int(line[1]) - 1]))
        if getattr(error, "code", None) == "too_large":
            problem = "The file is too large to be a settings file."
        elif isinstance(error, SaveError) and error.code == "not_text":
            problem += f" See line {error.values['line']}, and save it as UTF-8."
        elif "hex value" in problem or "Unescaped" in problem:
            problem += "; put a path with backslashes in 'single quotes'"
        raise CommandError(f"{config}: {problem}") from None
    _require_known(config, values, ServerSettings, "")
    if isinstance(values.get("limits"), dict):
        _require_known(config, values["limits"], Limits, "limits.")
    _convert(values, str(config))
    if values.get("tls") is False and values.get("certificate"):
        click.echo(f"{config}: `tls` is false, but `certificate` turns it on", err=True)
    for name in PATHS:
        if values.get(name):
            values[name] = str(config.parent / os.path.expanduser(values[name]))  # noqa: PTH111
    return values


def _key_of(line: str) -> str:
    """Never its value, which may be a password."""
    return re.split(r"[=:\s]", line.strip())[0][:40]


def _require_known(config: Path, values: dict[str, Any], kind: type[Struct], prefix: str) -> None:
    everywhere = [
        *ServerSettings.__struct_fields__,
        *(f"limits.{it}" for it in Limits.__struct_fields__),
    ]
    for key in values:
        if key not in kind.__struct_fields__:
            close = difflib.get_close_matches(prefix + key.lower(), everywhere, 1)
            advice = f"; did you mean {close[0]!r}?" if close else ""
            if key in ServerSettings.__struct_fields__:
                advice = "; move it above [limits]"
            raise CommandError(f"{config}: unknown setting {prefix + key!r}{advice}")


def _convert(values: dict[str, Any], source: str) -> ServerSettings:
    values = values.copy()
    if isinstance(level := values.get("log_level"), str):
        values["log_level"] = level.strip().lower()
    # A hash is pasted, and often with what stood around it.
    if isinstance(text := values.get("password"), str) and is_hash("".join(text.split()).lower()):
        values["password"] = "".join(text.split()).lower()
    if isinstance(one := values.get("notify"), str):
        values["notify"] = [one] if one.strip() else []
    try:
        return msgspec.convert(values, ServerSettings)
    except msgspec.ValidationError as error:
        raise CommandError(f"{source}: {error}".replace("`$.", "`")) from None


@click.command("hash-password")
@click.password_option(help="Asked for if left out.")
def hash_password_command(password: str) -> None:
    """Print a hash to use as the password in a settings file."""
    if not 0 < len(password) <= PASSWORD_LENGTH:
        raise CommandError(f"a password has 1 to {PASSWORD_LENGTH} characters")
    click.echo(hash_password(password))
