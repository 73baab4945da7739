"""The installed game, started as Windows starts it: with no console, by a click or a link."""

import json
import socket
import time
from select import select

import pytest

from cyclades_qt.profile.settings import Settings
from cyclades_server.engine import Game
from cyclades_server.storage import CITIES, Save, SavedSeat, write_save
from tests.wine.prefix import until


@pytest.fixture
def desktop(wine):
    """Windows reads the user's own kinds of file and link, and Wine 8 only the machine's."""
    for name in ("cyclades", ".cyclades", "Cyclades.Save"):
        key = rf"Software\Classes\{name}"
        wine.run("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    return wine


def played(wine):
    lines = [line for path in wine.journals() for line in path.read_bytes().split(b"\n")[:-1]]
    return any(json.loads(line)["type"] == "Played" for line in lines)


def test_a_save_opens_in_the_running_window_whose_workers_bear_its_name(desktop):
    game = Game.new(3, seed=1)
    person = (game.to_move + 1) % 3
    seats = [SavedSeat(CITIES[seat], bot=None if seat == person else "hard") for seat in range(3)]
    write_save(save := desktop.home / "Моя игра 1.cyclades", Save.of(game, seats))
    desktop.run("start", desktop.path(desktop.game / "Cyclades.exe"))
    cards = until(desktop.open_games)
    desktop.run("start", "/wait", desktop.path(save))
    until(lambda: played(desktop))
    assert desktop.open_games() == cards
    commands = [process.cmdline() for process in desktop.processes("Cyclades.exe")]
    assert any("--multiprocessing-fork" in command for command in commands)
    assert not desktop.processes("python.exe")
    assert not (desktop.data / "errors.log").exists()


def test_an_invitation_starts_the_game_which_asks_and_then_joins(desktop, results):
    Settings(desktop.data).put("name", "Zoë")
    with socket.create_server(("127.0.0.1", 0)) as server:
        desktop.run("start", f"cyclades://127.0.0.1:{server.getsockname()[1]}/6cb5")
        until(lambda: len(desktop.windows()) == 2)
        time.sleep(2)
        desktop.photograph(results / "invitation.png")
        assert not select([server], [], [], 0)[0]
        desktop.xdotool("key", "Left", "space")
        assert select([server], [], [], 60)[0]


def test_a_quote_in_a_link_adds_no_flag(desktop):
    opening = "import os, sys; os.startfile(sys.argv[1])"
    desktop.python(opening, 'cyclades://127.0.0.1/" --quick "3')
    until(desktop.windows)
    assert "give only one" in (desktop.data / "errors.log").read_text(encoding="utf-8")
    assert not desktop.journals()


@pytest.mark.parametrize(
    "lost", ["Lib/site-packages/PySide6/Qt6Gui.dll", "DLLs/ffi-8.dll", "zlib.dll"]
)
def test_a_damaged_installation_says_so_once(wine, results, lost):
    """Without Qt, the game tells the cause. Without the others, only the launcher can speak."""
    path = wine.game / "runtime" / lost
    aside = path.rename(wine.home / "aside")
    try:
        wine.run("start", wine.path(wine.game / "Cyclades.exe"))
        until(wine.windows)
        time.sleep(1)
        wine.photograph(results / f"without-{path.stem}.png")
        assert "Qt" not in lost or b"DLL load failed" in (wine.data / "errors.log").read_bytes()
        wine.xdotool("key", "Return")
        until(lambda: not wine.processes("Cyclades.exe"), 30)
    finally:
        aside.rename(path)


def test_piped_output_keeps_names_outside_the_code_page(wine):
    command = wine.start(wine.game / "cyclades-server.exe", "check", "Зоя志明.cyclades")
    assert command.wait() == 1
    assert "Зоя志明" in command.output


def test_menus_boxes_and_tooltips_have_the_games_font(wine):
    asking = """
from PySide6.QtWidgets import QApplication
from cyclades_qt.style import theme
theme.apply(app := QApplication([]))
app.processEvents()
print(*{app.font(kind).family() for kind in ("QMenuBar", "QMenu", "QMessageBox", "QTipLabel")})
"""
    assert wine.python(asking) == "Source Sans 3"
