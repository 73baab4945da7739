"""Steps that bring windows to one table."""

import socket

from PySide6.QtCore import QPoint

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.table_list import TableListScreen
from tests.qt.support import wait_for


def connect(person, address):
    person.press("join")
    person.type("address", address)
    person.press("connect")


def host(person, password=""):
    """A two-player table in the lobby. Gives its address."""
    person.press("host")
    person.choose("players", 2)
    person.type("port", "0")
    person.type("table_password", password)
    person.press("start")
    person.at(LobbyScreen)
    return person.navigator.router.session.addresses[0]


def tick(person, name):
    person.click(person.widget(name), QPoint(8, 8))


def host_one_screen(person, players=2, port=0):
    """A table with no seat for its host, in the lobby. Gives its address."""
    person.press("new")
    person.choose("players", players)
    tick(person, "one_screen")
    person.type("port", str(port))
    person.press("start")
    person.at(LobbyScreen)
    return person.navigator.router.session.addresses[0]


def enter(person, address, button="join"):
    connect(person, address)
    wait_for(person.at(TableListScreen).list.count)
    person.press(button)


def begin(owner, guest):
    guest.at(LobbyScreen)
    guest.press("ready")
    owner.press("start")
    wait_for(lambda: owner.asked() or guest.asked())
    for person in (owner, guest):
        person.at(PlayScreen)


def take_turns(players, actions):
    for _ in range(actions):
        mover = wait_for(lambda: next((it for it in players if it.asked()), None))
        mover.do(mover.decide())
    wait_for(lambda: len({it.picture.seq for it in players}) == 1)


def free_ports():
    """One for a game, with the next free for its phones."""
    while True:
        with socket.socket() as first, socket.socket() as second:
            first.bind(("127.0.0.1", 0))
            port = first.getsockname()[1]
            try:
                second.bind(("127.0.0.1", port + 1))
            except (OSError, OverflowError):
                continue
            return port


def shown_link(person):
    panel = person.screen.guest_code
    wait_for(panel.isVisible)
    return panel.link
