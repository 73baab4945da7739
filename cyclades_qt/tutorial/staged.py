"""A position that is set for one person, at a table that keeps no autosave.

Every seat belongs to this window, and the screen plays all but the pupil's.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.tutorial.coach import Coach
from cyclades_server.client.local import offline_link
from cyclades_server.client.status import Status
from cyclades_server.engine import Game, View
from cyclades_server.presenter.display import Display
from cyclades_server.presenter.flow import Flow
from cyclades_server.presenter.text.players import PlayerInfo, Players
from cyclades_server.presenter.visit import Visit
from cyclades_server.protocol import Message
from cyclades_server.protocol.messages import Notice
from cyclades_server.protocol.requests import CreateTable, SeatPlan
from cyclades_server.storage import Save


class _StagedSession(ClientSession):
    """The table's notices, such as that it began from a save, would only puzzle a pupil."""

    def deliver(self, item: Message | Status) -> None:
        if not isinstance(item, Notice):
            super().deliver(item)


def open_session(player: str, game: Game, hints: bool) -> tuple[ClientSession, CreateTable]:
    session = _StagedSession("offline", partial(offline_link, data_dir=None, name=player))
    save = Save.of(game)
    seats = [SeatPlan("mine")] * len(save.seats)
    return session, CreateTable("", seats, hints=hints, start_when_full=True, save=save)


class StagedFlow(Flow):
    """The flow of questions for the pupil's seat alone. A coach speaks its `objection`."""

    is_a_game = False

    def __init__(self, visit: Visit, display: Display, pupil: int) -> None:
        self.pupil, self.objection = pupil, ""
        super().__init__(visit, display)

    def seated(self) -> Players:
        players = self.visit.players
        # The table numbers the later seats of one person.
        pupil = PlayerInfo(players[self.pupil].city, players[0].name, mine=True)
        return [pupil if at == self.pupil else PlayerInfo(it.city) for at, it in enumerate(players)]

    def visible(self, view: View) -> View:
        return view.seen_by(self.pupil)

    def my_move(self) -> bool:
        view = self.picture.view
        return view is not None and view.position.to_move == self.pupil

    def advance(self) -> None:
        super().advance()
        # The coach waits for the animations, even when the question does not.
        self.display.show_prompt()


class StagedScreen(PlayScreen):
    """The play screen with a coach in place of the banner, and a timer for the others' moves."""

    flow: StagedFlow

    def seat_coach(self, coach: Coach, move: Callable[[], None]) -> None:
        self.coach = coach
        self.game_view.banner.hide()
        self.game_view.strips.addWidget(coach)
        self._mover = QTimer(self, singleShot=True)
        self._mover.timeout.connect(move)

    def move_soon(self, due: bool, pauses: float) -> None:
        """A move that is due comes so many of the bots' pauses after the animations."""
        if not due or self.animator.busy:
            self._mover.stop()
        elif not self._mover.isActive():
            self._mover.start(round(1000 * pauses * self.settings.bot_pause))

    def show_note(self) -> None:
        objection = self.flow.objection
        self.coach.add_note(objection or self.game_view.prompt.text, bool(objection))

    def complain(self, text: str) -> bool:
        self.flow.objection = text
        self.show_prompt()
        return True

    def retire(self) -> None:
        self._mover.stop()
        super().retire()
