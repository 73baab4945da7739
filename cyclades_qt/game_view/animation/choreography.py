"""Which motions show each event."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QWidget

from cyclades_qt.game_view.animation import motions
from cyclades_qt.game_view.animation.motions import Motion
from cyclades_qt.game_view.board import looks, marks, pieces
from cyclades_qt.game_view.board.scene import BATTLE_OFFSET
from cyclades_qt.game_view.docks.creatures import draw_card
from cyclades_qt.game_view.docks.gods import MARKER
from cyclades_qt.game_view.scenes import draw_round
from cyclades_qt.game_view.stage import WIDTH
from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_server.engine import Event, Position, View, march_route
from cyclades_server.engine import events as ev
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.events.base import add_units
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.story.battle_sheet import as_rolled
from cyclades_server.presenter.story.moments import moment, viewer
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.wording import force_of

_MILLISECONDS = {"attack": 1900, "loss": 1900, "metropolis": 3400, "elimination": 3000, "end": 3800}
_DICE_WIDTH = 300
_ROLLING = 0.42
"""The share of a battle round in which the dice are in the air."""


class Motions(ModuleHooks):
    """How rules modules play events out."""

    FOLDER, FILE = "cyclades_qt.modules", "motions"

    sounds: ClassVar[tuple[str, ...]] = ()
    """Its own, the weightiest first."""

    def motions(self, event: Event, on: "Choreography") -> list[Motion]:
        """In place of the usual ones."""
        return []

    def lift(
        self, event: ev.Moved | ev.Attacked | ev.Retreated, before: Position, shown: Position
    ) -> None:
        """Take the module's own pieces off the board that is shown while they travel."""

    def cue(self, event: Event, before: Position) -> str | None:
        return None


