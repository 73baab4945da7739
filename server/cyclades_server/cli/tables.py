"""`cyclades-server tables`: looking after a dedicated server's tables."""

from datetime import datetime
from pathlib import Path
from typing import Any

import click
import msgspec

from cyclades_server.cli.folder import about, ask_server, is_running, server_settings, stored_tables
from cyclades_server.cli.listing import json_option, print_json, print_rows
from cyclades_server.cli.people import ID_LENGTH, find_person
from cyclades_server.cli.settings import Settings
from cyclades_server.cli.settings_file import config_option, data_dir_option
from cyclades_server.cli.wording import printable
from cyclades_server.protocol.names import name_key
from cyclades_server.storage import SavedSeat, write_save
from cyclades_server.storage.journal import Journal, journal_ids, lock_folder
from cyclades_server.tables.club.club import UPTIME
from cyclades_server.tables.club.uptime import stored_uptime
from cyclades_server.tables.hall.listings import Listing, read_journal
from cyclades_server.tables.operator import GiveSeat, RemoveTable

_COLUMNS = (
    "id",
    "name",
    "pace",
    "phase",
    "cycle",
    "names",
    "to_move",
    "deadline",
    "won",
    "changed",
)


@click.group()
def tables() -> None:
    """List, export and remove a dedicated server's tables, and give seats back."""


@tables.command("list")
@config_option
@data_dir_option
@click.option("--archived", is_flag=True, help="List the archive instead.")
@json_option
def list_tables(config: Path | None, data_dir: str | None, archived: bool, as_json: bool) -> None:
    """List the tables, with who is to move and who won."""
    settings = server_settings(config, data_dir)
    stored = stored_tables(settings, archived)
    uptime = stored_uptime(settings.club_folder / UPTIME, is_running(settings))
    rows = [_row(entry, uptime) for entry in stored.entries]
    for table, error in stored.problems.items():
        phase = "unreadable" if error.code == "unreadable" else "damaged"
        rows.append({"id": table, "name": "", "phase": phase, "names": [str(error)]})
    if as_json:
        print_json(rows)
    else:
        print_rows(_COLUMNS, [_shown(row) for row in rows])


def _shown(row: dict[str, Any]) -> dict[str, Any]:
    """Bots are named too, and both dates are in local time."""
    if "seats" not in row:
        return row
    names = [_called(seat) for seat in row["seats"] if seat.name or seat.bot]
    won = row["won"] or ["nobody"] * (row["phase"] == "finished")
    changed = datetime.fromisoformat(row["changed"])
    return row | {"names": names, "to_move": row["waits_for"], "won": won, "changed": changed}


def _row(entry: Listing, uptime: float) -> dict[str, object]:
    summary = entry.listed(None, uptime)
    row = msgspec.structs.asdict(summary)
    for key in ("yours", "your_move", "resigned", "missed_in_a_row"):
        del row[key]
    names = [_called(seat) for seat in summary.seats]
    return row | {
        "waits_for": None if summary.to_move is None else names[summary.to_move],
        "won": [names[seat] for seat in summary.winners],
        "changed": datetime.fromtimestamp(entry.touched).astimezone().isoformat(" ", "seconds"),
    }


def _called(seat: SavedSeat) -> str:
    return seat.name or seat.city.title()


@tables.command()
@click.argument("table")
@click.argument("path", metavar="SAVE", type=click.Path(path_type=Path))
@config_option
@data_dir_option
@click.option("--with-seed", is_flag=True, help="Keep a finished game's seed, if it has one.")
@click.option("--force", is_flag=True, help="Replace SAVE if it exists.")
def export(
    table: str, path: Path, config: Path | None, data_dir: str | None, with_seed: bool, force: bool
) -> None:
    """Write the game of TABLE, an id or a name, as a save."""
    if path.exists() and not force:
        raise click.ClickException(f"{path} exists; give another name, or --force to replace it")
    journal = _find(server_settings(config, data_dir), table)
    with about(f"table {journal.id}"):
        save = journal.read().save()
    if save is None:
        raise click.ClickException(f"table {journal.id} has not begun its game")
    with about(str(path)):
        write_save(path, save if with_seed and save.finished else save.without_seed())
    click.echo(f"Exported table {journal.id} to {path}")


@tables.command()
@click.argument("table")
@config_option
@data_dir_option
def remove(table: str, config: Path | None, data_dir: str | None) -> None:
    """Delete TABLE, an id or a name, for good."""
    settings = server_settings(config, data_dir)
    journal = _find(settings, table)
    with about(f"table {journal.id}"):
        if journal.path.parent != settings.tables_folder:
            journal.delete()
        elif is_running(settings):
            ask_server(settings, RemoveTable(journal.id))
        else:
            lock = lock_folder(settings.tables_folder)
            journal.delete()
            lock.release()
    click.echo(f"Removed table {journal.id}")


@tables.command()
@click.argument("table")
@click.argument("seat")
@click.argument("person")
@config_option
@data_dir_option
@click.option("--everything", is_flag=True, help="Also the holder's other seats and results.")
def give(
    table: str, seat: str, person: str, config: Path | None, data_dir: str | None, everything: bool
) -> None:
    """Give SEAT, a city or a player's name, at TABLE to PERSON, who has lost their identity.

    PERSON is a name or an id from `people list`, so they must have connected once.
    """
    settings = server_settings(config, data_dir)
    journal = _find(settings, table)
    with about(f"table {journal.id}"):
        entry = read_journal(journal)[0]
    seats = [it for it in zip(entry.summary.seats, entry.tokens, strict=True) if not it[0].bot]
    found = [it for it in seats if it[0].city == seat.strip().lower()] or [
        it for it in seats if name_key(it[0].name) == name_key(seat)
    ]
    if len(found) != 1:
        choices = ", ".join(f"{it.city} ({it.name})" for it, _ in seats)
        raise click.ClickException(printable(f"name one of the people's seats: {choices}"))
    ((held, holder),) = found
    heir = find_person(settings, person, but=holder)
    ask_server(settings, GiveSeat(journal.id, held.city, heir.token, everything))
    click.echo(
        printable(f"{held.city.title()} is now held by {heir.name}, id {heir.token[:ID_LENGTH]}")
    )


def _find(settings: Settings, table: str) -> Journal:
    folders = {False: settings.tables_folder, True: settings.tables_folder / "archive"}
    found = [Journal(it, table) for it in folders.values() if table in journal_ids(it)] or [
        Journal(folder, entry.summary.id)
        for archived, folder in folders.items()
        for entry in stored_tables(settings, archived).entries
        if table and name_key(entry.summary.name) == name_key(table)
    ]
    if not found:
        raise click.ClickException(f"there is no table {table!r}")
    if len(found) > 1:
        ids = ", ".join(journal.id for journal in found)
        raise click.ClickException(f"several tables are called {table!r}; give one id of {ids}")
    return found[0]
