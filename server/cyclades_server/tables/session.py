"""One client's conversation with a hall: the greeting, and where each request goes."""

import logging
from functools import partial

from cyclades_server.protocol import CHAT_LENGTH, FEATURES, PROTOCOL, Request
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Pong, ServerInfo, Welcome
from cyclades_server.tables.clients.connection import Connection
from cyclades_server.tables.clients.limits import Address
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.names import clean_name, one_line
from cyclades_server.tables.clients.passwords import hash_token
from cyclades_server.tables.club.scorebook import tell_results
from cyclades_server.tables.hall.entrance import Entrance
from cyclades_server.tables.hall.hall import Hall
from cyclades_server.tables.hall.succession import one_person, renewed_token, succeed
from cyclades_server.tables.runtime import Denied, Peer
from cyclades_server.tables.table import requests as table_requests

log = logging.getLogger(__name__)
_USUAL_GAME_BYTES = 200_000


class Session:
    """A session with no `address` is trusted: it is in the hall's own process, and unlimited."""

    def __init__(self, hall: Hall, peer: Peer, address: Address | None) -> None:
        self._hall = hall
        self._connection = Connection(hall, peer, address, self._handle)

    @property
    def member(self) -> Member | None:
        """Who the client is, once it has been welcomed."""
        return self._connection.member

    def receive(self, line: bytes) -> None:
        self._connection.receive(line)

    def end(self) -> None:
        """The connection is gone. Whoever had not left its table is lost."""
        self._connection.end()

    def dismiss(self, code: str, **values: int | float | str) -> None:
        self._connection.dismiss(code, **values)

    def _handle(self, request: Request) -> None:
        hall, connection = self._hall, self._connection
        member = connection.member
        if isinstance(request, ask.Ping):
            connection.peer.send(Pong())
        elif isinstance(request, ask.Probe):
            locked, tables = hall.password is not None, hall.directory.unfinished.total()
            connection.peer.send(
                ServerInfo(
                    PROTOCOL,
                    hall.id,
                    hall.name,
                    locked,
                    tables,
                    hall.tls_offered,
                    hall.features,
                    hall.playing(request.table),
                )
            )
        elif isinstance(request, ask.Hello):
            self._hello(request)
        elif member is None:
            connection.turn_away(None, f"{type(request).__name__} came first")
        elif isinstance(request, ask.ListTables):
            hall.directory.watch(member, request)
        elif isinstance(request, ask.AskResults):
            if hall.club is None:
                raise Denied("not_allowed", features="results")
            hall.club.scorebook.ask(connection.resume_with(partial(tell_results, member)))
        elif isinstance(request, ask.CreateTable):
            Entrance(hall, connection, member).create(request)
        elif isinstance(request, ask.JoinTable):
            Entrance(hall, connection, member).join(request)
        elif isinstance(request, ask.Say):
            hall.say(member, one_line(request.text, CHAT_LENGTH, "bad_chat"), request.aloud)
        elif (table := hall.table_of(member)) is None:
            raise Denied("not_at_table")
        elif isinstance(request, ask.Rematch):
            Entrance(hall, connection, member).rematch(table)
        else:
            table_requests.handle(table, connection, member, request)

    def _hello(self, hello: ask.Hello) -> None:
        hall, connection = self._hall, self._connection
        if connection.member is not None:
            raise Denied("not_allowed")
        if hello.protocol != PROTOCOL:
            connection.turn_away(hello.protocol, "")
            return
        name, address = clean_name(hello.name), connection.address

        token = hash_token(hello.token)
        earlier = set(map(hash_token, hello.earlier)) - {token}

        def admit() -> None:
            if hello.renewal and hall.key:
                connection.budget.pay_for_hashing(hello.renewal)
                earlier.update(renewed_token(hall, hello.renewal) - {token})
            tokens = [token, *earlier]
            has_seat = any(map(hall.directory.tables_of, tokens))
            if (
                hall.club
                and address
                and not hall.club.visitors.admit(tokens, name, address.name, has_seat)
            ):
                raise Denied("barred")
            earlier.intersection_update(one_person(hall, earlier, token))
            if inherited := sum(len(hall.directory.tables_of(it)) for it in earlier):
                connection.budget.pay_for_work(inherited * _USUAL_GAME_BYTES)
            succeed(hall, earlier, token, partial(connection.resume_with(welcome), None))

        def welcome(_: None) -> None:
            member = connection.member = Member(
                id=next(hall.member_ids),
                own_name=name,
                name=name,
                token=token,
                earlier=frozenset(earlier),
                trusted=address is None,
                send=connection.peer.send,
                features=frozenset(FEATURES).intersection(hello.features),
            )
            hall.connections[member] = connection
            log.info("%r connected from %s", name, address.name if address else "here")
            connection.peer.send(Welcome(PROTOCOL, hall.name, hall.features, hall.public_address))

        connection.check_password(hall.password, hello.password, "wrong_password", admit)
