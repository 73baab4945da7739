"""Another board or deck at a table: who may sit there, and what is stored."""

import shutil

import pytest
from msgspec.structs import replace

from cyclades_server.client.vetting import Vet
from cyclades_server.engine import Options, read_layout
from cyclades_server.engine.layouts import BALANCED, LAYOUTS
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol import wire
from cyclades_server.storage import SaveError, read_save, write_save
from cyclades_server.storage.journal_lines import add_up
from cyclades_server.storage.save_file import decode_save, encode_save
from tests.engine.boards.support import FORMATS, ODD_BOARDS
from tests.storage.support import played
from tests.tables.support import BOT, MINE, OPEN, Client, World, play

NAMES = Options(layout=ODD_BOARDS["names"])
TABLES = [
    (Options(), True),
    (Options(free_site_first=False), True),
    (Options(layout=LAYOUTS[2]), True),
    (Options(layout=BALANCED), False),
    (Options(without=("pegasus",)), False),
    (NAMES, False),
]


def opened(world, options, seats=(MINE, OPEN), **settings):
    ann = world.client("Ann", features=("boards",))
    ann.do(ask.CreateTable("Ours", list(seats), options, **settings))
    return ann


@pytest.mark.parametrize(("options", "is_usual"), TABLES)
def test_a_save_holds_its_board_and_deck(tmp_path, options, is_usual):
    save = played(2, until=lambda game: game.position.cycle == 3, options=options)
    write_save(tmp_path / "game", save)
    assert read_save(tmp_path / "game") == save


@pytest.mark.parametrize(("options", "is_usual"), TABLES)
def test_only_another_board_or_deck_needs_the_feature(world, options, is_usual):
    ann, old = opened(world, options), world.client("Old")
    assert add_up(world.journal(ann).read_bytes(), 0).setup.options == options
    if is_usual:
        old.do(ask.JoinTable(ann.table.id))
    else:
        assert old.refusal(ask.JoinTable(ann.table.id)) == "not_allowed"


def test_a_game_on_another_board_is_played_on_after_a_restart(world, tmp_path):
    ann = opened(world, NAMES, [MINE, BOT], start_when_full=True)
    play(ann, until=lambda: ann.view.position.cycle == 3)
    vet = Vet()
    assert all(vet.accepts(message) for message in ann.heard)
    back = Client(World(tmp_path), "Ann", ann.token, features=("boards",))
    back.do(ask.JoinTable(ann.table.id))
    assert back.view == ann.view
    assert back.view.position.board.layout == NAMES.layout
    play(back, until=lambda: back.view.position.cycle == 4)


def test_a_table_has_as_many_seats_as_its_board_has_starts(world):
    bob = world.client("Bob", features=("boards",))
    assert bob.refusal(ask.CreateTable("Three", [MINE, BOT, BOT], NAMES)) == "seat_count"
    ann = opened(world, NAMES)
    assert ann.refusal(ask.Configure(players=3)) == "seat_count"
    ann.do(ask.Configure(players=3, options=Options()))


def test_a_server_names_the_fault_of_a_board_that_it_is_sent(world):
    line = wire.encode(ask.CreateTable("Bad", [MINE, BOT], Options(layout=BALANCED)))
    (refused,) = world.client(features=("boards",)).tell(line.replace(b'"D4"', b'"B1"'))
    assert refused.code == "bad_message"
    assert "Start 1 has a fleet on B1, which is on land, on Delos" in refused.values["detail"]


def test_a_save_is_refused_if_its_board_was_spoilt_or_is_for_other_players():
    save = played(2, until=lambda game: True, options=Options(layout=BALANCED))
    with pytest.raises(SaveError, match="The trade route B1 is on land"):
        decode_save(encode_save(save).replace(b'"A2"', b'"B1"'))
    save.options = save.position.options = Options(layout=replace(LAYOUTS[3], name="Three"))
    with pytest.raises(SaveError, match="the board is for 3 players, not 2"):
        decode_save(encode_save(save))


def test_version_2_as_it_was_first_written_still_opens(tmp_path):
    layout = read_layout((FORMATS / "board.json").read_bytes())
    options = Options(free_site_first=True, without=("pegasus",), layout=layout)
    save = read_save(shutil.copy(FORMATS / "save-with-board.cyclades", tmp_path))
    recorded = add_up((FORMATS / "journal-with-board.jsonl").read_bytes(), 0)
    assert (save.version, save.options, recorded.setup.options) == (2, options, options)
    assert save.position == recorded.played.game.position
    assert (save.position.cycle, save.position.islands["島"].owner) == (2, 0)


def test_a_table_asked_for_with_no_options_founds_on_a_free_site_first_and_says_so(world):
    ann = Client(world, "Ann")
    ann.tell(b'{"type":"CreateTable","name":"Friday","seats":[{"kind":"mine"},{"kind":"open"}]}')
    assert ann.table.options.free_site_first
    assert b'"free_site_first":true' in ann.raw
