"""What stands on the board, as the parts of a page. It is the same for every seat."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cyclades_server.engine import Position, closed_waters
from cyclades_server.engine.position import Land
from cyclades_server.i18n import language
from cyclades_server.presenter.panels import Panels, stay_text
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.wording import force_of
from cyclades_server.protocol.names import shortened
from cyclades_server.web.templates import Macros
from cyclades_server.web.terrain import Terrain, at

_draw = Macros("board")
_ATTACKERS = -14 - 50j
_LONGEST_NAME = 14


def ems(text: str) -> float:
    """About how wide it is. The server has no font, so the browser is told to fit it to this."""
    widths = (
        1 if unicodedata.east_asian_width(it) in "WF" else 0.54 if it.isascii() else 0.63
        for it in text
    )
    return round(sum(widths), 1)


def pieces(terrain: Terrain, position: Position, cities: Sequence[str]) -> dict[str, str]:
    chart, modules = terrain.chart, Panels.of(position)
    landmarks = {name: it for module in modules for name, it in module.landmarks(position).items()}
    hoards = {name: it for module in modules for name, it in module.hoards(position).items()}
    takers = {
        name: cities[it] for module in modules for name, it in module.takers(position).items()
    }
    parts: dict[str, str] = {}
    for name, land in position.islands.items():
        city = None if land.owner is None else cities[land.owner]
        force = force_of(position, name) if land.troops else None
        parts |= _island(
            language(), terrain, name, land, city, force, landmarks.get(name), takers.get(name)
        )
    for space, fleets in position.fleets.items():
        force = force_of(position, space)
        parts[f"units/{space}"] = _units(chart.anchor(space), cities[fleets.seat], force)
    if (battle := position.battle) and battle.attackers:
        point, force = chart.anchor(battle.place) + _ATTACKERS, force_of(position, battle)
        parts["figures/attackers"] = _units(point, cities[battle.attacker], force)
    for name, gold in hoards.items():
        site = chart.slots[name].metropolis
        point = site.centre + (0.36 - 0.24j) * site.width
        parts[f"figures/{terrain.shapes[name]}"] = _draw.kept("hoard", at(point), gold)
    for creature, figure in position.figures.items():
        stay, where = stay_text(position, creature), at(chart.slots[figure.island].figure)
        look = where, creature, cities[figure.seat], stay, ems(stay)
        parts[f"figures/{creature}"] = _draw.kept("figure", *look)
    for space in closed_waters(position):
        where = at(chart.centres[space])
        parts[f"lands/{space}"] = _draw.kept("closed", where, space == position.kraken)
    return parts


@lru_cache(maxsize=8192)
def _island(
    _language: str,
    terrain: Terrain,
    name: str,
    land: Land,
    city: str | None,
    force: Force | None,
    landmark: str | None,
    taker: str | None,
) -> dict[str, str]:
    printed, slots = terrain.chart.board.islands[name], terrain.chart.slots[name]
    shape, picture = terrain.shapes[name], "metropolis" if land.metropolis else landmark
    plots = tuple(enumerate(land.plots))[printed.site if picture else 0 :]
    text, income = names.island(name), printed.prosperity + land.prosperity
    text = f"{shortened(text, _LONGEST_NAME - 1)}…" if len(text) > _LONGEST_NAME else text
    compact = len(printed.cells) == 1
    return {
        f"lands/{shape}": _draw.kept("island", shape, slots, city, picture, plots),
        f"names/{shape}": _draw.kept(
            "label", at(slots.label), text, ems(text), city, income, taker
        ),
        f"units/{shape}": _units(slots.troops, city, force, compact) if city and force else "",
    }


@lru_cache(maxsize=8192)
def _units(point: complex, city: str, force: Force, compact: bool = False) -> str:
    kinds = tuple(Counter(force.pictures).items())
    html: str = _draw.units(at(point), city, kinds, force.on_land, compact)
    return html
