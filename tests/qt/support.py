"""A person at the window: real mouse and key events, sent to the native window.

Whatever lies on top at a point gets the click, so a target hidden under a panel fails a test.
"""

import subprocess
import sys
import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QWidget,
)
from shiboken6 import isValid

from cyclades_qt.app import open_window
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.play import PlayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.start import StartScreen
from cyclades_qt.shell.menus import Menus
from cyclades_server.bots import make_bot
from cyclades_server.engine.terms import DIE
from cyclades_server.presenter.prompts.search import clicks_for
from cyclades_server.storage import Save, SavedSeat

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def wait_for(condition, seconds=30):
    """Run the event loop until the condition holds, and return its value."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if value := condition():
            return value
        assert time.monotonic() < deadline, "the window did not get there in time"
        time.sleep(0.002)


def fix_dice(game, *rounds):
    """Wind the game's chance on to these (attacker, defender) dice, for at most three rounds.

    A table takes a game as a save, which can hold a seed but nothing forced.
    """
    wanted, rolled = [die for dice in rounds for die in dice], []
    while rolled[-len(wanted) :] != wanted:
        rolled.append(game.chance.pick(DIE))
    game.chance.draws -= len(wanted)


@contextmanager
def server_process(data_dir, *flags, port=0):
    """A real `cyclades-server serve` on loopback. Gives the process, with its `address`."""
    command = [sys.executable, "-m", "cyclades_server", "serve", "--bind", "127.0.0.1"]
    command += ["--port", str(port), "--data-dir", str(data_dir), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            process.address = process.stdout.readline().split()[2]
            yield process
        finally:
            process.terminate()


class Person:
    def __init__(self, data_dir, name="Ann", size=(1280, 720), animation="none", language="en"):
        settings = Settings(data_dir)
        for key, value in {
            "name": name,
            "animation": animation,
            "bots": "none",
            "chime": "off",
            "shuffle_seats": "off",
        }.items():
            settings.put(key, value)
        self.navigator = open_window(data_dir, "127.0.0.1", language)
        self.window = self.navigator.window
        if size:
            self.window.resize(*size)
        assert QTest.qWaitForWindowExposed(self.window)
        self.at_start()

    def quit(self):
        if not isValid(self.window):
            return
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        self.window.close_now()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Looking

    @property
    def screen(self):
        return self.window.current

    @property
    def game_view(self):
        return self.screen.game_view

    @property
    def picture(self):
        return self.navigator.router.session.picture

    @property
    def position(self):
        return self.picture.view.position

    @property
    def prompt(self):
        return self.game_view.prompt

    def at(self, kind):
        return wait_for(lambda: isinstance(self.screen, kind) and self.screen)

    def at_start(self):
        screen = self.at(StartScreen)
        wait_for(lambda: screen.games is not None)
        return screen

    def dialog(self):
        return wait_for(
            lambda: next((it for it in self.window.findChildren(QDialog) if it.isVisible()), None)
        )

    def widget(self, name, kind=QWidget):
        def find():
            dialogs = [it for it in self.window.findChildren(QDialog) if it.isVisible()]
            found = (dialogs[-1] if dialogs else self.screen).findChildren(kind, name)
            return next((it for it in found if it.isVisible() and it.isEnabled()), None)

        return wait_for(find)

    def asked(self):
        """Whether the window has a question up for somebody here, and is not waiting on a reply."""
        screen = self.screen
        return (
            isinstance(screen, PlayScreen)
            and screen.flow.prompter.prompt is not None
            and not screen.flow.prompter.busy
            and not screen.animator.busy
        )

    def settled(self):
        screen = self.screen
        return not isinstance(screen, PlayScreen) or not (
            screen.flow.prompter.busy or screen.animator.busy
        )

    def lit(self, kind):
        return {
            key[1:] if len(key) > 2 else key[1]
            for key, it in self.prompt.of_kind(kind).items()
            if it.enabled
        }

    def chronicle(self):
        return [line.text for line in self.game_view.chronicle.log.lines]

    # Mouse and keys

    def _aim(self, widget, point=None):
        """A person looks before they aim, so no click of theirs is too early."""
        self.window.misclicks.forget()
        top = widget.window()
        return top.windowHandle(), widget.mapTo(
            top, widget.rect().center() if point is None else point
        )

    def click(self, widget, point=None, button=LEFT):
        QApplication.processEvents()
        handle, at = self._aim(widget, point)
        QTest.mouseClick(handle, button, PLAIN, at)

    def hover(self, widget, point=None):
        QTest.mouseMove(*self._aim(widget, point))
        QApplication.processEvents()

    def hold(self, widget, point=None):
        handle, at = self._aim(widget, point)
        QTest.mousePress(handle, LEFT, PLAIN, at)

    def release(self, widget, point=None):
        handle, at = self._aim(widget, point)
        QTest.mouseRelease(handle, LEFT, PLAIN, at)

    def drag(self, widget, *points, button=LEFT):
        handle, start = self._aim(widget, points[0])
        QTest.mousePress(handle, button, PLAIN, start)
        for point in points[1:]:
            self.hover(widget, point)
        QTest.mouseRelease(handle, button, PLAIN, self._aim(widget, points[-1])[1])

    def choose_file(self, path):
        """Answer the file dialog that is open."""
        dialog = wait_for(
            lambda: next(
                (it for it in self.window.findChildren(QFileDialog) if it.isVisible()), None
            )
        )
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def press(self, name):
        def laid_out():
            button = self.widget(name, QAbstractButton)
            QApplication.processEvents()
            # A strip's buttons are made anew whenever any strip changes.
            return isValid(button) and button.isVisible() and button

        handle, at = self._aim(wait_for(laid_out))
        QTest.mouseClick(handle, LEFT, PLAIN, at)

    def key(self, key, modifiers=PLAIN):
        self.focus()
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        QApplication.processEvents()

    def focus(self):
        self.window.activateWindow()
        wait_for(self.window.isActiveWindow)

    def type(self, name, text):
        entry = self.widget(name)
        entry.setFocus()
        entry.selectAll()
        entry.insert(text)
        return entry

    def choose(self, name, value):
        """Pick an item from a drop-down list."""
        box = self.widget(name, QComboBox)
        self.click(box)
        view = wait_for(lambda: box.view().isVisible() and box.view())
        view.setCurrentIndex(view.model().index(box.findData(value), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        # A choice that starts the game takes its list away with the lobby.
        wait_for(lambda: not (isValid(view) and view.isVisible()))

    def menu(self, name):
        action = self.window.findChild(Menus).actions[name]
        wait_for(action.isEnabled)
        action.trigger()

    # Playing

    def pick(self, *keys):
        for key in keys:
            QApplication.processEvents()
            self.click(*self.game_view.locate(key))
            wait_for(self.settled)

    def clicks_for(self, action):
        return clicks_for(self.screen.flow.prompter.situation, action)

    def do(self, *actions):
        for action in actions:
            wait_for(self.asked)
            seq = self.picture.seq
            self.pick(*self.clicks_for(action))
            assert self.picture.seq > seq, f"the clicks for {action} did nothing"

    def decide(self, level="normal"):
        picture = self.picture
        return make_bot(level, picture.seq).choose(picture.view, picture.events, picture.legal)

    def play_until(self, done, level="normal"):
        while wait_for(lambda: (done() and "done") or (self.asked() and "asked")) == "asked":
            self.do(self.decide(level))

    def sit_down(self, game, people=(0,), names=("Ann", "Bo", "Cy", "Di", "Ed")):
        """Resume a position offline. The other seats get easy bots."""
        seats = [
            SavedSeat(seat.city, names[index])
            if index in people
            else SavedSeat(seat.city, bot="easy")
            for index, seat in enumerate(Save.of(game).seats)
        ]
        before = self.screen
        self.navigator.resume_as_saved(Save.of(game, seats))
        wait_for(lambda: self.screen is not before and self.asked())


def finish(person, level="normal"):
    person.play_until(lambda: isinstance(person.screen, ResultScreen), level)
    winners, verdict = person.position.winners, person.screen.verdict.moment
    assert verdict.seat in winners
    assert (verdict.title == "Defeat") == set(winners).isdisjoint(person.picture.seats)
