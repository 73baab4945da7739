"""`cyclades-server results`: a dedicated server's finished games and standings."""

import click
from msgspec.structs import asdict

from cyclades_server.cli.folder import stored_tables, with_settings
from cyclades_server.cli.listing import print_json, print_rows
from cyclades_server.cli.options import json_option
from cyclades_server.cli.settings import ServerSettings
from cyclades_server.cli.wording import about
from cyclades_server.storage.results import Finished, read_results
from cyclades_server.tables.club.club import RESULTS
from cyclades_server.tables.club.ratings import standings
from cyclades_server.tables.hall.archive import archived_results, unlisted_archive

_GAMES_SHOWN = 20


@click.command()
@with_settings
@json_option
def results(settings: ServerSettings, as_json: bool) -> None:
    """Show the standings and the latest games. The JSON has every game."""
    path = settings.club_folder / RESULTS
    with about(path):
        stored = read_results(path)
    tables = {it.table for it in stored if isinstance(it, Finished)}
    # A server that was killed as a game ended has yet to write its result down.
    late = stored_tables(settings, has_result=tables.__contains__).results
    folder = settings.tables_folder
    late += archived_results(folder, unlisted_archive(folder, tables))
    games, ranks = standings(stored + [it for it in late if it.table not in tables])
    rows = [
        {key: it for key, it in asdict(rank).items() if key != "you"} for rank in ranks.values()
    ]
    if as_json:
        print_json({"games": games, "standings": rows})
    elif not games:
        click.echo("No game has finished yet.")
    else:
        rounded = [row | {"rating": round(row["rating"])} for row in rows]
        print_rows(("name", "rating", "games", "wins"), rounded)
        click.echo()
        columns = ("finished", "name", "players", "winners", "rated")
        print_rows(columns, [asdict(game) for game in games[:_GAMES_SHOWN]])
