"""The board's scene: it shows a position, lights places, and lends sprites to animations."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from cyclades_qt.game_view.board import looks, marks, pieces
from cyclades_qt.game_view.board.geometry import geometry
from cyclades_qt.game_view.board.looks import ORIGIN, Look
from cyclades_qt.game_view.board.pieces import BoardLooks, Placed
from cyclades_qt.style import art
from cyclades_server.engine import Board, Position, closed_waters
from cyclades_server.presenter.panels import stay_text
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import force_of

_OF_A_PLACE = ("mark", "worth", "units", "label", "metropolis", "landmark", "plot", "trade")
"""The sprites whose key names their place."""
BATTLE_OFFSET = QPointF(-14, -50)
"""Where attackers stand, from the defenders."""


class Sprite(QGraphicsItem):
    def __init__(self, look: Look, at: QPointF) -> None:
        super().__init__()
        self.look = look
        self._bounds = look.bounds()
        self.setPos(at)
        self.setZValue(look.depth)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(art.HINTS)
        painter.save()
        self.look.paint(painter)
        painter.restore()

    def covers(self, point: QPointF) -> bool:
        """Whether it paints over this point of the scene, and not only a faint shadow."""
        if not self.sceneBoundingRect().contains(point):
            return False
        pixel = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
        pixel.fill(0)
        with QPainter(pixel) as painter:
            painter.translate(self.pos() - point)
            self.look.paint(painter)
        return pixel.pixelColor(0, 0).alpha() > 150


class BoardScene(QGraphicsScene):
    def __init__(self, board: Board, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.geometry = geometry(board)
        self.label_size = looks.IslandLabel.SIZE
        self._places: dict[Hashable, str] = {}
        """Where the figures and the Kraken are, by their keys."""
        self._groups: dict[str, dict[Hashable, Sprite]] = {}
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setSceneRect(self.geometry.bounds)

    def show_group(self, group: str, wanted: Placed) -> None:
        """Make a group of sprites match `wanted`, touching only those that differ."""
        sprites = self._groups.setdefault(group, {})
        for key, sprite in list(sprites.items()):
            if wanted.get(key) != (sprite.look, sprite.pos()):
                self.removeItem(sprites.pop(key))
        for key, (look, at) in wanted.items():
            if key not in sprites:
                sprites[key] = Sprite(look, at)
                self.addItem(sprites[key])

    def looks(self, group: str) -> dict[Hashable, Look]:
        return {key: sprite.look for key, sprite in self._groups.get(group, {}).items()}

    def show_position(self, position: Position, players: Players) -> None:
        placed: Placed = {key: (look, at) for key, look, at in self._pieces(position, players)}
        for module in BoardLooks.of(position):
            module.amend(placed, position, players)
        self.show_group("position", placed)
        self._places = {("figure", name): it.island for name, it in position.figures.items()}
        self._places |= {"kraken": position.kraken} if position.kraken else {}

    def place_drawn_at(self, point: QPointF) -> str | None:
        """The place whose mark or piece is on top at this point."""
        sprites = [
            it
            for group in ("position", "prompt", "worth")
            for it in self._groups.get(group, {}).items()
            # A glow goes by its island's name, which may be any word, even "plot" or "kraken".
            if not isinstance(it[1].look, marks.Glow)
        ]
        for key, sprite in sorted(sprites, key=lambda it: it[1].zValue())[::-1]:
            own = key[1] if isinstance(key, tuple) and key[0] in _OF_A_PLACE else None
            if (place := self._places.get(key, own)) and sprite.covers(point):
                return place
        return None

    def light(self, group: str, tones: dict[str | tuple[str, int], str]) -> None:
        """Light places, or plots given as an island and a number."""
        placed: Placed = {}
        for spot, tone in tones.items():
            placed[spot] = marks.Glow(self._outline(spot), tone), ORIGIN
            mark = {"attack": marks.Swords(), "marked": marks.Pointer()}.get(tone)
            if mark and isinstance(spot, str):
                placed["mark", spot] = mark, self.geometry.anchor(spot) + QPointF(-30, -40)
        self.show_group(group, placed)

    def show_route(self, places: tuple[str, ...]) -> None:
        points = tuple(self.geometry.anchor(place) for place in places)
        self.show_group("route", {"route": (marks.Route(points), ORIGIN)} if points else {})

    def _outline(self, spot: str | tuple[str, int]) -> QPainterPath:
        if isinstance(spot, str):
            return self.geometry.outline(spot)
        path = QPainterPath()
        path.addRoundedRect(self.geometry.slots[spot[0]].plot(spot[1], 7), 7, 7)
        return path

    def _pieces(self, position: Position, players: Players) -> pieces.Pieces:
        geometry = self.geometry
        for name, land in position.islands.items():
            city = None if land.owner is None else players[land.owner].city
            yield from pieces.island(geometry, name, land, city, self.label_size)
        yield from pieces.trade_routes(geometry)
        seats = {name: land.owner for name, land in position.islands.items() if land.troops}
        seats |= {space: fleets.seat for space, fleets in position.fleets.items()}
        for place, seat in seats.items():
            if seat is not None:
                force = force_of(position, place)
                stack = pieces.units(position.board, place, players[seat].city, force)
                yield ("units", place), stack, geometry.anchor(place)
        for creature, figure in position.figures.items():
            standing = looks.FigureLook(
                creature, players[figure.seat].city, stay_text(position, creature)
            )
            yield ("figure", creature), standing, geometry.slots[figure.island].figure
        for space in closed_waters(position):
            if space == position.kraken:
                yield "kraken", looks.KrakenLook(), geometry.centres[space]
            else:
                yield ("closed", space), marks.Glow(geometry.outline(space), "closed"), ORIGIN
        if battle := position.battle:
            yield "battle", marks.Glow(geometry.outline(battle.place), "attack"), ORIGIN
            if battle.attackers:
                attackers = looks.Units(players[battle.attacker].city, force_of(position, battle))
                yield "attackers", attackers, geometry.anchor(battle.place) + BATTLE_OFFSET
