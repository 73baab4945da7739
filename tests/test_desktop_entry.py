"""packaging/add-to-menu.sh, with a scratch folder for the user's menu."""

import configparser
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(
    not (shutil.which("update-desktop-database") and shutil.which("update-mime-database")),
    reason="the menu is freedesktop.org's, and needs its tools",
)


def add_to_menu(data, *arguments):
    command = [ROOT / "packaging" / "add-to-menu.sh", *arguments]
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_the_entry_and_icon_are_added_and_removed(tmp_path):
    data, program = tmp_path / "data", tmp_path / 'Мои "игры" $1' / "cyclades"
    program.parent.mkdir()
    program.touch(0o755)
    assert add_to_menu(data, program).returncode == 0
    path = data / "applications" / "cyclades.desktop"
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Exec"] == rf'"{tmp_path}/Мои \\"игры\\" \\$1/cyclades" -- %u'
    assert b"<svg" in (data / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_bytes()
    subprocess.run(["desktop-file-validate", path], check=True)

    assert add_to_menu(data, "--remove").returncode == 0
    assert not any(b"cyclades" in file.read_bytes() for file in data.rglob("*") if file.is_file())
    assert not list(data.rglob("*cyclades*"))


@pytest.mark.skipif(not shutil.which("gio"), reason="gio opens things as a desktop does")
@pytest.mark.parametrize("opened", ["cyclades://127.0.0.1:7480/T?key=a%20b", "Моя игра.cyclades"])
def test_the_desktop_opens_invitations_and_saves_with_the_game(tmp_path, opened):
    data, program = tmp_path / "data", tmp_path / "my games" / "cyclades"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o755)
    assert add_to_menu(data, program).returncode == 0
    if "://" not in opened:
        opened = str(tmp_path / opened)
        Path(opened).write_text("{}", encoding="utf-8")
    desktop = {"XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data), "LC_ALL": "C.UTF-8"}
    given = subprocess.check_output(["gio", "open", opened], env=desktop | {"PATH": os.defpath})
    assert given.decode().splitlines() == ["--", opened]


def test_no_entry_is_made_for_a_program_that_is_not_there(tmp_path):
    result = add_to_menu(tmp_path, tmp_path / "missing")
    assert result.returncode == 1
    assert "is not a program" in result.stderr
    assert list(tmp_path.iterdir()) == []
