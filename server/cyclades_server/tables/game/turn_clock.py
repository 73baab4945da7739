"""The turn timer. Each seat has the whole time for a turn, and again for each offering."""

from collections.abc import Callable

from cyclades_server.tables.game.match import Match
from cyclades_server.tables.runtime import Runtime, Timer, cancel

_Turn = tuple[int, str, int, int | None]


def _turn(match: Match) -> _Turn:
    """Names the stretch of play under way. An undo leads back to a name, and to its time spent."""
    position = match.game.position
    index = len(match.log) if position.phase == "offerings" else len(position.queue)
    return position.cycle, position.phase, index, position.to_move


class TurnClock:
    def __init__(self, runtime: Runtime, on_time_up: Callable[[], None]) -> None:
        self._runtime = runtime
        self._on_time_up = on_time_up
        self._cycle = 0
        self._spent: dict[_Turn, float] = {}
        self._overdue: set[_Turn] = set()
        self._running: _Turn | None = None
        self._since = self._deadline = 0.0
        self._timer: Timer | None = None

    def overdue(self, match: Match) -> bool:
        return bool(self._overdue) and _turn(match) in self._overdue

    def seconds_left(self) -> float | None:
        if self._running is None:
            return None
        return max(0.0, round(self._deadline - self._runtime.now(), 2))

    def start(self, match: Match, seconds: float) -> None:
        if match.game.position.cycle != self._cycle:
            self._cycle = match.game.position.cycle
            self._spent.clear()
            self._overdue.clear()
        self._running = _turn(match)
        self._since = self._runtime.now()
        left = max(0.0, seconds - self._spent.get(self._running, 0))
        self._deadline = self._since + left
        self._timer = self._runtime.later(left, self._time_up)

    def stop(self) -> None:
        if self._running is not None:
            spent = self._runtime.now() - self._since
            self._spent[self._running] = self._spent.get(self._running, 0) + spent
            self._running = None
            cancel(self._timer)

    def _time_up(self) -> None:
        if self._running is not None:
            self._overdue.add(self._running)
            self.stop()
            self._on_time_up()
