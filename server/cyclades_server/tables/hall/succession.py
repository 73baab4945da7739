"""Passing all that one token holds to another: a person's new identity, or a lost one's heir."""

import hmac
from collections.abc import Callable, Collection
from functools import partial

from cyclades_server.tables.clients.passwords import renewal_proof
from cyclades_server.tables.hall.hall import Hall
from cyclades_server.tables.table.holders import pass_on
from cyclades_server.tables.table.table import Table


def at_each_table(
    hall: Hall, tokens: Collection[str], change: Callable[[Table], object], then: Callable[[], None]
) -> None:
    """Make a change wherever these tokens hold anything, in memory or not."""
    left = {table for token in tokens for table in hall.directory.tables_of(token)}

    def found(name: str, table: Table | Exception) -> None:
        if isinstance(table, Table) and not table.closed and change(table):
            table.changed()
        left.remove(name)
        if not left:
            then()

    if not left:
        then()
    for name in list(left):
        hall.find(name, partial(found, name))


def renewed_token(hall: Hall, proof: str) -> set[str]:
    """The token that this is the proof of, if it is one that the hall knows."""
    given = proof.encode()
    known = {*hall.directory.tokens, *(hall.club.visitors.known if hall.club else ())}
    return {it for it in known if hmac.compare_digest(renewal_proof(it, hall.key).encode(), given)}


def one_person(hall: Hall, old: Collection[str], new: str) -> list[str]:
    """Those of the `old` tokens that can be the person of the `new`: none has met another."""

    def tables_of(token: str) -> set[str]:
        results = hall.club.scorebook.careers.seats.get(token, ()) if hall.club else ()
        return {*hall.directory.tables_of(token), *results}

    same, visited = [], tables_of(new)
    for token in sorted(old):
        if visited.isdisjoint(tables := tables_of(token)):
            same.append(token)
            visited |= tables
    return same


def succeed(hall: Hall, old: Collection[str], new: str, then: Callable[[], None]) -> None:
    if hall.club:
        for token in old:
            hall.club.scorebook.merge(token, new)
            hall.club.visitors.forget(token)
    at_each_table(hall, old, partial(pass_on, old=old, new=new), then)
