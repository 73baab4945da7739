"""The board's scene: it shows a position, lights places, and lends sprites to animations."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from cyclades_qt.game_view.board import looks, marks
from cyclades_qt.game_view.board.geometry import PLOT, RADIUS, geometry
from cyclades_qt.game_view.board.looks import ORIGIN, Look
from cyclades_qt.style import art, paint
from cyclades_qt.text import names
from cyclades_qt.text.players import Players
from cyclades_server.engine import Position, closed_waters

Placed = dict[Hashable, tuple[Look, QPointF]]
_OF_A_PLACE = ("mark", "units", "label", "metropolis", "plot", "trade")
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
        self.look.paint(painter)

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
    def __init__(self, players: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.geometry = geometry(players)
        self.label_size = looks.Label.SIZE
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
        self.show_group("position", placed)
        self._places = {("figure", name): it.island for name, it in position.figures.items()}
        self._places |= {"kraken": position.kraken} if position.kraken else {}

    def place_drawn_at(self, point: QPointF) -> str | None:
        """The place whose mark or piece is on top at this point."""
        sprites = [
            it for group in ("position", "prompt") for it in self._groups.get(group, {}).items()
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
        path.addRoundedRect(
            paint.square(self.geometry.slots[spot[0]].plots[spot[1]], PLOT + 7), 7, 7
        )
        return path

    def _pieces(
        self, position: Position, players: Players
    ) -> Iterator[tuple[Hashable, Look, QPointF]]:
        geometry = self.geometry
        for name in position.islands:
            yield from self._island(position, players, name)
        for space in position.board.trade_routes:
            # On the side that no island touches.
            southern = geometry.centres[space].y() > geometry.bounds.center().y() + RADIUS
            tag = geometry.centres[space] + QPointF(0, 45 if southern else -54)
            yield ("trade", space), looks.TradeRoute(), tag
        for space, fleets in position.fleets.items():
            stack = looks.Units(players[fleets.seat].city, fleets.count, on_land=False)
            yield ("units", space), stack, geometry.centres[space]
        for creature, figure in position.figures.items():
            leaves = figure.cycle + 1 if figure.cycle == position.cycle else None
            standing = looks.Figure(creature, players[figure.seat].city, leaves)
            yield ("figure", creature), standing, geometry.slots[figure.island].figure
        for space in closed_waters(position):
            if space == position.kraken:
                yield "kraken", looks.Kraken(), geometry.centres[space]
            else:
                yield ("closed", space), marks.Glow(geometry.outline(space), "closed"), ORIGIN
        if battle := position.battle:
            yield "battle", marks.Glow(geometry.outline(battle.place), "attack"), ORIGIN
            if battle.attackers:
                on_land = battle.place in position.islands
                attackers = looks.Units(players[battle.attacker].city, battle.attackers, on_land)
                yield "attackers", attackers, geometry.anchor(battle.place) + BATTLE_OFFSET

    def _island(
        self, position: Position, players: Players, name: str
    ) -> Iterator[tuple[Hashable, Look, QPointF]]:
        land, printed = position.islands[name], position.board.islands[name]
        slots = self.geometry.slots[name]
        city = None if land.owner is None else players[land.owner].city
        yields = printed.prosperity + land.prosperity
        label = looks.Label(names.island(name), city, yields, self.label_size)
        yield ("label", name), label, slots.label
        if city:
            yield ("border", name), looks.Border(self.geometry.coasts[name], city), ORIGIN
            if land.troops:
                army = looks.Units(city, land.troops, True, compact=len(printed.cells) == 1)
                yield ("units", name), army, slots.troops
        if city and land.metropolis:
            metropolis = looks.Metropolis(city, slots.metropolis.width())
            yield ("metropolis", name), metropolis, slots.metropolis.center()
        else:
            site = looks.Site(slots.site.width(), slots.site.height())
            yield ("site", name), site, slots.site.center()
        for index in range(printed.site if land.metropolis else 0, printed.plots):
            kind = land.plots[index]
            look = looks.Building(kind) if kind else looks.Plot()
            yield ("plot", name, index), look, slots.plots[index]
