"""The gallery's chapter about phones: around one screen, and signing one in at a club."""

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_server.protocol.requests import SeatBot
from tests.net.support import free_port
from tests.qt.club import go_to_server, send
from tests.qt.connection.support import enter, shown_link, take_turns, tick
from tests.qt.support import server_process, wait_for


def phones(mei, make):
    mei.press("new")
    mei.choose("players", 5)
    tick(mei, "one_screen")
    yield "setup-one-screen", mei
    mei.type("port", "0")
    mei.press("start")
    mei.at(LobbyScreen)
    oleg = make("Олег")
    enter(oleg, mei.navigator.router.session.addresses[0])
    oleg.press("ready")
    mei.press("phones")
    shown_link(mei)
    yield "lobby-phones", mei
    for seat in range(1, 5):
        send(mei, SeatBot(seat, "easy"))
    mei.press("start")
    mei.at(PlayScreen)
    take_turns([oleg], 4)
    wait_for(lambda: oleg.asked() and mei.picture.seq == oleg.picture.seq and mei.settled())
    yield "one-screen", mei
    mei.menu("phones")
    shown_link(mei)
    yield "game-phones", mei
    with server_process(mei.window.data_dir / "server", "--web-port", str(free_port())) as server:
        go_to_server(mei, server.address)
        yield "tables-phone", mei
        mei.press("my_phone")
        wait_for(mei.dialog().link.isVisible)
        yield "sign-in", mei
