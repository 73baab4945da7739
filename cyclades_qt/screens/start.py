"""The start screen: every way into a game."""

from PySide6.QtCore import Qt, Signal, SignalInstance

from cyclades_qt import theme
from cyclades_qt.i18n import tr
from cyclades_qt.screens.base import BackdropScreen
from cyclades_qt.screens.games import GameList
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, literal, row
from cyclades_server.storage import Autosave


class StartScreen(BackdropScreen):
    veil = 0

    continue_wanted = Signal()
    rejoin_wanted = Signal()
    new_wanted = Signal()
    host_wanted = Signal()
    join_wanted = Signal()
    open_wanted = Signal()
    learn_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.games: GameList | None = None
        self._continue = self._button(
            tr("Continue"), self.continue_wanted, "continue", primary=True
        )
        self._continue.hide()
        self._rejoin = self._button("", self.rejoin_wanted, "rejoin")
        self._rejoin.hide()
        self._new = self._button(tr("New game"), self.new_wanted, "new")
        buttons = column(
            self._continue,
            self._rejoin,
            self._new,
            self._button(tr("Learn to play"), self.learn_wanted, "learn"),
            self._button(tr("Host a network game"), self.host_wanted, "host"),
            self._button(tr("Join a network game"), self.join_wanted, "join"),
            self._button(tr("Open a save…"), self.open_wanted, "open"),
            spacing=9,
        )
        motto = label(
            tr("Win the favour of the gods. Rule the Aegean."), 17, theme.IVORY, wrap=True
        )
        credit = label(
            tr(
                "An unofficial fan edition of the board game by Bruno Cathala and Ludovic Maublanc."
            ),
            12,
            theme.MUTED,
            wrap=True,
        )
        menu = column(None, heading(tr("Cyclades"), 72), motto, spacing=0)
        menu.addSpacing(30)
        menu.addLayout(row(buttons, None))
        menu.addStretch(1)
        menu.addWidget(credit)
        left = boxed(menu)
        left.setFixedWidth(430)
        self._side = column(None)
        layout = row(left, None, self._side)
        layout.setContentsMargins(70, 24, 28, 22)
        self.setLayout(layout)
        self._new.setFocus()

    def _button(
        self, text: str, wanted: SignalInstance, name: str, primary: bool = False
    ) -> Button:
        button = Button(text, wanted.emit, name, primary)
        button.setFont(theme.font(17, bold=primary))
        button.setMinimumSize(310, 46)
        return button

    def offer_rejoin(self, table: str) -> None:
        short = self._rejoin.fontMetrics().elidedText(table, Qt.TextElideMode.ElideRight, 170)
        self._rejoin.setText(literal(tr("Rejoin: {table}").format(table=short)))
        self._rejoin.show()

    def show_games(self, autosaves: list[Autosave], can_continue: bool) -> GameList:
        self.games = GameList(autosaves)
        self._side.addWidget(self.games)
        self.games.setVisible(bool(autosaves))
        self._continue.setVisible(can_continue)
        if can_continue:
            self._continue.setFocus()
        return self.games
