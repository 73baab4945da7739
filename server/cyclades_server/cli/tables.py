"""`cyclades-server tables`: looking after a dedicated server's tables, running or not."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cyclades_server.cli.settings_file import config_option, data_dir_option, load_settings
from cyclades_server.cli.wording import printable
from cyclades_server.protocol.names import name_key
from cyclades_server.storage import SaveError, write_save
from cyclades_server.storage.files import write_atomically
from cyclades_server.storage.journal import Journal, journal_ids, lock_folder
from cyclades_server.tables.hall.housekeeping import REMOVAL_SUFFIX
from cyclades_server.tables.table import describe

_REMOVAL_SECONDS = 20
SERVICE_CONFIG, SERVICE_FOLDER = Path("/etc/cyclades.toml"), Path("/var/lib/cyclades")
"""The systemd unit names its folder by a flag, so its settings file need not."""


@click.group()
def tables() -> None:
    """List, export and remove a dedicated server's tables."""


@tables.command("list")
@config_option
@data_dir_option
@click.option("--archived", is_flag=True, help="List the archive instead.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def list_tables(config: Path | None, data_dir: str | None, archived: bool, as_json: bool) -> None:
    """List the tables."""
    folder = _folder(config, data_dir)
    rows = [_row(journal) for journal in _journals(folder / "archive" if archived else folder)]
    rows = [row for row in rows if row["phase"] != "unopened"]
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(rows)))
        return
    columns = ("id", "name", "phase", "cycle", "players", "names", "changed")
    table = Table(*(column.title() for column in columns), box=None)
    table.columns[0].no_wrap = True
    for row in rows:
        cells = [row.get(column, "") for column in columns]
        texts = [", ".join(it) if isinstance(it, list) else str(it) for it in cells]
        table.add_row(*(Text(printable(text)) for text in texts))
    console = Console()
    (console if console.is_terminal else Console(width=400)).print(table)


@tables.command()
@click.argument("table")
@click.argument("path", metavar="SAVE", type=click.Path(path_type=Path))
@config_option
@data_dir_option
@click.option("--with-seed", is_flag=True, help="Keep the seed, which foretells the dice.")
@click.option("--force", is_flag=True, help="Replace SAVE if it exists.")
def export(
    table: str, path: Path, config: Path | None, data_dir: str | None, with_seed: bool, force: bool
) -> None:
    """Write the game of TABLE, an id or a name, as a save."""
    if path.exists() and not force:
        raise click.ClickException(f"{path} exists; give another name, or --force to replace it")
    journal = _find(_folder(config, data_dir), table)
    with _about(f"table {journal.id}"):
        save = journal.read().save()
    if save is None:
        raise click.ClickException(f"table {journal.id} has not begun its game")
    with _about(str(path)):
        write_save(path, save if with_seed else save.without_seed())
    click.echo(f"Exported table {journal.id} to {path}")


@tables.command()
@click.argument("table")
@config_option
@data_dir_option
def remove(table: str, config: Path | None, data_dir: str | None) -> None:
    """Delete TABLE, an id or a name, for good."""
    folder = _folder(config, data_dir)
    journal = _find(folder, table)
    with _about(f"table {journal.id}"):
        try:
            lock = lock_folder(folder)
        except SaveError as error:
            if error.code != "in_use":
                raise
            lock = None
        if lock is None and journal.path.parent == folder:
            _ask_server_to_remove(journal)
        else:
            journal.delete()
        if lock is not None:
            lock.release()
    click.echo(f"Removed table {journal.id}")


def _ask_server_to_remove(journal: Journal) -> None:
    write_atomically(journal.path.with_suffix(REMOVAL_SUFFIX), b"")
    deadline = time.monotonic() + _REMOVAL_SECONDS
    while journal.path.exists():
        if time.monotonic() > deadline:
            raise click.ClickException("the running server was asked, but has not removed it yet")
        time.sleep(0.05)


@contextmanager
def _about(subject: str) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise click.ClickException(printable(f"{subject}: {error}")) from None


def _folder(config: Path | None, data_dir: str | None) -> Path:
    settings = load_settings(config, data_dir=data_dir)
    of_the_service = config and config.resolve() == SERVICE_CONFIG.resolve()
    if of_the_service and not settings.data_dir and os.path.lexists(SERVICE_FOLDER):
        settings = msgspec.structs.replace(settings, data_dir=str(SERVICE_FOLDER))
    try:
        os.scandir(settings.tables_folder).close()
    except (FileNotFoundError, NotADirectoryError):
        raise click.ClickException(f"no server has kept tables in {settings.folder}") from None
    return settings.tables_folder


def _journals(folder: Path) -> list[Journal]:
    return [Journal(folder, table) for table in journal_ids(folder)]


def _row(journal: Journal) -> dict[str, object]:
    try:
        recorded = journal.read()
    except SaveError as error:
        phase = {"empty": "unopened", "unreadable": "unreadable"}.get(error.code, "damaged")
        return {"id": journal.id, "name": "", "phase": phase, "names": [str(error)]}
    position = recorded.played.game.position if recorded.played else None
    row = msgspec.structs.asdict(describe.summary(journal.id, recorded.setup, position))
    del row["yours"]
    changed = datetime.fromtimestamp(recorded.modified).astimezone()
    return row | {"changed": changed.isoformat(" ", "seconds")}


def _find(folder: Path, table: str) -> Journal:
    journals = _journals(folder) + _journals(folder / "archive")
    found = [it for it in journals if it.id == table] or [
        it for it in journals if table and name_key(str(_row(it)["name"])) == name_key(table)
    ]
    if not found:
        raise click.ClickException(f"there is no table {table!r}")
    if len(found) > 1:
        ids = ", ".join(journal.id for journal in found)
        raise click.ClickException(f"several tables are called {table!r}; give one id of {ids}")
    return found[0]
