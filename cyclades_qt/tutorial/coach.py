"""The coach's card, in the banner's place: the lesson, a note under it, and the ways on."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cyclades_qt.style import paint, theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, row
from cyclades_qt.widgets.canvas import Canvas

_SIDE = 18
_FACE = 30
_TOOLS = 220


class Coach(Canvas):
    """The coach's card, as high as the longest of `texts`, so that the board keeps still.

    The buttons in `ways_on` share one place, and at most one of them is shown. `tools` stand
    beside the words.
    """

    def __init__(
        self,
        title: str,
        texts: Sequence[str],
        ways_out: Sequence[Button],
        ways_on: Sequence[Button],
        tools: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._texts = texts
        self._progress = 0.0
        self.words = label(size=15, colour=theme.INK, wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note = label(size=14, wrap=True)
        name = heading(title, 15, wrap=True)
        name.setStyleSheet(f"color: {theme.INK};")
        place = QGridLayout()
        for button in ways_on:
            # A button that went would leave its place to the next, under a second click.
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
            place.addWidget(button, 0, 0)
            button.hide()
        for button in (*ways_out, *ways_on):
            button.setStyleSheet("padding: 3px 10px;")
        top = row((name, 1), *ways_out, place, spacing=5, margins=(_FACE + 8, 0, 0, 0))
        said = row(column(self.words, self.note, spacing=3), spacing=0)
        self._beside = _TOOLS if tools else 0
        if tools:
            place_for_tools = boxed(row(None, tools))
            place_for_tools.setFixedWidth(_TOOLS)
            said.addWidget(place_for_tools)
        self.setLayout(column(top, said, spacing=3, margins=(_SIDE, 6, _SIDE, 14)))

    def say(self, text: str, progress: float, colour: str = theme.INK) -> None:
        self._progress = progress
        if text != self.words.text():
            self.words.setStyleSheet(f"color: {colour};")
        self._write(self.words, text, aloud=True)
        self.update()

    def add_note(self, text: str, objection: bool) -> None:
        """What the game is asking for, or why the pupil's last try will not do."""
        if text != self.note.text():
            self.note.setFont(theme.font(14, bold=objection))
            colour = theme.GODS["ares" if objection else "poseidon"]
            self.note.setStyleSheet(f"color: {colour};")
            self._write(self.note, text, aloud=objection)

    def _write(self, line: QLabel, text: str, aloud: bool) -> None:
        if text != line.text():
            line.setText(text)
            self._fit()
            if aloud:
                announce(line, text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A main window does not ask its centre how high wrapped text is, so it is told."""
        room = QRect(0, 0, self.width() - 2 * _SIDE - self._beside, 0)
        spoken = [*self._texts, self.words.text()]
        for line, texts in ((self.words, spoken), (self.note, [self.note.text() or " "])):
            measure = line.fontMetrics().boundingRect
            heights = [measure(room, Qt.TextFlag.TextWordWrap, it).height() for it in texts]
            line.setFixedHeight(max(heights))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rect = rect.adjusted(6, 0, -6, -4)
        paint.box(painter, rect, 10, theme.IVORY)
        paint.medallion(painter, QRectF(_SIDE, 4, _FACE, _FACE), "philosopher")
        done = QRectF(_SIDE, rect.bottom() - 7, (self.width() - 2 * _SIDE) * self._progress, 3)
        paint.box(painter, done, 1.5, theme.CLAY)
