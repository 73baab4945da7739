"""A game outlives the window that hosted it."""

import pytest

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_server.storage.copies import list_copies
from tests.qt.club import accept
from tests.qt.connection.support import take_turns
from tests.qt.support import wait_for


@pytest.fixture
def three(people):
    ann, bo, cy = (people(name) for name in ("Ann", "Bo", "Cy"))
    ann.press("host")
    ann.choose("players", 3)
    ann.type("port", "0")
    ann.press("start")
    ann.at(LobbyScreen)
    for guest in (bo, cy):
        accept(guest, ann.navigator.router.session.invitation, LobbyScreen)
        guest.press("ready")
    ann.press("start")
    take_turns((ann, bo, cy), 6)
    return ann, bo, cy


def kept(person):
    return [it.save.position for it in list_copies(person.window.data_dir)]


def test_a_guest_is_asked_before_leaving_only_if_no_copy_could_be_kept(three):
    ann, bo, cy = three
    wait_for(lambda: kept(cy) == [cy.position])
    folder = cy.window.data_dir / "copies"
    folder.rename(folder.with_name("moved"))
    folder.write_text("in the way")
    take_turns(three, 1)
    ann.quit()
    wait_for(lambda: bo.screen.alerts.shown and cy.screen.alerts.shown)
    bo.press("rehost")
    bo.at(SetupScreen)
    bo.menu("leave")
    bo.at_start()
    cy.menu("leave")
    assert "save a copy first" in cy.dialog().text()
