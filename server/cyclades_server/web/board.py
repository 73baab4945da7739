"""What stands on the board, as the parts of a page. It is the same for every seat."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from cyclades_server.engine import Position, closed_waters
from cyclades_server.engine.position import Land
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
        shape, city = terrain.shapes[name], None if land.owner is None else cities[land.owner]
        parts[f"lands/{shape}"] = _island(terrain, name, land, city, landmarks.get(name))
        prosperity = position.board.islands[name].prosperity + land.prosperity
        parts[f"names/{shape}"] = _label(terrain, name, city, prosperity, takers.get(name))
        if city and land.troops:
            compact = len(position.board.islands[name].cells) == 1
            force = force_of(position, name)
            parts[f"units/{shape}"] = _units(chart.anchor(name), city, force, compact)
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


def _island(terrain: Terrain, name: str, land: Land, city: str | None, landmark: str | None) -> str:
    printed, slots = terrain.chart.board.islands[name], terrain.chart.slots[name]
    picture = "metropolis" if land.metropolis else landmark
    plots = tuple(enumerate(land.plots))[printed.site if picture else 0 :]
    return _draw.kept("island", terrain.shapes[name], slots, city, picture, plots)


def _label(terrain: Terrain, name: str, city: str | None, income: int, taker: str | None) -> str:
    text = names.island(name)
    text = f"{shortened(text, _LONGEST_NAME - 1)}…" if len(text) > _LONGEST_NAME else text
    where = at(terrain.chart.slots[name].label)
    return _draw.kept("label", where, text, ems(text), city, income, taker)


def _units(point: complex, city: str, force: Force, compact: bool = False) -> str:
    kinds = tuple(Counter(force.pictures).items())
    return _draw.kept("units", at(point), city, kinds, force.on_land, compact)
