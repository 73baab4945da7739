"""A file that cannot be read just now is neither missing nor damaged."""

import json

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Goodbye
from cyclades_server.storage import SaveError, load_autosave
from tests.tables.hall.support import held, under_way
from tests.tables.support import BOT, MINE, World


def stored(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix != ".lock"}


@pytest.fixture
def eve(tmp_path):
    """Barred from a server that has stopped."""
    world = World(tmp_path)
    eve = world.client("Eve")
    visitors = world.hall.club.visitors
    visitors.set_barred(*visitors.known.values(), True)
    world.close()
    (tmp_path / "club" / "results.jsonl").touch()
    return eve


@pytest.mark.parametrize("name", ["people.json", "uptime.json", "results.jsonl"])
def test_a_server_does_not_start_without_a_file_of_its_club(eve, tmp_path, name):
    before = stored(tmp_path)
    with held(tmp_path / "club" / name), pytest.raises(SaveError, match=f"read: {name}"):
        World(tmp_path)
    assert stored(tmp_path) == before
    assert World(tmp_path).client(token=eve.token).heard == [Goodbye("barred")]


@pytest.mark.parametrize("name", ["people.json", "uptime.json"])
def test_a_server_does_not_start_on_a_later_releases_file(eve, tmp_path, name):
    (tmp_path / "club" / name).write_text(json.dumps({"version": 2, "all": "different"}))
    with pytest.raises(SaveError, match=f"{name}.*Update"):
        World(tmp_path)


def test_a_file_that_is_held_at_a_write_is_written_later(eve, tmp_path):
    world, path = World(tmp_path), tmp_path / "club" / "people.json"
    world.client("Ann", address="b")
    with held(path):
        world.wait(30)
    world.wait(30)
    assert [person["name"] for person in json.loads(path.read_text())["people"]] == ["Eve", "Ann"]
    assert not list(path.parent.glob("*.bak"))


def test_a_server_does_not_start_without_its_list_of_journals(world, tmp_path):
    world.table("Ann", bots=1)
    with held(world.folder, "listdir"), pytest.raises(SaveError, match="cannot be read"):
        World(tmp_path)


@pytest.mark.parametrize("calls", [(), ("stat",)])
@pytest.mark.parametrize("asked_for", ["never", "while held", "afterwards"])
def test_a_journal_that_is_held_at_the_start_comes_back(world, tmp_path, calls, asked_for):
    (ann,) = under_way(world, "Ann", bots=1, steps=5)
    with held(world.journal(ann), *calls):
        again = World(tmp_path)
        if asked_for == "while held":
            assert again.client().refusal(ask.JoinTable(ann.table.id)) == "bad_save"
    if asked_for != "afterwards":
        again.wait(61)
        assert list(again.hall.directory.listings) == [ann.table.id]
    assert ann.again(again).history == ann.history


def test_chat_that_is_held_is_not_begun_anew(world, tmp_path):
    (ann,) = world.table("Ann", bots=1)
    ann.do(ask.Say("one"))
    again = World(tmp_path)
    with held(world.journal(ann).with_suffix(".chat")):
        assert again.client().refusal(ask.JoinTable(ann.table.id)) == "bad_save"
    ann = ann.again(again)
    ann.do(ask.Say("two"))
    assert [line.text for line in ann.again(World(tmp_path)).chat] == ["one", "two"]


def test_an_autosave_that_is_held_does_not_go_back_to_its_earlier_copy(tmp_path):
    world = World(tmp_path, "offline")
    (ann,) = under_way(world, "Ann", bots=1)
    world.close()
    before = stored(tmp_path)
    resume = ask.CreateTable("", [MINE, BOT], autosave=ann.table.id, start_when_full=True)
    with held(world.journal(ann)):
        assert World(tmp_path, "offline").client(trusted=True).refusal(resume) == "bad_save"
        with pytest.raises(SaveError, match="cannot be read"):
            load_autosave(tmp_path, ann.table.id)
    assert stored(tmp_path) == before
