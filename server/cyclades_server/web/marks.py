"""What one seat is shown on top of the board: what it may choose, a hint, odds, and changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from markupsafe import Markup

from cyclades_server.analysis.landings import landings
from cyclades_server.engine import Position
from cyclades_server.engine.decisions import PlaceMetropolis
from cyclades_server.presenter.display import ShownHint
from cyclades_server.presenter.prompts.model import Choice, Prompt, Question, describe
from cyclades_server.presenter.story import plan_steps
from cyclades_server.presenter.story.landings import odds_tag
from cyclades_server.presenter.story.recap import Change
from cyclades_server.presenter.text import hints, names
from cyclades_server.presenter.text.players import Players
from cyclades_server.web.board import ems
from cyclades_server.web.display import BrowserDisplay
from cyclades_server.web.screen import Html, joined
from cyclades_server.web.templates import Macros, key_name
from cyclades_server.web.terrain import Terrain, at

_draw = Macros("board")


class Marks:
    def __init__(self, terrain: Terrain, position: Position, players: Players) -> None:
        self._terrain, self._chart = terrain, terrain.chart
        self._position, self._players = position, players

    def parts(
        self,
        shown: BrowserDisplay,
        prompt: Prompt,
        question: Question | None,
        looked_at: str | None,
    ) -> Html:
        lights, notes = [*self._lights(prompt)], [*self._hint(shown.hint)]
        if question and not question.attack:
            lights += [
                self._glow(it, "chosen focus") for it in hints.places(question.actions[-1])[-1:]
            ]
        if looked_at:
            notes += self._threats(looked_at)
        # What has changed would confuse a move that is being planned.
        elif shown.recap and not (prompt.selected or prompt.legend or question or notes):
            notes += self._changes(shown.recap.changes)
        trail = [
            self._route(it, "past") if it[1:] else self._glow(it[0], "past") for it in shown.trail
        ]
        return {
            "glows": joined(self._glows(prompt)),
            "lights": joined(lights),
            "trail": joined(trail),
            "notes": joined(notes),
            "targets": joined(self._buttons(prompt)),
        }

    def _glow(self, place: str, tone: str) -> Markup:
        shape = self._terrain.shapes.get(place)
        return _draw.kept("glow", shape, shape or at(self._chart.centres[place]), tone)

    def _ring(self, island: str, plot: int, tone: str) -> Markup:
        return _draw.kept("ring", self._chart.slots[island].plot(plot, 7), tone)

    def _route(self, places: Iterable[str], tone: str) -> Markup:
        return _draw.kept("route", tuple([at(self._chart.anchor(it)) for it in places]), tone)

    def _tag(self, place: str, down: float, text: str, tone: str, seat: int | None) -> Markup:
        city = None if seat is None else self._players[seat].city
        where = at(self._chart.anchor(place) + down * 1j)
        return _draw.kept("tag", where, text, ems(text), tone, city)

    def _odds(self, island: str) -> Iterator[Markup]:
        for worst in landings(self._position, island)[:1]:
            text, mood = odds_tag(self._position, self._players, island, worst.odds)
            yield self._tag(island, -68, text, mood, None)

    def _glows(self, prompt: Prompt) -> Iterator[Markup]:
        """They lie under an island's border and buildings. A sea space is lit by its button."""
        for (_, place), choice in prompt.of_kind("place").items():
            if choice.enabled and place in self._position.islands:
                yield self._glow(place, "attack" if choice.tone == "attack" else "lit")

    def _lights(self, prompt: Prompt) -> Iterator[Markup]:
        for (_, island, plot), choice in prompt.of_kind("plot").items():
            if choice.enabled:
                yield self._ring(island, plot, "lit")
        if isinstance(prompt.selected, tuple):
            yield self._ring(*prompt.selected, "chosen")
        elif prompt.selected:
            yield self._glow(prompt.selected, "chosen")
        if fight := prompt.attack or self._position.battle:
            yield self._glow(fight.place, "attack focus")
        if prompt.route:
            yield self._route(prompt.route, "planned")

    def _buttons(self, prompt: Prompt) -> Iterator[Markup]:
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

    def _hint(self, hint: ShownHint) -> Iterator[Markup]:
        yield from (self._glow(place, "hint focus") for place in hint.places)
        before: Counter[str] = Counter()
        for number, (place, picture) in enumerate(plan_steps.steps(hint.plan, hint.god), 1):
            where = at(self._chart.anchor(place) + 26 - 44j + 30j * before[place])
            before[place] += 1
            yield _draw.kept("step", where, number, picture)

    def _changes(self, changes: Mapping[str, Change]) -> Iterator[Markup]:
        for place, change in changes.items():
            yield self._glow(place, "lost" if change.loss else "changed")
            yield from (self._ring(place, plot, "changed") for plot in change.plots)
            fought_for = self._position.battle and self._position.battle.place == place
            if change.tag and change.seat is not None and not fought_for:
                down = -46 if place in self._position.islands else 32
                yield self._tag(place, down, change.tag, "bad" * change.loss, change.seat)

    def _threats(self, place: str) -> Iterator[Markup]:
        """For a place that is being looked at: who could land there."""
        yield self._glow(place, "changed")
        if place in self._position.islands and not self._position.battle:
            for landing in landings(self._position, place):
                yield self._route(landing.route, "bad" if 2 * landing.odds > 1 else "neutral")
                troops = names.units(landing.troops, on_land=True)
                yield self._tag(landing.route[0], -46, troops, "neutral", landing.seat)
            yield from self._odds(place)
