"""Real browsers that open what the window shows."""

import random
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error as PageChanged
from PySide6.QtWidgets import QApplication

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_server.protocol.requests import RemoveMember
from tests.qt.club import go_to_server, open_table, strips
from tests.qt.connection.support import free_ports, host, host_one_screen, shown_link
from tests.qt.support import wait_for
from tests.web.conftest import browser as browser
from tests.web.support import CHOICES, Phone

_HOST = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.qt.connection.support import host_one_screen, shown_link
from tests.qt.support import Person

app = QApplication([])
host = Person(Path(sys.argv[1]), "Tess")
host_one_screen(host, port=sys.argv[2])
host.press("phones")
print(shown_link(host).url, flush=True)
host.press("start")
app.exec()
"""


@pytest.fixture
def phones(browser):
    return lambda: Phone(browser)


def step(phone, chooser):
    """Whether it took a choice. The page may be redrawn or reloaded just as it looks."""
    with suppress(PageChanged):
        return phone.step(chooser)
    return False


def test_a_phone_sits_down_by_the_code_and_another_takes_the_seat_over(ann, phones):
    host(ann, password="owl")
    ann.press("phones")
    bo = phones().sit_down(shown_link(ann).url, "Bo")
    ann.widget("remove1")
    assert ann.screen.guest_code.isVisible() and ann.picture.table.seats[1].name == "Bo"
    ann.press("start")
    ann.at(PlayScreen)
    bo.page.locator("#board").wait_for()
    ann.menu("phones")
    link = shown_link(ann)
    before = link.url
    ann.navigator.router.session.send(RemoveMember(ann.picture.table.seats[1].member))
    wait_for(lambda: link.url != before)
    cy = phones().sit_down(link.url, "Cy")
    cy.press(cy.button("Ask for the seat"))
    wait_for(lambda: "Cy asks to take over" in strips(ann))
    ann.press("approve")
    wait_for(lambda: ann.picture.table.seats[1].name == "Cy")


def test_a_game_around_one_screen_goes_on_to_its_result_and_a_rematch(ann, phones):
    host_one_screen(ann)
    ann.choose("goal", 1)
    ann.choose("bot0", "normal")
    ann.press("phones")
    bo, chooser = phones().sit_down(shown_link(ann).url, "Bo"), random.Random(1)
    ann.press("start")
    first = ann.at(PlayScreen).session.picture.table.id
    while not bo.finished:
        step(bo, chooser)
        QApplication.processEvents()
    ann.at(ResultScreen)
    bo.press(bo.button("Rematch"))
    wait_for(lambda: isinstance(ann.screen, PlayScreen) and ann.picture.table.id != first)
    bo.page.locator(CHOICES).first.wait_for()
    wait_for(lambda: ann.picture.table.id in ann.window.settings.phone_tables)


def test_phones_return_by_themselves_when_a_killed_host_resumes(people, phones, tmp_path):
    command = [sys.executable, "-c", _HOST, str(tmp_path / b"Tess".hex()), str(free_ports())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as window:
        try:
            url = window.stdout.readline().strip()
            players = [phones().sit_down(url, name) for name in ("Ann", "Bo")]
            wait_for(lambda: any(step(player, random.Random(1)) for player in players))
        finally:
            window.kill()
    tess = people("Tess")
    tess.press("continue")
    tess.press("start")
    tess.at(PlayScreen)
    assert not tess.picture.seats and not tess.screen.guest_code.isVisible()
    seq, chooser = tess.picture.seq, random.Random(2)
    wait_for(lambda: [step(player, chooser) for player in players] and tess.picture.seq > seq + 1)


def test_a_phone_is_signed_in_once_and_out_again(ann, web_club, phones):
    open_table(ann, web_club.address, "Ann's own")
    ann.at(LobbyScreen)
    go_to_server(ann, web_club.address)
    ann.press("my_phone")
    dialog, phone = ann.dialog(), phones()
    wait_for(dialog.link.isVisible)
    assert dialog.count.text() == "No browser is signed in as you."
    phone.page.goto(dialog.link.url)
    phone.press(phone.button("Sign in"))
    wait_for(lambda: "was used" in dialog.outcome.text() and not dialog.link.isVisible())
    assert dialog.count.text() == "1 browser signed in as you."
    phone.button("Sign out").wait_for()
    ann.press("new_code")
    wait_for(dialog.link.isVisible)
    ann.press("sign_out")
    wait_for(lambda: dialog.count.text().startswith("No browser") and not dialog.link.isVisible())
    phone.page.reload()
    assert not phone.button("Sign out").count()
