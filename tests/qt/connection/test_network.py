"""Several windows at one table, over loopback."""

import socket

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_server.engine.actions import Offer
from cyclades_server.protocol.requests import SeatBot
from cyclades_server.storage import list_autosaves
from tests.qt.connection.support import begin, connect, enter, host, take_turns
from tests.qt.support import server_process, wait_for


@pytest.fixture
def pair(people):
    ann, bo = people("Ann"), people("<i>Bo</i>")
    enter(bo, host(ann))
    begin(ann, bo)
    return ann, bo


@pytest.fixture
def on_server(people, server):
    ann, bo = people("Ann"), people("Bo")
    connect(ann, server.address)
    ann.at(TableListScreen)
    ann.press("new")
    ann.choose("players", 2)
    ann.press("start")
    ann.at(LobbyScreen)
    enter(bo, server.address)
    begin(ann, bo)
    take_turns((ann, bo), 6)
    return ann, bo


def test_host_and_guest_see_one_game_and_only_their_own_gold(pair):
    ann, bo = pair
    take_turns(pair, 12)
    assert ann.game_view.view.position == bo.game_view.view.position
    assert [row.gold is None for row in ann.game_view.cities.rows] == [False, True]
    assert [row.gold is None for row in bo.game_view.cities.rows] == [True, False]


def test_chat_is_plain_text_and_counts_what_is_unread(pair):
    ann, bo = pair
    bo.menu("chat")
    QTest.keyClick(bo.type("chat", "<img src=x> & hello"), Qt.Key.Key_Return)
    log = ann.game_view.chronicle.chat.log
    wait_for(lambda: log.lines)
    assert "<i>Bo</i>: <img src=x> & hello" in log.toPlainText()
    assert ann.game_view.chronicle.tabs.tabText(1) == "Chat (1)"


def test_the_host_hears_somebody_outside_and_can_answer_aloud(people):
    ann, bo = people("Ann"), people("Bo")
    connect(bo, host(ann))
    outside = bo.at(TableListScreen).chat.log
    wait_for(bo.screen.list.count)
    QTest.keyClick(bo.type("chat", "May I?"), Qt.Key.Key_Return)
    wait_for(lambda: "Bo (not at the table): May I?" in ann.screen.chat.log.toPlainText())
    QTest.keyClick(ann.type("chat", "private"), Qt.Key.Key_Return)
    ann.click(ann.screen.chat.findChild(QCheckBox), QPoint(8, 8))
    QTest.keyClick(ann.type("chat", "Come in"), Qt.Key.Key_Return)
    wait_for(lambda: "Ann: Come in" in outside.toPlainText())
    assert "private" not in outside.toPlainText()


def test_a_rematch_is_offered_to_the_other_player(people):
    ann, bo = people("Ann"), people("Bo")
    enter(bo, host(ann))
    ann.choose("goal", 1)
    wait_for(lambda: bo.picture.table and bo.picture.table.options.metropolises == 1)
    begin(ann, bo)
    for person in (ann, bo):
        person.navigator.router.session.send(SeatBot(person.picture.seats[0]))
    for person in (ann, bo):
        wait_for(lambda person=person: isinstance(person.screen, ResultScreen), 120)
    ann.press("rematch")
    wait_for(lambda: "rematch" in bo.screen.news.text())
    bo.press("rematch")
    wait_for(lambda: ann.asked() or bo.asked())
    assert bo.at(PlayScreen).game_view.view.position.cycle <= 1
    assert [seat.name for seat in bo.picture.table.seats] == ["Ann", "Bo"]


def test_an_undo_is_followed_by_the_other_window(pair):
    first = next(it for it in pair if it.asked())
    other = next(it for it in pair if it is not first)
    first.do(Offer("apollo"))
    wait_for(lambda: other.game_view.view.position.apollo)
    first.pick(("tool", "undo"))
    wait_for(lambda: other.game_view.view.position.apollo == [])
    wait_for(lambda: "takes an action back" in other.chronicle()[-1])


def test_the_lobby_lets_a_guest_choose_a_city_and_the_owner_remove_them(people):
    ann, bo = people("Ann"), people("Bo")
    enter(bo, host(ann, password="owl"))
    for attempt in ("fowl", "owl"):
        QTest.keyClicks(bo.dialog().focusWidget(), attempt)
        bo.press("yes")
    bo.at(LobbyScreen)
    bo.choose("city1", "argos")
    wait_for(lambda: ann.picture.table.seats[1].city == "argos")
    ann.press("remove1")
    ann.press("yes")
    assert "removed you" in bo.at(TableListScreen).problem.text()


def test_a_spectator_sees_no_gold_and_is_asked_nothing(pair, people):
    cy = people("Cy")
    enter(cy, pair[0].navigator.router.session.addresses[0], "watch")
    cy.at(PlayScreen)
    take_turns(pair, 4)
    wait_for(lambda: cy.game_view.view.position == pair[0].position)
    assert [row.gold for row in cy.game_view.cities.rows] == [None, None]
    assert cy.prompt.choices == {}


def test_a_bot_covers_for_a_friend_who_left_until_one_click_takes_the_seat_back(pair, people):
    ann, bo = pair
    bo.menu("leave")
    bo.press("yes")
    bo.at_start()
    ann.press("cover")
    ann.play_until(lambda: ann.asked() and ann.position.cycle == 2)
    bo.press("rejoin")
    bo.at(PlayScreen)
    bo.press("take_back")
    wait_for(lambda: ann.picture.table.seats[1].level is None)
    assert bo.picture.seats == [1]


