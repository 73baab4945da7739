"""Getting a table ready to open: new, resumed, loaded again or as a rematch.

`prepare` and `load` hash, read and check, so they run away from the tables' thread.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from cyclades_server.protocol.messages import Said
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import CreateTable
from cyclades_server.storage import CITIES, City, SavedSeat, SaveError
from cyclades_server.storage.autosaves import fall_back
from cyclades_server.storage.journal import Journal, new_id
from cyclades_server.storage.records import Recorded, SeatRecord, Setup
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.names import clean_name
from cyclades_server.tables.clients.passwords import hash_password
from cyclades_server.tables.game.match import Match
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table.chat import read_chat
from cyclades_server.tables.table.policy import require_features, require_fit
from cyclades_server.tables.table.seating import checked_level

log = logging.getLogger(__name__)


@dataclass
class Opening:
    """`written` says that the journal already holds the match. `notice` is for the table."""

    journal: Journal
    setup: Setup
    match: Match | None = None
    written: bool = False
    notice: str = ""
    chat: list[Said] = field(default_factory=list)


def load(journal: Journal) -> Opening:
    journal.claim()
    try:
        recorded, chat = journal.read(), read_chat(journal.chat_path)
    except SaveError:
        journal.close()
        raise
    match = Match(recorded.played) if recorded.played else None
    return Opening(journal, recorded.setup, match, True, _damage_notice(recorded), chat)


def _damage_notice(recorded: Recorded) -> str:
    return "last_step_lost" if recorded.damage else ""


def prepare(request: CreateTable, owner: Member, journal_of: Callable[[str], Journal]) -> Opening:
    """Raises `Denied`."""
    setup = Setup(
        name=clean_name(request.name, "" if owner.trusted else None),
        seats=[],
        options=request.options,
        owner=owner.token,
        turn_seconds=request.turn_seconds,
        hints=request.hints,
        bot_pause=request.bot_pause,
        start_when_full=request.start_when_full,
        pace=request.pace,
        shuffle_seats=request.shuffle_seats,
    )
    opening = Opening(journal_of(new_id()), setup)
    if request.autosave is not None and not (owner.trusted and opening.journal.shared):
        raise Denied("not_allowed")
    before: list[SeatRecord] = []
    try:
        if request.autosave is not None:
            opening.journal = journal_of(request.autosave)
            before = _carry_on(opening)
        elif request.save is not None:
            request.save.check()
            opening.match = Match.resumed(
                request.save if owner.trusted else request.save.without_seed()
            )
            before = _seats_of_save(request.save.seats)
            setup.name, setup.from_save = setup.name or tidied(request.save.name), True
        setup.seats = _seats(request, owner, before)
        if opening.match is not None:
            setup.options = opening.match.game.position.options
        require_fit(setup.options, len(setup.seats))
        require_features(setup.options, setup.pace, owner)
    except Exception as error:
        opening.journal.close()
        if isinstance(error, SaveError):
            raise denial(error) from None
        raise
    if request.password:
        setup.password = hash_password(request.password)
    return opening


def denial(error: SaveError) -> Denied:
    return Denied("in_use") if error.code == "in_use" else Denied("bad_save", detail=str(error))


def _carry_on(opening: Opening) -> list[SeatRecord]:
    journal, setup = opening.journal, opening.setup
    journal.claim()
    try:
        recorded = journal.read()
        if recorded.played is None:
            raise SaveError("empty")
    except SaveError as problem:
        save = fall_back(journal, problem)
        log.error("%s cannot be loaded, so its earlier copy is: %r", journal.path, str(problem))
        journal.move_to("damaged")
        opening.match, opening.notice = Match.resumed(save), "from_earlier_copy"
        setup.name = setup.name or tidied(save.name)
        return _seats_of_save(save.seats)
    opening.match, opening.written = Match(recorded.played), True
    opening.notice = _damage_notice(recorded)
    setup.name, setup.from_save = setup.name or recorded.setup.name, recorded.setup.from_save
    setup.password = recorded.setup.password
    return recorded.setup.seats


def _seats_of_save(seats: list[SavedSeat]) -> list[SeatRecord]:
    return [SeatRecord(seat.city, "open", tidied(seat.name)) for seat in seats]


def _seats(request: CreateTable, owner: Member, before: list[SeatRecord]) -> list[SeatRecord]:
    if before and len(before) != len(request.seats):
        raise Denied("seat_count", players=len(before))
    chosen = [plan.city for plan in request.seats if plan.city]
    if len(set(chosen)) < len(chosen):
        raise Denied("city_taken")
    seats = []
    for index, plan in enumerate(request.seats):
        old = before[index] if before else SeatRecord(CITIES[index], "open")
        free: list[City] = [it for it in (old.city, *CITIES) if it not in chosen]
        city = plan.city or free[0]
        chosen.append(city)
        was = old.saved().name
        name = clean_name(plan.name, was)
        if plan.kind == "mine":
            name, ready = name or owner.own_name, request.pace == "days"
            seats.append(SeatRecord(city, "person", name, token=owner.token, ready=ready, was=was))
        elif plan.kind == "bot":
            level = checked_level(plan.level)
            seats.append(SeatRecord(city, "bot", name, level, was=was, resigned=old.resigned))
        else:
            guest = None if old.token == owner.token else old.token
            kept = plan.kept and bool(name) and guest is None
            seats.append(SeatRecord(city, "open", name, token=guest, was=was, kept=kept))
    return seats


def rematch(finished: Setup, owner: Member, journal: Journal) -> Opening:
    """The same table again. Each person's seat is open, and kept for them."""
    seats = [
        replace(seat)
        if seat.kind == "bot" and not seat.resigned
        else SeatRecord(
            seat.city, "open", seat.name, token=seat.token or seat.resigned, was=seat.name
        )
        for seat in finished.seats
    ]
    setup = replace(
        finished,
        seats=seats,
        owner=owner.token,
        start_when_full=True,
        from_save=False,
        started=False,
        rematch=None,
        unrated=False,
        wait=None,
    )
    return Opening(journal, setup)
