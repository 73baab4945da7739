"""The lines of a journal, and the table that they add up to.

Reading follows the recorded events and never replays an action, so a journal outlives a change
of the rules. A torn last line is dropped: nobody was told of it.

Each line ends in a checksum, as one more field. Those of version 1 may lack it.
"""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import takewhile
from typing import Any, Literal
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.engine import Chance, Game, ImpossibleGame, Options, View
from cyclades_server.engine.history import BrokenHistory, Seq, Step, advance, follow
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.orders import Orders
from cyclades_server.storage.save import City, Save, SavedSeat, checked_start
from cyclades_server.storage.stored_options import with_stated_options
from cyclades_server.storage.table_terms import Pace, Terms

VERSION = 3


class SeatRecord(Struct, omit_defaults=True):
    """`token` is the hash of the holder's token. On an open seat, its holder is expected back.

    `was` names who sat here in the game that is resumed or played again, until the start. A
    `kept` seat expects somebody of that name. `resigned` is the hash of the token that gave a
    bot's seat up. The offers among the `orders` hold until the cycle `orders_cycle`.

    `missed` counts the deadlines missed since the player was last there, and `missed_in_a_row`
    those since their last move. `rolled_back` says that they have yet to hear of a restore.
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
    missed_in_a_row: int = 0
    rolled_back: bool = False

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
    version: int = VERSION


class _Arrangement(Struct, omit_defaults=True, kw_only=True):
    """What a `Setup` line has held in every version."""

    name: str
    seats: list[SeatRecord]
    options: Options
    owner: str
    password: str | None = None
    bot_pause: float = 0
    start_when_full: bool = False
    from_save: bool = False
    started: bool = False
    rematch: str | None = None
    shuffle_seats: bool = False
    wait: Wait | None = None


class Setup(_Arrangement, tag=True, kw_only=True):
    """All about a table but its game; the last one counts. Secrets appear only as hashes.

    `opener` is the token that opened or last resumed it. The `hidden` seats were its rivals' in
    the game that it resumed, so it cannot have them; `exposed` says that it has played one even so.
    `contested` says that a person has moved or resigned, and `void` that a rated game ended before
    any had. `restored` is the date of the last backup that the table is known to have gone back to.
    """

    terms: Terms = Terms()
    opener: str = ""
    hidden: tuple[int, ...] = ()
    exposed: bool = False
    contested: bool = False
    void: bool = False
    restored: datetime | None = None

    @property
    def has_guests(self) -> bool:
        return any(seat.token not in (None, self.opener) for seat in self.seats)

    def note_own_move(self, seat: int) -> None:
        self.contested, self.seats[seat].missed_in_a_row = True, 0

    def save_of(self, game: Game, start: View, history: list[Step], saver: str | None) -> Save:
        """The game as a save for the holder of a token, or with None for the server's operator."""
        seats = [seat.saved() for seat in self.seats]
        save = Save.of(game, seats, name=self.name, start=start, history=history)
        holders = [seat.token or seat.resigned for seat in self.seats]
        shared = saver is not None and (self.hidden or set(holders) - {saver, None})
        others = [seat for seat, holder in enumerate(holders) if shared and holder != saver]
        return save.under(self.terms, others)


class _OlderSetup(_Arrangement, tag="Setup", kw_only=True):
    """As versions 1 and 2 have it, under which a game was rated unless something spoiled that."""

    turn_seconds: float = 0
    hints: bool = True
    pace: Pace = "live"
    unrated: bool = False

    def upgraded(self, over: bool) -> Setup:
        """A game that goes on was not opened as a rated one, and so is none."""
        holders = {seat.resigned or (None if seat.level else seat.token) for seat in self.seats}
        among_people = len(holders - {None}) == len(self.seats)
        rated = over and among_people and not (self.unrated or self.from_save)
        terms = Terms(self.pace, self.turn_seconds, self.hints, self.password is not None, rated)
        kept = {name: getattr(self, name) for name in _Arrangement.__struct_fields__}
        return Setup(**kept, terms=terms, opener=self.owner)


class Began(Struct, tag=True):
    """Without `chance`, the game draws a new seed whenever it is read."""

    start: View
    history: list[Step]
    chance: Chance | None = None


class Played(Struct, tag=True):
    """`draws` is the counter of chance after the step. `own` says that a person chose it."""

    step: Step
    draws: Seq
    undoable: bool
    own: bool = False


class Undone(Struct, tag=True):
    seq: Seq


Record = Opened | Setup | Began | Played | Undone
_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)
_older_decoder = msgspec.json.Decoder(Opened | _OlderSetup | Began | Played | Undone)
_field_names = msgspec.json.Decoder(dict[str, msgspec.Raw])
_encoder = msgspec.json.Encoder()
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_FIRST_BYTES = b'{"type":"Opened"'
_VERSION = re.compile(rb'{"type":"Opened","version":([0-9]{1,9})')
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


def has_ended(data: bytes) -> bool:
    """Whether a journal has its game's end, at a glance. In a name, the quotes would be escaped."""
    return b'{"type":"GameEnded"' in data


def brought_up_to_date(data: bytes, keep_seed: bool) -> bytes:
    """The whole lines of a journal, as this version writes them."""
    lines = [
        replace(record, chance=None) if isinstance(record, Began) and not keep_seed else record
        for record in _whole_records(data)[0]
        if not isinstance(record, Opened)
    ]
    return b"".join(map(encode, [Opened(), *lines]))


def has_checksum(line: bytes) -> bool:
    """Whether a line without its line end is as `encode` wrote it."""
    return line[-_ENDING_LENGTH:] == _ENDING % crc32(line[:-_ENDING_LENGTH])


def _decode(line: bytes, decoder: "msgspec.json.Decoder[Any]") -> Any:
    """Raises one of `_UNREADABLE`."""
    line = line.removesuffix(b"\r")
    record = decoder.decode(with_stated_options(line))
    if has_checksum(line):
        return record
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
    has_seed: bool = False

    def save(self, saver: str | None = None) -> Save | None:
        if self.played is None:
            return None
        played, setup = self.played, self.setup
        save = setup.save_of(played.game, played.start, played.history, saver)
        save.saved = datetime.fromtimestamp(int(self.modified), UTC)
        return save if self.has_seed else save.without_seed()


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
    for record in takewhile(lambda record: record is not setup, reversed(records)):
        if isinstance(record, Played) and record.own and record.step.seat is not None:
            setup.note_own_move(record.step.seat)
    has_seed = any(isinstance(record, Began) and record.chance for record in records)
    return Recorded(setup, played, size, modified, damage, has_seed)


def _whole_records(data: bytes) -> tuple[list[Record], int, str]:
    *lines, torn = data.split(b"\n")
    if _ENDED_LINE.search(torn) or b"\0" in torn:
        # A write that stops short leaves neither zeros, nor a line's end without its line break.
        lines.append(torn)
        torn = b""
    if (version := version_of(data)) > VERSION:
        raise SaveError("newer", version=version)
    records: list[Record] = []
    size, over = 0, has_ended(data)
    decoder = _decoder if version == VERSION else _older_decoder
    for number, line in enumerate(lines, 1):
        try:
            record = _decode(line, decoder)
            records.append(record.upgraded(over) if isinstance(record, _OlderSetup) else record)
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
    history, chance = began.history, began.chance or Chance.seeded()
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
