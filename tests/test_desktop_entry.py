"""packaging/add-to-menu.sh, with a scratch folder for the user's menu."""

import configparser
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu is freedesktop.org's")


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
    assert entry["Exec"] == rf'"{tmp_path}/Мои \\"игры\\" \\$1/cyclades" %f'
    assert b"<svg" in (data / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_bytes()
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", path], check=True)

    assert add_to_menu(data, "--remove").returncode == 0
    assert not any(it.is_file() for it in data.rglob("*"))


def test_no_entry_is_made_for_a_program_that_is_not_there(tmp_path):
    result = add_to_menu(tmp_path, tmp_path / "missing")
    assert result.returncode == 1
    assert "is not a program" in result.stderr
    assert list(tmp_path.iterdir()) == []
