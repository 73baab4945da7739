"""Who a player is, as a round picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cyclades_qt.style import paint
from cyclades_server.presenter.text.players import PlayerInfo


def portrait(painter: QPainter, rect: QRectF, player: PlayerInfo) -> None:
    """A bot has a face, and a person their city's emblem."""
    (paint.face if player.bot else paint.emblem)(painter, rect, player.city)
