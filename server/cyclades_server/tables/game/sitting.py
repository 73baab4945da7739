"""One sitting of a live game: it lasts from the first player's coming until all have gone."""

from collections.abc import Set

from cyclades_server.tables.runtime import Runtime

ADJOURNED_SECONDS = 60
"""A table whose players were lost for so long is adjourned. A shorter gap is a bad connection."""


class Sitting:
    """A timer runs only against those who have come to this sitting, and only while one is here.

    Otherwise whoever looked in on an adjourned game could run the others out of time.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._now = runtime.now
        self.present: Set[str] = frozenset()
        self.away_since: dict[str, float] = {}
        """Those who came and went, and since when another player has been waiting for them."""
        self._emptied = float("-inf")

    def update(self, present: Set[str], have_left: Set[str]) -> None:
        """The tokens of the players who are at the table now, and of those who chose to leave."""
        now = self._now()
        if present and not self.present:
            adjourned = now - self._emptied >= ADJOURNED_SECONDS
            self.away_since = dict.fromkeys(() if adjourned else self.away_since, now)
        elif self.present and not present:
            self._emptied = float("-inf") if self.present <= have_left else now
        self.away_since |= dict.fromkeys(self.present - present, now)
        for token in present:
            self.away_since.pop(token, None)
        self.present = present

    def times(self, token: str | None) -> bool:
        """Whether the timer runs for a seat. One with no token has no player to wait for."""
        came = token is None or token in self.present or token in self.away_since
        return came and bool(self.present)
