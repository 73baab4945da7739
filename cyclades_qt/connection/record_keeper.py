"""Enters a session's games in the player's record: as they begin, get a mark, and end."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cyclades_qt.connection import daily
from cyclades_qt.connection.my_games import MyGame
from cyclades_qt.connection.saving import Saving
from cyclades_qt.connection.session import ClientSession
from cyclades_server.protocol import Message, Status
from cyclades_server.protocol.messages import HintGiven, Standing, TableState
from cyclades_server.protocol.requests import CreateTable
from cyclades_server.storage import Save, SavedSeat, SaveError, load_autosave
from cyclades_server.storage import my_record as kept
from cyclades_server.storage.my_record import Entry, Mark, Outcome, Record


class RecordKeeper(QObject):
    """`opening` is what the session's first table is made from, if this window makes it."""

    failed = Signal(object)
    """A `SaveError`, once for each table. What failed is tried again as the game goes on."""

    def __init__(
        self, session: ClientSession, saving: Saving, data_dir: Path, opening: CreateTable | None
    ) -> None:
        super().__init__(session)
        self._session, self._saving, self._folder = session, saving, data_dir
        self._opening = opening
        self._table = self._complained_of = ""
        self._hinted = False
        self._entered: object = None
        """What was true of the game when the record was last brought up to date."""
        session.received.connect(self._receive)

    def _receive(self, item: Message | Status) -> None:
        if isinstance(item, TableState) and item.id != self._table:
            self._opening = None if self._table else self._opening
            self._table, self._hinted = item.id, False
        self._hinted |= isinstance(item, HintGiven)
        if isinstance(item, Standing | TableState | HintGiven):
            self._enter()

    def _enter(self) -> None:
        picture, table = self._session.picture, self._session.picture.table
        if table is None or picture.view is None or table.phase == "lobby":
            return
        mine = sorted({*table.your_seats, *table.your_resigned})
        seats = [
            SavedSeat(it.city, it.name, it.level if it.kind == "bot" and not it.resigned else None)
            for it in table.seats
        ]
        position = picture.view.position
        out = [it.out for it in position.players]
        facts = table.id, mine, seats, table.your_resigned, out, picture.finished, self._hinted
        if not mine or facts == self._entered:
            return
        try:
            entry = self._entry(table, seats, mine)
            marks = _changes(entry, seats, mine)
            if self._hinted:
                marks.append("hints")
            if new := [kept.Marked(entry.id, it) for it in marks if it not in entry.marks]:
                kept.note(self._folder, *new)
            seat = entry.begun.seat
            gave_up = set(mine) == set(table.your_resigned)
            if picture.finished or gave_up or all(out[it] for it in mine):
                outcome = _outcome(seat, position.winners, seat in table.your_resigned)
                self._end(entry, table.id, outcome, position.cycle)
            self._entered = facts
        except SaveError as error:
            self._complain(error)

    def _complain(self, error: SaveError) -> None:
        if self._complained_of != self._table:
            self._complained_of = self._table
            self.failed.emit(error)

    def _entry(self, table: TableState, seats: list[SavedSeat], mine: list[int]) -> Entry:
        record = kept.read_record(self._folder)
        if table.id not in record.at_table:
            line = self._first_line(record, table, seats, mine)
            kept.note(self._folder, line)
            record.add(line)
        return record.at_table[table.id]

    def _first_line(
        self, record: Record, table: TableState, seats: list[SavedSeat], mine: list[int]
    ) -> kept.Line:
        """A save goes on as the same game only with its own dice and the same players."""
        opening, marks = self._opening, list[Mark]()
        if table.from_save:
            saved = record.saved.get(kept.digest(self._session.picture.history))
            new_dice = opening and opening.save and opening.save.chance is None
            same = saved and set(_changes(saved, seats, mine)) <= set(saved.marks)
            if saved and same and not (saved.ended or new_dice):
                return kept.Resumed(saved.id, table.id)
            marks = [it for it in (saved.marks if saved else ()) if it != "played_on"]
            marks.append("played_on")
        people = {it.member for it in table.seats if it.kind == "person"}
        network = self._session.kind == "remote" or len(people) > 1
        day = daily.day_of(opening) if opening else None
        return kept.Begun(table.id, kept.now(), seats, mine[0], network, day, tuple(marks))

    def _end(self, entry: Entry, table: str, outcome: Outcome, cycles: int) -> None:
        """A loss is entered as soon as it is certain, and its replay again at the end."""
        if entry.ended is None:
            steps = len(self._session.picture.history) if outcome == "resigned" else None
            kept.note(self._folder, kept.Ended(entry.id, table, kept.now(), outcome, cycles, steps))
        elif entry.ended.table != table:
            return

        def keep(save: Save) -> None:
            try:
                kept.keep_replay(self._folder, entry.id, save)
            except SaveError as error:
                self._complain(error)

        if self._session.picture.finished:
            self._saving.with_save(keep, quietly=True)
        else:
            # To ask the table for the gold that cannot be counted would show it too early.
            with suppress(SaveError):
                keep(self._session.picture.save())

    def note_save(self, table: str, save: Save) -> None:
        """So that the game is known again when it is resumed from that save."""
        try:
            if entry := kept.read_record(self._folder).at_table.get(table):
                kept.note(self._folder, kept.Saved(entry.id, kept.digest(save.history)))
        except SaveError as error:
            self._complain(error)


def _changes(entry: Entry, seats: list[SavedSeat], mine: list[int]) -> list[Mark]:
    if mine != [entry.begun.seat]:
        return ["shared"]
    return [] if [it.bot for it in seats] == [it.bot for it in entry.begun.seats] else ["reseated"]


def _outcome(seat: int, winners: Sequence[int], resigned: bool) -> Outcome:
    return "resigned" if resigned else "won" if seat in winners else "lost"


def catch_up(data_dir: Path, record: Record, games: Sequence[MyGame]) -> None:
    """Enter the ends that no window saw, on a server or before a crash. Raises `SaveError`."""
    for game in games:
        entry = record.at_table.get(game.id)
        if entry is None or not game.over:
            continue
        seat, saved, table = entry.begun.seat, game.autosave, game.table
        if entry.ended is None and (saved or table):
            known = saved.position if saved else table
            assert known is not None
            outcome = _outcome(seat, known.winners, bool(table and table.resigned))
            end = kept.Ended(
                entry.id, game.id, saved.saved if saved else kept.now(), outcome, known.cycle
            )
            kept.note(data_dir, end)
            record.add(end)
        ended_here = entry.ended is not None and entry.ended.table == game.id
        if saved and ended_here and not kept.replay_path(data_dir, entry.id).exists():
            kept.keep_replay(data_dir, entry.id, load_autosave(data_dir, game.id))
