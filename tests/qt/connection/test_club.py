"""Life at a dedicated server: many games, over days, with orders, invitations and results."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from cyclades_qt.game_view.countdown import Countdown
from cyclades_qt.profile.copies import list_copies
from cyclades_qt.screens.join import JoinScreen
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.standings import StandingsScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.shell import seat_actions
from cyclades_qt.shell.menus import Menus
from cyclades_qt.shell.notifier import Notifier
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import EndTurn, Offer
from cyclades_server.storage import Save
from cyclades_server.storage.orders import OfferOrder, Orders
from tests.qt.club import DAY, accept, finish_a_game, go_to_server, listed, open_table, send, strips
from tests.qt.connection.support import connect
from tests.qt.support import server_process, wait_for

WITH_BOTS = ("mine", "bot", "bot")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One server for the tests that leave it running and mind only their own tables."""
    folder = tmp_path_factory.mktemp("club")
    with server_process(folder) as process:
        process.folder = folder
        yield process


@pytest.fixture
def pair(people, shared, tmp_path):
    """Two people at a table for days, the one who must offer first."""
    ann, bo = people("Ann"), people("Bo")
    accept(bo, open_table(ann, shared.address, f"<b>{tmp_path.name}", ("mine", "open", "bot")))
    mover = wait_for(lambda: next((it for it in (ann, bo) if it.asked()), None))
    return mover, bo if mover is ann else ann


@pytest.fixture
def tray(monkeypatch):
    """The messages of a desktop that says that it has a tray."""
    shown = []
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    monkeypatch.setattr(QSystemTrayIcon, "showMessage", lambda *it: shown.append(it[:3]))
    return shown


def corner(person):
    return person.window.findChild(Menus).corner


def test_join_shows_every_table_and_marks_those_that_wait(ann, people, server):
    open_table(people("Bo"), server.address, "Bo's")
    open_table(ann, server.address, "Mine", WITH_BOTS, pace="live", seconds=0)
    wait_for(ann.asked)
    ann.menu("leave")
    ann.press("yes")
    connect(ann, server.address)
    ann.at(TableListScreen)
    mine, other = wait_for(lambda: listed(ann))
    assert ("Your move" in mine, "1 open seat" in other) == (True, True)
    assert corner(ann).state.text() == "encrypted"
    ann.press("join")
    wait_for(ann.asked)
    ann.menu("tables")
    ann.press("yes")
    ann.at(TableListScreen)


def test_a_second_table_without_a_name_gets_a_number(ann, server):
    open_table(ann, server.address, "Ann's table")
    go_to_server(ann, server.address)
    wait_for(lambda: listed(ann))
    ann.press("new")
    ann.press("start")
    assert wait_for(lambda: ann.picture.table).name == "Ann's table (2)"


def test_the_first_join_asks_for_a_name(people, shared):
    nobody = people("")
    nobody.navigator.show_join(shared.address, at_once=True)
    assert "name" in nobody.at(JoinScreen).problem.text()
    assert nobody.navigator.router is None
    QTest.keyClick(nobody.type("name", "Cy"), Qt.Key.Key_Return)
    nobody.at(TableListScreen)


def test_people_sign_up_by_invitation_and_leave_without_a_question(people, tmp_path):
    ann, bo = people("Ann"), people("Bo")
    with server_process(tmp_path / "server", "--password", "olive") as server:
        connect(ann, server.address)
        QTest.keyClicks(ann.dialog().focusWidget(), "olive")
        ann.press("yes")
        ann.at(TableListScreen)
        ann.press("new")
        ann.choose("players", 2)
        ann.choose("pace", "days")
        ann.choose("timer", 3 * DAY)
        ann.type("table_password", "owl")
        ann.press("start")
        ann.at(LobbyScreen)
        ann.press("copy")
        ann.press("back")
        ann.at(TableListScreen)
        connect(bo, f"Come and play:\n{QApplication.clipboard().text()}\nAnn")
        for password in ("olive", "owl"):
            QTest.keyClicks(bo.dialog().focusWidget(), password)
            bo.press("yes")
        countdown = bo.at(PlayScreen).findChild(Countdown)
        assert wait_for(countdown.text) == "3 days"
        assert sorted(seat.name for seat in bo.picture.table.seats) == ["Ann", "Bo"]
        bo.menu("leave")
        bo.at_start()


def test_an_invitation_with_another_key_is_refused(ann, shared):
    connect(ann, f"cyclades://{shared.address}/0123456789ab#{'0' * 64}")
    wait_for(lambda: "invitation" in ann.screen.problem.text())


def test_being_away_is_normal_and_nothing_is_offered_against_it(pair):
    mover, other = pair
    mover.menu("leave")
    wait_for(lambda: len(other.picture.table.members) == 1)
    assert [it.note for it in other.game_view.players if not it.bot] == ["", ""]
    assert "has left" not in strips(other) + " ".join(other.chronicle())
    menu = QMenu()
    seat_actions.fill_people(menu, other.window, other.screen.session)
    mine = other.game_view.players[other.picture.seats[0]].city_name
    assert [it.text() for it in menu.actions()] == [f"Let a bot play {mine}"]


