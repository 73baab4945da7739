"""What the operator asks of a running server, from the command line.

A request is a file in a folder that only the server's user and root can reach, and so is its
answer. That needs no port and no password, and works alike on every system.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from cyclades_server.protocol.messages import Said
from cyclades_server.storage import City, SaveError
from cyclades_server.storage.files import read_json, write_atomically
from cyclades_server.tables.club.club import Club
from cyclades_server.tables.club.visitors import Visitor
from cyclades_server.tables.hall.hall import Hall
from cyclades_server.tables.hall.succession import at_each_table, one_person, succeed
from cyclades_server.tables.table import holders
from cyclades_server.tables.table.table import Table

log = logging.getLogger(__name__)
REQUESTS = "requests"
_LOOK_SECONDS = 0.5
_STORING_SECONDS = 0.05


class _Command(Struct, frozen=True, tag=True):
    pass


class ListPeople(_Command, frozen=True):
    pass


class SendAway(_Command, frozen=True):
    person: Visitor
    bar: bool


class Unbar(_Command, frozen=True):
    person: Visitor


class GiveSeat(_Command, frozen=True):
    """With `everything`, the token also gets the other seats and results of the seat's holder."""

    table: str
    city: City
    token: str
    everything: bool


class RemoveTable(_Command, frozen=True):
    table: str


class Announce(_Command, frozen=True):
    text: str
    restart_minutes: int | None = None


Command = ListPeople | SendAway | Unbar | GiveSeat | RemoveTable | Announce


class Connected(Struct, frozen=True):
    token: str
    address: str
    table: str | None


class Reply(Struct, omit_defaults=True):
    problem: str = ""
    people: list[Visitor] = []
    connected: list[Connected] = []


class Request(Struct):
    version: int
    command: Command


Done = Callable[[Reply], None]


class Operator:
    def __init__(self, hall: Hall, club: Club) -> None:
        self._hall, self._club = hall, club
        self._folder = club.folder / REQUESTS
        with suppress(OSError):
            club.folder.mkdir(mode=0o700, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
        self._look()

    def _look(self) -> None:
        """Requests are carried out one at a time, and each goes only once it has been."""
        if not self._hall.closed:
            self._hall.runtime.run("chores", self._first_request, self._found)

    def _first_request(self) -> tuple[Path, Request | None] | None:
        path = min(self._folder.glob("*.json"), default=None)
        if path is None:
            return None
        try:
            return path, read_json(path, Request)
        except SaveError:
            return path, None

    def _found(self, found: tuple[Path, Request | None] | Exception | None) -> None:
        if self._hall.closed:
            return
        if found is None or isinstance(found, Exception):
            self._hall.runtime.later(_LOOK_SECONDS, self._look)
            return
        path, request = found

        def reply(answer: Reply) -> None:
            if answer.problem:
                log.warning("the operator's request failed: %s", answer.problem)
            self._hall.runtime.run("chores", partial(_answer, path, answer), self._answered)

        if request is None:
            reply(Reply("the server cannot read that request; restart it if you have updated"))
        else:
            self.carry_out(request.command, reply)

    def _answered(self, error: Exception | None) -> None:
        if error is not None:
            log.error("the operator could not be answered: %s", error)
        self._hall.runtime.later(_LOOK_SECONDS if error else 0, self._look)

    def carry_out(self, command: Command, done: Done) -> None:
        hall, visitors = self._hall, self._club.visitors
        match command:
            case ListPeople():
                connected = [
                    Connected(member.token, it.address.name if it.address else "", member.table_id)
                    for member, it in hall.connections.items()
                ]
                done(
                    Reply(
                        people=[*visitors.known.values(), *visitors.turned_away],
                        connected=connected,
                    )
                )
            case SendAway():
                self._send_away(command.person, command.bar, done)
            case Unbar():
                log.info("%r is no longer barred", command.person.name)
                visitors.set_barred(command.person, False)
                self._store_visitors(done)
            case GiveSeat():
                hall.find(command.table, partial(self._give_seat, command, done))
            case RemoveTable():
                log.info("table %s is removed on request", command.table)
                hall.find(command.table, partial(self._remove, command.table, done))
            case Announce(text, minutes):
                log.info("the operator makes an announcement")
                now = datetime.now(UTC).replace(microsecond=0)
                for member in hall.connections:
                    member.send(Said(hall.name, text, None, True, now, True, minutes))
                done(Reply())

    def _send_away(self, person: Visitor, bar: bool, done: Done) -> None:
        log.info("%r is %s by the operator", person.name, "barred" if bar else "sent away")
        if bar:
            self._club.visitors.set_barred(person, True)
        for member, connection in list(self._hall.connections.items()):
            if member.token == person.token:
                connection.dismiss("barred" if bar else "sent_away")
        tokens, release = [person.token] * bar, partial(holders.release, token=person.token)
        at_each_table(self._hall, tokens, release, partial(self._store_visitors, done))

    def _store_visitors(self, done: Done) -> None:
        self._club.visitors.file.write(lambda error: done(_reply(error)))

    def _give_seat(self, command: GiveSeat, done: Done, table: Table | Exception) -> None:
        seats = [] if isinstance(table, Exception) else table.setup.seats
        seat = next((it for it in seats if it.city == command.city and it.kind != "bot"), None)
        if isinstance(table, Exception) or seat is None:
            done(Reply("that seat is no longer there"))
            return
        if table.people.seats_of(command.token):
            done(Reply("they have a seat at that table already, and would see this one's gold"))
            return
        old = {seat.token} - {command.token} if seat.token and command.everything else set()
        if len(one_person(self._hall, old, command.token)) < len(old):
            done(Reply("the two have shared a table, so they are not one person"))
            return
        if any(it.resigned == command.token for it in seats):
            done(Reply("they have resigned from that game"))
            return
        log.info("table %s: the operator gives the seat of %s back", table.id, seat.city)
        holders.give_back(table, seat, command.token)
        table.changed()
        succeed(self._hall, old, command.token, partial(self._once_stored, command.token, done))

    def _once_stored(self, token: str, done: Done) -> None:
        """Answer when all that this token holds would outlast a kill, or say why it would not."""
        hall = self._hall
        tables = [hall.tables.get(table) for table in hall.directory.tables_of(token)]
        recorders = [table.recorder for table in tables if table]
        if problem := next((recorder.error for recorder in recorders if recorder.error), None):
            done(_reply(problem))
        elif all(recorder.idle for recorder in recorders):
            self._club.scorebook.file.write(lambda error: done(_reply(error)))
        else:
            hall.runtime.later(_STORING_SECONDS, partial(self._once_stored, token, done))

    def _remove(self, table: str, done: Done, _found: Table | Exception) -> None:
        def remove(error: Exception | None) -> None:
            if error is None:
                self._hall.remove(table, lambda error: done(_reply(error)))
            else:
                done(_reply(error))

        # Until its result is written down, the journal is all that there is of it.
        self._club.scorebook.file.write(remove)


def _reply(error: Exception | None) -> Reply:
    return Reply(str(error or ""))


def _answer(request: Path, reply: Reply) -> None:
    try:
        write_atomically(request.with_suffix(".answer"), msgspec.json.encode(reply), 0o600)
    finally:
        request.unlink(missing_ok=True)
