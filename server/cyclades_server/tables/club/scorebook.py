"""A running server's results: each finished game is written down once, and stays."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from cyclades_server.protocol.messages import Results
from cyclades_server.storage import SaveError
from cyclades_server.storage.results import (
    Finished,
    Merged,
    ResultLine,
    append_results,
    read_results,
)
from cyclades_server.tables.club.careers import Careers
from cyclades_server.tables.club.kept_file import KeptFile
from cyclades_server.tables.club.ratings import Standings, standings_in
from cyclades_server.tables.runtime import Runtime
from cyclades_server.tables.tasks import Callback, elsewhere, spawn

_MOST_GAMES = 100
_MOST_RANKS = 500
Answer = Callable[[Standings | Exception], None]


class Scorebook:
    """Only who played where stays in memory. Ratings are worked out in a worker, on demand."""

    def __init__(self, runtime: Runtime, path: Path) -> None:
        """Raises `SaveError`."""
        self._runtime, self._path = runtime, path
        self.careers = Careers()
        self._unwritten: list[ResultLine] = []
        self._standings: Standings | None = None
        self._asking: list[Answer] | None = None
        for result in read_results(path):
            self.careers.add(result)
        self.file = KeptFile(runtime, path, self._unwritten.copy, self._append)

    def has(self, table: str) -> bool:
        """Whether that table's result is safe on disk."""
        waiting = any(isinstance(it, Finished) and it.table == table for it in self._unwritten)
        return table in self.careers.tables and not waiting

    def add_game(self, game: Finished) -> None:
        if game.table not in self.careers.tables:
            self._add(game)

    def merge(self, old: str, new: str) -> None:
        if old in self.careers.seats:
            self._add(Merged(old, new))

    def _add(self, result: ResultLine) -> None:
        self.careers.add(result)
        self._unwritten.append(result)
        self._standings = self._asking = None
        self.file.write()

    def _append(self, path: Path, results: list[ResultLine]) -> None:
        if results:
            append_results(path, results)
            # One write runs at a time, and the tables' thread only appends.
            del self._unwritten[: len(results)]

    async def standings(self) -> Standings:
        """All who ask at once share one reckoning, which holds until the next result."""
        if self._standings is not None:
            return self._standings
        if self._asking is None:
            self._asking = []
            spawn(self._reckon(self._asking))
        return await Callback[Standings](self._asking.append)

    async def _reckon(self, asking: list[Answer]) -> None:
        outcome: Standings | Exception
        with suppress(SaveError):
            await self.file.written()
        try:
            work = partial(standings_in, self._path, _MOST_GAMES)
            outcome = await elsewhere(self._runtime, "bots", work)
        except Exception as error:
            outcome = error
        if asking is self._asking:
            self._asking = None
            if not (isinstance(outcome, Exception) or self._unwritten):
                self._standings = outcome
        for answer in asking:
            answer(outcome)


def results_for(token: str, standings: Standings) -> Results:
    ranks = [
        replace(rank, you=True) if whose == token else rank
        for place, (whose, rank) in enumerate(standings.ranks.items())
        if place < _MOST_RANKS or whose == token
    ]
    return Results(standings.games, ranks)
