"""The board's places for assistive technology: an unseen button over each, which chooses it."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QToolButton, QWidget

from cyclades_server.presenter.prompts.model import Key

_SIDE = 24


class SpokenPlaces:
    def __init__(
        self, board: QWidget, pick: Callable[[Key], None], point_of: Callable[[Key], QPoint]
    ) -> None:
        self._board, self._pick, self._point_of = board, pick, point_of
        self._buttons: dict[Key, QToolButton] = {}
        board.setStyleSheet("QToolButton { background: transparent; border: none; }")

    def offer(self, keys: list[Key], explain: Callable[[Key], list[str]]) -> Iterator[None]:
        """A place at each step. `explain` gives its name and then the lines that describe it."""
        for key in self._buttons.keys() - set(keys):
            self._buttons.pop(key).deleteLater()
        for key in keys:
            name, *lines = explain(key)
            button = self._buttons.get(key) or self._add(key)
            button.setAccessibleName(name)
            button.setAccessibleDescription(" ".join(filter(None, lines)))
            button.move(self._point_of(key) - button.rect().center())
            yield

    def _add(self, key: Key) -> QToolButton:
        button = self._buttons[key] = QToolButton(self._board)
        button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFixedSize(_SIDE, _SIDE)
        button.clicked.connect(lambda: self._pick(key))
        button.show()
        return button

    def arrange(self) -> None:
        for key, button in self._buttons.items():
            button.move(self._point_of(key) - button.rect().center())
