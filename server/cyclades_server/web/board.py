"""What stands on the board and what is lit there, as the parts of a page."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from markupsafe import Markup

from cyclades_server.analysis.landings import landings
from cyclades_server.engine import Position, closed_waters
from cyclades_server.engine.decisions import PlaceMetropolis
from cyclades_server.engine.position import Land
from cyclades_server.presenter.display import ShownHint
from cyclades_server.presenter.panels import Panels, stay_text
from cyclades_server.presenter.prompts.model import Choice, Prompt, describe
from cyclades_server.presenter.story import plan_steps
from cyclades_server.presenter.story.landings import odds_tag
from cyclades_server.presenter.story.recap import Change
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import force_of
from cyclades_server.protocol.names import shortened
from cyclades_server.web.templates import Macros, key_name
from cyclades_server.web.terrain import Terrain, at

_draw = Macros("board")
_ATTACKERS = -14 - 50j
_LONGEST_NAME = 14


def _ems(text: str) -> float:
    """About how wide it is. The server has no font, so the browser is told to fit it to this."""
    return round(sum(1 if unicodedata.east_asian_width(it) in "WF" else 0.54 for it in text), 1)


def pieces(terrain: Terrain, position: Position, cities: Sequence[str]) -> dict[str, str]:
    """The same for every seat."""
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
        look = where, creature, cities[figure.seat], stay, _ems(stay)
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
    return _draw.kept("label", where, text, _ems(text), city, income, taker)


def _units(point: complex, city: str, force: Force, compact: bool = False) -> str:
    kinds = tuple(Counter(force.pictures).items())
    return _draw.kept("units", at(point), city, kinds, force.on_land, compact)


class Marks:
    """What one seat is shown on top: what it may choose, a hint, odds, and what has changed."""

    def __init__(self, terrain: Terrain, position: Position, players: Players) -> None:
        self._terrain, self._chart = terrain, terrain.chart
        self._position, self._players = position, players

    def glow(self, place: str, tone: str) -> Markup:
        shape = self._terrain.shapes.get(place)
        return _draw.kept("glow", shape, shape or at(self._chart.centres[place]), tone)

    def ring(self, island: str, plot: int, tone: str) -> Markup:
        return _draw.kept("ring", self._chart.slots[island].plot(plot, 7), tone)

    def route(self, places: Iterable[str], tone: str) -> Markup:
        return _draw.kept("route", tuple([at(self._chart.anchor(it)) for it in places]), tone)

    def _tag(self, place: str, down: float, text: str, tone: str, seat: int | None) -> Markup:
        city = None if seat is None else self._players[seat].city
        where = at(self._chart.anchor(place) + down * 1j)
        return _draw.kept("tag", where, text, _ems(text), tone, city)

    def _odds(self, island: str) -> Iterator[Markup]:
        for worst in landings(self._position, island)[:1]:
            text, mood = odds_tag(self._position, self._players, island, worst.odds)
            yield self._tag(island, -68, text, mood, None)

    def glows(self, prompt: Prompt) -> Iterator[Markup]:
        """They lie under an island's border and buildings. A sea space is lit by its button."""
        for (_, place), choice in prompt.of_kind("place").items():
            if choice.enabled and place in self._position.islands:
                yield self.glow(place, "attack" if choice.tone == "attack" else "lit")

    def lights(self, prompt: Prompt) -> Iterator[Markup]:
        for (_, island, plot), choice in prompt.of_kind("plot").items():
            if choice.enabled:
                yield self.ring(island, plot, "lit")
        if isinstance(prompt.selected, tuple):
            yield self.ring(*prompt.selected, "chosen")
        elif prompt.selected:
            yield self.glow(prompt.selected, "chosen")
        if fight := prompt.attack or self._position.battle:
            yield self.glow(fight.place, "attack focus")
        if prompt.route:
            yield self.route(prompt.route, "planned")

    def buttons(self, prompt: Prompt) -> Iterator[Markup]:
        founding = isinstance(self._position.decision, PlaceMetropolis)
        for key, choice in prompt.of_kind("place").items():
            if choice.enabled:
                yield self._button(key[1], choice)
                yield from self._odds(key[1]) if founding else ()

    def _button(self, place: str, choice: Choice) -> Markup:
        board = self._position.board
        label = f"{names.capital(names.place(board, place))}. {describe(choice)}".strip()
        look = place in board.islands, place in self._position.fleets, choice.tone, choice.worth
        where = at(self._chart.anchor(place))
        return _draw.kept("button", key_name(("place", place)), label, where, *look)

    def hint(self, hint: ShownHint) -> Iterator[Markup]:
        yield from (self.glow(place, "hint focus") for place in hint.places)
        before: Counter[str] = Counter()
        for number, (place, picture) in enumerate(plan_steps.steps(hint.plan, hint.god), 1):
            where = at(self._chart.anchor(place) + 26 - 44j + 30j * before[place])
            before[place] += 1
            yield _draw.kept("step", where, number, picture)

    def changes(self, changes: Mapping[str, Change]) -> Iterator[Markup]:
        for place, change in changes.items():
            yield self.glow(place, "lost" if change.loss else "changed")
            yield from (self.ring(place, plot, "changed") for plot in change.plots)
            if change.tag and change.seat is not None:
                down = -46 if place in self._position.islands else 32
                yield self._tag(place, down, change.tag, "bad" * change.loss, change.seat)

    def threats(self, place: str) -> Iterator[Markup]:
        """For a place that is being looked at: who could land there."""
        yield self.glow(place, "changed")
        if place in self._position.islands and not self._position.battle:
            for landing in landings(self._position, place):
                yield self.route(landing.route, "bad" if 2 * landing.odds > 1 else "neutral")
                troops = names.units(landing.troops, on_land=True)
                yield self._tag(landing.route[0], -46, troops, "neutral", landing.seat)
            yield from self._odds(place)
