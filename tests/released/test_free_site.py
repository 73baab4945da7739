"""What a release stored keeps the rule for metropolises that it was played by."""

import json
from pathlib import Path

import pytest

from cyclades_qt.profile.puzzle_progress import read_progress
from cyclades_server.analysis.puzzles.puzzle import read_puzzles
from cyclades_server.engine import Game
from cyclades_server.protocol.wire import decode_request
from cyclades_server.storage.journal_lines import add_up
from cyclades_server.storage.save_file import decode_save, encode_save

HERE = Path(__file__).parent
GAMES = [*HERE.glob("**/*.cyclades"), *HERE.glob("**/autosaves/*.jsonl")]
GAMES += [*HERE.glob("**/tables/**/*.jsonl"), *HERE.glob("**/journal-*.jsonl")]


@pytest.mark.parametrize("path", sorted(GAMES), ids=lambda path: path.name)
def test_a_stored_game_keeps_its_rule_and_states_it_when_it_is_saved_again(path):
    data = path.read_bytes()
    was_on = b'"free_site_first":true' in data.replace(b" ", b"")
    if path.suffix == ".jsonl":
        recorded = add_up(data, path.stat().st_mtime)
        assert recorded.setup.options.free_site_first == was_on
        if not recorded.setup.started:
            return
        save = recorded.save()
    else:
        save = decode_save(data)
    assert save.game().position.options.free_site_first == was_on
    assert save.start.position.options.free_site_first == was_on
    assert encode_save(save).count(b'"free_site_first": ' + (b"true" if was_on else b"false")) == 3


def test_an_old_save_keeps_its_rule_on_the_wire_and_an_old_game_in_its_json():
    stored = json.loads((HERE / "c79cd37/saves/2-players.cyclades").read_bytes())
    request = {"type": "CreateTable", "name": "A", "seats": [{"kind": "mine"}] * 2, "save": stored}
    assert not decode_request(json.dumps(request).encode()).save.position.options.free_site_first
    game = {key: stored[key] for key in ("position", "gold", "chance")}
    assert not Game.from_json(json.dumps(game)).position.options.free_site_first


def test_stored_puzzles_keep_the_rule_that_they_were_proved_by():
    puzzles = read_puzzles(HERE / "formats" / "puzzles.json") + read_progress(HERE / "formats").own
    assert {puzzle.game().position.options.free_site_first for puzzle in puzzles} == {False}


@pytest.mark.parametrize("name", ['"options":{"', "free_site_first"])
def test_a_save_keeps_its_rule_however_it_is_laid_out_and_named(name):
    stored = json.loads((HERE / "c79cd37/saves/2-players.cyclades").read_bytes()) | {"name": name}
    save = decode_save(json.dumps(stored, indent=3, sort_keys=True).encode("utf-16"))
    assert (save.name, save.options.free_site_first) == (name, False)
