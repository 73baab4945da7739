"""`cyclades-server board`, and `arena --board` and `--module`."""

import json

import pytest

from cyclades_server.engine import generate_layout, read_layout
from cyclades_server.storage import read_save
from tests.cli.test_commands import run
from tests.engine.boards.support import FORMATS

SAMPLE = FORMATS / "board.json"


def test_generate_writes_the_board_of_the_seed_that_it_names(tmp_path):
    path = tmp_path / "new.json"
    seed = int(run("board", "generate", "--players", 2, path).output.split()[-1])
    assert read_layout(path.read_bytes()) == generate_layout(2, seed)
    first = path.read_bytes()
    other = run("board", "generate", "--players", 3, path)
    assert (other.exit_code, "--force" in other.output, path.read_bytes()) == (1, True, first)
    assert run("board", "generate", "--players", 2, "--seed", seed, "--force", path).exit_code == 0
    assert path.read_bytes() == first


def test_generate_says_why_it_cannot_write(tmp_path):
    result = run("board", "generate", "--players", 2, tmp_path / "no folder" / "new.json")
    assert (result.exit_code, "new.json" in result.output) == (1, True)


def test_check_describes_a_board():
    result = run("board", "check", SAMPLE)
    lines = result.output.splitlines()
    assert (result.exit_code, lines[0]) == (
        0,
        "Μικρές Κυκλάδες: 2 players, 5 islands, 17 sea spaces",
    )
    assert lines[-2] == "Start 1; troops: Kéa, 島; fleets: A2 D3; income: 2"


@pytest.mark.parametrize("command", [("board", "check"), ("arena", "easy", "easy", "--board")])
def test_a_bad_board_ends_the_command_with_each_fault_on_a_line(tmp_path, command):
    path = tmp_path / "bad.json"
    assert run(*command, path).exit_code == 1
    path.write_bytes(SAMPLE.read_bytes().replace(b'"A4"', b'"C3"').replace(b'"D3"', b'"\\u001b"'))
    result = run(*command, path)
    assert result.exit_code == 1
    assert result.output.splitlines()[1:] == [
        "  The trade route C3 is on land, on جزيرة.",
        "  Start 1 has a fleet on \ufffd, which is off the board.",
    ]


def test_the_arena_plays_on_a_board_and_its_saves_hold_it(tmp_path):
    flags = "--board", SAMPLE, "--games", 2, "--jobs", 1, "--seed", 1
    result = run("arena", "easy", "random", *flags, "--save-dir", tmp_path, "--json")
    assert sum(json.loads(result.stdout)["seat_wins"]) == 2
    save = next(tmp_path.glob("*.cyclades"))
    assert read_save(save).options.layout == read_layout(SAMPLE.read_bytes())
    assert "Μικρές Κυκλάδες: 2 players" in run("check", save).output


def test_the_arena_needs_a_bot_for_each_start():
    result = run("arena", "easy", "easy", "easy", "--board", SAMPLE)
    assert (result.exit_code, "the board is for 2 players, not 3" in result.output) == (2, True)


def test_the_arena_plays_with_the_modules_that_it_is_given(tmp_path):
    flags = "--module", "hades", "--module", "placement", "--games", 1, "--jobs", 1
    assert run("arena", "easy", "random", *flags, "--save-dir", tmp_path).exit_code == 0
    assert "Modules: placement, hades\n" in run("check", next(tmp_path.glob("*.cyclades"))).output
    result = run("arena", "easy", "random", "--module", "heroes")
    assert result.exit_code == 2 and "hades_creatures" in result.output
