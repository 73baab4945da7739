"""A puzzle as data, and a collection of them in one file."""

from pathlib import Path

import msgspec
from msgspec import Struct

from cyclades_server.engine import Action, Chance, Game, Position
from cyclades_server.engine.stored_options import with_stated_options
from cyclades_server.engine.terms import Count
from cyclades_server.storage import files
from cyclades_server.storage.errors import SaveError

_FORMAT, _VERSION = "cyclades-puzzles", 1


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """The last turn of a cycle, in which the seat to move wins for sure by the `solution`.

    `source` names the game that it comes from, and `tried` is what failed to win there.
    """

    key: str
    source: str
    position: Position
    gold: list[Count]
    solution: tuple[Action, ...]
    tried: tuple[Action, ...] = ()

    @property
    def seat(self) -> int:
        return self.position.stack[0].seat

    def game(self) -> Game:
        """With a new seed each time, so that no roll can be learnt."""
        return Game.restore(self.position, dict(enumerate(self.gold)), Chance.seeded())


class _Collection(Struct):
    format: str
    version: int
    puzzles: list[Puzzle]


def read_puzzles(path: Path) -> list[Puzzle]:
    stored = with_stated_options(files.read_bytes(path, 32))
    collection = msgspec.json.decode(stored, type=_Collection)
    if collection.version > _VERSION:
        raise SaveError("newer", version=collection.version)
    return collection.puzzles


def write_puzzles(path: Path, puzzles: list[Puzzle]) -> None:
    """One a line, so that a change shows which puzzles it touches."""
    lines = b",\n".join(map(msgspec.json.encode, puzzles))
    head = f'{{"format":"{_FORMAT}","version":{_VERSION},"puzzles":[\n'.encode()
    files.write_atomically(path, head + lines + b"\n]}\n")
