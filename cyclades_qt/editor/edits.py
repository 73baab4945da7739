"""The changes that the editor makes. Each takes a layout, which may have faults, to another."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Literal

from msgspec.structs import replace

from cyclades_server.engine import Layout
from cyclades_server.engine.boards import grid
from cyclades_server.engine.layouts import Island, Start
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.names import ISLANDS

Shape = Literal["hexagon", "rectangle"]
_MOST_USUAL_PLOTS = 4


def island_at(layout: Layout, cell: str | None) -> Island | None:
    return next((it for it in layout.islands if cell in it.cells), None)


# Land


def _usual(name: str, cells: tuple[str, ...]) -> Island:
    """As on the printed boards, where small islands are rich and large ones roomy."""
    plots = min(len(cells), _MOST_USUAL_PLOTS)
    return Island(name, cells, plots, site=min(plots, 2), prosperity=max(0, 3 - plots))


def _reshaped(island: Island, cells: tuple[str, ...]) -> Island:
    """Its numbers follow its size, unless somebody has set them."""
    if island == _usual(island.name, island.cells):
        return _usual(island.name, cells)
    return replace(island, cells=cells)


def _unused_names(layout: Layout) -> Iterator[str]:
    taken = {it.name for it in layout.islands}
    numbered = (tr("Island {n}").format(n=n) for n in count(1))
    return (it for it in chain(ISLANDS, numbered) if it not in taken)


def _joined(cells: Iterable[str], links: Mapping[str, Iterable[str]]) -> list[tuple[str, ...]]:
    """The groups of linked cells, largest first, each in the order of `links`."""
    groups: list[tuple[str, ...]] = []
    for cell in cells:
        if not any(cell in it for it in groups):
            reached = grid.distances([cell], links)
            groups.append(tuple(it for it in links if it in reached))
    return sorted(groups, key=len, reverse=True)


def _sent(places: Sequence[str], to: Callable[[str], str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(to, places))))


def _troops_moved(layout: Layout, to: Callable[[str], str | None]) -> Layout:
    """With troops on the islands that this sends them to, and without those sent nowhere."""
    starts = [replace(start, troops=_sent(start.troops, to)) for start in layout.starts]
    return replace(layout, starts=tuple(starts))


def _afloat(layout: Layout, old_rows: tuple[int, ...], raised: Collection[str] = ()) -> Layout:
    """With the fleets and trade routes, which still name cells of the old rows, in their places.

    One whose cell is cut off or `raised` takes the nearest sea space that has none of its kind.
    """
    to, was_at = cells_after(old_rows, layout.rows), _points_after(old_rows, layout.rows)
    seas = {
        cell: at for cell, at in grid.points(layout.rows).items() if not island_at(layout, cell)
    }

    def places(cells: Sequence[str]) -> Callable[[str], str | None]:
        found = {cell: to[cell] for cell in cells if to[cell] and cell not in raised}
        for cell in [cell for cell in cells if cell not in found]:
            x, y = was_at[cell]
            # Points are half a cell apart across, and a row is √3 times that.
            away = {sea: (sx - x) ** 2 + 3 * (sy - y) ** 2 for sea, (sx, sy) in seas.items()}
            free = [sea for sea in seas if sea not in found.values()]
            found[cell] = min(free, key=away.__getitem__, default=None)
        return found.get

    berths = places([cell for start in layout.starts for cell in start.fleets])
    return replace(
        layout,
        starts=tuple(replace(each, fleets=_sent(each.fleets, berths)) for each in layout.starts),
        trade_routes=_sent(layout.trade_routes, places(layout.trade_routes)),
    )


def with_land(layout: Layout, cells: Collection[str]) -> Layout:
    """New land joins the islands that it touches into one, which is named after the largest."""
    owners = {cell: it for it in layout.islands for cell in it.cells}
    new = [it for it in cells if it not in owners]
    links: dict[str, list[str]] = {}
    for cell, near in grid.touching(layout.rows).items():
        if cell in owners:
            links[cell] = [*owners[cell].cells, *(it for it in near if it in new)]
        elif cell in new:
            links[cell] = [it for it in near if it in owners or it in new]
    islands, names = {it.name: it for it in layout.islands}, _unused_names(layout)
    heirs: dict[str, str] = {}
    for group in _joined(new, links):
        parts = [it for it in layout.islands if it.cells[0] in group]
        largest = max(parts, key=lambda it: len(it.cells), default=None)
        whole = _reshaped(largest, group) if largest else _usual(next(names), group)
        islands[whole.name] = whole
        heirs |= {it.name: whole.name for it in parts if it is not largest}
    layout = replace(layout, islands=tuple(it for it in islands.values() if it.name not in heirs))
    return _afloat(_troops_moved(layout, lambda it: heirs.get(it, it)), layout.rows, new)


def with_sea(layout: Layout, cells: Collection[str]) -> Layout:
    """Of an island that is cut in parts, the largest keeps the name and the troop."""
    touching, names = grid.touching(layout.rows), _unused_names(layout)
    islands = []
    for island in layout.islands:
        left = [it for it in island.cells if it not in cells]
        if len(left) == len(island.cells):
            islands.append(island)
        elif left:
            links = {cell: [it for it in touching[cell] if it in left] for cell in left}
            largest, *others = _joined(left, links)
            islands += [_reshaped(island, largest), *(_usual(next(names), it) for it in others)]
    standing = {it.name: it.name for it in islands}
    return _troops_moved(replace(layout, islands=tuple(islands)), standing.get)


def with_island(layout: Layout, cell: str, values: Mapping[str, str | int]) -> Layout:
    """With these fields of the island on that cell changed."""
    old = island_at(layout, cell)
    if old is None:
        return layout
    new = replace(old, **values)
    new = replace(new, site=min(new.site, new.plots))
    layout = replace(layout, islands=tuple(new if it is old else it for it in layout.islands))
    return _troops_moved(layout, lambda it: new.name if it == old.name else it)


# Trade routes and starts


def _without(places: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(it for it in places if it != gone)


def toggled_route(layout: Layout, cell: str) -> Layout:
    if cell in layout.trade_routes or island_at(layout, cell):
        return replace(layout, trade_routes=_without(layout.trade_routes, cell))
    return replace(layout, trade_routes=(*layout.trade_routes, cell))


def toggled_piece(layout: Layout, start: int, cell: str) -> Layout:
    """A troop on land or a fleet at sea, in place of any other start's."""
    island, had = island_at(layout, cell), layout.starts[start]
    place = island.name if island else cell
    starts = [Start(_without(it.troops, place), _without(it.fleets, cell)) for it in layout.starts]
    if starts[start] == had:
        troops, fleets = ((place,), ()) if island else ((), (place,))
        starts[start] = Start(had.troops + troops, had.fleets + fleets)
    return replace(layout, starts=tuple(starts))


