"""A whole game of a window, a real browser and a bot, through a kill of their server."""

import random

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.table_list import TableListScreen
from tests.qt.support import wait_for
from tests.web.conftest import browser as browser
from tests.web.conftest import net as net
from tests.web.support import Phone, web_server


def test_a_window_a_phone_and_a_bot_play_to_the_end_through_a_restart(ann, net, browser):
    server, chooser = web_server(net), random.Random(1)
    ann.press("join")
    ann.type("address", server.address)
    ann.press("connect")
    ann.at(TableListScreen)
    ann.press("new")
    ann.choose("players", 3)
    ann.choose("who1", "open")
    ann.choose("who2", "normal")
    ann.choose("goal", 1)
    ann.press("start")
    ann.at(LobbyScreen)
    phone = Phone(browser).sit_down(f"{server.url}/t/{ann.picture.table.id}", "Mei")
    wait_for(lambda: ann.picture.table.seats[1].ready)
    ann.press("start")
    phone.page.locator("#board").wait_for()
    wait_for(lambda: ann.picture.view)

    def play_until(done):
        while wait_for(lambda: done() or ann.picture.legal or phone.choices(), 90) and not done():
            ann.do(ann.decide()) if ann.picture.legal else phone.step(chooser)

    play_until(lambda: ann.picture.seq > 10 and ann.picture.legal)
    server.kill()
    phone.page.locator("#offline").wait_for()
    wait_for(lambda: not ann.picture.legal)
    server.start()
    phone.page.locator("#offline").wait_for(state="hidden")
    play_until(lambda: ann.picture.finished)

    verdict = ann.at(ResultScreen).verdict.moment
    assert ann.screen.reason.text() in phone.text("[data-result]")
    assert ann.picture.table.seats[verdict.seat].city.title() in phone.text("tr.mine >> nth=0")
    assert sum(step.seat == 1 for step in ann.picture.history) >= 5
    assert phone.faults == []
