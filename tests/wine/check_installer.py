"""Installing, upgrading and removing the game."""

import time

import pytest

from scripts.bundle.folder import VERSION
from tests.wine.prefix import LOCALES, until

REFUSED = 2
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Cyclades"


def files(folder):
    """All but what Python compiles when it first needs it."""
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def uninstall(wine):
    """The uninstaller goes on in a copy of itself, after the first process has ended."""
    wine.run(wine.game / "uninstall-cyclades.exe", "/S")
    wine.wait()


@pytest.mark.parametrize("language", LOCALES)
def test_a_player_installs_and_plays_in_the_systems_language(wine, installer, results, language):
    def photograph(name, after=2):
        time.sleep(after)
        wine.photograph(results / f"{language}-{name}.png")

    uninstall(wine)
    wine.speak(language)
    setup = wine.start(installer)
    until(wine.windows)
    photograph("1-welcome")
    while setup.popen.poll() is None:
        photograph("2-installed", after=0)
        wine.xdotool("key", "Return")
        time.sleep(3)
    assert setup.wait() == 0
    until(wine.open_games)
    photograph("3-start")

    again = wine.start(installer)
    until(lambda: len(wine.windows()) == 2)
    time.sleep(2)
    wine.xdotool("key", "Return")
    until(lambda: len(wine.windows()) == 3)
    photograph("4-running")
    wine.xdotool("key", "Escape")
    assert again.wait() == REFUSED

    wine.stop()
    wine.start(wine.game / "Cyclades.exe", "--quick", "4")
    until(wine.journals)
    photograph("5-game", after=15)
    assert not (wine.data / "errors.log").exists()


@pytest.mark.parametrize(
    ("program", "title"), [("Cyclades.exe", "Cyclades"), ("cyclades-server.exe", "Cyclades server")]
)
def test_each_program_has_its_own_name_and_icon(wine, program, title):
    asking = r"""
from ctypes import *
import sys
block, text = create_string_buffer(10_000), c_wchar_p()
assert windll.version.GetFileVersionInfoW(sys.argv[1], 0, len(block), block)
for name in "FileDescription", "ProductVersion":
    place = "\\StringFileInfo\\040904B0\\" + name
    assert windll.version.VerQueryValueW(block, place, byref(text), byref(c_uint()))
    print(text.value)
print(windll.shell32.ExtractIconExW(sys.argv[1], -1, None, None, 0), "icon")
"""
    told = wine.python(asking, wine.path(wine.game / program))
    assert told.splitlines() == [title, VERSION, "1 icon"]


def test_the_servers_command_and_its_workers_run_from_a_terminal(wine):
    games = wine.run("cmd", "/c", "cyclades-server arena easy easy --games 1")
    assert "Games: 1, unfinished: 0" in games
    assert (
        wine.run("cmd", "/c", "cyclades-server --version").strip() == f"cyclades-server {VERSION}"
    )


def test_a_long_path_is_kept_whole(wine, installer):
    uninstall(wine)
    before = ";".join(rf"%USERPROFILE%\tools\number {count}" for count in range(100))
    wine.run(
        "reg", "add", r"HKCU\Environment", "/f", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", before
    )
    for _ in range(2):
        wine.run(installer, "/S")
    assert wine.user_path() == f"{before};{wine.path(wine.game)}"
    uninstall(wine)
    assert wine.user_path() == before
    wine.run("reg", "delete", r"HKCU\Environment", "/f", "/v", "Path")


def test_an_upgrade_leaves_no_old_file_but_waits_for_the_server(wine, installer):
    fresh = files(wine.game)
    stale = wine.game / "runtime/Lib/site-packages/cyclades_qt/gone.py"
    stale.touch()
    server = wine.start(wine.game / "cyclades-server.exe", "serve", "--bind", "127.0.0.1")
    until(lambda: "Listening" in server.output)
    assert wine.start(installer, "/S").wait() == REFUSED
    # With _?= the uninstaller stays in its first process, and so gives its exit code.
    in_place = f'"{wine.path(wine.game)}\\uninstall-cyclades.exe" /S _?={wine.path(wine.game)}'
    calling = "import subprocess, sys; print(subprocess.call(sys.argv[1]))"
    assert wine.python(calling, in_place) == str(REFUSED)
    assert files(wine.game) == fresh | {stale}

    wine.stop()
    data = files(wine.data)
    wine.run(installer, "/S")
    assert files(wine.game) == fresh
    assert data and files(wine.data) == data


def test_in_a_folder_of_ones_choice_the_shortcut_works_and_other_files_stay(wine, installer):
    """Wine writes shortcuts in the code page, so only one outside this user's folder can work."""
    uninstall(wine)
    games = wine.folder / "drive_c" / "Games"
    games.mkdir()
    (games / "chess.exe").touch()
    wine.run(installer, "/S", r"/D=C:\Games")
    wine.run("start", wine.path(wine.shortcut))
    until(wine.open_games)
    wine.stop()
    wine.run(games / "uninstall-cyclades.exe", "/S")
    wine.wait()
    assert files(games) == {games / "chess.exe"}


def test_uninstalling_removes_all_but_the_players_data(wine):
    wine.start(wine.game / "Cyclades.exe", "--quick", "3")
    until(wine.journals)
    wine.stop()
    data = files(wine.data)
    assert VERSION in wine.run("reg", "query", LISTING, "/v", "DisplayVersion")
    assert wine.shortcut.exists()
    uninstall(wine)
    assert not wine.game.exists() and not wine.shortcut.exists()
    assert "cyclades" not in wine.registry("HKCU").lower()
    assert files(wine.data) == data
