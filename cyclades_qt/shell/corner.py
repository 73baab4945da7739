"""The menu bar's corner: how the game and the connection stand, and the way to the next game."""

from PySide6.QtWidgets import QWidget

from cyclades_qt.screens.start import StartScreen
from cyclades_qt.shell.navigator import Navigator
from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import Button, label, row
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.names import isolated
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.protocol.names import shortened


class Corner(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator = navigator
        self.state = label(colour=theme.MUTED)
        self.next = Button("", navigator.open_next_game, "next_game", primary=True)
        self.next.setStyleSheet("padding: 0 10px;")
        self.next.hide()
        self.setLayout(row(self.state, self.next, spacing=12, margins=(0, 2, 10, 2)))

    def refresh(self) -> None:
        window, waiting = self._navigator.window, len(self._navigator.next_games)
        before = self.state.text(), self.next.text()
        self.state.setText(dotted(*self._game(), self._connection()))
        # The start screen has a button of its own.
        offered = waiting > 0 and not isinstance(window.current, StartScreen)
        text = tr("Your move in %n game(s)", "", waiting)
        if self._navigator.table:
            text = tr("Your move in %n other game(s)", "", waiting)
        self.next.setText(text if offered else "")
        self.next.setVisible(offered)
        if before != (self.state.text(), self.next.text()):
            # A menu bar gives its corner a new size only when the corner is set.
            window.menuBar().setCornerWidget(self)

    def _game(self) -> list[str]:
        screen = self._navigator.playing
        table = screen.session.picture.table if screen and screen.is_a_game else None
        if screen is None or table is None:
            return []
        from cyclades_qt.setting_up.generating import seed_of, title_of

        picture, layout = screen.session.picture, table.options.layout
        stored = tr("saved") if table.stored else tr("not saved")
        return [
            names.cycle(picture.view.position.cycle if picture.view else 1),
            isolated(shortened(table.name, 30)),
            title_of(layout) if layout and seed_of(layout) is not None else "",
            tr("rated") if table.rated else "",
            "" if table.your_seats else tr("watching"),
            stored if picture.status.state == "connected" else tr("not connected"),
        ]

    def _connection(self) -> str:
        router = self._navigator.router
        status = (
            router.session.picture.status if router and router.session.kind == "remote" else None
        )
        return tr("encrypted") if status and status.state == "connected" else ""
