"""The strips above and below the board, and the short messages that float over it."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from cyclades_qt.i18n import tr
from cyclades_qt.prompts.model import Prompt
from cyclades_qt.style import paint, theme
from cyclades_qt.text.players import PlayerInfo
from cyclades_qt.widgets.basics import label, row
from cyclades_qt.widgets.canvas import Canvas
from cyclades_qt.widgets.choices import ButtonRow, Pick


class Banner(Canvas):
    """Says who must decide what. It is framed in gold when that is somebody here."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._city: str | None = None
        self._urgent = False
        self.setFixedHeight(44)

    def say(self, text: str, member: PlayerInfo | None, urgent: bool) -> None:
        self.text, self._city, self._urgent = text, member.city if member else None, urgent
        self.setAccessibleName(text)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line = theme.GOLD if self._urgent else theme.LINE
        paint.box(
            painter, paint.inset(rect, 1), 21, "#2b2616" if self._urgent else theme.PANEL, line, 2
        )
        if self._city:
            paint.emblem(painter, QRectF(6, 6, 32, 32), self._city)
        words = rect.adjusted(46 if self._city else 20, 3, -14, -3)
        paint.fitted(painter, words, self.text, theme.font(15))


class ActionBar(QWidget):
    """The prompt's buttons: how many to move, what to do, and on the right how to go on."""

    def __init__(self, pick: Pick) -> None:
        super().__init__()
        self._how_many = label(tr("How many:"))
        self._counts, self._actions, self._primary = (ButtonRow(pick) for _ in range(3))
        layout = row(self._how_many, self._counts, self._actions, None, self._primary, spacing=6)
        layout.setContentsMargins(8, 0, 8, 0)
        self.setLayout(layout)
        self.setFixedHeight(50)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_prompt(Prompt())

    def show_prompt(self, prompt: Prompt) -> None:
        counts, buttons = prompt.of_kind("count"), prompt.of_kind("button")
        primary = {key: it for key, it in buttons.items() if it.tone == "primary"}
        self._how_many.setVisible(bool(counts))
        self._counts.setVisible(bool(counts))
        self._counts.show_choices(counts)
        self._actions.show_choices({key: it for key, it in buttons.items() if key not in primary})
        self._primary.show_choices(primary)


class Toast(QLabel):
    """A sentence at the foot of its parent that goes away by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._host = parent
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFont(theme.font(14))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, colour: str = theme.DANGER) -> None:
        self.setStyleSheet(
            f"background: {theme.NIGHT}; border: 2px solid {colour}; border-radius: 9px;"
            "padding: 7px 12px;"
        )
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 4, self._host.width() - 40)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move((self._host.width() - width) // 2, self._host.height() - self.height() - 8)
        self.show()
        self.raise_()
        self._timer.start(2500 + 55 * len(text))
