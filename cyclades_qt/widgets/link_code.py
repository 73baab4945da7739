"""A link for a phone: its QR code, its text, and a choice among its addresses."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QSizePolicy, QWidget

from cyclades_qt.style import theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, column, row
from cyclades_server.i18n import tr

_LARGEST = 460
_AROUND = 385
"""The height that the rest of a lobby needs above and below the code."""


class QrCode(QWidget):
    """Black on white, with its quiet zone, as large as whole pixels for each module allow."""

    def __init__(self) -> None:
        super().__init__()
        self._modules = QImage()
        self.setAccessibleName(tr("QR code of the link"))
        self.setMinimumSize(200, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        side = min(_LARGEST, self.window().height() - _AROUND)
        return QSize(side, side)

    def encode(self, text: str) -> None:
        # The window starts sooner without it.
        import segno

        lines = [*segno.make_qr(text).matrix_iter()]
        greys = bytes(0 if dark else 255 for line in lines for dark in line)
        side = len(lines)
        self._modules = QImage(greys, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._modules.isNull():
            return
        ratio, modules = self.devicePixelRatioF(), self._modules.width()
        pixels = int(min(self.width(), self.height()) * ratio) // modules * modules
        picture = self._modules.scaled(pixels, pixels)
        picture.setDevicePixelRatio(ratio)
        area = QRectF(0, 0, pixels / ratio, pixels / ratio)
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(area.topLeft(), picture)


class LinkCode(QWidget):
    """One of several `urls` that lead to the same place."""

    def __init__(self) -> None:
        super().__init__()
        self._urls: tuple[str, ...] = ()
        self.code = QrCode()
        self._host = forms.combo("link_host", tr("Address"), {})
        self._host.setToolTip(tr("If the page does not open, try another address."))
        self._host.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setObjectName("link")
        self._text.setAccessibleName(tr("Link"))
        self._text.setFont(theme.font(12))
        self._text.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self._text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._text.setFixedHeight(46)
        self._copy = Button("", self._copy_link, "copy_link")
        self._copy.setAutoDefault(False)
        self.setLayout(column((self.code, 1), self._text, row((self._host, 1), self._copy)))
        self._host.activated.connect(self._show_chosen)

    @property
    def url(self) -> str:
        return self._text.toPlainText()

    def show_urls(self, urls: tuple[str, ...]) -> None:
        """The address that was chosen stays so when only the secret is new."""
        if urls == self._urls:
            return
        self._urls, chosen = urls, self._host.currentText()
        self._host.clear()
        for url in urls:
            self._host.addItem(url.split("/")[2], url)
        self._host.setCurrentIndex(max(0, self._host.findText(chosen)))
        self._host.setVisible(len(urls) > 1)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self._text.setPlainText(self._host.currentData())
        self.code.encode(self.url)
        self._copy.setText(tr("Copy the link"))

    def _copy_link(self) -> None:
        QApplication.clipboard().setText(self.url)
        self._copy.setText(tr("Copied"))
