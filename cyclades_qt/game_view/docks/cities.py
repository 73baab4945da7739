"""The cities dock: how each player stands, at a glance."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.basics import column
from cyclades_qt.widgets.canvas import show_tip
from cyclades_qt.widgets.choices import Pick, Pickable
from cyclades_qt.widgets.portrait import portrait
from cyclades_server.analysis.warnings import WinWarning
from cyclades_server.engine import Position
from cyclades_server.engine.terms import BUILDINGS
from cyclades_server.i18n import tr
from cyclades_server.presenter.panels import city_counts, metropolises_text, purse_text
from cyclades_server.presenter.prompts.model import Prompt
from cyclades_server.presenter.story.warnings import CityWarning, Tone, city_warning, how
from cyclades_server.presenter.text import lore, names
from cyclades_server.presenter.text.players import PlayerInfo, Players
from cyclades_server.presenter.text.tips import tip

_HEIGHT = 56
_WARNING = 18
_OTHER_DOCKS = 320
"""The height that the menus, the creatures and a little of the chronicle need."""
WARNING_COLOURS: dict[Tone, tuple[str, str]] = {
    "loud": ("#b8281a", "#ffffff"),
    "quiet": ("#4a2722", "#ffb4a0"),
    "mine": ("#e9b949", "#1a1208"),
}
"""A warning's ground and ink."""


