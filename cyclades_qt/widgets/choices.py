"""Widgets that stand for one choice of a prompt."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets.accessibility import describe_by_tooltip
from cyclades_qt.widgets.basics import row
from cyclades_qt.widgets.keys import ENTER_KEYS
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Key, describe
from cyclades_server.presenter.text.tips import tip

Pick = Callable[[Key], None]


def by_keyboard(widget: QWidget) -> bool:
    """Whether the keyboard was used last, so that focus should show."""
    return bool(widget.window().property("keyboard"))


class Pickable(QAbstractButton):
    """A painted thing to click. One that is refused still takes the click, so it can say why."""

    def __init__(self, key: Key, pick: Pick, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.key = key
        self.choice: Choice | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: pick(self.key))

    @property
    def lit(self) -> bool:
        return self.choice is not None and self.choice.enabled

    @property
    def focused(self) -> bool:
        return self.hasFocus() and by_keyboard(self)

    def set_choice(self, choice: Choice | None) -> None:
        if choice == self.choice:
            return
        self.choice = choice
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.lit else Qt.FocusPolicy.NoFocus)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self.lit else Qt.CursorShape.ArrowCursor
        )
        self.setToolTip(self.tooltip())
        self.update()

    def tooltip(self) -> str:
        return tip("", describe(self.choice))

    def event(self, event: QEvent) -> bool:
        describe_by_tooltip(self, event)
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.choice and self.choice.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        elif self.key[0] == "offer" and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.HINTS)
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class ChoiceButton(Pickable):
    """A button with a picture, words and a price."""

    HEIGHT = 38
    _PICTURE = 24

    def __init__(self, key: Key, pick: Pick, parent: QWidget | None = None) -> None:
        super().__init__(key, pick, parent)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_choice(self, choice: Choice | None) -> None:
        super().set_choice(choice)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(choice.label if choice else "")
        self.updateGeometry()

    def tooltip(self) -> str:
        key = self.choice.shortcut if self.choice and self.lit else ""
        return tip("", describe(self.choice), tr("Key: {key}").format(key=key) if key else "")

    def _extras(self) -> int:
        choice = self.choice or Choice()
        return (self._PICTURE + 2) * (bool(choice.icon) + (choice.price is not None))

    def sizeHint(self) -> QSize:
        choice = self.choice or Choice()
        words = paint.text_width(choice.label, theme.font(13, bold=choice.tone == "primary"))
        return QSize(max(self.HEIGHT, round(words) + self._extras() + 28), self.HEIGHT)

    def minimumSizeHint(self) -> QSize:
        words = 26 if self.choice and self.choice.label.isdecimal() else 64
        return QSize(min(self.sizeHint().width(), self._extras() + words), self.HEIGHT)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        choice = self.choice or Choice()
        fill, line, ink = {
            "primary": (theme.GOLD, theme.GOLD, theme.INK),
            "chosen": ("#5a4419", theme.GOLD, theme.TEXT),
        }.get(choice.tone, (theme.RAISED, theme.LINE, theme.TEXT))
        if not self.lit:
            fill, line, ink = theme.PANEL, theme.RAISED, theme.FAINT
        rect = paint.inset(rect, 1.5)
        paint.box(
            painter, rect, 7, fill, theme.LIT if self.focused else line, 3 if self.focused else 1.5
        )
        if self.lit and self.underMouse():
            paint.box(painter, rect, 7, theme.faded("#ffffff", 70 if self.isDown() else 34))
        words = rect.adjusted(7, 1, -7, -1)
        if choice.icon:
            picture = paint.square(QPointF(words.left() + 12, rect.center().y()), self._PICTURE - 2)
            if choice.icon in theme.CITIES:
                paint.emblem(painter, picture, choice.icon)
            else:
                art.draw(painter, choice.icon, picture, ink, fill)
            words.setLeft(words.left() + self._PICTURE + 2)
        if choice.price is not None:
            painter.setOpacity(1 if self.lit else 0.4)
            centre = QPointF(words.right() - 11, rect.center().y())
            paint.coin(painter, paint.square(centre, self._PICTURE), choice.price)
            painter.setOpacity(1)
            words.setRight(words.right() - self._PICTURE - 2)
        font = theme.font(13, bold=choice.tone == "primary")
        paint.fitted(painter, words, choice.label, font, ink, paint.CENTRE)


class ButtonRow(QWidget):
    """A row of choices. Buttons outlive prompts, so focus and a half-made click survive."""

    def __init__(self, pick: Pick, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._pick = pick
        self._buttons: dict[Key, ChoiceButton] = {}
        self._shown: list[Key] = []
        self._row = row(spacing=5)
        self.setLayout(self._row)

    def show_choices(self, choices: dict[Key, Choice]) -> None:
        for key, choice in choices.items():
            if key not in self._buttons:
                self._buttons[key] = ChoiceButton(key, self._pick, self)
            self._buttons[key].set_choice(choice)
        if list(choices) != self._shown:
            self._shown = list(choices)
            while self._row.takeAt(0):
                pass
            before: QWidget = self
            for key in choices:
                self._row.addWidget(self._buttons[key])
                self.setTabOrder(before, self._buttons[key])
                before = self._buttons[key]
            for key, button in self._buttons.items():
                button.setVisible(key in choices)
        self.event(QEvent(QEvent.Type.LayoutRequest))