def test_a_name_alone_does_not_open_a_seat_but_the_owner_can(pair, people):
    ann, bo = pair
    bo.quit()
    cy = people("Cy")
    enter(cy, ann.navigator.router.session.addresses[0])
    cy.press("claim")
    assert cy.picture.seats == []
    ann.press("approve")
    wait_for(lambda: cy.game_view.cities.rows[1].gold is not None)


def test_closing_a_hosting_window_asks_and_the_guest_plays_on_without_it(pair):
    ann, bo = pair
    take_turns(pair, 7)
    history = bo.picture.history.copy()
    ann.window.close()
    assert "You are hosting" in ann.dialog().text()
    assert ann.window.isVisible()
    ann.press("yes")
    wait_for(lambda: not ann.window.isVisible())
    wait_for(lambda: bo.screen.alerts.shown)
    bo.press("take_home")
    bo.at(SetupScreen)
    bo.press("start")
    wait_for(lambda: bo.navigator.router.session.kind == "offline" and bo.asked())
    assert [it.events for it in bo.picture.history[: len(history)]] == [it.events for it in history]
    assert [seat.kind for seat in bo.picture.table.seats] == ["bot", "person"]


def test_both_windows_carry_on_by_themselves_after_the_server_is_killed(
    on_server, server, tmp_path
):
    ann, bo = on_server
    story = bo.chronicle()
    server.kill()
    server.wait()
    assert "reconnect" in wait_for(lambda: bo.screen.alerts.shown)[0].text
    with server_process(tmp_path / "server", port=server.address.rpartition(":")[2]):
        wait_for(lambda: not ann.screen.alerts.shown and not bo.screen.alerts.shown, 60)
        assert bo.chronicle()[: len(story)] == story
        take_turns(on_server, 3)
        assert ann.position == bo.position


def test_a_host_that_comes_back_carries_on_when_the_guest_returns(pair, people):
    ann, bo = pair
    take_turns(pair, 5)
    port = ann.navigator.router.session.addresses[0].rpartition(":")[2]
    ann.quit()
    wait_for(lambda: bo.screen.alerts.shown and not list_autosaves(ann.window.data_dir)[0].in_use)
    ann = people("Ann")
    ann.press("continue")
    ann.at(SetupScreen)
    ann.type("port", port)
    ann.press("start")
    wait_for(lambda: ann.asked() or bo.asked(), 90)
    take_turns((ann, bo), 3)
    assert (ann.picture.seats, bo.picture.seats) == ([0], [1])


def test_a_guest_who_rejoins_before_the_host_is_back_keeps_trying(pair, people):
    ann, bo = pair
    port = ann.navigator.router.session.addresses[0].rpartition(":")[2]
    bo.quit()
    ann.quit()
    wait_for(lambda: not list_autosaves(ann.window.data_dir)[0].in_use)
    bo = people("<i>Bo</i>")
    bo.press("rejoin")
    wait_for(lambda: "Trying to reconnect" in bo.screen.problem.text())
    ann = people("Ann")
    ann.press("continue")
    ann.type("port", port)
    ann.press("start")
    wait_for(lambda: ann.asked() or bo.asked(), 90)
    assert wait_for(lambda: bo.navigator.router and bo.picture.seats) == [1]


def test_the_host_decides_who_gets_an_absent_guests_seat_in_a_resumed_game(pair, people):
    ann, bo = pair
    bo.quit()
    ann.quit()
    wait_for(lambda: not list_autosaves(ann.window.data_dir)[0].in_use)
    ann, cy = people("Ann"), people("Cy")
    ann.press("continue")
    ann.type("port", "0")
    ann.press("start")
    ann.at(LobbyScreen)
    enter(cy, ann.navigator.router.session.addresses[0])
    cy.at(LobbyScreen)
    cy.press("sit1")
    assert cy.picture.seats == []
    ann.press("approve")
    cy.at(PlayScreen)
    assert cy.picture.seats == [1]


def test_a_changed_certificate_is_trusted_only_when_the_player_says_so(ann, tmp_path):
    folder = tmp_path / "server"
    with server_process(folder, "--tls") as server:
        connect(ann, server.address)
        ann.at(TableListScreen)
        ann.press("new")
        ann.choose("players", 2)
        ann.choose("who1", "easy")
        ann.press("start")
        ann.at(LobbyScreen)
        ann.press("start")
        wait_for(ann.asked)
    (folder / "server.pem").unlink()
    with server_process(folder, "--tls", port=server.address.rpartition(":")[2]):
        wait_for(lambda: ann.picture.status.code == "certificate_changed", 90)
        assert ann.window.width() == 1280
        ann.press("trust")
        assert "has changed" in ann.dialog().text()
        ann.press("yes")
        wait_for(ann.asked)


def test_each_failure_to_get_in_has_its_own_message(ann):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ann.press("host")
        ann.type("port", str(port))
        ann.press("start")
        wait_for(lambda: f"Port {port} is in use" in ann.screen.problem.text())
    ann.press("back")
    connect(ann, f" tcp://127.0.0.1:{port} ")
    wait_for(lambda: "Nothing listens at" in ann.screen.problem.text())
    ann.type("address", "127.0.0.1:port")
    ann.press("connect")
    wait_for(lambda: "not an address" in ann.screen.problem.text())


def test_a_locked_server_asks_for_its_password(ann, tmp_path):
    with server_process(tmp_path / "server", "--password", "olive") as server:
        connect(ann, server.address)
        QTest.keyClicks(ann.dialog().focusWidget(), "olive")
        ann.press("yes")
        assert ann.at(TableListScreen).list.count() == 0


def test_going_back_gives_up_a_connection_that_is_still_being_made(ann):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        connect(ann, f"127.0.0.1:{silent.getsockname()[1]}")
        wait_for(lambda: ann.navigator.router)
        ann.press("back")
        ann.at_start()
        assert ann.navigator.router is None
