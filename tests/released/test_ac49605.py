"""A club's folder and a player's as release 0.2 left them: all of it opens, and plays on."""

import json
import shutil
import subprocess

import pytest

from cyclades_qt.profile.copies import list_copies
from cyclades_qt.profile.my_record import read_record, replay_path
from cyclades_qt.profile.puzzle_progress import read_progress
from cyclades_qt.profile.settings import TYPES, Settings
from cyclades_qt.screens.play import PlayScreen
from cyclades_server.analysis.puzzles.proof import is_sure
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused, Results
from cyclades_server.storage import list_autosaves, load_autosave, read_save
from tests.net.support import COMMAND, Net, play
from tests.qt.support import wait_for
from tests.released.record_folders import shown
from tests.released.support import SECOND, as_then, recorded
from tests.released.surface import plain
from tests.tables.support import MINE, OPEN

THEN = recorded("folders", SECOND)
BOT = ask.SeatPlan("bot")


def same(now, then):
    return as_then(plain(now), then) == then


def assert_is_the_game(save, then):
    assert same(save.position, then["view"]["position"])
    assert sum(len(step.events) for step in save.history) == then["events"]
    assert all(save.gold[int(seat)] == gold for seat, gold in then["view"]["gold"].items())
    assert save.options.free_site_first == then["options"].get("free_site_first", False)


@pytest.fixture
def net(tmp_path):
    """The copies are new, so nothing in them is old enough to archive."""
    with Net(tmp_path) as net:
        for source, target in (("server", "server"), ("player", "Zoë"), ("others", "")):
            shutil.copytree(
                SECOND / source, tmp_path / target, copy_function=shutil.copy, dirs_exist_ok=True
            )
        yield net


@pytest.fixture
def player(net):
    return net.folder / "Zoë"


def operate(net, *words):
    return subprocess.check_output([*COMMAND, *words, "--data-dir", net.data_dir])


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_table_is_as_its_players_left_it_and_goes_on_through_a_restart(net, pace):
    server, table = net.server(), THEN[pace]["Bo"]["id"]
    zoe, bo = links = [net.remote(server.address, name).join(table) for name in THEN[pace]]
    for link, then in zip(links, THEN[pace].values(), strict=True):
        link.wait(lambda link=link: link.view and link.chat)
        assert as_then(plain(shown(link)), then) == then
        assert link.view.position.options.free_site_first == (pace == "days")
    assert 0.9 < zoe.seconds_left / zoe.table.turn_seconds <= 1

    cy = net.remote(server.address, "Cy").join(table, THEN["password"])
    assert (cy.seats, cy.table.your_resigned) == ([], (2,))
    cy.close()

    play(zoe, bo, until=lambda: zoe.seq > THEN[pace]["Bo"]["seq"] + 10)
    history, position = list(zoe.history), zoe.view.position
    zoe.close()
    bo.close()
    server.kill()
    server.start()
    zoe = net.remote(server.address, "Zoë").join(table)
    zoe.wait(lambda: zoe.view)
    assert (zoe.history, zoe.view.position) == (history, position)


def test_the_bar_holds_until_it_is_lifted_and_then_the_passwords_do(net):
    server = net.server()
    assert [net.remote(server.address, it).failure() for it in ("Eve", "New")] == ["barred"] * 2
    operate(net, "people", "unbar", "Eve")
    eve = net.remote(server.address, "Eve")
    for pace in ("live", "days"):
        assert eve.ask(ask.JoinTable(THEN[pace]["Bo"]["id"]), Refused).code == "table_password"


def test_the_results_stay_listed_and_only_the_one_among_people_is_rated(net):
    results = net.remote(net.server().address, "Bo").ask(ask.AskResults(), Results)
    with_a_bot, among_people = THEN["results"]["games"]
    assert same(results.games, [with_a_bot | {"rated": False}, among_people])
    assert {rank.name: (rank.games, rank.wins, rank.you) for rank in results.standings} == {
        name: (1, name in among_people["winners"], name == "Bo") for name in ("Bo", "Cy")
    }


def test_the_finished_and_the_archived_game_are_listed_and_exported(net, tmp_path):
    for flags, result in zip([(), ("--archived",)], THEN["results"]["games"], strict=True):
        listed = json.loads(operate(net, "tables", "list", "--json", *flags))
        assert result["table"] in [table["id"] for table in listed]
        operate(net, "tables", "export", result["table"], tmp_path / result["table"])
        save = read_save(tmp_path / result["table"])
        assert [result["players"][seat] for seat in save.position.winners] == result["winners"]


def test_the_window_rejoins_its_seat_at_the_address_that_it_knew(net, player, people):
    net.server("--port", THEN["server"].split(":")[1])
    player.rename(player.with_name("Zoë".encode().hex()))
    zoe = people("Zoë")
    zoe.press("rejoin")
    zoe.at(PlayScreen)
    wait_for(lambda: zoe.picture.chat)
    assert same(shown(zoe.picture), THEN["live"]["Zoë"])


def test_every_autosave_opens_whole(player):
    autosaves = list_autosaves(player)
    assert [autosave.damaged for autosave in autosaves] == [False] * 3
    for kind in ("offline", "hosted"):
        assert_is_the_game(load_autosave(player, THEN[kind]["id"]), THEN[kind])


def test_the_offline_game_goes_on(net):
    then, zoe = THEN["offline"], net.offline("Zoë")
    zoe.send(ask.CreateTable("", [MINE, BOT, BOT], autosave=then["id"], start_when_full=True))
    zoe.wait(lambda: zoe.view)
    assert same(zoe.view, then["view"])
    play(zoe, until=lambda: zoe.seq > then["seq"] + 10)


def test_the_hosted_game_goes_on_and_its_guest_gets_his_seat_back(net):
    then, zoe = THEN["hosted"], net.host("Zoë")
    terms = {"autosave": then["id"], "password": THEN["password"], "start_when_full": True}
    zoe.send(ask.CreateTable(then["name"], [MINE, OPEN], **terms))
    zoe.wait(lambda: zoe.table)
    bo = net.remote(zoe.status.addresses[0], "Bo").join(zoe.table.id, THEN["password"])
    zoe.wait(lambda: zoe.view)
    assert same(zoe.view, then["view"])
    assert (bo.seats, zoe.table.locked) == ([1], True)
    play(zoe, bo, until=lambda: zoe.seq > then["seq"] + 10)


def test_the_guests_copies_open_whole(player):
    copies = {copy.guest.table: copy for copy in list_copies(player)}
    for pace in ("live", "days"):
        then = THEN[pace]["Zoë"]
        copy = copies[then["id"]]
        assert (copy.guest.address, copy.guest.seats) == (THEN["server"], (0,))
        assert_is_the_game(copy.save, then)


def test_the_record_and_the_puzzle_of_a_missed_win_are_kept(player):
    record, progress = read_record(player), read_progress(player)
    (lost,) = record.finished
    assert (record.damaged, len(record.games), lost.ended.outcome) == (0, 5, "lost")
    assert read_save(replay_path(player, lost.id)).position.winners == (1,)
    (puzzle,) = progress.missed[lost.id]
    assert progress.grades == {puzzle.key: "solved"}
    assert not puzzle.position.options.free_site_first
    assert is_sure(puzzle.game(), puzzle.seat, puzzle.solution)


def test_every_setting_is_read(player, qapp):
    settings = Settings(player)
    assert settings.problems == []
    read = {key: TYPES[key].write(getattr(settings, key)) for key in THEN["settings"]}
    assert read == THEN["settings"]
    assert settings.bookmark[:2] == (THEN["server"], THEN["live"]["Zoë"]["id"])
