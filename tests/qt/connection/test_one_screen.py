"""A host who takes no seat, and whose window everybody looks at."""

import pytest
import wakepy

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.replay import ReplayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_server.protocol.requests import Configure, SeatBot
from tests.qt.club import send
from tests.qt.connection.support import enter, host_one_screen, take_turns, tick
from tests.qt.support import wait_for


@pytest.fixture
def evening(people):
    television, players = people("Tess"), [people("Ann"), people("Bo")]
    address = host_one_screen(television)
    television.choose("goal", 1)
    wait_for(lambda: television.picture.table.options.metropolises == 1)
    for player in players:
        enter(player, address)
        player.press("ready")
    television.press("start")
    television.at(PlayScreen)
    return television, players


def kinds(person, players=4):
    return [person.widget(f"who{seat}").currentData() for seat in range(players)]


def test_one_tick_makes_a_hosted_table_with_no_seat_for_the_host(ann):
    ann.press("new")
    tick(ann, "one_screen")
    assert (ann.widget("where").currentData(), kinds(ann)) == ("hosted", ["open"] * 4)
    ann.choose("who2", "mine")
    assert not ann.widget("one_screen").isChecked()
    ann.choose("who2", "easy")
    assert ann.widget("one_screen").isChecked()
    tick(ann, "one_screen")
    assert kinds(ann) == ["mine", "open", "easy", "open"]
    tick(ann, "one_screen")
    ann.choose("where", "offline")
    assert kinds(ann)[0] == "mine" and not ann.widget("one_screen").isChecked()


def test_the_next_table_has_a_seat_for_the_host_again(evening):
    television, _ = evening
    television.navigator.show_start()
    television.press("host")
    assert kinds(television, 2) == ["mine", "open"]


def test_the_screen_says_whose_move_it_is_in_large_and_knows_no_gold(evening):
    television, players = evening
    take_turns(players, 10)
    mover = wait_for(lambda: next((player for player in players if player.asked()), None))
    wait_for(lambda: television.picture.seq == mover.picture.seq and television.settled())
    banner = television.game_view.banner
    assert mover.window.settings.name in banner.text
    assert banner.height() > 1.5 * mover.game_view.banner.height()
    assert television.picture.view.gold == television.game_view.view.gold == {}
    assert not television.screen.tools()
    height = banner.height()
    television.window.resize(1920, 1080)
    wait_for(lambda: banner.height() == height * 3 // 2)
    television.menu("review")
    replay = television.at(ReplayScreen).game_view
    assert [row.gold for row in replay.cities.rows] == [None, None]


def play_out(television, players):
    for player in players:
        player.at(PlayScreen)
        send(player, SeatBot(player.picture.seats[0], "easy"))
    for person in (television, *players):
        wait_for(lambda person=person: isinstance(person.screen, ResultScreen), 120)


def test_the_host_can_call_a_rematch_and_still_runs_the_table(evening):
    television, players = evening
    play_out(television, players)
    assert television.screen.verdict.moment.title.startswith("Winner: ")
    television.press("rematch")
    television.at(LobbyScreen)
    for player in players:
        player.press("rematch")
    television.at(PlayScreen)
    assert television.picture.is_owner and not television.picture.seats


def test_the_screen_follows_once_all_the_players_have_gone_to_a_rematch(evening):
    television, (ann, bo) = evening
    send(television, Configure(password="owl"))
    play_out(television, (ann, bo))
    ann.press("rematch")
    wait_for(lambda: television.picture.table.rematch and len(television.picture.table.members) < 3)
    assert isinstance(television.screen, ResultScreen)
    bo.press("rematch")
    television.at(PlayScreen)
    assert television.picture.table.id == ann.picture.table.id
    wait_for(lambda: television.picture.is_owner)


def test_the_host_is_offered_a_bot_for_somebody_who_is_away(evening):
    television, (_, bo) = evening
    bo.quit()
    television.press("cover")
    wait_for(lambda: any(seat.level for seat in television.picture.table.seats))


def test_it_is_resumed_with_no_seat_for_the_host(evening, people):
    television, players = evening
    take_turns(players, 4)
    port = television.navigator.router.session.addresses[0].rpartition(":")[2]
    television.quit()
    television = people("Tess")
    television.press("continue")
    television.at(SetupScreen)
    assert kinds(television, 2) == ["open", "open"]
    television.type("port", port)
    television.press("start")
    television.at(PlayScreen)
    take_turns(players, 2)
    assert television.picture.seats == [] and television.picture.view.gold == {}


def test_the_computer_stays_awake_only_while_it_shows_the_table(ann):
    wait_for(lambda: wakepy.modecount() == 0)
    host_one_screen(ann)
    wait_for(lambda: wakepy.modecount() == 1)
    ann.navigator.show_start()
    wait_for(lambda: wakepy.modecount() == 0)
