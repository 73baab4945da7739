"""A click does what it showed, the wheel changes nothing that it passes, and a pinch zooms."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QInputDevice, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)

from cyclades_qt.editor.map_view import MapView
from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.widgets import dialogs, misclicks
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import BuyCreature, Sell
from cyclades_server.protocol.requests import TakeSeat
from tests.qt.club import go_to_server, open_table, send
from tests.qt.connection.support import begin, enter, host
from tests.qt.screens.test_stray_input import actions
from tests.qt.support import LEFT, PLAIN, wait_for


@pytest.fixture
def never_settled(monkeypatch):
    """However slow the machine, a click follows hard on a change."""
    monkeypatch.setattr(misclicks, "SETTLING_SECONDS", 600)


def spot_of(widget, point=None):
    return widget.mapTo(widget.window(), point or widget.rect().center())


def click_blindly(person, spot):
    QApplication.processEvents()
    QTest.mouseClick(person.window.windowHandle(), LEFT, PLAIN, spot)
    wait_for(person.settled)


def at_the_sphinx(person, priests):
    mine = city(priests=priests, philosophers=2, gold=9)
    person.sit_down(build_game(mine, god="ares", track=["sphinx"]))
    person.do(BuyCreature("sphinx"))
    QApplication.processEvents()
    return spot_of(*person.game_view.locate(("button", "priest")))


def test_a_click_too_many_on_sell_a_priest_sells_nothing_else(ann):
    spot = at_the_sphinx(ann, priests=1)
    for _ in range(2):
        ann.click(ann.window, spot)
        wait_for(ann.settled)
    assert actions(ann)[1:] == [Sell("priest")]
    assert ann.game_view.toast.isVisible()


def test_quick_clicks_on_a_button_that_stays_all_count(ann, never_settled):
    spot = at_the_sphinx(ann, priests=3)
    for _ in range(3):
        click_blindly(ann, spot)
    assert actions(ann)[1:] == [Sell("priest")] * 3


def end_without_the_recruit(person):
    person.sit_down(build_game(god="ares"))
    QApplication.processEvents()
    spot = spot_of(*person.game_view.locate(("button", "end")))
    click_blindly(person, spot)
    assert ("button", "yes") in person.prompt.choices
    return spot


def test_a_second_click_does_not_confirm_what_the_first_one_asked(ann, never_settled):
    spot = end_without_the_recruit(ann)
    click_blindly(ann, spot)
    assert actions(ann) == []
    QTest.mouseMove(ann.window.windowHandle(), spot - QPoint(0, 200))
    click_blindly(ann, spot)
    assert actions(ann)


def test_after_a_moment_the_same_spot_confirms(ann, monkeypatch):
    monkeypatch.setattr(misclicks, "SETTLING_SECONDS", 0.05)
    spot = end_without_the_recruit(ann)
    QTest.qWait(100)
    click_blindly(ann, spot)
    assert actions(ann)


def test_a_second_click_on_a_dialog_does_not_reach_what_lay_under_it(ann, never_settled):
    start, spot = ann.screen, spot_of(ann.widget("new"))
    box = dialogs.tell(ann.window, "Something went wrong.")
    QCursor.setPos(ann.window.mapToGlobal(spot))
    QApplication.processEvents()
    box.close()
    click_blindly(ann, spot)
    assert ann.screen is start


def test_a_strip_that_takes_anothers_place_does_not_take_its_click(people, never_settled):
    ann, bo, cy = people(), people("Bo"), people("Cy")
    enter(bo, address := host(ann))
    begin(ann, bo)
    bo.quit()
    cover = ann.widget("cover")
    QApplication.processEvents()
    spot = spot_of(cover, QPoint(cover.width() - 10, 10))
    enter(cy, address)
    cy.widget("claim")
    ann.hover(ann.window, spot)
    send(cy, TakeSeat(1))
    deny = ann.widget("deny")
    wait_for(lambda: ann.window.childAt(spot) is deny)
    click_blindly(ann, spot)
    ann.press("approve")
    assert wait_for(lambda: cy.picture.seats) == [1]


def test_a_list_that_reorders_under_join_joins_no_other_table(people, server, never_settled):
    ann, bo = people(), people("Bo")
    open_table(bo, server.address, "Full", ("mine", "bot", "bot"))
    go_to_server(ann, server.address)
    screen = ann.at(TableListScreen)
    wait_for(screen.list.count)
    ann.widget("chat").setFocus()
    ann.hover(join := ann.widget("join"))
    open_table(bo, server.address, "Open")
    wait_for(lambda: "Open" in screen.list.rows[screen.list.currentRow()].title)
    pressed = []
    join.clicked.connect(lambda: pressed.append(True))
    click_blindly(ann, spot_of(join))
    assert not pressed


def turn_wheel(widget, notches):
    QTest.wheelEvent(widget.window().windowHandle(), spot_of(widget), QPoint(0, 120 * notches))
    QApplication.processEvents()


def wheel_over_every_control(person):
    def value(control):
        return control.property("currentIndex"), control.property("value")

    controls = [
        it
        for it in person.screen.findChildren(QWidget)
        if isinstance(it, QComboBox | QSlider | QAbstractSpinBox | QTabBar) and it.isVisible()
    ]
    assert controls
    for control in controls:
        before = value(control)
        control.setFocus()
        for notches in (-1, 1):
            turn_wheel(control, notches)
            assert value(control) == before, control.accessibleName()


def test_the_wheel_changes_no_control(people, midway):
    ann, bo = people(), people("Bo")
    enter(bo, host(ann))
    bo.at(LobbyScreen)
    wheel_over_every_control(ann)
    begin(ann, bo)
    wheel_over_every_control(ann)
    navigator = bo.navigator
    for show in (
        lambda: navigator.replay(midway),
        lambda: navigator.set_up("hosted"),
        navigator.show_puzzles,
        navigator.edit_board,
    ):
        show()
        QApplication.processEvents()
        wheel_over_every_control(bo)


def test_the_wheel_over_a_drop_down_scrolls_its_page(people):
    ann = people(size=(1280, 420))
    ann.press("host")
    bar = ann.screen.findChild(QScrollArea).verticalScrollBar()
    wait_for(bar.maximum)
    turn_wheel(ann.widget("players"), -1)
    assert bar.value() > 0


@pytest.fixture(params=["table", "editor"])
def board(request, ann):
    if request.param == "editor":
        view = ann.navigator.edit_board().findChild(MapView)
    else:
        ann.sit_down(build_game(city(Ios=1), god="ares"))
        view = ann.game_view.board
    QApplication.processEvents()
    return view


@pytest.fixture(scope="module")
def touch_screen(qapp):
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)


def test_a_pinch_on_a_touchpad_zooms(board):
    before, at, viewport = board.transform().m11(), QPointF(200, 200), board.viewport()
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, at, at, viewport.mapToGlobal(at), 0.25, QPointF())
    QApplication.sendEvent(viewport, pinch)
    assert board.transform().m11() == pytest.approx(1.25 * before)


def touched(board):
    """Where a click does something, and a list that grows when one does."""
    done = []
    if isinstance(board, MapView):
        board.stroked.connect(lambda *it: done.append(it))
        return spot_of(board.viewport()), done
    board.window().current.session.sent.connect(done.append)
    return spot_of(board.viewport(), board.point_of(("place", "Ios"))), done


def test_a_pinch_on_a_touch_screen_zooms_and_does_nothing_else(board, touch_screen):
    (first, done), before = touched(board), board.transform().m11()
    fingers = QTest.touchEvent(board.window().windowHandle(), touch_screen, False)
    fingers.press(0, first).commit()
    fingers.stationary(0).press(1, first + QPoint(60, 0)).commit()
    for apart in range(65, 95, 5):
        fingers.stationary(0).move(1, first + QPoint(apart, 0)).commit()
    fingers.release(0, first).release(1, first + QPoint(90, 0)).commit()
    QApplication.processEvents()
    assert 1.3 < board.transform().m11() / before <= 1.51
    assert done == []


def test_a_tap_on_a_touch_screen_is_a_click(board, touch_screen):
    spot, done = touched(board)
    finger = QTest.touchEvent(board.window().windowHandle(), touch_screen, False)
    finger.press(0, spot).commit()
    finger.release(0, spot).commit()
    assert len(wait_for(lambda: done, 5)) == 1
