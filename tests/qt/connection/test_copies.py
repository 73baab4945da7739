"""A game outlives the window that hosted it."""

import pytest

from cyclades_qt.profile.copies import list_copies
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.setup import SetupScreen
from tests.qt.club import accept, listed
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


def test_a_guest_hosts_the_game_again_and_the_others_find_their_seats(three, people):
    ann, bo, cy = three
    position, seats = bo.position, [it.picture.seats for it in (bo, cy)]
    # On disk while the window is open, so that it need not end well.
    wait_for(lambda: kept(bo) == [position])
    assert kept(ann) == []
    ann.quit()
    bo.quit()
    bo = people("Bo")
    wait_for(lambda: "cannot be reached" in listed(bo)[0])
    assert len(listed(bo)) == 1
    bo.press("reseat")
    bo.at(SetupScreen)
    bo.type("port", "0")
    bo.press("start")
    bo.at(LobbyScreen)
    assert (kept(bo), bo.window.settings.bookmark) == ([], None)

    invitation, stranger = bo.navigator.router.session.invitation, people("Di")
    accept(stranger, invitation, LobbyScreen)
    assert stranger.picture.seats == []
    accept(cy, invitation, LobbyScreen)
    accept(people("Ann"), invitation, PlayScreen)
    cy.at(PlayScreen)
    assert ([it.picture.seats for it in (bo, cy)], cy.position) == (seats, position)
    wait_for(
        lambda: [it.guest.table for it in list_copies(cy.window.data_dir)] == [cy.picture.table.id]
    )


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