def test_my_games_puts_the_nearest_deadline_first_and_leads_from_one_to_the_next(
    ann, server, midway
):
    ann.navigator.resume_as_saved(midway)
    wait_for(ann.asked)
    open_table(ann, server.address, "Empty")
    for name, days in (("Slow", 5), ("Quick", 1)):
        open_table(ann, server.address, name, WITH_BOTS, days * DAY)
        wait_for(ann.asked)
    ann.menu("leave")
    wait_for(lambda: sum("Your move" in it for it in listed(ann)) == 2)
    assert [it.split()[0] for it in listed(ann)] == ["Quick", "Slow", "Empty", "Cycle"]
    assert "Your move · by tomorrow" in listed(ann)[0]
    ann.press("next_game")
    wait_for(lambda: ann.asked() and ann.picture.table.name == "Quick")
    assert corner(ann).next.text() == "Your move in 1 other game"
    ann.click(corner(ann).next)
    wait_for(lambda: ann.asked() and ann.picture.table.name == "Slow")
    ann.menu("leave")
    server.terminate()
    wait_for(lambda: sum("cannot be reached" in it for it in listed(ann)) == 3)


def test_a_server_that_cannot_be_reached_is_listed_until_it_is_forgotten(people, server):
    ann = people()
    open_table(ann, server.address, "Empty")
    ann.quit()
    server.terminate()
    ann = people()
    wait_for(lambda: any("cannot be reached" in it for it in listed(ann)))
    ann.press("delete")
    ann.press("yes")
    wait_for(lambda: listed(ann) == [])


def test_the_tray_tells_once_and_its_message_opens_the_game(tray, pair):
    mover, other = pair
    other.menu("tray")
    wait_for(lambda: other.navigator.games.listed([], []))
    other.window.close()
    assert other.window.isHidden()
    assert other.navigator.router is None
    icon = other.window.findChild(Notifier).icon
    mover.focus()
    mover.play_until(lambda: other.navigator.games.waiting)
    other.navigator.games._hear(0, other.navigator.games.servers)
    (told,) = [it[1:] for it in tray if it[0] is icon]
    assert told[0] == mover.picture.table.name
    assert told[1].startswith("Your move · by tomorrow")
    icon.messageClicked.emit()
    wait_for(other.asked)
    assert other.window.isVisible()
    other.menu("quit")
    assert not icon.isVisible()


def test_a_second_window_beside_the_tray_doubles_no_message(tray, pair, people):
    mover, other = pair
    other.menu("tray")
    other.window.close()
    second = people(other.window.settings.text("name"))
    for person in (other, second):
        wait_for(lambda person=person: person.navigator.games.listed([], []))
    mover.focus()
    mover.play_until(lambda: other.navigator.games.waiting and second.navigator.games.waiting)
    third = people(other.window.settings.text("name"))
    third.focus()
    wait_for(lambda: third.navigator.games.waiting)
    assert len([it for it in tray if it[0] is not mover.window.findChild(Notifier).icon]) == 1


def test_the_tray_tells_once_that_a_game_has_ended(tray, ann, shared):
    winner = city(Ios=isle(1, metropolis=True))
    last_turn = build_game(winner, god="athena", metropolises=1)
    open_table(ann, shared.address, "Short", (*WITH_BOTS, "bot"), save=Save.of(last_turn))
    wait_for(lambda: ann.asked() and ann.navigator.games.waiting)
    ann.window.hide()
    wait_for(lambda: not QApplication.activeWindow())
    tray.clear()
    send(ann, ann.picture.act(EndTurn()))
    wait_for(lambda: tray)
    ann.navigator.games._hear(0, ann.navigator.games.servers)
    assert [it[1:] for it in tray] == [("Short · Winner: Ann", "The game is over.")]


def test_the_table_on_show_is_not_announced(tray, ann, shared):
    ann.focus()
    open_table(ann, shared.address, "Here", WITH_BOTS)
    wait_for(lambda: ann.navigator.games.waiting)
    assert (tray, corner(ann).next.isVisible()) == ([], False)


def test_without_a_tray_closing_quits_whatever_the_setting(ann):
    closed = []
    ann.window.closed.connect(lambda: closed.append(True))
    ann.window.settings.put("tray", "on")
    ann.window.close()
    assert closed


def test_orders_are_invited_shown_and_carried_out(pair):
    mover, other = pair
    god, seat = other.position.gods[0], other.picture.seats[0]
    assert "Give orders" in strips(other)
    other.press("orders")
    other.choose("god0", god)
    other.choose("limit0", 2)
    other.choose("god1", "apollo")
    other.choose("retreat", 30)
    other.press("yes")
    wanted = Orders((OfferOrder(god, 2), OfferOrder("apollo")), retreat_below=30)
    assert wait_for(lambda: other.picture.table.orders) == {seat: wanted}
    assert f"{god.title()} up to 2, else Apollo." in strips(other)
    mover.do(Offer(god, 3))
    wait_for(lambda: seat in other.position.apollo)
    assert "up to" not in strips(mover)


