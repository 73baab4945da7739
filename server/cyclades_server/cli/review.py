"""`cyclades-server review`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from cyclades_server.analysis.hints.reasons import REASONS
from cyclades_server.analysis.review import CAUSES, FLAWS, Mistake, Review
from cyclades_server.analysis.review import review as review_of
from cyclades_server.cli.options import FILE, json_option
from cyclades_server.cli.wording import CommandError, about, printable, progress, seat_name
from cyclades_server.engine import Action
from cyclades_server.storage import Save, read_save


@click.command()
@click.argument("path", metavar="SAVE", type=FILE)
@json_option
def review(path: Path, as_json: bool) -> None:
    """Show where a game turned, and the decisions that cost most."""
    with about(path):
        save = read_save(path)
    # A server keeps the seed from its guests, and nothing else writes a save without one.
    named = any(seat.name and not seat.bot for seat in save.seats)
    if save.hidden or (named and not (save.finished or save.chance)):
        problem = "this is a copy of a network game that may still be going on"
        raise CommandError(f"{path}: {problem}; review it when it is over")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review_of(save, lambda share: bar.update(task, completed=share))
    if as_json:
        click.echo(msgspec.json.encode(found))
    else:
        click.echo("\n".join(map(printable, _lines(save, found))))


def _lines(save: Save, found: Review) -> Iterator[str]:
    cities = [it.city.title() for it in save.seats]
    yield progress(save.position, save.seats)
    yield from ("", "Turning points" if found.turning_points else "No turning point stands out.")
    for point in found.turning_points:
        luck = f", {_points(point.luck)} of it by luck" if abs(point.luck) >= 0.02 else ""
        yield (
            f"  Cycle {point.cycle}, step {point.first}: "
            f"{_filled(CAUSES[point.cause], point.values, cities)} {cities[point.seat]} "
            f"rose from {point.before:.0%} to {point.after:.0%}{luck}."
        )
    for seat, account in enumerate(found.accounts):
        yield from ("", seat_name(save.seats[seat]))
        yield (
            f"  In points of its chance to win: dice {_points(account.dice)}, cards and gods "
            f"{_points(account.cards)}, mistakes {_points(-account.lost)}."
        )
        for moment in found.moments:
            if moment.seat == seat:
                yield from _told(moment, cities)
    if found.unjudged:
        yield from ("", f"There was no time to judge {found.unjudged} of the calmer steps.")


def _told(moment: Mistake, cities: Sequence[str]) -> Iterator[str]:
    left = moment.chance - moment.loss
    flaw = moment.flaw and f" {_filled(FLAWS[moment.flaw], moment.values, cities)}"
    why = moment.reason and _filled(REASONS[moment.reason], moment.reason_values, cities)
    better = moment.plan if moment.plan[0] == moment.better else (moment.better, *moment.plan)
    yield f"  Cycle {moment.cycle}, step {moment.step}: {left:.0%} in place of {moment.chance:.0%}"
    yield f"    Played  {_actions(moment.turn, cities)}.{flaw}"
    yield f"    Better  {_actions(better, cities)}{why and ', because '}{why}."


def _points(change: float) -> str:
    return f"{round(100 * change):+}"


def _filled(clause: str, values: Mapping[str, int | str], cities: Sequence[str]) -> str:
    return clause.format(**{key: _value(key, it, cities) for key, it in values.items()})


def _value(key: str, value: int | str, cities: Sequence[str]) -> str:
    if key in ("rival", "seat"):
        return cities[int(value)]
    return str(value).title() if key in ("god", "creature") else str(value)


def _actions(actions: Sequence[Action], cities: Sequence[str]) -> str:
    """By the names that saves and the protocol give them."""
    told = []
    for action in actions:
        fields = msgspec.structs.asdict(action).items()
        values = [_value(key, it, cities) for key, it in fields if it or key in ("seat", "plot")]
        told.append(" ".join([type(action).__name__, *values]))
    return ", ".join(told)
