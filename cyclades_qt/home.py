"""What the start screen's buttons and its list of games do."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cyclades_qt import dialogs
from cyclades_qt.i18n import tr
from cyclades_qt.plan import Where
from cyclades_qt.screens.start import StartScreen
from cyclades_qt.words import server
from cyclades_server import storage
from cyclades_server.storage import Autosave, Save, SaveError

if TYPE_CHECKING:
    from cyclades_qt.flow import Flow


class Home(StartScreen):
    def __init__(self, flow: "Flow") -> None:
        super().__init__()
        self._flow, self._folder = flow, flow.window.data_dir
        self.new_wanted.connect(partial(flow.set_up, "offline"))
        self.host_wanted.connect(partial(flow.set_up, "hosted"))
        self.join_wanted.connect(flow.show_join)
        self.open_wanted.connect(flow.choose_file)
        self.learn_wanted.connect(flow.learn)
        if seat := flow.window.settings.bookmark:
            self.offer_rejoin(seat.name)
            self.rejoin_wanted.connect(lambda: flow.rejoin(seat.address))
        # Reading many autosaves takes a moment, which the first paint need not wait for.
        QTimer.singleShot(30, self, self._list_games)

    def _list_games(self) -> None:
        autosaves = storage.list_autosaves(self._folder)
        latest = next((it for it in autosaves if not it.finished and not it.in_use), None)
        if latest:
            self.continue_wanted.connect(lambda: self._resume(latest))
        games = self.show_games(autosaves, can_continue=latest is not None)
        games.resume_wanted.connect(self._resume)
        games.reseat_wanted.connect(self._reseat)
        games.replay_wanted.connect(self._replay)
        games.delete_wanted.connect(self._ask_to_delete)

    def _load(self, game: Autosave) -> Save | None:
        try:
            return storage.load_autosave(self._folder, game.id)
        except SaveError as error:
            dialogs.tell(self, server.save_error(error))
            return None

    def _resume(self, game: Autosave) -> None:
        """Only network tables need a name, so a game with one is offered for hosting again."""
        if game.name and sum(not seat.bot for seat in game.seats) > 1:
            self._reseat(game, "hosted")
        else:
            self._flow.play_here(game.name, game.seats, autosave=game.id)

    def _reseat(self, game: Autosave, where: Where = "offline") -> None:
        if save := self._load(game):
            self._flow.set_up(where, save, game.id)

    def _replay(self, game: Autosave) -> None:
        if save := self._load(game):
            self._flow.replay(save)

    def _ask_to_delete(self, game: Autosave) -> None:
        def delete() -> None:
            try:
                storage.delete_autosave(self._folder, game.id)
            except SaveError as error:
                dialogs.tell(self._flow.window, server.save_error(error))
            self._flow.show_start()

        dialogs.confirm(self._flow.window, tr("Delete this game for good?"), tr("Delete"), delete)
