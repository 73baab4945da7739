"""Everybody who has connected lately, and who is barred."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.storage.files import read_json, write_json
from cyclades_server.tables.club.kept_file import KeptFile
from cyclades_server.tables.runtime import Runtime

_MOST_VISITORS = 20_000
_MOST_ADDRESSES = 8
_MOST_MEGABYTES = 64


class Visitor(Struct, frozen=True, omit_defaults=True, gc=False):
    """`token` is a hash. `addresses` are those that they came from, the latest first."""

    token: str
    name: str
    seen: int = 0
    addresses: tuple[str, ...] = ()
    barred: bool = False


class _VisitorsFile(Struct):
    version: int
    people: list[Visitor]


def read_visitors(path: Path) -> dict[str, Visitor]:
    """By token, the latest last. Raises `SaveError`."""
    stored = read_json(path, _VisitorsFile, _MOST_MEGABYTES)
    return {it.token: it for it in stored.people} if stored else {}


class Visitors:
    """A bar holds for a token, and for every stranger at an address that the token came from.

    Anybody who was known before it, such as a housemate, still comes in.
    """

    def __init__(self, runtime: Runtime, path: Path) -> None:
        self.known = read_visitors(path)
        self.turned_away: list[Visitor] = []
        """The last few strangers from a barred address, whom the operator may let in."""
        self._barred = {token for token, it in self.known.items() if it.barred}
        store = partial(write_json, megabytes=_MOST_MEGABYTES)
        self.file = KeptFile(runtime, path, lambda: _VisitorsFile(1, [*self.known.values()]), store)

    def admit(self, tokens: Sequence[str], name: str, address: str, has_seat: bool) -> bool:
        """The first token is the one in use. Whether its holder may come in, which is noted."""
        token = tokens[0]
        if barred := [self.known[it] for it in tokens if it in self._barred]:
            self._note(barred[0], address)
            return False
        if self.bars(tokens, address, has_seat):
            newcomer = Visitor(token, name, int(time.time()), (address,), barred=True)
            others = [visitor for visitor in self.turned_away[-19:] if visitor.token != token]
            self.turned_away = [*others, newcomer]
            return False
        self._note(replace(self.known.get(token) or Visitor(token, name), name=name), address)
        return True

    def bars(self, tokens: Sequence[str], address: str, has_seat: bool) -> bool:
        stranger = not (has_seat or any(it in self.known for it in tokens))
        return not self._barred.isdisjoint(tokens) or (
            stranger and any(address in self.known[it].addresses for it in self._barred)
        )

    def _note(self, visitor: Visitor, address: str) -> None:
        addresses = tuple(dict.fromkeys([address, *visitor.addresses]))[:_MOST_ADDRESSES]
        self.known.pop(visitor.token, None)
        self.known[visitor.token] = replace(visitor, seen=int(time.time()), addresses=addresses)
        if len(self.known) > _MOST_VISITORS + len(self._barred):
            del self.known[next(it for it in self.known if it not in self._barred)]
        self.file.behind = True

    def set_barred(self, visitor: Visitor, barred: bool) -> None:
        self.known[visitor.token] = replace(self.known.get(visitor.token, visitor), barred=barred)
        self.turned_away = [it for it in self.turned_away if it.token != visitor.token]
        self._barred = {token for token, it in self.known.items() if it.barred}

    def forget(self, token: str) -> None:
        """Its holder has another now."""
        if token in self.known and token not in self._barred:
            del self.known[token]
            self.file.behind = True
