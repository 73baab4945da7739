"""The lines of a journal, and the table that they add up to.

Reading follows the recorded events and never replays an action, so a journal outlives a change
of the rules. A torn last line is dropped: nobody was told of it.

Each line ends in a checksum, as one more field, which the first release neither writes nor reads.
"""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal
from zlib import crc32

import msgspec
from msgspec import Struct

from cyclades_server.engine import Chance, Game, ImpossibleGame, Options, View
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.history import BrokenHistory, Seq, Step, advance, follow
from cyclades_server.storage.orders import Orders
from cyclades_server.storage.save import VERSION, City, Save, SavedSeat, checked_start, version_for


class SeatRecord(Struct, omit_defaults=True):
    """`token` is the hash of the holder's token. On an open seat, its holder is expected back.

    `was` names who sat here in the game that is resumed or played again, until the start. A
    `kept` seat expects somebody of that name. `resigned` is the hash of the token that gave a
    bot's seat up. The offers among the `orders` hold until the cycle `orders_cycle`.
    """

    city: City
    kind: Literal["open", "person", "bot"]
    name: str = ""
    level: str | None = None
    token: str | None = None
    ready: bool = False
    left: bool = False
    was: str = ""
    kept: bool = False
    resigned: str | None = None
    missed: int = 0
    orders: Orders | None = None
    orders_cycle: int = 0

    @property
    def is_free(self) -> bool:
        """Open, and not kept for the player who had it before a resumption or a rematch."""
        return self.kind == "open" and self.token is None and not self.kept

    def saved(self) -> SavedSeat:
        level = self.level if self.kind == "bot" else None
        return SavedSeat(self.city, self.was or self.name, level)

    def vacated(self) -> "SeatRecord":
        return SeatRecord(self.city, "open", self.was, was=self.was)


class Wait(Struct, omit_defaults=True):
    """The game has waited for one person since `step`, when the server's uptime was `since`.

    `told` says that a notice went out. Once the deadline has fallen, `overdue` names the turn.
    """

    step: int
    since: float
    told: bool = False
    overdue: tuple[int, str, int, int | None] | None = None


class Opened(Struct, tag=True):
    """The journal keeps `version` at that of its last `Setup`."""

    version: int = 1


class Setup(Struct, tag=True, omit_defaults=True):
    """All about a table but its game; the last one counts. Secrets appear only as hashes."""

    name: str
    seats: list[SeatRecord]
    options: Options
    owner: str
    password: str | None = None
    turn_seconds: float = 0
    hints: bool = True
    bot_pause: float = 0
    start_when_full: bool = False
    from_save: bool = False
    started: bool = False
    rematch: str | None = None
    pace: Literal["live", "days"] = "live"
    shuffle_seats: bool = False
    unrated: bool = False
    wait: Wait | None = None

    @property
    def has_doubled_person(self) -> bool:
        """Whether one person has several seats, counting those that they resigned."""
        tokens = [token for it in self.seats if (token := it.token or it.resigned)]
        return len(set(tokens)) < len(tokens)


class Began(Struct, tag=True):
    start: View
    history: list[Step]
    chance: Chance


class Played(Struct, tag=True):
    """`draws` is the counter of chance after the step."""

    step: Step
    draws: Seq
    undoable: bool


class Undone(Struct, tag=True):
    seq: Seq


Record = Opened | Setup | Began | Played | Undone
_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)
_field_names = msgspec.json.Decoder(dict[str, msgspec.Raw])
_encoder = msgspec.json.Encoder()
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_FIRST_BYTES = b'{"type":"Opened"'
_VERSION = re.compile(rb'{"type":"Opened","version":([0-9]{1,9})')
_SETUP_LINE = re.compile(rb'^{"type":"Setup".*', re.MULTILINE)
_ENDED_LINE = re.compile(rb',"crc":"[0-9a-f]{8}"}[^\r]')
_ENDING = b',"crc":"%08x"}'
_ENDING_LENGTH = len(_ENDING % 0)


def encode(record: Struct) -> bytes:
    fields = _encoder.encode(record)[:-1]
    return fields + _ENDING % crc32(fields) + b"\n"


def version_of(data: bytes) -> int:
    """The version that a journal's first line states."""
    stated = _VERSION.match(data)
    return int(stated[1]) if stated else 1


def version_needed(lines: bytes) -> int | None:
    """The version that the last `Setup` among these lines needs, if there is one."""
    setups = b'{"type":"Setup"' in lines and _SETUP_LINE.findall(lines)
    if not setups:
        return None
    setup = msgspec.json.decode(setups[-1], type=Setup)
    return max(version_for(setup.options), 2 if setup.pace == "days" else 1)


