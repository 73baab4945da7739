"""Fill a club's folder and a player's by playing, and write down what each of them then showed.

    python -m tests.released.record_folders tests/released/COMMIT

Run it on the released commit itself, and never again for that folder.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec
from PySide6.QtWidgets import QApplication

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_server.bots import make_bot
from cyclades_server.engine import Options, build_game, city, isle
from cyclades_server.engine.actions import EndTurn, March
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Results, Stepped, TableState
from cyclades_server.storage.orders import OfferOrder, Orders
from tests.net.support import COMMAND, Net, Process, eventually
from tests.qt.club import DAY, open_table, send
from tests.qt.connection.support import host
from tests.qt.practice import open_puzzles, play_line
from tests.qt.support import Person, wait_for
from tests.tables.support import MINE, OPEN

SERVER, PASSWORD = "127.0.0.1:27457", "olives"
SETTINGS = {"animation": "fast", "bots": "slow", "language": "ru", "effects_volume": "35"}
SETTINGS |= {"high_contrast": "on", "tray": "on", "scale": "125", "chapters": "offerings"}


def shown(picture):
    """A table as one person saw it."""
    table = picture.table
    kept = ("id", "name", "your_seats", "options", "locked", "turn_seconds", "pace", "orders")
    return {name: getattr(table, name) for name in kept} | {
        "seats": [[seat.name, seat.level, seat.resigned] for seat in table.seats],
        "chat": [[line.name, line.text] for line in picture.chat],
        "seq": picture.seq,
        "events": len(picture.events),
        "view": picture.view,
    }


def move(link):
    action = make_bot("normal", 1).choose(link.view, link.events, link.legal)
    link.ask(link.act(action), Stepped)


def play(zoe, links, steps):
    """Until the game has so many steps and waits for a person, of which everybody has heard."""

    def mover():
        for link in links:
            link.read()
        if all(link.seq == zoe.picture.seq for link in links):
            return zoe if zoe.asked() else next((link for link in links if link.legal), None)

    while (player := wait_for(mover)) and len(zoe.picture.history) < steps:
        zoe.do(zoe.decide()) if player is zoe else move(player)


def finish(*links):
    while not all(link.finished for link in links):
        for link in links:
            link.read(0.01)
            if link.legal:
                move(link)
    for link in links:
        link.close()


def miss_a_win_and_solve_it(zoe):
    home = isle(1, metropolis=True)
    zoe.sit_down(build_game(city(Andros=5, Ios=home, C3=1, gold=1), city(Syros=home, Milos=home)))
    zoe.do(EndTurn())
    zoe.at(ResultScreen)
    zoe.press("leave")
    zoe.at_start()
    zoe.click(open_puzzles(zoe).buttons[-1])
    play_line(zoe, (March("Andros", "Syros", 5),))


def leave(zoe):
    zoe.navigator.show_start()
    zoe.at_start()


def play_at_home(net, zoe):
    miss_a_win_and_solve_it(zoe)
    leave(zoe)
    zoe.press("new")
    zoe.choose("players", 3)
    zoe.press("start")
    wait_for(zoe.asked)
    play(zoe, [], 22)
    yield "offline", shown(zoe.picture)
    leave(zoe)

    bo = net.remote(host(zoe, PASSWORD), "Bo").join(zoe.picture.table.id, PASSWORD)
    bo.send(ask.SetReady())
    zoe.at(LobbyScreen)
    zoe.press("start")
    play(zoe, [bo], 10)
    yield "hosted", shown(zoe.picture)
    bo.close()
    leave(zoe)


def play_at_the_club(net, zoe):
    def serve(*flags):
        where = ["--bind", "127.0.0.1", "--port", SERVER.split(":")[1], "--data-dir", net.data_dir]
        return net.keep(Process([*COMMAND, "serve", *where, *flags], net.folder / "log"))

    short = {"options": Options(metropolises=1), "start_when_full": True}
    hasty = serve("--idle-seconds", "1", "--finished-days", "0.00001")
    bo, cy = (net.remote(SERVER, name) for name in ("Bo", "Cy"))
    cy.join(bo.ask(ask.CreateTable("Spring cup", [MINE, OPEN], **short), TableState).id)
    finish(bo, cy)
    eventually(lambda: list(net.data_dir.glob("tables/archive/*.jsonl")))
    hasty.kill()

    server = serve()
    bo = net.remote(SERVER, "Bo")
    bo.send(ask.CreateTable("Practice", [MINE, ask.SeatPlan("bot", level="easy")], **short))
    finish(bo)
    for pace, seconds in (("days", 3 * DAY), ("live", 3600)):
        options = Options(free_site_first=True) if pace == "days" else Options(modules=("hades",))
        terms = {"pace": pace, "password": PASSWORD, "options": options}
        open_table(zoe, SERVER, f"Пятница {pace}", ("mine", "open", "open"), seconds, **terms)
        bo, cy = (
            net.remote(SERVER, it).join(zoe.picture.table.id, PASSWORD) for it in ("Bo", "Cy")
        )
        play(zoe, [bo, cy], 8)
        cy.ask(ask.Resign(), TableState)
        cy.close()
        bo.send(ask.Say("Καλησπέρα"))
        play(zoe, [bo], 16)
        send(zoe, ask.Say("有人要玩嗎？"))
        bo.send(ask.SetOrders(1, Orders((OfferOrder("ares", 0),), True, 30)))
        bo.wait(lambda bo=bo: bo.table.orders and len(bo.chat) == 2)
        wait_for(lambda: len(zoe.picture.chat) == 2)
        yield pace, {"Zoë": shown(zoe.picture), "Bo": shown(bo)}
        bo.close()

    yield "results", net.remote(SERVER, "Eve").ask(ask.AskResults(), Results)
    subprocess.run([*COMMAND, "people", "bar", "Eve", "--data-dir", net.data_dir], check=True)
    server.popen.terminate()
    server.popen.wait()


def main(target):
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "CYCLADES_AUDIO_BACKEND": "null"}
    with tempfile.TemporaryDirectory() as scratch, Net(Path(scratch)) as net:
        os.environ["CYCLADES_DATA_DIR"] = scratch
        app = QApplication([])
        zoe = Person(net.folder / "Zoë", "Zoë")
        facts = {"server": SERVER, "password": PASSWORD, "settings": SETTINGS}
        facts |= dict(play_at_home(net, zoe)) | dict(play_at_the_club(net, zoe))
        for key, value in SETTINGS.items():
            zoe.window.settings.put(key, value)
        wait_for(lambda: zoe.screen.alerts.shown)

        # The server has stopped as for an upgrade. The window is open, as a crash would leave it.
        skip = shutil.ignore_patterns("*.lock")
        shutil.copytree(net.data_dir, target / "server", ignore=skip)
        shutil.copytree(net.folder / "Zoë", target / "player", ignore=skip)
        for name in ("Bo", "Cy", "Eve"):
            (target / "others" / name / "keys").mkdir(parents=True)
            shutil.copy(net.folder / name / "keys/identity.json", target / "others" / name / "keys")
        lines = [f'"{key}": {msgspec.json.encode(fact).decode()}' for key, fact in facts.items()]
        (target / "folders.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
        zoe.quit()
        app.processEvents()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
