"""Notes laid over the board: what has changed, who could land, and what a choice is worth."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from PySide6.QtCore import QPointF

from cyclades_qt.game_view.board import marks
from cyclades_qt.game_view.board.looks import ORIGIN
from cyclades_qt.game_view.board.pieces import Placed
from cyclades_qt.game_view.board.scene import BoardScene
from cyclades_qt.style import theme
from cyclades_server.analysis.landings import landings
from cyclades_server.engine import Position
from cyclades_server.presenter.prompts.model import Prompt
from cyclades_server.presenter.story.landings import odds_tag
from cyclades_server.presenter.story.recap import Change
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.players import Players


def show_changes(scene: BoardScene, changes: Mapping[str, Change], players: Players) -> None:
    tones: dict[str | tuple[str, int], str] = {}
    placed: Placed = {}
    for place, change in changes.items():
        tones[place] = "lost" if change.loss else "changed"
        tones.update({(place, plot): "new_plot" for plot in change.plots})
        colour = theme.DANGER if change.loss else theme.GOLD
        if change.tag and change.seat is not None:
            tag = marks.Tag(change.tag, colour, players[change.seat].city, under_names=True)
            # Names lie along the islands' southern shores, and so above the spaces at sea.
            down = -46 if place in scene.geometry.slots else 32
            placed[place] = tag, scene.geometry.anchor(place) + QPointF(0, down)
    scene.light("changed", tones)
    scene.show_group("changes", placed)


def show_landings(
    scene: BoardScene, position: Position, players: Players, island: str | None
) -> None:
    """Each landing's way from its troops, and on the island what the worst of them means."""
    placed: Placed = {}
    # A battle has its own odds, and its attackers stand on no island.
    found = landings(position, island) if island and not position.battle else []
    for it in found:
        points = tuple(scene.geometry.anchor(place) for place in it.route)
        colour = theme.DANGER if 2 * it.odds > 1 else theme.IVORY
        placed["route", it.seat] = marks.Route(points, colour, on_top=True), ORIGIN
        tag = marks.Tag(names.units(it.troops, on_land=True), colour, players[it.seat].city)
        placed["troops", it.seat] = tag, points[0] + QPointF(0, -46)
    if island and found:
        placed["odds"] = _odds(scene, position, players, island, found[0].odds)
    scene.show_group("landings", placed)


def show_sites(
    scene: BoardScene, position: Position, players: Players, islands: Iterable[str]
) -> None:
    """The chance to hold each of these islands, where a rival can land on it."""
    placed: Placed = {}
    for island in islands:
        if found := landings(position, island):
            placed[island] = _odds(scene, position, players, island, found[0].odds)
    scene.show_group("sites", placed)


def show_worth(scene: BoardScene, prompt: Prompt) -> None:
    placed: Placed = {}
    for key, choice in prompt.of_kind("place").items():
        if choice.worth:
            slots = scene.geometry.slots.get(key[1])
            above_name = QPointF(0, -scene.label_size - 13)
            at = slots.label + above_name if slots else scene.geometry.anchor(key[1])
            placed["worth", key[1]] = marks.Worth(choice.worth, scene.label_size), at
    scene.show_group("worth", placed)


def _odds(
    scene: BoardScene, position: Position, players: Players, island: str, falls: Fraction
) -> tuple[marks.Tag, QPointF]:
    text, outlook = odds_tag(position, players, island, falls)
    tag = marks.Tag(text, {"bad": theme.DANGER, "good": theme.GOOD}.get(outlook, theme.IVORY))
    return tag, scene.geometry.anchor(island) + QPointF(0, -68)
