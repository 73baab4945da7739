"""The puzzles that there are to solve: those that ship, and the wins that the player missed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cyclades_qt.profile.my_record import read_record, replay_path
from cyclades_qt.profile.puzzle_progress import Searched, note_progress, read_progress
from cyclades_resources import PUZZLES
from cyclades_server.analysis.puzzles.making import missed_puzzles
from cyclades_server.analysis.puzzles.puzzle import Puzzle, read_puzzles
from cyclades_server.storage import SaveError, read_save

THINKER = ThreadPoolExecutor(1, "puzzles")
"""For searches, which can outlast many frames."""


@dataclass(frozen=True)
class Attempt:
    """One try at a puzzle, picked from a `series`. `helped` lasts from one try to the next."""

    puzzle: Puzzle
    series: Sequence[Puzzle]
    helped: bool = False
    shows_solution: bool = False


@cache
def shipped() -> list[Puzzle]:
    return read_puzzles(PUZZLES)


def search_next_game(data_dir: Path) -> bool:
    """Look for missed wins in a game of the record that is not yet searched. False if none."""
    # The list of puzzles reads the same files, and says what is wrong with them.
    with suppress(SaveError):
        searched = read_progress(data_dir).missed
        for entry in reversed(read_record(data_dir).finished):
            if entry.id in searched:
                continue
            try:
                save = read_save(replay_path(data_dir, entry.id))
            except SaveError:
                continue
            if save.hidden or (entry.begun.network and not save.finished):
                # A puzzle shows everyone's gold, and the others may be playing on.
                continue
            for steps in entry.resigned.values():
                save = save.cut(steps)
            shared = "shared" in entry.marks
            people = [at for at, it in enumerate(entry.begun.seats) if not it.bot]
            seats = people if shared and not entry.begun.network else [entry.begun.seat]
            note_progress(data_dir, Searched(entry.id, missed_puzzles(save, seats, entry.id)))
            return True
    return False
