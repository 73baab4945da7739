"""Puzzles as data: a collection in one file, and a ledger of how the player has got on."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from cyclades_server.engine import Action, Chance, Game, Position
from cyclades_server.engine.terms import Count
from cyclades_server.storage import files
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.ledger import Heading, Ledger

_FORMAT, _VERSION = "cyclades-puzzles", 1

Grade = Literal["shown", "lucky", "helped", "solved"]
"""How a puzzle was ended, from the worst way to the best."""
_GRADES: tuple[Grade, ...] = get_args(Grade)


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
    collection = msgspec.json.decode(files.read_bytes(path, 32), type=_Collection)
    if collection.version > _VERSION:
        raise SaveError("newer", version=collection.version)
    return collection.puzzles


def write_puzzles(path: Path, puzzles: list[Puzzle]) -> None:
    """One a line, so that a change shows which puzzles it touches."""
    lines = b",\n".join(map(msgspec.json.encode, puzzles))
    head = f'{{"format":"{_FORMAT}","version":{_VERSION},"puzzles":[\n'.encode()
    files.write_atomically(path, head + lines + b"\n]}\n")


class PuzzlesOpened(Heading, frozen=True):
    pass


class Graded(Struct, frozen=True, tag=True):
    puzzle: str
    grade: Grade


class Searched(Struct, frozen=True, tag=True):
    """A game of the record has been searched for the wins that the player missed."""

    game: str
    missed: list[Puzzle]


_LEDGER: Ledger[Graded | Searched] = Ledger(
    PuzzlesOpened(1), msgspec.json.Decoder(PuzzlesOpened | Graded | Searched)
)


@dataclass
class Progress:
    """The best grade of each puzzle that has one, and the player's own puzzles by game."""

    grades: dict[str, Grade] = field(default_factory=dict)
    missed: dict[str, list[Puzzle]] = field(default_factory=dict)

    @property
    def own(self) -> list[Puzzle]:
        """Each once, although games that were played on from one another share a past."""
        return [*{it.key: it for found in self.missed.values() for it in found}.values()]

    def is_won(self, key: str) -> bool:
        return self.grades.get(key, "shown") != "shown"


def _path(data_dir: Path) -> Path:
    return data_dir / "record" / "puzzles.jsonl"


def read_progress(data_dir: Path) -> Progress:
    """Raises `SaveError`."""
    progress = Progress()
    for entry in _LEDGER.read(_path(data_dir)).whole:
        if isinstance(entry, Searched):
            progress.missed[entry.game] = entry.missed
        else:
            known = progress.grades.get(entry.puzzle, entry.grade)
            progress.grades[entry.puzzle] = max(known, entry.grade, key=_GRADES.index)
    return progress


def note_progress(data_dir: Path, entry: Graded | Searched) -> None:
    """Raises `SaveError`."""
    _LEDGER.append_shared(_path(data_dir), [entry])
