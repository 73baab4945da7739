import shutil
from contextlib import closing

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QToolButton

from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.setting_up import last_setup
from cyclades_qt.setting_up.board_choice import BoardChoice
from cyclades_server.engine import Options, generate_layout, write_layout
from cyclades_server.engine.layouts import BALANCED
from tests.net.support import Proxy
from tests.qt.gallery import played
from tests.qt.odd_boards import ODD
from tests.qt.support import wait_for
from tests.released.support import FIRST


def start_and_leave(person):
    person.press("start")
    person.at(PlayScreen)
    person.menu("leave")
    person.at_start()
    person.press("new")


def test_the_people_at_one_computer_keep_their_names_between_games(people):
    ann = people()
    ann.press("new")
    ann.choose("who2", "mine")
    ann.type("name2", "Олег, Jr.")
    start_and_leave(ann)
    ann.quit()

    ann = people()
    assert ann.window.settings.problems == []
    ann.press("new")
    assert [ann.widget(it).text() for it in ("name0", "name2")] == ["Ann", "Олег, Jr."]
    ann.choose("who2", "easy")
    start_and_leave(ann)
    ann.choose("who2", "mine")
    assert ann.widget("name2").text() == "Олег, Jr."


def test_a_remembered_name_is_not_shown_on_a_guests_seat_and_ones_own_may_change(ann):
    ann.window.settings.put("people", "Annie\nBo")
    ann.press("host")
    assert ann.widget("name0").text() == "Ann"
    assert not ann.screen.findChild(type(ann.widget("name0")), "name1").isVisible()


def started(person):
    before = person.screen
    person.press("start")
    wait_for(lambda: person.screen is not before)
    person.at(PlayScreen)
    return person.position.options


def test_two_players_get_our_balanced_start_and_may_have_the_printed_one(ann):
    ann.window.settings.put("shuffle_seats", "")
    ann.press("new")
    ann.choose("players", 2)
    assert ann.widget("board_title").text() == "Balanced start"
    assert started(ann) == Options(layout=BALANCED)
    assert ann.picture.table.shuffle_seats
    ann.menu("new")
    ann.press("choose_board")
    ann.press("board_printed")
    ann.press("done")
    assert started(ann).layout is None


def test_the_last_set_up_is_remembered(people):
    ann = people()
    ann.press("new")
    ann.choose("players", 3)
    ann.choose("goal", 3)
    for name in ("more_rules", "free_site_first", "with_kraken", "with_pegasus", "done"):
        ann.press(name)
    assert ann.widget("rules_summary").text() == "Left out: Kraken, Pegasus"
    ann.press("choose_board")
    ann.press("board_generated")
    seed = ann.widget("seed")
    first = seed.text()
    ann.press("another")
    wait_for(lambda: seed.text() != first)
    QTest.keyClick(ann.type("seed", "7"), Qt.Key.Key_Return)
    ann.press("done")
    options = started(ann)
    assert (options.metropolises, options.without) == (3, ("kraken", "pegasus"))
    assert replace(options.layout, name="") == replace(generate_layout(3, 7), name="")
    assert not options.free_site_first
    ann.quit()

    ann = people()
    assert ann.window.settings.problems == []
    ann.press("new")
    assert ann.widget("board_title").text() == "Archipelago 7"
    assert started(ann) == options


def test_a_file_sets_the_players_a_bad_one_is_explained_and_a_lost_one_is_missed(ann, tmp_path):
    path = tmp_path / "Мой, #1.json"
    path.write_text(write_layout(replace(ODD, trade_routes=("F3",))), "utf-8")
    ann.press("new")
    ann.press("choose_board")
    ann.press("board_file")
    ann.choose_file(path)
    box = wait_for(lambda: ann.window.findChild(QMessageBox))
    assert box.text().endswith("The trade route F3 is on land, on plot.")
    box.reject()
    path.write_text(write_layout(ODD), "utf-8-sig")
    ann.press("board_file")
    ann.choose_file(path)
    ann.press("done")
    assert started(ann).layout == ODD
    ann.menu("new")
    assert ann.widget("board_title").text() == ODD.name
    ann.choose("players", 3)
    assert ann.widget("board_title").text() == "Printed board"
    path.unlink()
    ann.menu("new")
    assert "There is no such file" in ann.screen.problem.text()


def test_a_save_keeps_its_board_and_shows_it(ann):
    options = Options(layout=ODD, without=("siren",))
    ann.navigator.set_up("offline", played(2, 1, lambda it: it.cycle > 1, options=options))
    assert ann.widget("board_title").text() == ODD.name
    ann.press("choose_board")
    assert not any(it.isVisible() for it in ann.dialog().findChildren(QToolButton))
    ann.press("done")
    assert started(ann) == options


def test_a_guest_sees_the_board_and_is_asked_again_when_it_changes(people):
    host, guest = people(), people("Bo")
    host.press("host")
    host.type("port", "0")
    host.press("start")
    host.at(LobbyScreen)
    guest.navigator.show_join(host.navigator.router.session.addresses[0], at_once=True)
    wait_for(guest.at(TableListScreen).list.count)
    guest.press("join")
    guest.at(LobbyScreen)
    guest.press("ready")
    wait_for(lambda: host.picture.table.seats[1].ready)
    host.choose("players", 2)
    wait_for(lambda: guest.widget("board_title").text() == "Balanced start")
    assert not guest.picture.table.seats[1].ready
    for name in ("shuffle_seats", "choose_board", "board_generated"):
        host.press(name)
    title = f"Archipelago {host.widget('seed').text()}"
    host.press("done")
    wait_for(lambda: guest.widget("board_title").text() == title)
    assert guest.picture.table.shuffle_seats
    assert guest.widget("choose_board").text() == "Look closer…"
    host.choose("players", 3)
    wait_for(lambda: guest.picture.table.options.layout.players == 3)
    assert guest.widget("board_title").text() == title
    host.choose("bot2", "easy")
    wait_for(lambda: guest.picture.table.seats[2].level)
    guest.press("ready")
    started(host)
    host.menu("host")
    assert host.widget("board_title").text() == title
    assert [host.widget(it).currentData() for it in ("players", "who2")] == [3, "easy"]


def test_a_set_up_that_was_stored_is_read(tmp_path):
    shutil.copy(FIRST.parent / "formats" / "settings-with-a-set-up.ini", tmp_path / "settings.ini")
    settings = Settings(tmp_path)
    assert settings.problems == []
    assert last_setup.options(settings) == Options(
        open_gold=True, metropolises=3, free_site_first=False, without=("kraken", "pegasus")
    )
    assert last_setup.board(settings) == (BoardChoice("generated", 4711), "")
    assert settings.board_file == "C:\\new\\Острова, #2.json"
    assert settings.network_seats == ("mine", "open", "hard")


def test_a_server_that_cannot_shuffle_is_refused_by_that_feature(ann, server):
    with closing(Proxy(server.address)) as proxy:
        proxy.rewrite = b',"shuffle_seats"]', b"]"
        ann.press("new")
        ann.choose("where", "remote")
        ann.type("address", proxy.address)
        ann.press("shuffle_seats")
        ann.press("start")
        problem = wait_for(ann.screen.problem.text)
        assert problem == "That needs a newer server, one with: shuffle_seats"
        assert (type(ann.screen), ann.navigator.router) == (SetupScreen, None)
