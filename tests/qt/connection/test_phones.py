"""The codes that bring phones to a table, and that sign one in at a club."""

import socket

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.shell.menus import Menus
from cyclades_qt.widgets.link_code import LinkCode
from cyclades_server.client.status import Status
from cyclades_server.protocol.messages import BrowserLink
from tests.qt.club import go_to_server, open_table
from tests.qt.connection.support import (
    begin,
    enter,
    free_ports,
    host,
    host_one_screen,
    shown_link,
    take_turns,
)
from tests.qt.support import wait_for


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def assert_shows(widget, text):
    """Every pixel of the code is black or white as its module is, the quiet zone included."""
    QApplication.processEvents()
    modules, picture = [*segno.make_qr(text).matrix_iter(border=4)], widget.grab().toImage()
    pixels = [
        [picture.pixel(x, y) for x in range(picture.width())] for y in range(picture.height())
    ]
    top = next(y for y, line in enumerate(pixels) if 0xFFFFFFFF in line)
    left, side = pixels[top].index(0xFFFFFFFF), pixels[top].count(0xFFFFFFFF)
    scale = side // len(modules)
    wanted = [
        [0xFF000000 if dark else 0xFFFFFFFF for dark in line for _ in range(scale)]
        for line in modules
        for _ in range(scale)
    ]
    assert scale >= 6
    assert [line[left : left + side] for line in pixels[top : top + side]] == wanted


def test_nothing_listens_until_the_host_asks_and_then_the_code_is_beside_the_seats(ann):
    port = free_ports()
    host_one_screen(ann, port=port)
    assert not listens(port + 1)
    ann.press("phones")
    link = shown_link(ann)
    assert link.url.startswith(f"http://127.0.0.1:{port + 1}/t/{ann.picture.table.id}#")
    assert listens(port + 1) and ann.widget("city0").isVisible()
    assert_shows(link.code, link.url)
    ann.press("copy_link")
    assert QApplication.clipboard().text() == link.url
    ann.menu("language_ru")
    assert shown_link(ann).url == QApplication.clipboard().text()
    ann.press("hide_code")
    assert ann.widget("table_password") and not ann.screen.guest_code.isVisible()


def test_a_code_on_show_follows_a_removal_and_a_new_password(people):
    ann, bo = people("Ann"), people("Bo")
    enter(bo, host(ann))
    ann.press("phones")
    link = shown_link(ann)
    first = link.url
    ann.press("remove1")
    ann.press("yes")
    second = wait_for(lambda: link.url != first and link.url)
    assert_shows(link.code, second)
    ann.press("hide_code")
    QTest.keyClick(ann.type("table_password", "owl"), Qt.Key.Key_Return)
    wait_for(lambda: ann.picture.table.locked)
    assert not ann.screen.guest_code.isVisible()
    ann.press("phones")
    assert shown_link(ann).url not in (first, second)


def test_the_advice_on_firewalls_names_the_phones_port_once_it_is_open(ann):
    port = free_ports()
    host_one_screen(ann, port=port)
    # On loopback alone there is other advice.
    ann.navigator.router.session.deliver(Status("connected", addresses=(f"192.168.1.2:{port}",)))
    words = ann.screen.advice.words
    wait_for(lambda: f"TCP port {port}" in words.text())
    assert f"TCP port {port + 1}" not in words.text()
    ann.press("phones")
    wait_for(lambda: f"TCP port {port + 1}" in words.text())


def test_the_chosen_address_outlasts_a_new_secret(qtbot):
    qtbot.addWidget(link := LinkCode())
    link.show()
    link.show_urls(("http://192.168.1.2:7456/t/a#old", "http://10.0.0.2:7456/t/a#old"))
    QTest.keyClick(link.findChild(QWidget, "link_host"), Qt.Key.Key_Down)
    link.show_urls(("http://192.168.1.2:7456/t/a#new", "http://10.0.0.2:7456/t/a#new"))
    assert link.url == "http://10.0.0.2:7456/t/a#new"
    assert_shows(link.code, link.url)


def test_a_guest_has_the_code_in_a_game_only_once_the_host_has_asked(people):
    ann, bo = people("Ann"), people("Bo")
    enter(bo, host(ann))
    begin(ann, bo)
    bo.menu("phones")
    wait_for(lambda: "has not let phones in" in bo.game_view.toast.text())
    assert not bo.screen.guest_code.isVisible()
    for person in (ann, bo):
        person.menu("phones")
        assert_shows(shown_link(person).code, shown_link(ann).url)
    take_turns((ann, bo), 4)
    assert ann.window.size().toTuple() == (1280, 720)


@pytest.mark.parametrize("asked", [True, False])
def test_a_resumed_table_lets_phones_in_only_if_it_did_before(people, asked):
    ann, bo, port = people("Ann"), people("Bo"), free_ports()
    host(ann)
    ann.press("phones")
    shown_link(ann)
    ann.navigator.show_start()
    enter(bo, host(ann))
    if asked:
        ann.press("phones")
        shown_link(ann)
    begin(ann, bo)
    for person in (bo, ann):
        person.quit()
    ann = people("Ann")
    ann.press("continue")
    ann.type("port", str(port))
    ann.press("start")
    ann.at(LobbyScreen)
    ann.choose("bot1", "easy")
    ann.at(PlayScreen)
    if asked:
        wait_for(lambda: listens(port + 1))
    assert listens(port + 1) == asked and not ann.screen.guest_code.isVisible()


def test_a_server_without_browsers_offers_no_code(ann, server):
    screen = go_to_server(ann, server.address)
    assert not screen.findChild(QWidget, "my_phone").isVisible()
    open_table(ann, server.address, "Windows only")
    assert not ann.screen.findChild(QWidget, "phones").isVisible()
    assert not ann.window.findChild(Menus).actions["my_phone"].isEnabled()


def test_a_club_has_a_code_for_guests_too(ann, web_club):
    open_table(ann, web_club.address, "Open house")
    ann.press("phones")
    assert f"/t/{ann.picture.table.id}#" in shown_link(ann).url


def test_a_code_to_sign_in_goes_when_it_runs_out_or_the_server_does(ann, web_club):
    go_to_server(ann, web_club.address)
    ann.press("my_phone")
    dialog = ann.dialog()
    wait_for(dialog.link.isVisible)
    first = dialog.link.url
    assert_shows(dialog.link.code, first)
    # The server's own lasts for minutes.
    ann.navigator.router.session.deliver(BrowserLink("sign_in", (first,), seconds=1))
    wait_for(lambda: "run out" in dialog.outcome.text() and not dialog.link.isVisible())
    ann.press("new_code")
    wait_for(dialog.link.isVisible)
    assert dialog.link.url != first
    web_club.terminate()
    wait_for(lambda: not dialog.link.isVisible())
    assert not dialog.findChild(QWidget, "new_code").isEnabled()
