"""What a table keeps from strangers, from its players and from its own files."""

import shutil

import pytest

from cyclades_server.engine import Options
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import list_autosaves, load_autosave
from cyclades_server.storage.journal_lines import add_up
from tests.released.support import FIRST
from tests.tables.hall.support import hosted_game, under_way
from tests.tables.support import BOT, MINE, OPEN, World, play


def seed_of(world, client):
    return world.hall.tables[client.table.id].match.game.chance.seed


def files_with(folder, text):
    return [
        it.name for it in folder.rglob("*") if it.is_file() and text.encode() in it.read_bytes()
    ]


@pytest.mark.parametrize("kind", ["hosted", "dedicated"])
def test_no_file_and_no_save_holds_the_seed_of_a_game_on_a_network(tmp_path, kind):
    world, host, guest = hosted_game(tmp_path, kind)
    assert [client.do(ask.AskSave())[0].save.chance for client in (host, guest)] == [None] * 2
    assert load_autosave(tmp_path, host.table.id).chance is None
    assert files_with(tmp_path, seed_of(world, host)) == files_with(tmp_path, '"seed"') == []


@pytest.mark.parametrize("way", ["save", "autosave"])
def test_an_offline_game_keeps_its_dice_until_it_is_hosted(tmp_path, way):
    world = World(tmp_path, "offline")
    (ann,) = under_way(world, "Ann", bots=1)
    seed, save = seed_of(world, ann), ann.do(ask.AskSave())[0].save
    source = {"save": save} if way == "save" else {"autosave": ann.table.id}
    for kind in ("offline", "hosted"):
        world.close()
        world = World(tmp_path, kind)
        ann = world.client(trusted=True)
        ann.do(ask.CreateTable("", [MINE, BOT], start_when_full=True, **source))
        assert (seed_of(world, ann) == seed) == (kind == "offline")
    assert not [name for name in files_with(tmp_path, '"seed"') if ann.table.id in name]


def test_the_seed_in_an_older_servers_journal_foretells_nothing_and_goes(tmp_path):
    old = next(FIRST.glob("server/tables/*.jsonl"))
    shutil.copytree(old.parent, tmp_path / "autosaves", copy_function=shutil.copy)
    world, seed = World(tmp_path), add_up(old.read_bytes(), 0).played.game.chance.seed
    world.outcome(world.hall.find(old.stem)).store_setup()
    world.wait()
    assert world.hall.tables[old.stem].match.game.chance.seed != seed
    assert files_with(tmp_path, seed) == []


def test_only_the_servers_own_process_chooses_a_seed(world):
    for trusted in (True, False):
        ann = world.client(trusted=trusted)
        ann.do(ask.CreateTable(str(trusted), [MINE] * 3, start_when_full=True, seed=7))
        assert (seed_of(world, ann) == "7") == trusted


def test_whoever_resumes_a_shared_game_never_gets_a_rivals_seat(tmp_path):
    _, _, guest = hosted_game(tmp_path / "host")
    save = guest.do(ask.AskSave())[0].save
    assert (save.hidden, guest.save().hidden) == ((0,), (0,))
    bob = World(tmp_path, "hosted").client("Bob", trusted=True)
    bob.do(ask.CreateTable("Again", [OPEN, MINE], save=save))
    assert (bob.table.hidden, bob.refusal(ask.TakeSeat(0))) == ((0,), "rivals_seat")
    for request in (ask.FreeSeat(1), ask.JoinTable(bob.table.id), ask.SeatBot(0), ask.StartGame()):
        bob.do(request)
    assert (bob.seats, bob.refusal(ask.TakeSeat(0))) == ([1], "rivals_seat")
    assert bob.do(ask.AskSave())[0].save.hidden == bob.save().hidden == (0,)


def test_guests_hear_of_it_if_their_host_has_played_their_seats(tmp_path):
    world, host, guest = hosted_game(tmp_path)
    assert [game.with_guests for game in list_autosaves(tmp_path)] == [True]
    for kind, seats in (("offline", [MINE, MINE]), ("hosted", [MINE, OPEN])):
        world.close()
        world = World(tmp_path, kind)
        request = ask.CreateTable("", seats, start_when_full=True, autosave=host.table.id)
        world.client(trusted=True).do(request)
    guest = world.client("Bob")
    guest.do(ask.JoinTable(host.table.id))
    assert "gold_seen" in guest.notices


def test_a_server_tells_anybody_how_many_are_playing_a_game(world):
    def playing(client):
        return world.client(hello=False).tell(ask.Probe(client.table.id))[0].playing

    ann, bob = world.table("Ann", "Bob")
    cat, dee = world.table("Cat", "Dee", pace="days")
    for client in (bob, cat, dee):
        client.drop()
    assert (playing(ann), playing(cat)) == (1, 2)
    ann.do(ask.SeatBot(1))
    play(ann)
    assert playing(ann) == 0


def test_a_lan_hosts_password_keeps_strangers_from_the_names_and_the_chat(tmp_path):
    world, host, guest = hosted_game(tmp_path, password="olives")
    eve = world.client("Eve")
    for request in (ask.ListTables(), ask.ListTables("Friday")):
        eve.do(request)
        assert [table.locked for table in eve.tables] == [True]
    assert b"Ann" not in eve.raw and b"Bob" not in eve.raw
    assert (eve.refusal(ask.Say("Psst")), host.chat) == ("locked_out", [])
    assert guest.listed()[0].names == ["Ann", "Bob"]


@pytest.mark.parametrize("password", ["", "olives"])
def test_nobody_opens_a_table_on_a_hosts_computer(tmp_path, password):
    world, host, _ = hosted_game(tmp_path, password=password)
    request = ask.CreateTable("Mine", [MINE, BOT], start_when_full=True)
    assert world.client("Eve").refusal(request) == "host_only"
    assert [game.id for game in list_autosaves(tmp_path)] == [host.table.id]


@pytest.mark.parametrize("rival", [BOT, OPEN], ids=["against a bot", "with the rival"])
def test_finishing_a_shared_game_alone_does_not_lift_its_secrets(tmp_path, rival):
    _, _, guest = hosted_game(tmp_path / "host", options=Options(metropolises=1), hints=False)
    world = World(tmp_path, "hosted")
    players = [world.client("Bob", trusted=True), world.client("Ann")]
    players[0].do(ask.CreateTable("Again", [rival, MINE], start_when_full=True, save=guest.save()))
    players[1].do(ask.JoinTable(players[0].table.id))
    play(*players)
    for save in (players[0].save(), players[0].do(ask.AskSave())[0].save):
        assert (save.hidden, save.terms.hints) == (((0,), False) if rival is BOT else ((), True))
