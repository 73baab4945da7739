"""What the stage shows: a great moment, or a round of battle."""

import cmath
import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QRadialGradient

from cyclades_qt.game_view.battle import draw_ranks, tumbling_face
from cyclades_qt.game_view.stage import WIDTH
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.portrait import portrait
from cyclades_server.i18n import tr
from cyclades_server.presenter.story.battle_sheet import Sheet, side_name, side_sum
from cyclades_server.presenter.story.moments import GreatMoment
from cyclades_server.presenter.text.players import Players

_GROUNDS = {"good": "#6b4a12", "bad": "#5c1712", "neutral": "#173247"}
_TRIMS = {"good": "#ffd977", "bad": "#ff9d7d", "neutral": "#e9b949"}


def frieze(painter: QPainter, rect: QRectF, ground: str, trim: str) -> None:
    """A dark band between two meanders, as around a vase."""
    fill = QLinearGradient(rect.topLeft(), rect.topRight())
    for at, colour in ((0, theme.NIGHT), (0.3, ground), (0.7, ground), (1, theme.NIGHT)):
        fill.setColorAt(at, QColor(colour))
    painter.fillRect(rect, fill)
    key = ((0, 9), (0, 0), (12, 0), (12, 6), (6, 6), (6, 3), (3.2, 3), (3.2, 9), (16, 9))
    paint.style(painter, None, trim, 1.2)
    # A scene that is changed in its middle only is clipped, and keeps its borders.
    for top in () if painter.hasClipping() else (rect.top() + 5, rect.bottom() - 14):
        for left in range(round(rect.left()), math.ceil(rect.right()), 16):
            painter.drawPolyline([QPointF(left + x, top + y) for x, y in key])


def _rays(painter: QPainter, centre: QPointF, length: float, colour: str) -> None:
    light = QRadialGradient(centre, length)
    light.setColorAt(0, theme.faded(colour, 110))
    light.setColorAt(1, theme.faded(colour, 0))
    paint.style(painter, light)
    for ray in range(16):
        ends = [cmath.rect(length, (ray + part) * math.tau / 16) for part in (0, 0.45)]
        painter.drawPolygon([centre, *(centre + QPointF(end.real, end.imag) for end in ends)])


def draw_moment(painter: QPainter, rect: QRectF, moment: GreatMoment, players: Players) -> None:
    player, trim = players[moment.seat], _TRIMS[moment.mood]
    ground = _GROUNDS[moment.mood]
    if moment.kind == "hand_over":
        ground = QColor(theme.CITIES[player.city]).darker(190).name()
    frieze(painter, rect, ground, trim)
    left = rect.center().x() - min(rect.width(), WIDTH) / 2
    centre = QPointF(left + 120, rect.center().y())
    painter.save()
    painter.setClipRect(rect.adjusted(0, 17, 0, -17))
    if moment.mood == "good" or moment.kind == "metropolis":
        _rays(painter, centre, 190, trim)
    painter.restore()
    if moment.kind == "metropolis":
        art.draw(painter, "metropolis", paint.square(centre, 146), owner=theme.CITIES[player.city])
        portrait(painter, paint.square(centre + QPointF(62, 42), 58), player)
    elif moment.kind == "end":
        art.draw(painter, "laurel", paint.square(centre, 150), theme.GOLD, ground)
        portrait(painter, paint.square(centre - QPointF(0, 8), 80), player)
    else:
        painter.setOpacity(painter.opacity() * (0.55 if moment.kind == "elimination" else 1))
        portrait(painter, paint.square(centre, 116), player)
        painter.setOpacity(1)
        if moment.kind in ("attack", "loss"):
            paint.medallion(painter, paint.square(centre + QPointF(52, 40), 52), "swords")
    words = QRectF(left + 232, 24, min(rect.width(), WIDTH) - 256, 96)
    size = 58 if moment.kind == "end" and len(moment.title) < 18 else 34
    paint.fitted(painter, words, moment.title, theme.font(size, bold=True, serif=True), theme.IVORY)
    below = QRectF(words.left(), 118, rect.right() - words.left() - 24, 46)
    paint.fitted(painter, below, moment.detail, theme.font(24), trim)


def draw_round(
    painter: QPainter, rect: QRectF, sheet: Sheet, players: Players, tumble: int | None
) -> None:
    """Both sides with their dice: in the air at frame `tumble`, or with None as they fell."""
    frieze(painter, rect, "#3a2418", theme.CLAY)
    middle = rect.center().x()
    art.draw(painter, "swords", paint.square(QPointF(middle, 84), 44), theme.CLAY, "#3a2418")

    def write(area: QRectF, text: str, font: QFont, colour: str = theme.TEXT) -> None:
        paint.fitted(painter, area, text, font, colour, paint.CENTRE)

    for index, side in enumerate((sheet.attack, sheet.defence)):
        way = 1 if index else -1
        beaten = tumble is None and sheet.beaten(side)
        ranks = QRectF(0, 0, 210, 76)
        ranks.moveCenter(QPointF(middle + way * 258, 90))
        if not painter.hasClipping() or painter.clipBoundingRect().intersects(ranks):
            draw_ranks(painter, ranks, players, sheet, side, beaten)
        title, parts = QRectF(ranks.left(), 20, 210, 32), QRectF(ranks.left(), 130, 210, 42)
        write(title, side_name(side, players), theme.font(24, bold=True, serif=True), theme.IVORY)
        write(parts, " + ".join(sheet.parts(side)), theme.font(15))

        cube = paint.square(QPointF(middle + way * 84, 74), 84)
        total, big = QRectF(cube.center().x() - 70, 118, 140, 32), theme.font(25, bold=True)
        if tumble is None:
            paint.die(painter, cube, side.die)
            write(total, side_sum(side), big, theme.DANGER if beaten else theme.GOLD)
            if beaten:
                loss = tr("loses one") if side.lost else tr("the Minotaur falls")
                write(total.translated(0, 25), loss, theme.font(15, bold=True), theme.DANGER)
        else:
            painter.save()
            painter.translate(cube.center() - QPointF(0, 9 * ((tumble + index) % 2)))
            painter.rotate(way * (47 * tumble % 50 - 25))
            paint.die(painter, paint.square(QPointF(), cube.width()), tumbling_face(tumble, index))
            painter.restore()
            write(total, f"{side.total - side.die} + ?", big)
