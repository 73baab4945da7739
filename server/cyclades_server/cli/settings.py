"""A dedicated server's settings: a TOML file, and flags that override it."""

import difflib
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import click
import msgspec
from msgspec import Meta, Struct

from cyclades_server.cli.wording import printable
from cyclades_server.protocol import DEFAULT_PORT, NAME_LENGTH
from cyclades_server.protocol.requests import Password
from cyclades_server.storage import SaveError, default_data_dir
from cyclades_server.storage.files import decode_text, read_bytes
from cyclades_server.tables.clients.limits import Limits
from cyclades_server.tables.clients.passwords import hash_password

Duration = Annotated[float, Meta(ge=0, le=10**9)]
_PATHS = ("data_dir", "certificate", "key")

config_option = click.option(
    "--config", type=click.Path(path_type=Path), help="A TOML settings file. Flags override it."
)
data_dir_option = click.option(
    "--data-dir", metavar="DIR", help="Where tables are kept.  [default: the user's data folder]"
)


class Settings(Struct, frozen=True):
    bind: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    data_dir: str = ""
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] = "Cyclades server"
    password: Password = ""
    tls: bool = False
    certificate: str = ""
    key: str = ""
    announce: bool | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    idle_seconds: Duration = 300
    finished_days: Duration = 1
    abandoned_days: Duration = 30
    limits: Limits = Limits()

    @property
    def folder(self) -> Path:
        return Path(self.data_dir).expanduser() if self.data_dir else default_data_dir() / "server"

    @property
    def tables_folder(self) -> Path:
        return self.folder / "tables"


def load_settings(config: Path | None, **flags: object) -> Settings:
    """Flags that are None were not given."""
    from_file = _read(config) if config else {}
    given = {name: value for name, value in flags.items() if value is not None}
    return _convert(from_file | given, "flags")


def _read(config: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(decode_text(read_bytes(config, 1)))
    except (SaveError, ValueError, RecursionError) as error:
        problem = str(error)
        if getattr(error, "code", None) == "too_large":
            problem = "the file is too large to be a settings file"
        elif "hex value" in problem or "Unescaped" in problem:
            problem += "; put a path with backslashes in 'single quotes'"
        raise click.ClickException(printable(f"{config}: {problem}")) from None
    _require_known(config, values, Settings, "")
    if isinstance(values.get("limits"), dict):
        _require_known(config, values["limits"], Limits, "limits.")
    _convert(values, str(config))
    for name in _PATHS:
        if values.get(name):
            values[name] = str(config.parent / Path(values[name]).expanduser())
    return values


def _require_known(config: Path, values: dict[str, Any], kind: type[Struct], prefix: str) -> None:
    everywhere = [*Settings.__struct_fields__, *(f"limits.{it}" for it in Limits.__struct_fields__)]
    for key in values:
        if key not in kind.__struct_fields__:
            close = difflib.get_close_matches(prefix + key.lower(), everywhere, 1)
            advice = f"; did you mean {close[0]!r}?" if close else ""
            if key in Settings.__struct_fields__:
                advice = "; move it above [limits]"
            raise click.ClickException(f"{config}: unknown setting {prefix + key!r}{advice}")


def _convert(values: dict[str, Any], source: str) -> Settings:
    try:
        return msgspec.convert(values, Settings)
    except msgspec.ValidationError as error:
        raise click.ClickException(printable(f"{source}: {error}".replace("`$.", "`"))) from None


@click.command("hash-password")
@click.password_option(help="Asked for if left out.")
def hash_password_command(password: str) -> None:
    """Print a hash to use as the password in a settings file."""
    click.echo(hash_password(password))
