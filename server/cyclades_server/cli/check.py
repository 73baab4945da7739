"""`cyclades-server check`."""

from pathlib import Path

import click
import msgspec

from cyclades_server.cli.board import describe
from cyclades_server.cli.options import FILE
from cyclades_server.cli.wording import about, printable, progress, seat_name
from cyclades_server.storage import read_save


@click.command()
@click.argument("path", metavar="SAVE", type=FILE)
def check(path: Path) -> None:
    """Describe a save, or say what is wrong with it."""
    with about(path):
        save = read_save(path)
    position = save.position
    click.echo(f"{printable(save.name) or 'A game'}: {len(save.seats)} players")
    click.echo(f"Format version {save.version}, saved {save.saved.astimezone():%Y-%m-%d %H:%M}")
    for index, seat in enumerate(save.seats):
        click.echo(
            f"  {seat_name(seat)}, {f'{printable(seat.bot)} bot' if seat.bot else 'person'}; "
            f"islands: {len(position.islands_of(index))}, "
            f"metropolises: {position.metropolises(index)} of {position.goal}"
        )
    options = [name for name, it in msgspec.structs.asdict(save.options).items() if it is True]
    if options:
        click.echo(f"Options: {', '.join(options).replace('_', ' ')}")
    if save.options.layout:
        click.echo(describe(save.options.layout))
    if save.options.without:
        click.echo(f"Without: {', '.join(save.options.without)}")
    if save.options.modules:
        click.echo(f"Modules: {', '.join(save.options.modules)}")
    seed = "with its seed" if save.chance else "without a seed"
    click.echo(f"{len(save.history)} steps of history, {seed}")
    click.echo(progress(position, save.seats))
