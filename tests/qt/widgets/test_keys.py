"""Shortcuts on keyboards that are not American."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from cyclades_qt.widgets.keys import shortcuts
from cyclades_server.engine import build_game
from tests.qt.support import PLAIN, wait_for

CTRL = Qt.KeyboardModifier.ControlModifier
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are X11's")


def press(typed, scan_code=0, modifiers=PLAIN):
    return QKeyEvent(QEvent.Type.KeyPress, ord(typed), modifiers, scan_code, 0, 0, typed)


@linux_only
@pytest.mark.parametrize(
    ("typed", "scan_code", "means"),
    [
        ("Σ", 39, "S"),  # Greek
        ("І", 39, "S"),  # Ukrainian
        ("ר", 27, "R"),  # Hebrew
        ("ث", 26, "E"),  # Arabic
        ("É", 11, "2"),  # French
        ("-", 15, "6"),
        ("M", 47, "M"),  # A Latin letter is itself, wherever it lies.
        ("Σ", 0, "S"),
        ("=", 21, "+"),
    ],
)
def test_a_key_means_what_stands_at_its_place(typed, scan_code, means):
    assert shortcuts(press(typed, scan_code))[-1] == means
    assert shortcuts(press(typed, scan_code, CTRL)) == ()


@linux_only
def test_a_greek_keyboard_plays_and_reaches_the_menus(ann):
    ann.sit_down(build_game(god="zeus", track=["harpy"]))
    ann.focus()
    QApplication.sendEvent(ann.window.windowHandle(), press("Σ", 39))
    assert ann.prompt.choices["button", "swap"].tone == "chosen"
    QApplication.sendEvent(
        ann.window.windowHandle(), press("Γ", 42, Qt.KeyboardModifier.AltModifier)
    )
    assert wait_for(QApplication.activePopupWidget).title() == "&Game"
    QApplication.activePopupWidget().close()
    QApplication.sendEvent(ann.window.windowHandle(), press("Σ", 39, CTRL))
    assert ann.dialog().windowTitle() == "Save the game"


def test_ctrl_and_equals_zooms_and_f11_fills_the_screen(ann):
    ann.sit_down(build_game())
    scale = ann.game_view.board.transform().m11()
    ann.key(Qt.Key.Key_Equal, CTRL)
    assert ann.game_view.board.transform().m11() == pytest.approx(1.3 * scale)
    if sys.platform != "darwin":
        ann.key(Qt.Key.Key_F11)
        wait_for(ann.window.isFullScreen)