class Choreography:
    """Sets the table up for one event, which leads from `before` to `after`."""

    def __init__(self, game_view: GameView, before: View, after: View) -> None:
        self.game_view, self.before, self.after = game_view, before, after
        self.scene = game_view.board.board
        self.geometry = self.scene.geometry

    def motions(self, event: Event) -> list[Motion]:
        """Nothing for an event that is not worth the wait."""
        modules = Motions.of(self.before.position)
        found = next(filter(None, (it.motions(event, self) for it in modules)), [])
        found = found or self._on_board(event) or self._in_battle(event) or self._in_docks(event)
        players = self.game_view.players
        if great := moment(event, players, self.before.position, viewer(players)):
            self.game_view.proclaim(great)
            found.append(self.hold_stage(_MILLISECONDS[great.kind]))
        return found

    def hold_stage(self, time: int) -> Motion:
        """Fade in what is on the stage, and close it after so many milliseconds."""
        stage = self.game_view.stage
        return Motion(time, lambda t: stage.fade(0.2 + t * time / 250), stage.close, unhurried=True)

    def units(self, seat: int, force: Force, place: str) -> looks.Units:
        city = self.game_view.players[seat].city
        return pieces.units(self.geometry.board, place, city, force)

    def metropolis(self, seat: int, island: str) -> tuple[looks.Look, QPointF]:
        site = self.geometry.slots[island].metropolis
        return looks.Metropolis(self.game_view.players[seat].city, site.width()), site.center()

    def lose(self, look: looks.Look, at: QPointF, milliseconds: int = 480) -> list[Motion]:
        self.game_view.show_view(self.after)
        return [motions.vanish(self.scene, look, at, milliseconds)]

    def _move(self, event: ev.Moved | ev.Attacked | ev.Retreated) -> list[Motion]:
        position, seat = self.before.position, event.seat
        origin, target = event.origin, event.target
        flying = not isinstance(event, ev.Retreated) and event.by == "pegasus"
        marching = origin in position.islands and not flying
        chain = march_route(position, seat, origin, target) if marching else []
        way = [self.geometry.anchor(place) for place in (origin, *chain, target)]
        if isinstance(event, ev.Attacked):
            way[-1] = way[-1] + BATTLE_OFFSET
        lifted = self.before.copy()
        if position.battle and position.battle.attacker == seat:
            lifted.position.stack.pop()
        else:
            add_units(lifted.position, seat, origin, -event.count)
        for module in Motions.of(position):
            module.lift(event, position, lifted.position)
        self.game_view.board.show_position(lifted.position, self.game_view.players)
        stack = self.units(seat, force_of(position, event), origin)
        return [motions.travel(self.scene, stack, way, soar=0.7 * flying)]

    def _on_board(self, event: Event) -> list[Motion]:
        scene, geometry, slots = self.scene, self.geometry, self.geometry.slots
        match event:
            case ev.Moved() | ev.Attacked() | ev.Retreated():
                return self._move(event)
            case ev.Recruited(seat, _, str(place)) | ev.FleetPlaced(seat, place):
                recruit = self.units(seat, Force(1, place in slots), place)
                return [motions.land(scene, recruit, geometry.anchor(place))]
            case ev.PiecesLost(seat, _, str(place), count):
                lost = replace(force_of(self.before.position, place), count=count)
                return self.lose(self.units(seat, lost, place), geometry.anchor(place))
            case ev.Built(_, island, plot, kind) | ev.BuildingChanged(_, island, plot, kind):
                return [motions.land(scene, *self._building(kind, island, plot))]
            case ev.BuildingLost(_, island, plot, kind):
                return self.lose(*self._building(kind, island, plot))
            case ev.MetropolisFounded(seat, island):
                return [motions.rise(scene, *self.metropolis(seat, island))]
            case ev.ProsperityAdded(_, island):
                return [motions.land(scene, marks.Artwork("prosperity", 56), slots[island].label)]
            case ev.FigurePlaced(_, creature, island):
                figure = marks.Artwork(creature, looks.FigureLook.SIZE, framed=True)
                return [motions.land(scene, figure, slots[island].figure)]
            case ev.FigureLeft(creature, island):
                figure = marks.Artwork(creature, looks.FigureLook.SIZE, framed=True)
                return self.lose(figure, slots[island].figure)
            case ev.KrakenMoved(_, origin, target):
                lifted = self.before.position.copy()
                lifted.kraken = None
                self.game_view.board.show_position(lifted, self.game_view.players)
                if origin is None:
                    return [motions.land(scene, looks.KrakenLook(), geometry.centres[target])]
                way = [geometry.centres[origin], geometry.centres[target]]
                return [motions.travel(scene, looks.KrakenLook(), way)]
            case ev.CreatureBought(_, creature) | ev.CreatureRecalled(_, creature):
                self.game_view.show_view(self.after)
                return [motions.loom(scene, marks.Artwork(creature, 280, framed=True))]
        return []

    def _building(self, kind: str, island: str, plot: int) -> tuple[looks.Look, QPointF]:
        slots = self.geometry.slots[island]
        return looks.BuildingLook(kind, slots.scales[plot]), slots.plots[plot]

    def _in_battle(self, event: Event) -> list[Motion]:
        game_view = self.game_view
        if isinstance(event, ev.BattleEnded):
            game_view.show_view(self.after)
            return [Motion(700)]
        if not isinstance(event, ev.RoundFought):
            return []
        game_view.battle.tumble(0)
        game_view.show_view(self.before)
        sheet, stage = as_rolled(self.before.position, event), game_view.stage
        scene = partial(draw_round, sheet=sheet, players=game_view.players)
        spot = game_view.board.point_of(("place", event.place))
        stage.open(partial(scene, tumble=0), "", spot)
        shown: int | None = 0

        def frame(t: float) -> None:
            nonlocal shown
            tumble = int(t * 20) if t < _ROLLING else None
            if tumble != shown:
                shown = tumble
                if tumble is None:
                    game_view.battle.tumble(None)
                width = WIDTH if tumble is None else _DICE_WIDTH
                stage.change(partial(scene, tumble=tumble), width)
            if tumble is None and game_view.view is not self.after:
                game_view.show_view(self.after)
                stage.band.setAccessibleName(sheet.spoken(game_view.players))
                announce(stage.band, stage.band.accessibleName())

        def clear() -> None:
            game_view.battle.tumble(None)
            stage.close()

        return [Motion(1900, frame, clear)]

    def at(self, widget: QWidget, point: QPoint | None = None) -> QPoint:
        return widget.mapTo(self.game_view, widget.rect().center() if point is None else point)

    def purse(self, seat: int) -> QPoint:
        city = self.game_view.cities.rows[seat]
        return self.at(city, city.purse_point())

    def _temple(self, seat: int) -> QPoint:
        """Where the seat's gold goes: to the god that it serves now."""
        position = self.before.position
        gods = [god for god, offering in position.offerings.items() if offering.seat == seat]
        god = position.turn.god if position.turn else gods[0] if gods else "apollo"
        return self.at(self.game_view.gods.cards[god], QPoint(36, 36))

    def _coin(self, amount: int, start: QPoint, end: QPoint) -> list[Motion]:
        coin = art.painted(34, 34, lambda painter, rect: paint.coin(painter, rect, amount))
        return [motions.fly(self.game_view, coin, start, end, 330, arc=30)]

    def _piece(self, piece: str, start: QPoint, seat: int, time: int) -> list[Motion]:
        picture = art.pixmap(piece, 40, theme.IVORY)
        return [motions.fly(self.game_view, picture, start, self.purse(seat), time, arc=40)]

    def _marker(self, seat: int, start: QPoint, end: QPoint, arc: int = 0) -> Motion:
        marker = paint.emblem_pixmap(self.game_view.players[seat].city, MARKER + 4)
        return motions.fly(self.game_view, marker, start, end, 450, arc)

    def _card(self, creature: str, start: QWidget, end: QWidget) -> list[Motion]:
        size = self.game_view.creatures.cards[0].size()
        face = partial(draw_card, creature=creature, modules=self.before.position.options.modules)
        card = art.painted(size.width() - 6, size.height() - 6, face)
        for slot in self.game_view.creatures.cards:
            if slot.creature == creature:
                slot.show_creature(None)
        return [motions.fly(self.game_view, card, self.at(start), self.at(end), 320)]

    def _offer(self, event: ev.Offered) -> list[Motion]:
        gods, position = self.game_view.gods, self.before.position
        card = gods.cards[event.god]
        hand = self.at(gods.order, gods.order.slot_point(len(position.order)))
        spot = self.at(card, card.marker_point(event.amount or len(position.apollo) + 1))
        flights = [self._marker(event.seat, hand, spot)]
        lifted = position.copy()
        if isinstance(lifted.decision, PlaceOffering):
            lifted.stack.pop()
        if beaten := lifted.offerings.pop(event.god, None):
            seat_was = self.at(card, card.marker_point(beaten.amount))
            flights.append(self._marker(beaten.seat, seat_was, hand, arc=70))
        gods.show_position(lifted, self.game_view.players)
        return flights

    def _in_docks(self, event: Event) -> list[Motion]:
        game_view, track = self.game_view, self.before.position.track
        cards, middle = game_view.creatures.cards, self.at(game_view.board)
        match event:
            case ev.Paid(seat, amount, reason):
                beastly = reason in ("creature", "kraken", "griffon")
                payee = middle if beastly else self._temple(seat)
                return self._coin(amount, self.purse(seat), payee)
            case ev.Gained(seat, amount, reason) if amount:
                source = self._temple(seat) if reason == "apollo" else middle
                return self._coin(amount, source, self.purse(seat))
            case ev.Recruited(seat, piece):
                return self._piece(piece, self._temple(seat), seat, 520)
            case ev.PieceStolen(seat, victim, piece):
                return self._piece(piece, self.purse(victim), seat, 620)
            case ev.Offered():
                return self._offer(event)
            case ev.CreatureRevealed(creature, slot):
                return self._card(creature, game_view.creatures.deck, cards[slot])
            case ev.CreatureSlid(creature, slot):
                return self._card(creature, cards[track.index(creature)], cards[slot])
            case ev.CreatureDropped(creature):
                return self._card(creature, cards[track.index(creature)], game_view.creatures.pile)
            case ev.GodsRevealed() | ev.TurnBegan() | ev.Eliminated() | ev.GameEnded():
                game_view.show_view(self.after)
                return [Motion(300)]
        return []
