import pytest

from cyclades_qt.screens.hosting_advice import advice
from cyclades_qt.screens.lobby import LobbyScreen
from tests.qt.connection.support import enter, host
from tests.qt.support import wait_for

FIREWALLS = {"win32": "Windows Firewall", "darwin": "System Settings", "linux": "ufw"}


@pytest.mark.parametrize("system", FIREWALLS)
def test_it_names_the_network_this_systems_firewall_and_the_addresses(system):
    text = advice(("192.168.1.20:7000", "[fd00::2]:7000"), system)
    for part in ("same network", "guest Wi-Fi", "port 7000", "192.168.1.20:7000, [fd00::2]:7000"):
        assert part in text
    assert [name for name in FIREWALLS.values() if name in text] == [FIREWALLS[system]]


def test_only_the_host_is_advised_and_only_while_a_seat_is_open(ann, people):
    address, bo = host(ann), people("Bo")
    assert ann.screen.advice.isVisible()
    assert "Only this computer can reach the table" in ann.screen.advice.words.text()
    enter(bo, address)
    bo.at(LobbyScreen)
    wait_for(ann.screen.advice.isHidden)
    ann.choose("players", 3)
    wait_for(lambda: len(bo.picture.table.seats) == 3 and ann.screen.advice.isVisible())
    assert bo.screen.advice.isHidden()
