"""A position that is set for one person, at a table that keeps no autosave.

Every seat belongs to this window, and the screen plays all but the pupil's.
"""

from functools import partial

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.tutorial.coach import Coach
from cyclades_server.client.local import offline_link
from cyclades_server.client.status import Status
from cyclades_server.engine import Game, View
from cyclades_server.presenter.text.players import PlayerInfo, Players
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


class StagedScreen(PlayScreen):
    is_a_game = False

    def __init__(
        self, session: ClientSession, settings: Settings, look_up: LookUp, pupil: int
    ) -> None:
        self.pupil = pupil
        super().__init__(session, settings, look_up)

    def seat_coach(self, coach: Coach) -> None:
        self.game_view.banner.hide()
        self.game_view.strips.addWidget(coach)

    def players(self) -> Players:
        players = self.session.players
        # The table numbers the later seats of one person.
        pupil = PlayerInfo(players[self.pupil].city, players[0].name, mine=True)
        return [pupil if at == self.pupil else PlayerInfo(it.city) for at, it in enumerate(players)]

    def visible(self, view: View) -> View:
        return view.seen_by(self.pupil)

    def my_move(self) -> bool:
        view = self.session.picture.view
        return view is not None and view.position.to_move == self.pupil
