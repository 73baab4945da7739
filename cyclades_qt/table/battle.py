"""The battle panel: strengths and odds before an attack; dice, losses and retreat during one."""

from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cyclades_qt import paint, theme
from cyclades_qt.cast import Cast
from cyclades_qt.i18n import tr
from cyclades_qt.prompts.model import Forecast, Prompt
from cyclades_qt.widgets.basics import column, row
from cyclades_qt.widgets.canvas import Canvas
from cyclades_qt.widgets.choices import ButtonRow, Pick
from cyclades_qt.words import names
from cyclades_server.engine import BOARDS, Event, Position, defence
from cyclades_server.engine import events as ev
from cyclades_server.engine.terms import DIE, MINOTAUR_STRENGTH

_HEIGHT, _BUTTONS = 232, 44
_NEXT_MOVE = (ev.Paid, ev.TurnBegan, ev.CycleBegan, ev.Recruited, ev.CreatureUsed, ev.Offered)


def percent(odds: Fraction) -> str:
    """To a tenth of a percent, and never rounded to a certainty that it is not."""
    tenths = round(odds * 1000)
    if 0 < odds < 1:
        tenths = min(999, max(1, tenths))
    return tr("{n}%").format(n=QLocale().toString(tenths / 10))


@dataclass(frozen=True)
class _Sheet:
    """All that the panel paints. Without `rolled`, the dice are still to come."""

    place: str
    attack: ev.Roll
    defence: ev.Roll
    rolled: bool
    odds: Fraction | None = None
    outcome: str = ""


def _before_rolling(it: Forecast) -> _Sheet:
    held = it.defence
    defenders = ev.Roll(held.seat, 0, held.units, held.bonus, MINOTAUR_STRENGTH * held.minotaur)
    return _Sheet(
        it.place, ev.Roll(it.seat, 0, it.attackers), defenders, False, held.odds(it.attackers)
    )


