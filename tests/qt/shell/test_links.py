"""Links and files from outside: real commands, handed to a window that is open."""

import os
import socket
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtNetwork import QLocalSocket
from PySide6.QtWidgets import QMessageBox

from cyclades_qt.app import take_links
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.start import StartScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.shell.opener import Opener, read_target
from cyclades_server.engine import build_game
from cyclades_server.protocol.invitation import Invitation
from cyclades_server.storage import write_save
from cyclades_server.storage.autosaves import list_autosaves
from tests.qt.connection.support import host
from tests.qt.support import wait_for

KEY = "5f" * 32
HERE = ("--bind", "127.0.0.1")


@contextmanager
def command(data_dir, *arguments, cwd=None):
    env = os.environ | {"CYCLADES_DATA_DIR": str(data_dir)}
    line = [sys.executable, "-m", "cyclades_qt", *arguments]
    with subprocess.Popen(line, env=env, cwd=cwd, stderr=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def click_link(person, *arguments, cwd=None):
    """Run the command as the system does. Gives its exit code and its errors."""
    with command(person.window.data_dir, "--", *arguments, cwd=cwd) as process:
        wait_for(lambda: process.poll() is not None, 60)
        return process.returncode, process.stderr.read().decode()


def cards(data_dir):
    return {card for card in data_dir.glob("windows/*.socket") if card.stat().st_size}


def boxes(person):
    return [box for box in person.window.findChildren(QMessageBox) if box.isVisible()]


def open_in(person, text):
    person.window.findChild(Opener).open(str(text))


@pytest.fixture
def ann(people):
    person = people()
    take_links(person.navigator, "127.0.0.1")
    return person


@pytest.fixture
def invitation(people):
    bo = people("Bo")
    host(bo)
    return bo.navigator.router.session.invitation


@pytest.fixture
def save(tmp_path, midway):
    write_save(path := tmp_path / "Игра #1 100%.cyclades", midway)
    return path


@pytest.mark.parametrize(
    "text",
    [
        f"cyclades://attic.example:7455/6cb5#{KEY}",
        f"cyclades://attic.example:7455/6cb5#{KEY}/",
        f"cyclades://attic.example:7455/6cb5/#{KEY}",
        f"cyclades://attic.example:7455/6cb5%23{KEY}",
        f"cyclades://attic.example:7455/6cb5?from=mail#{KEY}",
        f"CYCLADES://Attic.Example/6CB5#{KEY}",
        f'cyclades://attic.example:7455/6cb5#{KEY}" --bind "0.0.0.0',
        f"Come and play: cyclades://attic.example:7455/6cb5#{KEY}.",
    ],
)
def test_a_link_keeps_its_key_whatever_it_gained_on_the_way(text):
    assert read_target(text) == Invitation("attic.example:7455", "6cb5", KEY)


def test_an_address_in_another_script_cannot_pass_for_a_known_one():
    assert read_target("cyclades://\u0430ttic.example/").address == "xn--ttic-43d.example:7455"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "cyclades:",
        "cyclades://",
        "cyclades:/../game.cyclades",
        "cyclades://--help/",
        "cyclades://attic.example:99999/",
        "cyclades://[<b>bold</b>]/",
        "cyclades://[::1%\u202eelpmaxe]/",
        "cyclades://attic.example/" + "a" * 500,
        "cyclades://attic.example/ " + "a" * 5000,
        "file:///tmp/a%00b.cyclades",
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_broken_link_is_neither_an_invitation_nor_a_file(text):
    assert read_target(text) is None


def test_a_file_is_found_by_its_name_or_its_url(save):
    url = save.as_uri()
    for text in (str(save), save.name, url, f"{url}/", url.replace("//", "//localhost", 1)):
        assert read_target(text, str(save.parent)) == save


def test_the_open_window_takes_a_link_and_asks_about_a_server_only_once(ann, invitation):
    ann.window.hide()
    assert click_link(ann, f"{invitation}/")[0] == 0
    assert ann.window.isVisible()
    assert f"Join the game at {read_target(invitation).address}?" in ann.dialog().text()
    assert ann.dialog().textFormat() == Qt.TextFormat.PlainText
    assert ann.navigator.router is None
    ann.press("yes")
    lobby = ann.at(LobbyScreen)
    assert ann.picture.table.your_seats == [1]

    open_in(ann, invitation)
    assert (ann.screen, boxes(ann)) == (lobby, [])
    ann.navigator.show_start()
    open_in(ann, invitation)
    assert boxes(ann) == []
    ann.at(LobbyScreen)


def test_a_known_key_or_a_known_address_alone_is_a_new_server(ann, server):
    open_in(ann, Invitation(server.address))
    ann.press("yes")
    ann.at(TableListScreen)
    key = ann.picture.status.key
    ann.navigator.show_start()
    for link in (Invitation(server.address, key=KEY), Invitation("127.0.0.1:1", key=key)):
        open_in(ann, link)
        [box] = boxes(ann)
        assert f"{link.address}?" in box.text()
        assert ann.navigator.router is None


def test_nothing_is_dialled_unless_the_player_agrees(ann):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(0.5)
        take_links(ann.navigator, "", f"cyclades://127.0.0.1:{listener.getsockname()[1]}/")
        box = ann.dialog()
        ann.click(box.defaultButton())
        assert isinstance(ann.screen, StartScreen)
        with pytest.raises(TimeoutError):
            listener.accept()


def test_a_game_in_play_is_left_for_a_link_only_after_one_question(ann, invitation):
    host(ann)
    table = ann.navigator.table
    open_in(ann, invitation)
    assert "You are hosting" in ann.dialog().text()
    ann.dialog().close()
    assert ann.navigator.table == table
    open_in(ann, invitation)
    ann.press("yes")
    wait_for(lambda: ann.navigator.table == read_target(invitation).table)
    assert boxes(ann) == []


def test_a_save_is_handed_over_and_asks_before_it_ends_an_offline_game(ann, save, midway):
    ann.sit_down(build_game())
    table = ann.navigator.table
    assert click_link(ann, save.name, cwd=save.parent)[0] == 0
    assert ann.dialog().text() == f"Open {save.name}?\n\nYou will leave the game that you are in."
    assert ann.navigator.table == table
    ann.press("yes")
    wait_for(lambda: ann.navigator.table != table and isinstance(ann.screen, PlayScreen))
    assert ann.position.cycle >= midway.position.cycle


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("cyclades://" + "<b>" * 3000, "This link is damaged"),
        ("-platformpluginpath=.", "-platformpluginpath=. cannot be opened"),
        ("--quick=2", "--quick=2 cannot be opened"),
    ],
    ids=["long", "qt", "ours"],
)
def test_what_cannot_be_opened_is_no_flag_and_costs_no_game(ann, text, complaint):
    ann.sit_down(build_game())
    game = ann.screen
    assert click_link(ann, text)[0] == 0
    assert ann.dialog().text().startswith(complaint)
    assert ann.screen is game


