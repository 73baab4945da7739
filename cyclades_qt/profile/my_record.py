"""The games played from this computer: a ledger, and a replay of each beside it.

A game is entered as it begins, so that its marks outlast the window. It keeps its entry from table
to table: a table that starts from a save is recognised by the history that was saved.
"""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cyclades_server.engine.history import Seq, Step
from cyclades_server.engine.terms import Count, Seat
from cyclades_server.storage.ledger import Heading, Ledger
from cyclades_server.storage.save import Save, SavedSeat
from cyclades_server.storage.save_file import SUFFIX, write_save

Mark = Literal["hints", "played_on", "shared", "reseated", "again"]
"""Why a game is not rated. "shared" is several seats at this computer, "reseated" a change of
bots on the way, and "again" a daily game after the first try."""
OwnOutcome = Literal["won", "lost", "resigned"]
_Moment = Annotated[datetime, Meta(tz=True)]


class RecordOpened(Heading, frozen=True):
    pass


class Begun(Struct, frozen=True, tag=True, omit_defaults=True):
    """A game is known by the id of its first table. `seat` is the player's."""

    game: str
    at: _Moment
    seats: list[SavedSeat]
    seat: Seat
    network: bool = False
    daily: date | None = None
    marks: tuple[Mark, ...] = ()


class Marked(Struct, frozen=True, tag=True):
    game: str
    mark: Mark


class Saved(Struct, frozen=True, tag=True):
    """A save was made. `past` is the `digest` of its history."""

    game: str
    past: str


class Resumed(Struct, frozen=True, tag=True):
    game: str
    table: str


class Ended(Struct, frozen=True, tag=True, omit_defaults=True):
    """A game's end. `steps` is the history's length as the player gave up, if that was seen."""

    game: str
    table: str
    at: _Moment
    outcome: OwnOutcome
    cycles: Count
    steps: Seq | None = None


RecordLine = Begun | Marked | Saved | Resumed | Ended
_LEDGER: Ledger[RecordLine] = Ledger(
    RecordOpened(1), msgspec.json.Decoder(RecordOpened | RecordLine)
)


@dataclass
class RecordedGame:
    """One game of the record. `table` is the last one that it was played at."""

    begun: Begun
    table: str
    marks: list[Mark]
    ended: Ended | None = None

    @property
    def id(self) -> str:
        return self.begun.game

    @property
    def rivals(self) -> list[SavedSeat]:
        return [it for seat, it in enumerate(self.begun.seats) if seat != self.begun.seat]

    @property
    def won(self) -> bool:
        return self.ended is not None and self.ended.outcome == "won"

    def is_news(self, end: Ended) -> bool:
        """Whether the game has no end yet, or its server went back and it has ended otherwise."""
        if self.ended is None:
            return True
        replayed = self.begun.network and end.table == self.ended.table
        return replayed and "shared" not in self.marks and end.outcome != self.ended.outcome

    @property
    def resigned(self) -> dict[int, int]:
        """The player's seat and the step from which a bot played it, if they resigned."""
        steps = self.ended.steps if self.ended else None
        return {} if steps is None else {self.begun.seat: steps}


@dataclass
class Record:
    """What the lines add up to."""

    damaged: int = 0
    """The lines that were passed over."""
    games: dict[str, RecordedGame] = field(default_factory=dict)
    at_table: dict[str, RecordedGame] = field(default_factory=dict)
    saved: dict[str, RecordedGame] = field(default_factory=dict)
    dailies: dict[date, RecordedGame] = field(default_factory=dict)
    """The first try of each day."""
    finished: list[RecordedGame] = field(default_factory=list)
    """In the order of their ends."""

    def add(self, line: RecordLine) -> None:
        entry = self.games.get(line.game)
        if entry is None:
            if isinstance(line, Begun) and line.seat < len(line.seats):
                self._begin(line)
        elif isinstance(line, Saved):
            self.saved[line.past] = entry
        elif isinstance(line, Resumed):
            self.at_table[line.table], entry.table = entry, line.table
        elif isinstance(line, Marked) and not entry.ended and line.mark not in entry.marks:
            entry.marks.append(line.mark)
        elif isinstance(line, Ended) and entry.is_news(line):
            if entry.ended:
                self.finished.remove(entry)
            entry.ended = line
            self.finished.append(entry)

    def _begin(self, line: Begun) -> None:
        entry = RecordedGame(line, line.game, list(line.marks))
        self.games[line.game] = self.at_table[line.game] = entry
        if line.daily and self.dailies.setdefault(line.daily, entry) is not entry:
            entry.marks.append("again")


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def digest(history: list[Step]) -> str:
    """The same for a game and for its resumption, which numbers the steps afresh."""
    events = msgspec.json.encode([step.events for step in history], order="deterministic")
    return sha256(events).hexdigest()[:16]


def _path(data_dir: Path) -> Path:
    return data_dir / "record" / "games.jsonl"


def replay_path(data_dir: Path, game: str) -> Path:
    # The id is a server's word, so it never becomes part of a path.
    return _path(data_dir).with_name(sha256(game.encode()).hexdigest()[:12] + SUFFIX)


def read_record(data_dir: Path) -> Record:
    """Raises `SaveError`."""
    lines = _LEDGER.read(_path(data_dir))
    record = Record(lines.damaged)
    for line in lines.whole:
        record.add(line)
    return record


def note(data_dir: Path, *lines: RecordLine) -> None:
    """Raises `SaveError`."""
    _LEDGER.append_shared(_path(data_dir), lines)


def keep_replay(data_dir: Path, game: str, save: Save) -> None:
    """Raises `SaveError`."""
    write_save(replay_path(data_dir, game), save.without_seed())
