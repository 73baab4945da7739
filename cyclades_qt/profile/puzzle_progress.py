"""A ledger of how the player has got on with the puzzles, and of those from their own games."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from cyclades_server.analysis.puzzles.puzzle import Puzzle
from cyclades_server.storage.ledger import Heading, Ledger

Grade = Literal["shown", "lucky", "helped", "solved"]
"""How a puzzle was ended, from the worst way to the best."""
_GRADES: tuple[Grade, ...] = get_args(Grade)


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