def test_arguments_that_a_quote_split_off_a_link_are_refused_and_not_repeated(ann):
    code, errors = click_link(ann, "cyclades://127.0.0.1:1/", "-platform", "call-this-number")
    assert (code, boxes(ann)) == (2, [])
    assert "only one of" in errors
    assert "call-this-number" not in errors


@pytest.mark.parametrize("flags", [HERE, (*HERE, "--lang", "ru", "missing.cyclades")])
def test_no_link_or_other_flags_open_a_second_window(ann, flags):
    with command(ann.window.data_dir, *flags) as process:
        wait_for(lambda: len(cards(ann.window.data_dir)) == 2, 60)
        assert (process.poll(), boxes(ann)) == (None, [])
    # That window was the latest, and is now killed.
    assert click_link(ann, "cyclades:")[0] == 0
    assert "damaged" in ann.dialog().text()
    assert len(cards(ann.window.data_dir)) == 1


def test_the_window_that_was_used_last_takes_it_and_then_the_other(ann, people):
    other = people()
    take_links(other.navigator, "127.0.0.1")
    other.focus()
    ann.focus()
    click_link(ann, "cyclades:")
    assert (len(boxes(ann)), len(boxes(other))) == (1, 0)
    ann.quit()
    click_link(other, "cyclades:")
    assert len(boxes(other)) == 1


def test_with_no_window_for_its_data_folder_a_files_url_starts_the_game(ann, save, tmp_path):
    with command(tmp_path / "other", *HERE, "--", save.as_uri()):
        wait_for(lambda: list_autosaves(tmp_path / "other"), 60)
    assert isinstance(ann.screen, StartScreen)


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe has no mode")
def test_only_this_user_may_open_the_socket_and_it_goes_with_the_window(ann):
    [card] = cards(ann.window.data_dir)
    path = Path(card.read_text())
    assert stat.S_IMODE(path.stat().st_mode) == 0o700
    ann.quit()
    assert (path.exists(), card.exists()) == (False, False)


@pytest.mark.parametrize("data", [b"\xff\n", b"[1, 2, 3, 4]\n", b"[" * 200_000], ids=range(3))
def test_the_window_hangs_up_on_what_is_no_errand(ann, data):
    [card] = cards(ann.window.data_dir)
    caller = QLocalSocket()
    caller.connectToServer(card.read_text())
    assert caller.waitForConnected()
    caller.write(data)
    wait_for(lambda: caller.state() == QLocalSocket.LocalSocketState.UnconnectedState)
    assert boxes(ann) == []
