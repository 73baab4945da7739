"""A mistake shown where it was made: on the board, and on the cards of gods and creatures."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cyclades_qt.game_view.planned_turn import show_plan
from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.canvas import Canvas
from cyclades_server.analysis.review import Mistake
from cyclades_server.engine import Action
from cyclades_server.engine.actions import BuyCreature, Offer, SwapCreature
from cyclades_server.presenter.text import hints
from cyclades_server.presenter.text import review as words

_GROUP = "review"
"""Not the usual one, which each new warning of a win clears."""
Tags = list[tuple[str, str]]
"""The words and the colour of each."""


class CardMark(Canvas):
    """A frame around a card, which says what was done with it or should have been."""

    def __init__(self, card: QWidget, tags: Tags) -> None:
        super().__init__(card)
        self.tags = tags
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(card.rect())
        card.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, paint.inset(rect, 2), 9, None, self.tags[-1][1], 4)
        font, corner = theme.font(14, bold=True), rect.bottomRight()
        for text, colour in reversed(self.tags):
            width = min(rect.width() - 10, paint.text_width(text, font) + 18)
            if corner.x() - width < 5:
                corner = QPointF(rect.right(), corner.y() - 27)
            tag = QRectF(corner.x() - width - 5, corner.y() - 30, width, 25)
            paint.box(painter, tag, 12, colour, theme.NIGHT, 2)
            paint.text(painter, tag, text, font, theme.INK, paint.CENTRE)
            corner.setX(tag.left())


class Marks:
    def __init__(self, game_view: GameView) -> None:
        self._game_view = game_view
        self._shown: Mistake | None = None
        self._on_cards: list[CardMark] = []

    def show_moment(self, moment: Mistake | None) -> None:
        """The game view must be at the position in which it was made."""
        if moment is self._shown:
            return
        self._shown, game_view = moment, self._game_view
        while self._on_cards:
            mark = self._on_cards.pop()
            mark.hide()
            mark.deleteLater()
        if moment is None:
            show_plan(game_view.board.board, (), None, group=_GROUP)
            return
        god = hints.god_of(moment.better, game_view.view.position)
        show_plan(game_view.board.board, moment.plan, god, moment.turn, _GROUP)
        tags: dict[QWidget, Tags] = {}
        for actions, better in ((moment.turn, False), (moment.plan, True)):
            for card, action in self._cards([moment.better, *actions] if better else actions):
                tag = words.tag(action, better), theme.GOOD if better else theme.DANGER
                tags[card] = [*[it for it in tags.get(card, []) if it[1] != tag[1]], tag]
        self._on_cards = [CardMark(*it) for it in tags.items()]

    def _cards(self, actions: Sequence[Action]) -> Iterator[tuple[QWidget, Action]]:
        for action in actions:
            if isinstance(action, Offer):
                yield self._game_view.gods.cards[action.god], action
            elif isinstance(action, BuyCreature | SwapCreature):
                cards = self._game_view.creatures.cards
                yield from ((it, action) for it in cards if it.creature == action.creature)
