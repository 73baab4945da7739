"""The underworld's events played out, and their sounds."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPointF

from cyclades_qt.game_view.animation import motions
from cyclades_qt.game_view.animation.choreography import Choreography, Motions
from cyclades_qt.game_view.animation.motions import Motion
from cyclades_qt.game_view.board import looks
from cyclades_qt.game_view.stage import WIDTH
from cyclades_qt.modules.hades.board import Hoard, hoard_point, necropolis
from cyclades_qt.modules.hades.scenes import draw_coming, draw_roll
from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules import hades
from cyclades_server.i18n import tr
from cyclades_server.presenter.modules.hades.wording import UndeadForce
from cyclades_server.presenter.text import names

_ROLLING, _CLIMBING = 0.35, 0.3
"""The shares of a roll in which the dice are in the air, and the threat rises."""
_CUES: dict[type, str] = {
    hades.ThreatRolled: "dice",
    hades.HadesCame: "hades",
    hades.UndeadLeft: "undead",
    hades.NecropolisBuilt: "build",
    hades.MetropolisRazed: "loss",
    hades.GoldBuried: "coins",
}


class HadesMotions(Motions):
    sounds = ("hades", "undead")

    def motions(self, event: Event, on: Choreography) -> list[Motion]:
        match event:
            case ev.Recruited(seat, _, str(place)) if hades.under_hades(on.before.position):
                return [motions.rise(on.scene, *_undead(on, seat, place, 1), 650)]
            case ev.ModuleEvent(own):
                return _own_motions(own, on)
        return []

    def lift(
        self, event: ev.Moved | ev.Attacked | ev.Retreated, before: Position, shown: Position
    ) -> None:
        if count := hades.undead_in(before, event):
            hades.UndeadLost(event.seat, event.origin, count).apply(shown, {})

    def cue(self, event: Event, before: Position) -> str | None:
        if isinstance(event, ev.Recruited) and event.place and hades.under_hades(before):
            return "undead"
        return _CUES.get(type(event.event)) if isinstance(event, ev.ModuleEvent) else None


def _undead(on: Choreography, seat: int, place: str, count: int) -> tuple[looks.Units, QPointF]:
    force = UndeadForce(count, place in on.geometry.slots, count)
    return on.units(seat, force, place), on.geometry.anchor(place)


def _roll(on: Choreography, dice: tuple[int, ...]) -> Motion:
    stage, was = on.game_view.stage, hades.underworld(on.before.position).threat
    scene = partial(draw_roll, dice=dice, was=was)
    shown: tuple[int | None, int] = 0, 0
    stage.open(partial(scene, tumble=0, steps=0), tr("The threat of Hades"), None)

    def frame(t: float) -> None:
        nonlocal shown
        climbed = max(0.0, min(1.0, (t - _ROLLING) / _CLIMBING))
        now = int(t * 17) if t < _ROLLING else None, round(climbed * sum(dice))
        if now != shown:
            shown = now
            stage.change(partial(scene, tumble=now[0], steps=now[1]), WIDTH)

    return Motion(1600, frame, stage.close)


def _own_motions(event: object, on: Choreography) -> list[Motion]:
    board, scene = on.geometry.board, on.scene
    match event:
        case hades.ThreatRolled(dice):
            return [_roll(on, dice)]
        case hades.HadesCame(covered):
            on.game_view.show_view(on.after)
            title = tr("Hades comes!")
            detail = names.filled(tr("He takes the place of {god} for this cycle."), god=covered)
            coming = partial(draw_coming, title=title, detail=detail)
            on.game_view.stage.proclaim(coming, f"{title} {detail}", None)
            return [on.hold_stage(3000)]
        case hades.UndeadLeft(seat, places):
            on.game_view.show_view(on.after)
            stacks = [_undead(on, seat, place, count) for place, count in Counter(places).items()]
            return [motions.vanish(scene, *stack, 1100) for stack in stacks]
        case hades.MetropolisRazed(seat, island):
            return on.lose(*on.metropolis(seat, island), 1500)
        case hades.NecropolisBuilt(_, island, previous):
            sinking = on.lose(*necropolis(board, previous)) if previous else []
            lifted = on.before.position.copy()
            if previous:
                hades.NecropolisRemoved(previous).apply(lifted, {})
            on.game_view.board.show_position(lifted, on.game_view.players)
            return [*sinking, motions.rise(scene, *necropolis(board, island), 1100)]
        case hades.NecropolisRemoved(island):
            return on.lose(*necropolis(board, island))
        case hades.GoldBuried(island, amount):
            return [motions.land(scene, Hoard(amount), hoard_point(board, island))]
        case hades.GoldTaken(_, island, amount):
            return on.lose(Hoard(amount), hoard_point(board, island))
    return []
