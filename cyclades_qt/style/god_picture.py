"""A god's portrait before his or her own landscape."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath

from cyclades_qt.style import art, theme


def portrait_rect(rect: QRectF) -> QRectF:
    """Where the god stands in a picture. The shoulders run off its lower edge."""
    side = min(rect.height() * 1.1, rect.width() * 0.44)
    return QRectF(rect.left() + 2, rect.bottom() - side * 0.92, side, side)


def draw(painter: QPainter, rect: QRectF, god: str, frame: QPainterPath) -> None:
    """Fill as much of `rect` as lies within `frame`. The upper right is left calm, for words."""
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    width = max(rect.width(), 2 * rect.height())
    scene = QRectF(rect.right() - width, rect.bottom() - width / 2, width, width / 2)
    art.draw(painter, f"scene_{god}", scene)
    # The lower the picture, the more of the landscape lies under the words.
    depth = 220 if theme.HIGH_CONTRAST else round(max(30, 200 - rect.height() * 1.1))
    shade = QLinearGradient(rect.topLeft(), rect.topRight())
    shade.setColorAt(0.15, theme.faded(theme.NIGHT, 0))
    shade.setColorAt(0.5, theme.faded(theme.NIGHT, depth))
    painter.fillRect(rect, shade)
    art.draw(painter, f"god_{god}", portrait_rect(rect))
    painter.restore()