def with_players(layout: Layout, players: int) -> Layout:
    starts = (*layout.starts, *[Start((), ())] * players)
    return replace(layout, players=players, starts=starts[:players])


# The outline


def outline(shape: Shape, width: int, height: int) -> tuple[int, ...]:
    """The lengths of the rows. A hexagon too tall for its width ends in narrow straits."""
    steps = [abs(row - _middle(height)) for row in range(height)]
    lengths = [width - (it if shape == "hexagon" else it % 2) for it in steps]
    return tuple(max(it, 2 + it % 2) for it in lengths)


def stretched(rows: tuple[int, ...], width: int, height: int) -> tuple[int, ...]:
    """The same outline, however irregular, with cells and rows added or taken at its edges."""
    wider = [it + width - max(rows) for it in rows]
    lengths = [max(it, 2 + it % 2) if width < max(rows) else it for it in wider]
    tapers = shape_of(rows) == "hexagon"

    def beyond(edge: int) -> int:
        return edge - 1 if edge > 2 and (tapers or edge == width) else edge + 1

    above = _middle(height) - _middle(len(rows))
    lengths = lengths[max(0, -above) :]
    for _ in range(above):
        lengths.insert(0, beyond(lengths[0]))
    while len(lengths) < height:
        lengths.append(beyond(lengths[-1]))
    return tuple(lengths[:height])


def with_size(layout: Layout, shape: Shape, width: int, height: int) -> Layout:
    same = shape == shape_of(layout.rows)
    return resized(
        layout, stretched(layout.rows, width, height) if same else outline(shape, width, height)
    )


def shape_of(rows: Sequence[int]) -> Shape:
    return "rectangle" if max(rows) - min(rows) <= 1 else "hexagon"


def _middle(height: int) -> int:
    return (height - 1) // 2


def _points_after(old_rows: tuple[int, ...], rows: tuple[int, ...]) -> dict[str, tuple[int, int]]:
    """Where each old cell lies among the new rows, if it keeps its place about the middle."""
    old, new = _middle(len(old_rows)), _middle(len(rows))
    # An odd row and an even one are half a cell apart. Going back undoes the half step.
    across = old_rows[old] % 2 - rows[new] % 2
    return {cell: (x + across, y + new - old) for cell, (x, y) in grid.points(old_rows).items()}


def cells_after(old_rows: tuple[int, ...], rows: tuple[int, ...]) -> dict[str, str | None]:
    """What each old cell is called among the new rows, or None if it falls outside."""
    at = {point: cell for cell, point in grid.points(rows).items()}
    return {cell: at.get(point) for cell, point in _points_after(old_rows, rows).items()}


def resized(layout: Layout, rows: tuple[int, ...]) -> Layout:
    """Everything keeps its place about the middle, and land that falls outside is cut off."""
    to = cells_after(layout.rows, rows)
    layout = with_sea(layout, {cell for cell, it in to.items() if it is None})
    islands = [
        replace(it, cells=tuple(filter(None, map(to.get, it.cells)))) for it in layout.islands
    ]
    return _afloat(replace(layout, rows=rows, islands=tuple(islands)), layout.rows)


def nameless(layout: Layout) -> Layout:
    """The same for any two boards that differ in names alone."""
    numbers = {it.name: f"#{number}" for number, it in enumerate(layout.islands)}
    islands = tuple(replace(it, name=numbers[it.name]) for it in layout.islands)
    return _troops_moved(replace(layout, islands=islands, name=""), numbers.get)


def empty_sea(like: Layout) -> Layout:
    return with_players(Layout(like.rows, (), ()), like.players)
