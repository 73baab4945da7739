"""The arena and the tuning script, run as a user runs them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cyclades_server.cli import main
from cyclades_server.storage import read_save

ROOT = Path(__file__).parents[2]
PROGRAM = "from cyclades_server.cli import main; main()"


def arena(folder, *arguments):
    # -P keeps the current folder off the search path, as it is for the installed command.
    command = [sys.executable, "-P", "-c", PROGRAM, "arena", *arguments]
    return subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )


def write_bot(folder, body):
    source = f"class Bot:\n    def choose(self, view, events, actions):\n        {body}\n"
    (folder / "mine.py").write_text(source, encoding="utf-8")


def test_a_seed_repeats_on_any_number_of_cores_and_saves_open(tmp_path):
    match = ["random", "easy", "--games", "4", "--seed", "9", "--json", "--save-dir", "games"]
    first, second = (json.loads(arena(tmp_path, *match, "--jobs", it).stdout) for it in "12")
    assert first == second
    assert (first["games"], first["unfinished"], first["wins"]) == (4, 0, [0, 4])
    assert first["seat_wins"] == [2, 2]
    saves = [read_save(path) for path in (tmp_path / "games").glob("*.cyclades")]
    assert len(saves) == 8
    for save in saves:
        save.check()
        assert [save.seats[seat].bot for seat in save.position.winners] == ["easy"]


def test_the_table_names_each_bot(tmp_path):
    shown = arena(tmp_path, "easy", "random", "--games", "2", "--seed", "1").stdout
    assert re.search(r"easy\W+2\W+100%", shown)
    assert "unfinished: 0" in shown


def test_idle_bots_leave_games_unfinished_and_their_chatter_out_of_the_json(tmp_path):
    write_bot(tmp_path, "print('hello'); return actions[-1]")
    done = arena(tmp_path, "mine:Bot", "mine:Bot", "--games", "1", "--json")
    result = json.loads(done.stdout)
    assert (result["unfinished"], result["wins"]) == (1, [0, 0])
    assert "hello" in done.stderr


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return 1 / 0", "mine:Bot failed in game 1, cycle 1: ZeroDivisionError"),
        ("return 'north'", "mine:Bot failed in game 1, cycle 1: IllegalAction"),
        ("import os; os._exit(3)", "ended with code 3"),
    ],
)
def test_a_broken_bot_is_reported(tmp_path, body, complaint):
    write_bot(tmp_path, body)
    done = arena(tmp_path, "mine:Bot", "random", "--games", "1", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert complaint in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["easy"], "2 to 5 bots, not 1"),
        (["easy"] * 6, "2 to 5 bots, not 6"),
        (["easy", "brutal"], "'brutal' is not a bot"),
        (["easy", "easy", "--games", "0"], "--games"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint):
    result = CliRunner().invoke(main, ["arena", *arguments])
    assert result.exit_code == 2
    assert complaint in result.output
