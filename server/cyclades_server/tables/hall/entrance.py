"""The three ways for a member to come to a table: making it, joining it, and a rematch."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.features import lacking
from cyclades_server.protocol.messages import Notice
from cyclades_server.storage.journal import new_id
from cyclades_server.tables.clients.connection import Connection
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.passwords import Password
from cyclades_server.tables.hall import opening
from cyclades_server.tables.hall.hall import Hall
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table import holders, policy, seating
from cyclades_server.tables.table.table import Table

log = logging.getLogger(__name__)


@dataclass
class Entrance:
    hall: Hall
    connection: Connection
    member: Member

    def create(self, request: ask.CreateTable) -> None:
        hall, member = self.hall, self.member
        hosting = hall.shared and any(it.trusted and it.table_id for it in hall.connections)
        if hosting and not member.trusted:
            raise Denied("host_only")
        if hall.club is None and (request.pace == "days" or request.rated):
            raise Denied("not_allowed", features="rated" if request.rated else "days")
        hall.require_room(request.name, self.connection.address)
        self.connection.budget.pay_for_hashing(request.password)
        if member.trusted and member.table_id == request.autosave:
            self._leave()

        def discard(ready: opening.Opening) -> None:
            ready.journal.close()

        def create(ready: opening.Opening) -> None:
            table = self._open(ready)
            table.seed = request.seed if member.trusted else None
            self._enter(table, sit=False)

        work = partial(opening.prepare, request, member, hall.journal, hall.kind)
        hall.runtime.run("chores", work, self.connection.resume_with(create, discard))

    def join(self, request: ask.JoinTable) -> None:
        connection = self.connection

        def find(then: Callable[[Table], None]) -> None:
            self.hall.find(request.table, connection.resume_with(then))

        def check_password(table: Table) -> None:
            # A table that was not listed yet at the greeting has kept the earlier tokens.
            if self.member.earlier and holders.pass_on(
                table, self.member.earlier, self.member.token
            ):
                table.changed()
            if table.people.knows(self.member.token) or table.setup.password is None:
                enter(table)
                return
            connection.budget.pay_for_hashing(request.password)
            # The table may leave memory while the password is checked.
            password = Password(table.setup.password)
            connection.check_password(
                password, request.password, "table_password", partial(find, enter)
            )

        def enter(table: Table) -> None:
            if table.phase == "lobby" and lacking(table.setup.options, self.member.features):
                # An older release can say only that it is not allowed, and the owner can help.
                table.broadcast(Notice("too_old", {"name": self.member.own_name}))
            policy.require_admission(
                table.people, table.bans, self.member, request.sit, self.hall.limits
            )
            if table.match:
                connection.budget.pay_for_work(table.match.log.size)
            self._enter(table, request.sit)

        find(check_password)

    def rematch(self, table: Table) -> None:
        hall, successor = self.hall, table.setup.rematch
        if table.phase != "finished":
            raise Denied("not_finished")
        if successor is not None and successor in hall.directory.entries:
            self.join(ask.JoinTable(successor, sit=False))
            return
        if not table.people.knows(self.member.token):
            raise Denied("not_seated")
        new = self._open(opening.rematch(table.setup, self.member, hall.journal(new_id())))
        table.setup.rematch = new.id
        table.notify("rematch", name=self.member.name)
        self._enter(new, sit=False)

    def _open(self, ready: opening.Opening) -> Table:
        address = self.connection.address
        self.hall.require_room(ready.setup.name, address)
        table = self.hall.open(ready, address)
        log.info("table %s: %r opened it as %r", table.id, self.member.name, table.setup.name)
        if ready.written:
            table.store_setup()
        else:
            table.open_journal()
        return table

    def _enter(self, table: Table, sit: bool) -> None:
        member = self.member
        if member.table_id != table.id:
            self._leave()
        self.hall.directory.unwatch(member)
        table.admit(member)
        seating.seat_newcomer(table, member, sit)
        seating.drop_void_claims(table)
        table.changed()

    def _leave(self) -> None:
        if table := self.hall.table_of(self.member):
            table.part(self.member, "left")