def with_version(data: bytes, version: int) -> bytes:
    """A whole journal, with a first line that states this version."""
    return encode(Opened(version)) + data.partition(b"\n")[2]


def has_checksum(line: bytes) -> bool:
    """Whether a line without its line end is as `encode` wrote it."""
    return line[-_ENDING_LENGTH:] == _ENDING % crc32(line[:-_ENDING_LENGTH])


def _decode(line: bytes) -> Record:
    """Raises one of `_UNREADABLE`."""
    line = line.removesuffix(b"\r")
    if has_checksum(line):
        return _decoder.decode(line)
    record = _decoder.decode(line)
    # Without this, damage to the checksum's own name would pass for a line that never had one.
    known = {"type", *record.__struct_fields__}
    if not _field_names.decode(line).keys() <= known:
        raise msgspec.DecodeError("it does not match its checksum")
    return record


@dataclass
class RecordedGame:
    """`earlier` holds the game before each step that can still be undone."""

    game: Game
    start: View
    history: list[Step]
    seq: int
    earlier: list[Game] = field(default_factory=list)


@dataclass
class Recorded:
    """`size` counts the bytes that are whole, and `modified` is the time of the last write.

    `damage` says what is wrong with the last line, if it was left out although it is complete.
    """

    setup: Setup
    played: RecordedGame | None
    size: int
    modified: float
    damage: str = ""

    def save(self) -> Save | None:
        if self.played is None:
            return None
        save = Save.of(
            self.played.game,
            [seat.saved() for seat in self.setup.seats],
            name=self.setup.name,
            start=self.played.start,
            history=self.played.history,
        )
        save.saved = datetime.fromtimestamp(int(self.modified), UTC)
        return save


def add_up(data: bytes, modified: float) -> Recorded:
    """Raises `SaveError` for a journal that is damaged anywhere but in its last line.

    The code "empty" is no damage: the first write never ended, so nobody heard of the table.
    """
    records, size, damage = _whole_records(data)
    setup = next((it for it in reversed(records) if isinstance(it, Setup)), None)
    if setup is None:
        unfinished = not damage and all(isinstance(it, Opened | Began) for it in records)
        opening = _FIRST_BYTES.startswith(data[: len(_FIRST_BYTES)])
        raise SaveError("empty" if unfinished and opening else "truncated")
    try:
        played = _game(records)
    except (BrokenHistory, ImpossibleGame) as error:
        raise SaveError("bad_history", detail=str(error)) from None
    players = len(setup.seats)
    fits = players == len(played.game.position.players) if played else not setup.started
    fits = fits and setup.options.fits(players)
    if not fits or not 2 <= players == len({seat.city for seat in setup.seats}):
        raise SaveError("malformed", detail="its seats do not fit its game")
    return Recorded(setup, played, size, modified, damage)


def _whole_records(data: bytes) -> tuple[list[Record], int, str]:
    *lines, torn = data.split(b"\n")
    if _ENDED_LINE.search(torn) or b"\0" in torn:
        # A write that stops short leaves neither zeros, nor a line's end without its line break.
        lines.append(torn)
        torn = b""
    if (version := version_of(data)) > VERSION:
        raise SaveError("newer", version=version)
    records: list[Record] = []
    size = 0
    for number, line in enumerate(lines, 1):
        try:
            records.append(_decode(line))
        except _UNREADABLE as error:
            damage = f"line {number}: {error}"[:300]
            if number < len(lines) or torn:
                raise SaveError("malformed", detail=damage) from None
            return records, size, damage
        size += len(line) + 1
    return records, size, ""


def _game(records: list[Record]) -> RecordedGame | None:
    moves = [it for it in records if isinstance(it, Began | Played | Undone)]
    if not moves:
        return None
    began = moves[0]
    if not isinstance(began, Began):
        raise BrokenHistory("it has no beginning")
    history, chance = began.history, began.chance
    seq = history[-1].seq if history else 0
    undoable = 0
    for move in moves[1:]:
        seq += 1
        if isinstance(move, Played) and move.step.seq == seq:
            same_seat = undoable and history[-1].seat == move.step.seat
            undoable = (undoable + 1 if same_seat else 1) if move.undoable else 0
            history.append(move.step)
            chance.draws = move.draws
        elif isinstance(move, Undone) and move.seq == seq and undoable:
            undoable -= 1
            history.pop()
        else:
            raise BrokenHistory(f"step {seq} is missing")
    start = checked_start(began.start)
    settled = len(history) - undoable
    view = follow(start, history[:settled])
    games = [Game.restore(view.position, view.gold, chance)]
    for step in history[settled:]:
        advance(view, step)
        games.append(Game.restore(view.position, view.gold, chance))
    return RecordedGame(games[-1], start, history, seq, games[:-1])
