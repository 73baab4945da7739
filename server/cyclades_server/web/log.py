"""The chronicle in a browser: a page of lines at a time."""

from collections.abc import Callable, Iterable

from cyclades_server.presenter.text.log_line import LogLine, condensed

_PAGE, _RUN = 24, 8


class Log:
    def __init__(self, tell_earlier: Callable[[], list[LogLine]]) -> None:
        self._tell_earlier = tell_earlier
        self.lines: list[LogLine] = []
        self.all_told = False
        self._end: int | None = None
        """Where the page on show ends, unless it follows the game."""

    def begin(self, lines: list[LogLine], all_told: bool) -> None:
        self.lines, self.all_told, self._end = condensed(lines), all_told, None

    def add(self, lines: Iterable[LogLine]) -> None:
        self.lines[-1:] = condensed([*self.lines[-1:], *lines])

    @property
    def _last(self) -> int:
        return len(self.lines) if self._end is None else self._end

    def page(self) -> tuple[list[LogLine], list[LogLine]]:
        """Its older lines, which seldom change, and its latest few."""
        first, middle = self._first, max(0, self._last - 1) // _RUN * _RUN
        return self.lines[first:middle], self.lines[middle : self._last]

    @property
    def _first(self) -> int:
        return max(0, (self._last - 1) // _RUN * _RUN - _PAGE)

    @property
    def has_earlier(self) -> bool:
        return self._first > 0 or not self.all_told

    @property
    def has_later(self) -> bool:
        return self._end is not None

    def earlier(self) -> None:
        end = self._first
        if end == 0:
            before = condensed(self._tell_earlier())
            self.lines[:0], self.all_told, end = before, not before, len(before)
        self._end = end or self._end

    def later(self) -> None:
        self._end = self._last + _PAGE if self._last + _PAGE < len(self.lines) else None
