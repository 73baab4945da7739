"""Shows each person at this computer what has happened since they last moved, until they act."""

from PySide6.QtCore import QObject, QTimer

from cyclades_qt.game_view.animation.animator import Animator
from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import sound
from cyclades_server.client.picture import Picture
from cyclades_server.presenter.story.moments import hand_over
from cyclades_server.presenter.story.recap import Recap, recap

_HAND_OVER_MILLISECONDS = 1600


class Recaps(QObject):
    def __init__(self, picture: Picture, game_view: GameView, animator: Animator) -> None:
        super().__init__(game_view)
        self.shown: Recap | None = None
        self.seat: int | None = None
        """Who was asked last."""
        self._shown_at: int | None = None
        self._told_to: int | None = None
        self._greeting = False
        self._resumed: tuple[int | None, bool] | None = None
        self._picture, self._game_view, self._animator = picture, game_view, animator
        self._handing_over = QTimer(self, singleShot=True, interval=_HAND_OVER_MILLISECONDS)
        self._handing_over.timeout.connect(game_view.stage.close)

    def resume_from(self, old: "Recaps") -> None:
        """In place of a greeting, show what that one did."""
        self.seat = old.seat
        self._resumed = old._told_to, old._greeting

    def greet(self) -> None:
        """For a game that is resumed or rejoined, whoever is to move."""
        picture = self._picture
        if self._resumed:
            (seat, greeting), self._resumed = self._resumed, None
            if seat is not None:
                self._show(seat, greeting)
            return
        to_move = picture.view.position.to_move if picture.view else None
        if (
            picture.seats
            and to_move is not None
            and len(picture.history) > len(self._game_view.players)
        ):
            self._show(to_move if to_move in picture.seats else picture.seats[0], greeting=True)

    def ask(self, seat: int) -> None:
        """A decision is put to this seat."""
        history, game_view = self._picture.history, self._game_view
        another, self.seat = seat != self.seat, seat
        if history and history[-1].seat != seat and self._stale:
            self._show(seat)
        if another and game_view.shared:
            game_view.proclaim(hand_over(game_view.players, seat))
            sound.play("turn")
            self._handing_over.start()

    @property
    def _stale(self) -> bool:
        return self._shown_at != self._picture.seq

    def _show(self, seat: int, greeting: bool = False) -> None:
        picture, players = self._picture, self._game_view.players
        assert picture.start is not None
        self.shown = recap(picture.start, picture.history, players, seat, greeting)
        self._shown_at, self._told_to, self._greeting = picture.seq, seat, greeting
        self._game_view.show_recap(self.shown)

    def end_hand_over(self) -> None:
        if self._handing_over.isActive():
            self._handing_over.stop()
            self._game_view.stage.close()

    def dismiss(self) -> None:
        self.end_hand_over()
        self._told_to, self._greeting = None, False
        if self.shown:
            self.shown = self._shown_at = None
            self._game_view.show_recap(None)

    def repeat(self) -> bool:
        """Play it on the board again, up to now. False if there is nothing to play."""
        picture = self._picture
        if picture.seats and picture.history and self._stale:
            self._show(picture.seats[0] if self.seat is None else self.seat, self._greeting)
        if self.shown is None:
            return False
        later = [it for step in self._picture.history[self.shown.steps :] for it in step.events]
        self.end_hand_over()
        self._animator.repeat(self.shown.start, later)
        return True
