"""What the stage shows: the roll for the threat, and his coming."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from cyclades_qt.game_view.battle import tumbling_face
from cyclades_qt.game_view.scenes import frieze
from cyclades_qt.game_view.stage import WIDTH
from cyclades_qt.modules.hades.docks import draw_track
from cyclades_qt.style import art, paint, theme
from cyclades_server.i18n import tr
from cyclades_server.presenter.modules.hades.vocabulary import GLOW

_GROUND = "#0d332e"


def draw_roll(
    painter: QPainter, rect: QRectF, dice: tuple[int, ...], was: int, tumble: int | None, steps: int
) -> None:
    """The dice in the air at frame `tumble`, or with None as they fell, and so many steps taken."""
    frieze(painter, rect, _GROUND, GLOW)
    left = rect.center().x() - WIDTH / 2
    for index, face in enumerate(dice):
        hop = 0 if tumble is None else 9 * ((tumble + index) % 2)
        cube = paint.square(QPointF(left + 74 + 92 * index, rect.center().y() - hop), 80)
        paint.die(painter, cube, face if tumble is None else tumbling_face(tumble, index))
    title, font = QRectF(left + 240, 32, 490, 52), theme.font(34, bold=True, serif=True)
    paint.fitted(painter, title, tr("The threat of Hades"), font, theme.IVORY)
    draw_track(painter, QRectF(left + 240, 92, 490, 60), was + steps, was)


def draw_coming(painter: QPainter, rect: QRectF, title: str, detail: str) -> None:
    frieze(painter, rect, _GROUND, GLOW)
    left = rect.center().x() - WIDTH / 2
    painter.save()
    painter.setClipRect(rect.adjusted(0, 17, 0, -17))
    top = rect.bottom() - 17 - rect.width() * 0.47
    art.draw(painter, "scene_hades", QRectF(rect.left(), top, rect.width(), rect.width() / 2))
    shade = QLinearGradient(QPointF(left + 150, 0), QPointF(left + 330, 0))
    shade.setColorAt(0, theme.faded(theme.NIGHT, 0))
    shade.setColorAt(1, theme.faded(theme.NIGHT, 170))
    painter.fillRect(rect, shade)
    art.draw(painter, "god_hades", QRectF(left + 50, 19, 160, 160))
    painter.restore()
    words, font = QRectF(left + 232, 26, WIDTH - 256, 80), theme.font(54, bold=True, serif=True)
    paint.fitted(painter, words, title, font, theme.IVORY)
    below = QRectF(words.left(), 104, words.width(), 60)
    paint.fitted(painter, below, detail, theme.font(24), GLOW)
