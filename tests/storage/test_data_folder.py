"""Data that one release of platformdirs or another put somewhere is found under any release."""

import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cyclades_qt.profile.puzzle_progress import Graded, note_progress, read_progress
from cyclades_server.client import data_folder
from cyclades_server.client.data_folder import default_data_dir
from cyclades_server.client.identity import changing_identity, read_identity
from cyclades_server.client.keys import window_secrets
from cyclades_server.client.persons import person_folders
from cyclades_server.storage import list_autosaves
from cyclades_server.storage.journal import SERVER_LOCK, take_lock

PLAYER = Path(__file__).parents[1] / "released" / "c79cd37" / "player"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it asks platformdirs about Linux")


@pytest.fixture(autouse=True)
def user(monkeypatch, tmp_path):
    monkeypatch.delenv("CYCLADES_DATA_DIR")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """The folder that platformdirs 4.2 names on macOS, and the one that 4.16 does."""
    monkeypatch.setattr(data_folder, "sys", SimpleNamespace(platform="darwin"))
    return tmp_path / "Library/Application Support/cyclades", tmp_path / "xdg/cyclades"


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in found}


def write(path, text, changed):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, (changed, changed))


def test_nothing_is_made_for_a_new_user(mac, tmp_path):
    assert (default_data_dir(), list(tmp_path.iterdir())) == (mac[0], [])


@pytest.mark.parametrize("written_in", [0, 1])
def test_either_folder_is_found_from_the_shell_and_then_from_the_finder(
    mac, monkeypatch, written_in
):
    shutil.copytree(PLAYER, mac[written_in])
    assert contents(default_data_dir()) == contents(PLAYER)
    monkeypatch.delenv("XDG_DATA_HOME")
    assert contents(default_data_dir()) == contents(PLAYER)


def test_two_folders_that_were_both_used_become_one(mac):
    secrets = set()
    for number, folder in enumerate(mac):
        shutil.copytree(PLAYER, folder, copy_function=shutil.copyfile)
        for path in list((folder / "autosaves").iterdir()):
            path.rename(path.with_stem(str(number) * 12))
        (secret,) = window_secrets(folder)
        key_file = folder / "keys" / "0.json"
        key_file.write_text(key_file.read_text().replace(secret, str(number) * len(secret)))
        note_progress(folder, Graded(f"puzzle {number}", "shown"))
        with changing_identity(folder) as identity:
            secrets.add(identity.secret)
    write(mac[0] / "settings.ini", "[General]\nname=Ann\nport=1\n", changed=1e9)
    write(mac[1] / "settings.ini", "[General]\nport=2\n", changed=2e9)

    home = default_data_dir()
    assert {game.id for game in list_autosaves(home)} == {"0" * 12, "1" * 12}
    assert read_progress(home).grades.keys() == {"puzzle 0", "puzzle 1"}
    assert (home / "settings.ini").read_text() == "[General]\nname=Ann\nport=2\n"
    assert secrets == {read_identity(folder).secret for folder in person_folders(home)}
    assert {secret[0] for secret in window_secrets(home)} == {"0", "1"}
    assert not mac[1].exists()


@pytest.mark.parametrize("newer", [0, 1])
def test_of_two_servers_the_last_used_goes_on_and_the_other_is_kept_whole(mac, newer):
    for number, folder in enumerate(mac):
        changed = 2e9 if number == newer else 1e9
        write(folder / "server" / "tables" / f"{number}.jsonl", "", changed)
    home = default_data_dir()
    kept = {f"server/tables/{newer}.jsonl", f"server.bak1/tables/{1 - newer}.jsonl"}
    assert {path.as_posix() for path in contents(home)} == kept


def test_a_folder_is_not_moved_from_under_a_running_server(mac):
    lock = take_lock(mac[1] / "server" / "tables" / SERVER_LOCK)
    assert default_data_dir() == mac[1]
    lock.close()
    assert (default_data_dir() / "server" / "tables").is_dir()
    assert not mac[1].exists()


@pytest.mark.skipif(sys.platform == "win32", reason="only an administrator makes links there")
def test_a_link_from_one_folder_to_the_other_is_left_alone(mac):
    shutil.copytree(PLAYER, mac[1])
    mac[0].parent.mkdir(parents=True)
    mac[0].symlink_to(mac[1])
    assert contents(default_data_dir()) == contents(mac[1]) == contents(PLAYER)


def test_a_folder_that_only_has_the_name_is_left_alone(mac):
    write(mac[1] / "server" / "pyproject.toml", "", changed=1e9)
    assert (default_data_dir().exists(), len(contents(mac[1]))) == (False, 1)


@on_linux
def test_linux_obeys_an_absolute_xdg_data_home(tmp_path):
    shutil.copytree(PLAYER, tmp_path / "xdg/cyclades")
    assert default_data_dir() == tmp_path / "xdg/cyclades"


@on_linux
def test_what_was_stored_under_a_relative_xdg_data_home_comes_home(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "~/data")
    shutil.copytree(PLAYER, tmp_path / "~/data/cyclades")
    assert default_data_dir() == tmp_path / ".local/share/cyclades"
    assert contents(default_data_dir()) == contents(PLAYER)
