"""Notes laid over the board: what has changed, and who could land."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF

from cyclades_qt.game_view.board import marks
from cyclades_qt.game_view.board.looks import ORIGIN
from cyclades_qt.game_view.board.scene import BoardScene, Placed
from cyclades_qt.i18n import tr
from cyclades_qt.story.landings import Landing
from cyclades_qt.story.recap import Change
from cyclades_qt.style import theme
from cyclades_qt.text.odds import percent
from cyclades_qt.text.players import Players


def show_changes(scene: BoardScene, changes: Mapping[str, Change], players: Players) -> None:
    tones: dict[str | tuple[str, int], str] = {}
    placed: Placed = {}
    for place, change in changes.items():
        tones[place] = "lost" if change.loss else "changed"
        tones.update({(place, plot): "new_plot" for plot in change.plots})
        colour = theme.DANGER if change.loss else theme.GOLD
        at = scene.geometry.anchor(place) + QPointF(30, -40)
        if change.taken is not None:
            placed[place] = marks.Tag(tr("taken"), colour, players[change.taken].city), at
        elif change.units:
            placed[place] = marks.Tag(f"{change.units:+}".replace("-", "−"), colour), at
    scene.light("changed", tones)
    scene.show_group("changes", placed)


def show_landings(scene: BoardScene, landings: Sequence[Landing], players: Players) -> None:
    """Each landing's way, and where it begins the attacker's chance."""
    placed: Placed = {}
    for it in landings:
        points = tuple(scene.geometry.anchor(place) for place in it.route)
        colour = theme.DANGER if 2 * it.odds > 1 else theme.IVORY
        placed["route", it.seat] = marks.Route(points, colour), ORIGIN
        tag = marks.Tag(percent(it.odds, places=0), colour, players[it.seat].city)
        placed["odds", it.seat] = tag, points[0] + QPointF(0, -50)
    scene.show_group("landings", placed)
