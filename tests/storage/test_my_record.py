"""The player's record and progress in the puzzles, through crashes and other windows."""

import subprocess
import sys
from datetime import date

import pytest

from cyclades_qt.profile.my_record import (
    Begun,
    Ended,
    Marked,
    RecordOpened,
    note,
    now,
    read_record,
    replay_path,
)
from cyclades_qt.profile.puzzle_progress import Graded, note_progress, read_progress
from cyclades_server.storage import SavedSeat, SaveError, journal_lines

SEATS = [SavedSeat("sparta", "Ann"), SavedSeat("athens", bot="hard")]
DAY = date(2026, 3, 1)


def game(name, outcome="won", **more):
    return Begun(name, now(), SEATS, 0, **more), Ended(name, name, now(), outcome, 8)


def results(folder):
    return [(it.id, it.ended.outcome, it.marks) for it in read_record(folder).finished]


def test_a_game_counts_once_with_the_marks_that_it_had_by_its_end(tmp_path):
    begun, ended = game("a")
    note(tmp_path, begun, Marked("a", "hints"), Marked("a", "hints"), Marked("unknown", "hints"))
    note(tmp_path, ended, *game("a", "lost"), Marked("a", "shared"))
    assert results(tmp_path) == [("a", "won", ["hints"])]


def test_the_first_try_of_a_day_is_the_one_that_began_first(tmp_path):
    first, second = game("a", daily=DAY), game("b", daily=DAY)
    note(tmp_path, first[0], *second, first[1])
    assert results(tmp_path) == [("b", "won", ["again"]), ("a", "won", [])]


def test_a_crash_at_any_byte_costs_only_the_line_that_it_cut(tmp_path):
    note(tmp_path, *game("a"))
    path = tmp_path / "record" / "games.jsonl"
    whole = path.read_bytes()
    for size in range(0, len(whole), 7):
        path.write_bytes(whole[:size])
        note(tmp_path, *game("b", "lost"))
        kept = [("a", "won", [])] * (size >= len(whole) - 1)
        assert results(tmp_path) == [*kept, ("b", "lost", [])]


def test_windows_that_write_at_once_lose_nothing(tmp_path):
    program = (
        "import sys, pathlib; from tests.storage.test_my_record import game, note\n"
        "for n in range(25): note(pathlib.Path(sys.argv[1]), *game(f'{sys.argv[2]}{n}'))"
    )
    windows = [subprocess.Popen([sys.executable, "-c", program, tmp_path, it]) for it in "ab"]
    assert [it.wait() for it in windows] == [0, 0]
    assert (len(results(tmp_path)), read_record(tmp_path).damaged) == (50, 0)


def test_a_later_releases_record_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "record" / "games.jsonl"
    path.parent.mkdir()
    path.write_bytes(later := journal_lines.encode(RecordOpened(2)))
    with pytest.raises(SaveError, match="version 2"):
        note(tmp_path, *game("a"))
    assert path.read_bytes() == later


def test_a_tables_id_never_leads_out_of_the_folder(tmp_path):
    assert replay_path(tmp_path, "../../x").parent == tmp_path / "record"


def test_a_puzzle_keeps_its_best_grade(tmp_path):
    for key, grade in (("a", "lucky"), ("a", "solved"), ("a", "shown"), ("b", "shown")):
        note_progress(tmp_path, Graded(key, grade))
    progress = read_progress(tmp_path)
    assert progress.grades == {"a": "solved", "b": "shown"}
    assert [progress.is_won(it) for it in "abc"] == [True, False, False]
