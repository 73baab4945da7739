"""Which recap stands: each person is shown what happened since they last moved, until they act."""

from collections.abc import Callable

from cyclades_server.client.picture import Picture
from cyclades_server.engine.history import Step
from cyclades_server.presenter.story.recap import Recap, recap
from cyclades_server.presenter.text.players import Players


class Recaps:
    def __init__(self, picture: Picture, show: Callable[[Recap | None], None]) -> None:
        self._picture, self._show = picture, show
        self.shown: Recap | None = None
        self.seat: int | None = None
        """Who was asked last."""
        self._shown_at: int | None = None
        self._told_to: int | None = None
        self._greeting = False
        self._last: Recap | None = None
        self._after: Step | None = None
        self._resumed: tuple[int | None, bool] | None = None

    def resume_from(self, old: "Recaps") -> None:
        """In place of a greeting, show what that one did."""
        self.seat = old.seat
        self._resumed = old._told_to, old._greeting

    def greet(self, players: Players) -> None:
        """For a game that is resumed or rejoined, whoever is to move."""
        picture, seats = self._picture, self._picture.seats
        to_move = picture.view.position.to_move if picture.view else None
        if self._resumed:
            (seat, greeting), self._resumed = self._resumed, None
            if seat is not None:
                self._tell(players, seat, greeting)
        elif seats and to_move is not None and len(picture.history) > len(players):
            self._tell(players, to_move if to_move in seats else seats[0], greeting=True)

    def ask(self, players: Players, seat: int) -> None:
        """A decision is put to this seat."""
        history, self.seat = self._picture.history, seat
        if history and history[-1].seat != seat and self._stale:
            self._tell(players, seat)

    def bring_up_to_date(self, players: Players) -> None:
        seats = self._picture.seats
        if seats and self._picture.history and self._stale:
            self._tell(players, seats[0] if self.seat is None else self.seat, self._greeting)

    def dismiss(self) -> None:
        self._told_to, self._greeting = None, False
        if self.shown:
            self.shown = self._shown_at = None
            self._show(None)

    @property
    def _stale(self) -> bool:
        return self._shown_at != self._picture.seq

    def _tell(self, players: Players, seat: int, greeting: bool = False) -> None:
        picture = self._picture
        assert picture.start is not None
        last, history = self._last, picture.history
        # An undo, or another snapshot, may have replaced the step at which the last one began.
        holds = last and 0 < last.steps <= len(history) and history[last.steps - 1] is self._after
        self.shown = recap(picture.start, history, players, seat, greeting, last if holds else None)
        if self.shown and self.shown.steps:
            self._last, self._after = self.shown, history[self.shown.steps - 1]
        self._shown_at, self._told_to, self._greeting = picture.seq, seat, greeting
        self._show(self.shown)
