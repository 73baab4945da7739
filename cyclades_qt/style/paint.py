"""Shapes and text that the board, the docks and the screens all paint the same way."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

from cyclades_qt.style import art, fonts, theme

Fill = str | QColor | QGradient | None

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_FONT = 9
_LINE_SLACK = 2
"""A line of text is this much taller than its letters."""
_PIPS = {0: (), 1: (0,), 2: (-1, 1), 3: (-1, 0, 1)}


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def style(
    painter: QPainter, fill: Fill, line: str | QColor | None = None, width: float = 1
) -> None:
    painter.setBrush(
        QBrush(QColor(fill) if isinstance(fill, str) else fill or Qt.BrushStyle.NoBrush)
    )
    if line is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        pen = QPen(QColor(line), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)


def trace(painter: QPainter, path: QPainterPath, colour: str | QColor, width: float) -> None:
    """Outline a path of many short lines, on which round joins are slow and cannot be seen."""
    painter.strokePath(path, QPen(QColor(colour), width, j=Qt.PenJoinStyle.BevelJoin))


def dashes(painter: QPainter, on: float, off: float) -> None:
    """Break up the current pen's line; lengths are in pen widths."""
    pen = painter.pen()
    pen.setDashPattern([on, off])
    painter.setPen(pen)


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Fill,
    line: str | QColor | None = None,
    width: float = 1,
) -> None:
    style(painter, fill, line, width)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter, rect: QRectF, fill: Fill, line: str | QColor | None = None, width: float = 1
) -> None:
    style(painter, fill, line, width)
    painter.drawEllipse(rect)


def text_width(words: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(words)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    font: QFont,
    colour: str = theme.TEXT,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, cut short with an ellipsis if it does not fit.

    A font that grew with the desktop's first gives back as much of that as it must.
    """
    font, usual = QFont(font), round(font.pixelSize() / fonts.growth())
    while font.pixelSize() > usual and (
        font.pixelSize() > rect.height() or text_width(words, font) > rect.width()
    ):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    if text_width(words, font) > rect.width():
        words = QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, words)


def fitted(
    painter: QPainter,
    rect: QRectF,
    words: str,
    font: QFont,
    colour: str = theme.TEXT,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Wrapped text, in a smaller font if that is what it takes to fit."""
    flags = align | Qt.TextFlag.TextWordWrap
    font = QFont(font)
    while font.pixelSize() > _SMALLEST_FONT:
        needed = QFontMetricsF(font).boundingRect(rect, flags, words)
        if needed.width() <= rect.width() and needed.height() <= rect.height() + _LINE_SLACK:
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, words)


def meander(painter: QPainter, rect: QRectF, colour: str | QColor) -> None:
    """A band of the Greek key."""
    unit = rect.height() / 4
    count = int(rect.width() / unit / 5)
    left = rect.center().x() - count * unit * 2.5
    turns = ((0, 4), (0, 0), (3.7, 0), (3.7, 2.6), (1.8, 2.6), (1.8, 1.4))
    keys = QPainterPath(QPointF(left, rect.bottom()))
    keys.lineTo(left + count * unit * 5, rect.bottom())
    for index in range(count):
        corner = QPointF(left + (index * 5 + 0.6) * unit, rect.top())
        keys.addPolygon(QPolygonF([corner + QPointF(x, y) * unit for x, y in turns]))
    style(painter, None, colour, unit * 0.55)
    painter.drawPath(keys)


def emblem(painter: QPainter, rect: QRectF, city: str) -> None:
    """A city's marker: its emblem on a disc of its colour."""
    rim = max(1.0, rect.width() / 16)
    disc(painter, inset(rect, rim / 2), theme.CITIES[city], theme.IVORY, rim)
    art.draw(painter, city, inset(rect, rect.width() * 0.14), theme.emblem_ink(city))


def emblem_pixmap(city: str, size: float) -> QPixmap:
    return art.painted(size, size, lambda painter, rect: emblem(painter, rect, city))


def face(painter: QPainter, rect: QRectF, city: str) -> None:
    """The round portrait of a city's bot, on the city's colour."""
    rim = max(1.5, rect.width() / 22)
    inner, colour = inset(rect, rim / 2), QColor(theme.CITIES[city])
    light = QRadialGradient(inner.center(), inner.width() / 2)
    light.setColorAt(0.4, colour.lighter(190 if city == "argos" else 120))
    light.setColorAt(1, colour)
    disc(painter, inner, light)
    window = QPainterPath()
    window.addEllipse(inner)
    painter.save()
    painter.setClipPath(window, Qt.ClipOperation.IntersectClip)
    art.draw(painter, f"face_{city}", rect)
    painter.restore()
    disc(painter, inner, None, theme.IVORY, rim)


def medallion(painter: QPainter, rect: QRectF, name: str) -> None:
    """A black figure on a clay disc."""
    disc(painter, rect, theme.PALE_CLAY)
    ring = rect.width() / 28
    disc(painter, inset(rect, ring * 1.3), None, theme.INK, ring * 0.8)
    art.draw(painter, name, inset(rect, rect.width() * 0.1), theme.INK, theme.PALE_CLAY)


def building(painter: QPainter, rect: QRectF, kind: str) -> None:
    colour = theme.GODS[theme.BUILDINGS[kind]]
    box(painter, rect, rect.width() / 6, colour, theme.IVORY, rect.width() / 18)
    art.draw(painter, kind, inset(rect, rect.width() * 0.12), theme.IVORY, colour)


def unit(painter: QPainter, rect: QRectF, city: str, picture: str) -> None:
    """A troop or a fleet, with its city's emblem on the shield or the sail."""
    art.draw(painter, picture, rect, owner=theme.CITIES[city])
    art.draw(painter, city, art.part(picture, "emblem", rect), theme.emblem_ink(city))


def coin(painter: QPainter, rect: QRectF, amount: int | str) -> None:
    art.draw(painter, "coin", rect)
    size = rect.height() * (0.64 if len(str(amount)) < 2 else 0.52)
    text(painter, inset(rect, -8), str(amount), fonts.sized(size, bold=True), theme.INK, CENTRE)


def prosperity(painter: QPainter, rect: QRectF, amount: int) -> None:
    """A pale tag with the horn of plenty and a number."""
    side = rect.height()
    box(painter, rect, side / 2, theme.IVORY)
    art.draw(painter, "prosperity", inset(QRectF(rect.left() + 1, rect.top(), side, side), 1.5))
    number = rect.adjusted(side + 1, 0, 8, 0)
    text(painter, number, str(amount), fonts.sized(side * 0.7, bold=True), theme.INK)


def badge(painter: QPainter, rect: QRectF, number: int) -> None:
    disc(painter, rect, theme.NIGHT, theme.IVORY, rect.width() / 16)
    font = fonts.sized(rect.height() * 0.72, bold=True)
    text(painter, inset(rect, -8), str(number), font, theme.TEXT, CENTRE)


def die(painter: QPainter, rect: QRectF, face: int) -> None:
    art.draw(painter, "die", rect)
    step = rect.width() * 0.21
    for pip in _PIPS.get(face, ()):
        centre = rect.center() + QPointF(pip * step, -pip * step)
        disc(painter, square(centre, rect.width() * 0.17), theme.INK)