def test_orders_for_the_next_auction_are_invited_as_the_turn_ends(people, shared):
    ann, bo = people("Ann"), people("Bo")
    save = Save.of(build_game(players=3, god="athena", then=[(1, "ares")], modules=("hades",)))
    accept(bo, open_table(ann, shared.address, "Turns", ("mine", "open", "bot"), save=save))
    wait_for(ann.asked)
    assert strips(ann) == strips(bo) == ""
    ann.do(EndTurn())
    assert "for the next auction" in strips(ann)
    ann.press("orders")
    ann.choose("god0", "hades")
    ann.press("yes")
    wait_for(lambda: "Hades up to 3." in strips(ann))
    ann.press("withdraw")
    wait_for(lambda: "for the next auction" in strips(ann))


def test_a_missed_deadline_lets_the_owner_call_a_bot(ann, people, shared):
    bo = people("Bo")
    invitation = open_table(ann, shared.address, "Hasty", ("mine", "open", "open"), seconds=1)
    accept(bo, invitation, LobbyScreen)
    bo.quit()
    ann.choose("bot2", "easy")
    wait_for(lambda: "Bo, who plays Athens, has missed a deadline" in strips(ann))
    ann.press("cover")
    wait_for(lambda: ann.picture.table.seats[1].level)


def test_orders_that_have_run_out_say_so(pair):
    mover, other = pair
    god = other.position.gods[0]
    other.menu("orders")
    other.choose("god0", god)
    other.press("yes")
    wait_for(lambda: other.picture.table.orders)
    mover.do(Offer(god, 4))
    mover.play_until(other.asked)
    assert f"run out ({god.title()} up to 3)" in strips(other)


def test_resigning_offline_is_a_loss_even_if_the_bot_wins(ann):
    ann.sit_down(build_game(city(Ios=isle(1, metropolis=True)), god="athena", metropolises=1))
    ann.menu("resign")
    ann.dialog().close()
    assert ann.picture.seats == [0]
    ann.menu("resign")
    ann.press("yes")
    assert ann.at(ResultScreen).verdict.moment.title == "Defeat"
    assert ann.position.winners == (0,)
    assert ann.navigator.router.play.game_view.players[0].note == "resigned"


def test_a_finished_game_is_in_the_results_and_leaves_no_copy(people, shared):
    ann, bo = people("Ann"), people("Bo")
    finish_a_game(ann, bo, shared.address, "<i>Cup")
    go_to_server(bo, shared.address)
    bo.press("results")
    screen = bo.at(StandingsScreen)
    wait_for(screen.games.topLevelItemCount)
    assert screen.games.topLevelItem(0).text(1) == "<i>Cup"
    ranks = {it.text(1): (it.text(2), it.text(3)) for it in map(screen.ranks.topLevelItem, (0, 1))}
    assert ranks["Bo · you"] == ("1", "0")
    bo.menu("leave")
    wait_for(lambda: any("You forfeited" in it for it in listed(bo)))
    assert list_copies(ann.window.data_dir) == list_copies(bo.window.data_dir) == []


def test_an_identity_carries_the_seats_to_another_computer(ann, people, shared):
    open_table(ann, shared.address, "Mine", WITH_BOTS)
    ann.menu("identity")
    ann.press("export")
    laptop = people("Ann's laptop")
    laptop.menu("identity")
    laptop.type("identity", QApplication.clipboard().text()[:-9])
    laptop.press("import")
    assert "identity" in laptop.dialog().outcome.text()
    laptop.type("identity", QApplication.clipboard().text())
    laptop.press("import")
    laptop.press("close")
    laptop.press("next_game")
    wait_for(laptop.asked)


def test_the_operators_announcement_stays_until_it_is_closed(pair, shared):
    ann = pair[0]
    command = [sys.executable, "-m", "cyclades_server", "announce", "Back <b>soon"]
    subprocess.run([*command, "--restart", "5", "--data-dir", shared.folder], check=True)
    wait_for(lambda: "The server restarts" in strips(ann))
    assert "Back <b>soon" in strips(ann)
    ann.press("seen")
    assert "restarts" not in strips(ann)


def test_the_start_screen_loads_no_network_without_known_servers(tmp_path):
    code = """if True:
        import pathlib, sys
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QApplication
        from cyclades_qt.app import open_window
        app = QApplication([])
        navigator = open_window(pathlib.Path(sys.argv[1]))
        while navigator.window.current.games is None:
            app.processEvents()
        navigator.games.watch()
        sys.exit("twisted" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", code, tmp_path]).returncode == 0
