"""`cyclades-server board`."""

import secrets
from pathlib import Path

import click

from cyclades_server.cli.options import FILE
from cyclades_server.cli.wording import about, check_new, printable
from cyclades_server.engine import BadLayout, Layout, board_for, generate_layout
from cyclades_server.storage import SaveError
from cyclades_server.storage.board_file import read_board, write_board

_MOST_FAULTS = 20


@click.group()
def board() -> None:
    """Make and check board files."""


@board.command()
@click.option("--players", type=click.IntRange(2, 5), required=True)
@click.option("--seed", type=int, help="Make the same board again.  [default: a new one]")
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def generate(players: int, seed: int | None, path: Path, force: bool) -> None:
    """Write a new board."""
    check_new(path, force)
    seed = secrets.randbelow(10**6) if seed is None else seed
    with about(path):
        write_board(path, generate_layout(players, seed))
    click.echo(printable(f"{path}: a board for {players} players from seed {seed}"))


@board.command()
@click.argument("path", metavar="FILE", type=FILE)
def check(path: Path) -> None:
    """Describe a board, or say what is wrong with it."""
    layout = load(path)
    found = board_for(layout)
    click.echo(describe(layout))
    for island in layout.islands:
        click.echo(
            f"  {island.name} ({' '.join(island.cells)}); plots: {island.plots}, "
            f"for a metropolis: {island.site}, prosperity: {island.prosperity}"
        )
    click.echo(f"Trade routes: {' '.join(layout.trade_routes) or 'none'}")
    for number, start in enumerate(layout.starts, 1):
        income = sum([found.islands[name].prosperity for name in start.troops])
        income += len(set(start.fleets) & set(layout.trade_routes))
        click.echo(
            f"Start {number}; troops: {', '.join(start.troops)}; "
            f"fleets: {' '.join(start.fleets) or 'none'}; income: {income}"
        )


def describe(layout: Layout) -> str:
    return (
        f"{layout.name or 'A board'}: {layout.players} players, {len(layout.islands)} islands, "
        f"{len(board_for(layout).seas)} sea spaces"
    )


def load(path: Path) -> Layout:
    """The board in a file, or else the command ends and says why."""
    try:
        return read_board(path)
    except (SaveError, BadLayout) as error:
        problem = printable(str(error))
        if isinstance(error, BadLayout) and len(faults := error.faults) > 1:
            lines = [f"{len(faults)} faults", *map(str, faults[:_MOST_FAULTS])]
            problem = "\n  ".join(lines + ["..."] * (len(faults) > _MOST_FAULTS))
        raise click.ClickException(f"{printable(str(path))}: {problem}") from None
