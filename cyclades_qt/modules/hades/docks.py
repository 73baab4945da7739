"""The threat track."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cyclades_qt.game_view.docks.hooks import DockLooks, Gauge
from cyclades_qt.style import art, fonts, paint, theme
from cyclades_server.analysis.modules.hades import chance_to_come
from cyclades_server.engine import Position
from cyclades_server.engine.modules.hades import THREAT_LIMIT, underworld
from cyclades_server.presenter.modules.hades.panels import HadesPanels
from cyclades_server.presenter.modules.hades.vocabulary import COLOUR, GLOW
from cyclades_server.presenter.text.tips import tip


def draw_track(
    painter: QPainter, rect: QRectF, threat: int, since: int, here: bool = False
) -> None:
    """Steps that go down to a skull. Those reached after `since` are brighter."""
    skull = rect.height()
    width = (rect.width() - skull) / (THREAT_LIMIT - 1)
    for step in range(1, THREAT_LIMIT):
        face = QRectF(rect.left() + (step - 1) * width, 0, width * 0.88, skull * 0.8)
        face.moveCenter(QPointF(face.center().x(), rect.center().y()))
        reached, bright = step <= threat, since < step <= threat
        fill = GLOW if bright else COLOUR if reached else theme.NIGHT
        paint.box(painter, face, width / 5, fill, GLOW if reached else theme.LINE, skull / 24)
        ink = theme.INK if bright else theme.TEXT if reached else theme.FAINT
        font = fonts.sized(skull * 0.55, bold=reached)
        paint.text(painter, paint.inset(face, -4), str(step), font, ink, paint.CENTRE)
    end = QRectF(rect.right() - skull, rect.top(), skull, skull)
    lit = here or threat >= THREAT_LIMIT
    art.draw(painter, "undead_troop_mark", end, GLOW if lit else theme.MUTED)


class ThreatTrack(Gauge):
    def __init__(self) -> None:
        super().__init__()
        self.threat: int | None = None
        self.here, self._brief = False, ""
        self.setFixedSize(180, 20)

    def show_position(self, position: Position) -> None:
        threat, here = underworld(position).threat, "hades" in position.gods
        if (threat, here) != (self.threat, self.here):
            self.threat, self.here = threat, here
            (gauge,) = HadesPanels().gauges(position)
            self._brief = gauge.brief
            self.setAccessibleName(gauge.title)
            self.setToolTip(tip(gauge.title, *gauge.lines))
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        threat = self.threat or 0
        draw_track(painter, rect.adjusted(1, 0, -36, 0), threat, threat - 1, self.here)
        colour = GLOW if self.here or chance_to_come(threat) else theme.MUTED
        odds = QRectF(rect.right() - 35, 0, 35, rect.height())
        paint.fitted(painter, odds, self._brief, theme.font(13, bold=True), colour, paint.RIGHT)


class HadesDocks(DockLooks):
    def gauges(self) -> list[Gauge]:
        return [ThreatTrack()]
