"""The installed server hosts a window on Linux and a browser, and is killed in mid-game."""

import random
from contextlib import suppress

import playwright.sync_api
import pytest

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_server.engine import Options
from tests.net.support import free_port
from tests.qt.club import open_table
from tests.qt.conftest import people as people
from tests.qt.conftest import themed as themed
from tests.qt.support import wait_for
from tests.web.support import Phone, chromium
from tests.wine.prefix import until


def play(ann, phone, done):
    chooser = random.Random(1)

    def turn():
        if ann.asked():
            ann.do(ann.decide())
        elif not done():
            # The page may be drawn anew just under the finger.
            with suppress(playwright.sync_api.Error):
                phone.step(chooser)
        return done()

    wait_for(turn, 600)


@pytest.mark.timeout(900)
def test_a_game_outlives_its_server(wine, people, results):
    port, web_port = free_port(), free_port()

    def serve():
        flags = ("--bind", "127.0.0.1", "--port", port, "--web-port", web_port)
        server = wine.start(wine.game / "cyclades-server.exe", "serve", *flags)
        until(lambda: "Listening" in server.output)
        return server

    first, ann = serve(), people()
    seats, short = ("mine", "open", "bot"), Options(metropolises=1)
    open_table(ann, f"tls://127.0.0.1:{port}", "Вечер", seats, options=short)
    ann.at(LobbyScreen)
    with chromium() as browser:
        phone = Phone(browser).sit_down(
            f"http://127.0.0.1:{web_port}/t/{ann.picture.table.id}", "志明"
        )
        play(ann, phone, lambda: len(ann.picture.history) > 12 and ann.asked())
        seen = list(ann.picture.history)

        wine.stop()
        wait_for(lambda: ann.picture.status.state == "reconnecting")
        second = serve()
        wait_for(lambda: ann.picture.status.state == "connected", 120)
        play(ann, phone, lambda: isinstance(ann.screen, ResultScreen))
        phone.wait(lambda: phone.finished)
        phone.page.screenshot(path=results / "browser.png")
        assert not phone.faults
    assert ann.picture.history[: len(seen)] == seen
    assert {step.seat for step in ann.picture.history[len(seen) :]} >= {0, 1, 2}
    assert "Traceback" not in first.output + second.output