class PeekButton(QAbstractButton):
    """Lies over a covered purse, and uncovers it while it is held down."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Hold to see your gold"))
        use = tr("Hold to see your gold, or hold G when it is your move.")
        self.setToolTip(tip("", use))
        self.setAccessibleDescription(use)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.HINTS)
            line = theme.LIT if self.hasFocus() else theme.LINE
            paint.box(painter, paint.inset(QRectF(self.rect()), 1), 6, None, line, 1.5)


class CityRow(Pickable):
    pointed = Signal(object)
    """The `WinWarning` under the mouse, or None."""

    def __init__(self, seat: int, position: Position, player: PlayerInfo, pick: Pick) -> None:
        self._tips: list[tuple[QRectF, str]] = []
        super().__init__(("rival", seat), pick)
        self.seat = seat
        self.gold: int | None = None
        self.peek = PeekButton(self)
        self._position, self._player = position, player
        self._shown: object = None
        self._zoom = 1.0
        self._warning = self._how = ""
        self.win: WinWarning | None = None
        self.tone: Tone = "quiet"
        self.setMinimumWidth(284)
        self.setFixedHeight(_HEIGHT)

    def show_position(
        self,
        position: Position,
        player: PlayerInfo,
        gold: int | None,
        covered: bool,
        warned: CityWarning,
    ) -> None:
        self._position, self._player, self.gold = position, player, gold
        self.peek.setVisible(covered)
        seat = self.seat
        warning, self.tone, self.win = warned
        self._warning, self._how = warning, how(self.win) if self.win else ""
        counts = city_counts(self._position, self.seat)
        built = (sorted(position.buildings_of(seat)), position.metropolises(seat))
        shown = (player, gold, covered, counts, built, warning, self.tone, position.to_move == seat)
        if shown != self._shown:
            self._shown = shown
            self.fit(self._zoom)
            self.setAccessibleName(" ".join([player.title, *(it[2] for it in counts), warning]))
            self.setAccessibleDescription(self._how)
            self.update()

    @property
    def plain_height(self) -> int:
        return _HEIGHT + _WARNING * bool(self._warning)

    def fit(self, zoom: float) -> None:
        """Draw everything this much larger, as a wide dock has room for."""
        self._zoom = zoom
        self.setFixedHeight(round(zoom * self.plain_height))
        self.peek.setGeometry(self._zoomed(self._purse()).toRect())

    def _zoomed(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self._zoom, rect.size() * self._zoom)

    def _explain(self, rect: QRectF, title: str, *lines: str) -> None:
        self._tips.append((self._zoomed(rect), tip(title, *lines)))

    def _purse(self) -> QRectF:
        return QRectF(self.width() / self._zoom - 62 - 24 * self._position.goal, 4, 54, 25)

    def purse_point(self) -> QPoint:
        return self.peek.geometry().center()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.win)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def event(self, event: QEvent) -> bool:
        asked = event.type() == QEvent.Type.ToolTip
        return (asked and show_tip(self, self._tips, event)) or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self._zoom)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self._tips = []
        position, warning = self._position, self._warning
        line, width = (theme.GOLD, 2.0) if position.to_move == self.seat else (None, 0.0)
        if self.lit:
            line, width = (theme.GOLD if self.underMouse() or self.focused else "#7fe9f5"), 3.0
        painter.scale(self._zoom, self._zoom)
        rect = paint.inset(QRectF(rect.topLeft(), rect.size() / self._zoom), 1.5)
        colour = QColor(theme.CITIES[self._player.city])
        fill = QLinearGradient(rect.topLeft(), rect.topRight())
        fill.setColorAt(0, colour.darker(175 if colour.lightness() < 140 else 250))
        fill.setColorAt(0.55, QColor(theme.RAISED))
        paint.box(painter, rect, 8, fill)
        if warning:
            strip = QRectF(rect.left(), _HEIGHT - 2, rect.width(), _WARNING + 0.5)
            self._draw_warning(painter, strip)
        paint.box(painter, rect, 8, None, line, width)
        out = position.players[self.seat].out
        painter.setOpacity(0.5 if out else 1)
        portrait(painter, QRectF(4, 3, 29, 29), self._player)
        name = QRectF(38, 4, self._purse().left() - 40, 26)
        # A name is cut short, but our own words shrink to fit.
        write = paint.text if self._player.name else paint.fitted
        write(painter, name, self._player.title, theme.font(14, bold=True), theme.IVORY)
        self._explain(name, self._player.title)
        if out:
            below = QRectF(9, 30, rect.width(), 20)
            paint.text(painter, below, tr("Out of the game"), theme.font(12))
            return
        self._draw_purse(painter)
        self._draw_metropolises(painter, rect)
        self._draw_counts(painter, rect)

    def _draw_warning(self, painter: QPainter, strip: QRectF) -> None:
        ground, ink = WARNING_COLOURS[self.tone]
        paint.box(painter, strip, 7, ground)
        words = strip.adjusted(8, 0, -4, 0)
        paint.fitted(painter, words, self._warning, theme.font(12, bold=True), ink)
        self._explain(strip, "", self._warning, self._how)

    def _draw_purse(self, painter: QPainter) -> None:
        purse = self._purse()
        art.draw(painter, "coin", paint.square(purse.topLeft() + QPointF(13, 12.5), 18))
        amount = purse.adjusted(25, 0, 4, 0)
        if self.gold is not None:
            paint.fitted(painter, amount, str(self.gold), theme.font(15, bold=True), theme.GOLD)
            self._explain(purse, "", purse_text(self.gold))
        elif not self.peek.isHidden():
            eye = paint.square(amount.center() - QPointF(4, 0), 19)
            art.draw(painter, "eye", eye, theme.TEXT, theme.RAISED)
        else:
            paint.text(painter, amount, "?", theme.font(14, bold=True), theme.MUTED)
            self._explain(purse, "", purse_text(None))

    def _draw_metropolises(self, painter: QPainter, rect: QRectF) -> None:
        owned, goal = self._position.metropolises(self.seat), self._position.goal
        area = QRectF(rect.right() - 4 - 24 * goal, 4, 24 * goal, 24)
        for index in range(goal):
            mark = QRectF(area.left() + 24 * index, 4, 23, 23)
            if index < owned:
                paint.disc(painter, mark, theme.GOLD)
            ink, ground = (theme.INK, theme.GOLD) if index < owned else (theme.FAINT, theme.RAISED)
            art.draw(painter, "metropolis_mark", paint.inset(mark, 3), ink, ground)
        if owned > goal:
            paint.badge(painter, QRectF(area.right() - 12, 14, 15, 15), owned)
        self._explain(area, "", metropolises_text(self._position, self.seat))

    def _draw_counts(self, painter: QPainter, rect: QRectF) -> None:
        counts, font = city_counts(self._position, self.seat), theme.font(15, bold=True)
        widths = [20 + paint.text_width(number, font) for _, number, _ in counts]
        gap = (rect.width() - 4 * 20 - 8 - sum(widths)) / len(counts)
        left = 7.0
        for (picture, number, meaning), width in zip(counts, widths, strict=True):
            none = number == "0"
            ink, figures = (theme.FAINT, theme.MUTED) if none else (theme.PALE_CLAY, theme.IVORY)
            art.draw(painter, picture, QRectF(left, 33, 19, 19), ink, theme.RAISED)
            paint.text(painter, QRectF(left + 20, 32, 60, 21), number, font, figures)
            self._explain(QRectF(left, 31, width, 22), "", meaning)
            left += width + gap
        owned = self._position.buildings_of(self.seat)
        for index, kind in enumerate(BUILDINGS):
            tile = QRectF(rect.right() - 3 - 20 * (4 - index), 32, 19.5, 19.5)
            if kind in owned:
                paint.building(painter, tile, kind)
            else:
                art.draw(painter, kind, paint.inset(tile, 2), theme.LINE, theme.RAISED)
            title = f"{names.capital(names.building(kind))}: {owned.count(kind)}"
            all_four = tr("One building of each kind founds a metropolis.")
            self._explain(tile, title, lore.building(kind), all_four)


class CitiesPanel(QWidget):
    peeked = Signal()

    def __init__(self, position: Position, players: Players, pick: Pick) -> None:
        super().__init__()
        self.rows = [CityRow(seat, position, player, pick) for seat, player in enumerate(players)]
        self.setLayout(column(*self.rows, spacing=1, margins=(3, 0, 5, 0)))
        for city in self.rows:
            city.peek.pressed.connect(self.peeked)
            city.peek.released.connect(self.peeked)

    def show_position(
        self,
        position: Position,
        players: Players,
        gold: dict[int, int],
        covered: bool,
        found: list[WinWarning],
    ) -> None:
        """With `covered`, the gold that is known shows only while its owner peeks."""
        for seat, city in enumerate(self.rows):
            hidden = covered and seat in gold
            amount = None if hidden and not city.peek.isDown() else gold.get(seat)
            city.show_position(
                position,
                players[seat],
                amount,
                hidden,
                city_warning(position, players, seat, found),
            )
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        zoom = max(1.0, min(1.3, self.width() / 320, self.window().height() / 760))
        # Warnings must not make the window taller.
        room = self.window().height() - _OTHER_DOCKS
        zoom = min(zoom, max(0.8, room / sum(city.plain_height + 1 for city in self.rows)))
        for city in self.rows:
            city.fit(zoom)
        self.setFixedHeight(sum(city.minimumHeight() + 1 for city in self.rows))

    def show_prompt(self, prompt: Prompt) -> None:
        for city in self.rows:
            city.set_choice(prompt.choices.get(city.key))
