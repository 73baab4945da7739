"""What an edit did to the board besides what was asked for, in sentences."""

from collections.abc import Iterator, Sequence

from cyclades_qt.editor.edits import cells_after
from cyclades_server.engine import Layout
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names


def side_effects(before: Layout, after: Layout, tool: str | int | None = None) -> Iterator[str]:
    """The `tool` for trade routes, or for a start, is meant to take its own pieces away."""
    to = cells_after(before.rows, after.rows)

    def moved(were: Sequence[str], are: Sequence[str]) -> bool:
        return any(to[cell] not in are for cell in were)

    if any(to[cell] is None for island in before.islands for cell in island.cells):
        yield tr("Some land no longer fits.")
    # An island on the same cells has only been renamed.
    kept = {part for island in after.islands for part in (island.name, island.cells)}
    if gone := [
        names.island(old.name) for old in before.islands if not {old.name, old.cells} & kept
    ]:
        yield tr("No longer on the board: {list}.").format(list=names.listing(gone))
    for start, (had, has) in enumerate(zip(before.starts, after.starts, strict=False)):
        if start == tool:
            continue
        if len(has.troops) < len(had.troops):
            yield tr("Start {n} has fewer troops.").format(n=start + 1)
        if len(has.fleets) < len(had.fleets):
            yield tr("Start {n} has fewer fleets.").format(n=start + 1)
        elif moved(had.fleets, has.fleets):
            yield tr("A fleet of start {n} has moved aside.").format(n=start + 1)
    for start, had in enumerate(before.starts[after.players :], after.players):
        if had.troops or had.fleets:
            yield tr("The pieces of start {n} are gone.").format(n=start + 1)
    if tool == "route":
        return
    if len(after.trade_routes) < len(before.trade_routes):
        yield tr("There are fewer trade routes.")
    elif moved(before.trade_routes, after.trade_routes):
        yield tr("A trade route has moved aside.")