class BattlePanel(Canvas):
    def __init__(self, pick: Pick, parent: QWidget) -> None:
        super().__init__(parent)
        self.sheet: _Sheet | None = None
        self._cast: Cast = ()
        self._round: ev.RoundFought | None = None
        self._end: ev.BattleEnded | None = None
        self._tumble: int | None = None
        self._buttons = ButtonRow(pick)
        layout = column(None, row(None, self._buttons, None))
        layout.setContentsMargins(8, 8, 8, 14)
        self.setLayout(layout)
        self.setMinimumHeight(_HEIGHT + _BUTTONS)
        self.hide()

    def note(self, event: Event) -> None:
        """Follow the history. A finished battle stays up until somebody makes the next move."""
        if isinstance(event, ev.RoundFought):
            self._round = event
        elif isinstance(event, ev.BattleEnded):
            self._end = event
        elif isinstance(event, ev.Attacked) or (self._end and isinstance(event, _NEXT_MOVE)):
            self.forget()

    def forget(self) -> None:
        self._round = self._end = None

    def dismiss(self) -> None:
        if self._end:
            self.forget()

    def tumble(self, frame: int | None) -> None:
        """Show the dice in the air, or with None as they fell."""
        if frame != self._tumble:
            self._tumble = frame
            self.update()

    def show_state(
        self, position: Position, cast: Cast, prompt: Prompt, forecast: Forecast | None
    ) -> None:
        self._cast = cast
        sheet = _before_rolling(forecast) if forecast else self._in_battle(position)
        buttons = prompt.of_kind("battle")
        self._buttons.show_choices(buttons)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not buttons)
        self.setVisible(sheet is not None)
        if sheet != self.sheet:
            self.sheet = sheet
            self.setAccessibleName(self._summary())
            self.update()

    def _in_battle(self, position: Position) -> _Sheet | None:
        battle, last = position.battle, self._round
        now = None
        if battle:
            held = defence(position, battle.place)
            now = _before_rolling(Forecast(battle.attacker, battle.place, battle.attackers, held))
        if last is None or (now is None and self._end is None):
            return now
        outcome = ""
        if self._end:
            holder = self._end.holder
            outcome = tr("Nobody holds it.")
            if holder is not None:
                outcome = tr("{city} holds it.").format(city=self._cast[holder].city_name)
        return _Sheet(
            last.place, last.attack, last.defence, True, now.odds if now else None, outcome
        )

    def _summary(self) -> str:
        if self.sheet is None:
            return ""
        odds = self.sheet.odds
        return (
            self.sheet.outcome
            if odds is None
            else tr("Attacker wins {percent} if nobody retreats").format(percent=percent(odds))
        )

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        sheet = self.sheet
        if sheet is None:
            return
        board = BOARDS[len(self._cast)]
        paint.box(painter, paint.inset(rect, 1), 12, theme.NIGHT, theme.GOLD, 2.5)
        painter.translate(0, (rect.height() - self.minimumHeight()) / 2)
        title = tr("Battle for {place}").format(place=names.place(board, sheet.place))
        font = theme.font(15, bold=True, serif=True)
        paint.fitted(
            painter, QRectF(10, 5, rect.width() - 20, 40), title, font, theme.GOLD, paint.CENTRE
        )
        half = rect.width() / 2 - 11
        for left, side, other in (
            (8.0, sheet.attack, sheet.defence),
            (half + 14, sheet.defence, sheet.attack),
        ):
            lost = sheet.rolled and side.total <= other.total
            self._draw_side(painter, QRectF(left, 47, half, 132), side, sheet, lost)
        foot = QRectF(10, 182, rect.width() - 20, 42)
        if self._tumble is not None:
            return
        if sheet.odds is not None:
            paint.box(painter, QRectF(10, 216, foot.width(), 7), 3, "#6b2f2a")
            paint.box(painter, QRectF(10, 216, foot.width() * float(sheet.odds), 7), 3, theme.GOOD)
            foot.setHeight(32)
        font = theme.font(14 if sheet.outcome else 12, bold=bool(sheet.outcome))
        paint.fitted(painter, foot, self._summary(), font, theme.TEXT, paint.CENTRE)

    def _draw_side(
        self, painter: QPainter, rect: QRectF, side: ev.Roll, sheet: _Sheet, lost: bool
    ) -> None:
        settled = sheet.rolled and self._tumble is None
        on_land = sheet.place in BOARDS[len(self._cast)].islands
        paint.box(painter, rect, 8, "#4a2722" if lost and settled else theme.RAISED)
        badge = QRectF(rect.left() + 5, rect.top() + 5, 22, 22)
        if side.seat is None:
            paint.medallion(painter, badge, "minotaur")
        else:
            paint.emblem(painter, badge, self._cast[side.seat].city)
        name = names.creature("minotaur") if side.seat is None else self._cast[side.seat].city_name
        paint.text(
            painter, badge.adjusted(27, 0, rect.width() - 30, 0), name, theme.font(13, bold=True)
        )
        parts = [names.units(side.units, on_land)] if side.units else []
        parts += [names.defences(side.bonus, on_land)] if side.bonus else []
        parts += [f"{names.creature('minotaur')} {side.minotaur}"] if side.minotaur else []
        area = QRectF(rect.left() + 4, rect.top() + 28, rect.width() - 8, 42)
        paint.fitted(painter, area, "\n+ ".join(parts), theme.font(12), theme.TEXT, paint.CENTRE)
        middle = QPointF(rect.center().x(), rect.top() + 91)
        big, strength = theme.font(17, bold=True), side.total - side.die
        paint.text(
            painter,
            QRectF(middle.x() - 69, middle.y() - 15, 50, 30),
            f"{strength}+",
            big,
            align=paint.RIGHT,
        )
        cube = paint.square(middle, 36)
        if settled:
            paint.die(painter, cube, side.die)
            total = QRectF(cube.right() + 1, middle.y() - 15, rect.right() - cube.right(), 30)
            paint.fitted(painter, total, f"={side.total}", big, theme.GOLD)
        elif self._tumble is not None:
            hop = QPointF(0, -5 * (self._tumble % 2))
            paint.die(
                painter, cube.translated(hop), DIE[(self._tumble * 5 + side.units) % len(DIE)]
            )
        else:
            paint.die(painter, cube, 0)
            paint.text(painter, cube, "0–3", theme.font(12, bold=True), theme.INK, paint.CENTRE)
        if lost and settled:
            loss = tr("loses {units}").format(units=names.units(1, on_land))
            words = QRectF(rect.left() + 2, rect.bottom() - 21, rect.width() - 4, 18)
            text = loss if side.lost else tr("the Minotaur falls")
            paint.fitted(
                painter, words, text, theme.font(12, bold=True), theme.DANGER, paint.CENTRE
            )
