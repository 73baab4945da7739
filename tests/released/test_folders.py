"""A server's folder and a player's, as 0.1 left them in the middle of a game."""

import shutil
from pathlib import Path

import pytest

from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.play import PlayScreen
from cyclades_server.client.keys import interrupted_address
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused, Stepped
from cyclades_server.storage import list_autosaves, load_autosave
from tests.net.support import COMMAND, Net, Process
from tests.qt.support import wait_for
from tests.released.support import FIRST, as_then, recorded
from tests.released.surface import plain

THEN = recorded("folders")


def same(now, key):
    return as_then(plain(now), THEN[key]) == THEN[key]


@pytest.fixture
def player(tmp_path):
    """Where `people("Zoë")` looks. The copy is new, so nothing in it is old enough to archive."""
    return shutil.copytree(FIRST / "player", tmp_path / "Zoë".encode().hex())


@pytest.fixture
def net(tmp_path):
    with Net(tmp_path) as net:
        shutil.copytree(FIRST / "server", net.data_dir, copy_function=shutil.copy)
        yield net


def serve(net, address, *flags):
    """Keys are kept by address, so the server must be where it was."""
    where = ["--bind", "127.0.0.1", "--port", address.split(":")[1], "--data-dir", net.data_dir]
    net.keep(Process([*COMMAND, "serve", *where, *flags], net.folder / "server.log"))


def test_the_window_rejoins_its_seat_at_the_servers_table_and_plays_on(net, player, people):
    serve(net, THEN["server"])
    assert interrupted_address(player) == THEN["server"]
    zoe = people("Zoë")
    zoe.press("rejoin")
    zoe.at(PlayScreen)
    held = zoe.picture
    assert (held.table.id, held.table.name) == (THEN["table"], THEN["table_name"])
    assert (held.seats, held.seq, held.table.turn_seconds) == (THEN["seats"], THEN["seq"], 3600)
    assert same(held.view, "view")
    assert same(held.history, "history")

    cy = net.remote(THEN["server"], "Cy")
    assert cy.ask(ask.JoinTable(THEN["table"]), Refused).code == "table_password"
    cy.join(THEN["table"], THEN["table_password"])
    zoe.navigator.router.session.send(ask.SeatBot(0))
    cy.wait(lambda: any(isinstance(it, Stepped) for it in cy.heard))
    wait_for(lambda: held.seq > THEN["seq"])


def test_a_pinned_key_is_still_held_against_another(net, player):
    serve(net, THEN["tls_server"], "--tls")
    shutil.copytree(player, net.folder / "Zoë")
    zoe = net.remote(THEN["tls_server"], "Zoë")
    assert zoe.failure() == "certificate_changed"
    assert zoe.status.values["pinned"] in (FIRST / "player/keys/pins.json").read_text()


def test_the_autosave_opens_whole_and_continues(player, people):
    (autosave,) = list_autosaves(player)
    assert not autosave.damaged
    save = load_autosave(player, autosave.id)
    assert [seat.name or seat.bot for seat in save.seats] == ["Zoë", "normal", "normal"]
    for part in ("position", "gold", "history"):
        assert same(getattr(save, part), f"autosave_{part}")
    zoe = people("Zoë")
    zoe.press("continue")
    zoe.play_until(lambda: zoe.asked() and zoe.position.cycle > 3)
    assert load_autosave(player, autosave.id).history[: len(save.history)] == save.history


def test_the_earlier_copy_still_stands_in_for_a_lost_journal(player):
    next(player.glob("autosaves/*.jsonl")).unlink()
    (autosave,) = list_autosaves(player)
    assert (autosave.damaged, autosave.cycle) == (True, 3)


def test_every_setting_is_read(player, qapp):
    settings = Settings(player)
    texts = [getattr(settings, key) for key in ("name", "language", "address", "port", "seats")]
    assert texts == ["Zoë", "ru", THEN["server"], 7456, ("mine", "normal", "normal")]
    assert (settings.animation, settings.bots) == ("fast", "slow")
    assert not settings.chime
    assert settings.recent == (Path("/games/Пятница, вечер.cyclades"),)
    assert settings.bookmark == (THEN["server"], THEN["table"], THEN["table_name"])
    assert settings.geometry.startsWith(b"\x01\xd9\xd0\xcb")
