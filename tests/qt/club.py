"""Steps at a dedicated server, and the gallery's chapter about them."""

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.standings import StandingsScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_server.protocol.messages import Said
from cyclades_server.protocol.requests import CreateTable, Say, SeatPlan
from tests.qt.support import server_process, wait_for

DAY = 24 * 3600


def send(person, request):
    person.navigator.router.session.send(request)


def go_to_server(person, address):
    person.navigator.show_start()
    person.navigator.show_join(address, at_once=True)
    return person.at(TableListScreen)


def open_table(person, address, name, kinds=("mine", "open"), seconds=DAY, **more):
    """A table for days that begins when it is full. Gives its invitation."""
    go_to_server(person, address)
    seats = [SeatPlan(kind, level="easy") for kind in kinds]
    more = {"pace": "days", "start_when_full": True, **more}
    send(person, CreateTable(name, seats, turn_seconds=seconds, **more))
    person.at((LobbyScreen, PlayScreen))
    return person.navigator.router.session.invitation


def accept(person, invitation, screen=PlayScreen):
    person.navigator.show_start()
    person.navigator.show_join(invitation, at_once=True)
    return person.at(screen)


def listed(person):
    """The lines of "My games", or of a server's tables."""
    screen = person.screen
    rows = screen.list if isinstance(screen, TableListScreen) else person.at_start().games.list
    return [rows.item(at).text() for at in range(rows.count())]


def strips(person):
    return " ".join(it.text for it in person.screen.alerts.shown)


def finish_a_game(winner, loser, address, name):
    accept(loser, open_table(winner, address, name, rated=True))
    loser.menu("resign")
    loser.press("yes")
    for person in (winner, loser):
        wait_for(lambda person=person: isinstance(person.screen, ResultScreen), 120)


def club(mei, make):
    oleg = make("Олег <b>&amp;</b> Maximiliane-Theodor")
    with server_process(mei.window.data_dir / "server", "--name", "The Attic") as server:
        address = server.address
        finish_a_game(mei, oleg, address, "Spring cup")
        yield "resigned", oleg
        mei.menu("results")
        wait_for(mei.at(StandingsScreen).games.topLevelItemCount)
        yield "standings", mei
        go_to_server(mei, address)
        mei.press("new")
        mei.choose("players", 5)
        mei.choose("pace", "days")
        mei.press("rated")
        yield "setup-days", mei
        mei.press("start")
        mei.at(LobbyScreen)
        send(mei, Say("Who is in? 有人要玩嗎？"))
        wait_for(lambda: mei.picture.chat)
        yield "lobby-days", mei
        open_table(mei, address, "Against the bots", ("mine", "bot", "bot"), 3 * DAY)
        wait_for(mei.asked)
        accept(oleg, open_table(mei, address, "The long war", ("mine", "open", "bot", "bot")))
        while wait_for(lambda: (oleg.asked() and "his") or (mei.asked() and "hers")) == "hers":
            mei.do(mei.decide())
        wait_for(lambda: mei.navigator.next_games)
        yield "days", mei
        mei.menu("orders")
        for line, god in enumerate(("ares", "zeus", "apollo")):
            mei.choose(f"god{line}", god)
        mei.choose("retreat", 30)
        yield "orders", mei
        mei.press("yes")
        wait_for(lambda: mei.picture.table.orders)
        mei.navigator.router.session._receive(Said("", "", operator=True, restart_minutes=5))
        yield "orders-standing", mei
        go_to_server(mei, address)
        wait_for(lambda: len(listed(mei)) == 4)
        yield "tables-club", mei
        mei.menu("leave")
        wait_for(lambda: len(listed(mei)) == 4)
        yield "my-games", mei
    wait_for(lambda: not any(it.reachable for it in mei.navigator.games.listed([], [])))
    yield "my-games-unreachable", mei
    mei.menu("identity")
    mei.press("import")
    yield "identity", mei
