"""The start screen's list of autosaved games."""

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy

from cyclades_qt.game_view.board.thumbnail import thumbnail
from cyclades_qt.i18n import tr
from cyclades_qt.style import theme
from cyclades_qt.text import names
from cyclades_qt.text.players import own_name
from cyclades_qt.text.tips import tip
from cyclades_qt.widgets.basics import Button, column, heading, row
from cyclades_server.storage import Autosave

_THUMBNAIL = 68


def _describe(game: Autosave) -> list[str]:
    state = tr("Finished in cycle {n}") if game.finished else tr("Cycle {n}")
    title = " · ".join(filter(None, (names.isolated(game.name), state.format(n=game.cycle))))
    players = [
        names.isolated(own_name(seat.city, seat.name)) or names.city(seat.city)
        for seat in game.seats
        if not seat.bot
    ]
    if bots := len(game.seats) - len(players):
        players.append(tr("%n bot(s)", "", bots))
    moment = QDateTime.fromSecsSinceEpoch(int(game.saved.timestamp()))
    when = QLocale().toString(moment, QLocale.FormatType.ShortFormat)
    if game.in_use:
        when += " · " + tr("open in another window")
    elif game.damaged:
        when += " · " + tr("an earlier copy")
    return [title, names.listing(players), when]


class AutosaveList(QFrame):
    """Each signal carries the `Autosave` that is selected."""

    resume_wanted = Signal(object)
    reseat_wanted = Signal(object)
    replay_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, autosaves: list[Autosave]) -> None:
        super().__init__()
        self._games = autosaves
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Your games"))
        self.list.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFixedHeight(min(3, len(autosaves)) * (_THUMBNAIL + 10) + 14)
        for game in autosaves:
            picture = thumbnail(game.position, [seat.city for seat in game.seats], _THUMBNAIL)
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            lines = _describe(game)
            item = QListWidgetItem(icon, "\n".join(lines))
            item.setToolTip(tip(*lines))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, " ".join(lines))
            item.setSizeHint(QSize(100, _THUMBNAIL + 10))
            self.list.addItem(item)
        self._resume = self._button(tr("Resume"), self.resume_wanted, "resume")
        self._reseat = self._button(tr("Seats or hosting…"), self.reseat_wanted, "reseat")
        self._delete = self._button(tr("Delete"), self.delete_wanted, "delete")
        replay = self._button(tr("Replay"), self.replay_wanted, "replay")
        buttons = row(self._resume, self._reseat, replay, None, self._delete, spacing=5)
        layout = column(heading(tr("Your games"), 17), self.list, buttons)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        self.setObjectName("card")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(460)
        self.list.currentRowChanged.connect(self._select)
        self.list.itemActivated.connect(
            lambda: (self._resume if self._resume.isEnabled() else replay).click()
        )
        self.list.setCurrentRow(0)

    def _button(self, text: str, wanted: SignalInstance, name: str) -> Button:
        button = Button(text, lambda: wanted.emit(self._games[self.list.currentRow()]), name)
        button.setFont(theme.font(12))
        return button

    def _select(self, index: int) -> None:
        game = self._games[index]
        self._resume.setEnabled(not game.finished and not game.in_use)
        self._reseat.setEnabled(not game.finished and not game.in_use)
        self._delete.setEnabled(not game.in_use)
