"""How fast the window paints, how little it does when idle, and how soon it appears.

    xvfb-run -s "-screen 0 3400x2000x24" python -m tests.benchmarks.window_speed

Each part runs in a process of its own, on whatever Qt platform the environment selects.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from cyclades_qt.style import theme
from cyclades_server.bots import make_bot
from cyclades_server.engine import BOARDS, Game, build_game, city, isle
from cyclades_server.engine.actions import Build
from cyclades_server.engine.history import Step
from cyclades_server.storage import Save
from tests.qt.gallery import played
from tests.qt.support import Person

FIRST_PAINT = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

watch = Watch()
show = QMainWindow.show
QMainWindow.show = lambda window: (window.installEventFilter(watch), show(window))
"""
EMPTY = (
    FIRST_PAINT
    + "app = QApplication([]); w = QMainWindow(); w.resize(1600, 900); w.show(); app.exec()"
)
OURS = (
    FIRST_PAINT + "sys.argv[1:] = ['--bind', '127.0.0.1']; from cyclades_qt.app import main; main()"
)


def fullest_game():
    """All 40 fleets on spaces of their own, every island held and built up, and every figure."""

    board = BOARDS[5]
    free = [space for space in board.seas if space not in board.shores["Kea"]]
    places = [dict.fromkeys(free[seat:40:5], 1) for seat in range(5)]
    for index, (name, island) in enumerate(board.islands.items()):
        plots = island.plots - island.site * (index < 5)
        buildings = ("port", "fortress", "temple", "temple")[:plots]
        places[index % 5][name] = isle(2, *buildings, metropolis=index < 5, prosperity=2)
    figures = {"minotaur": "Naxos", "chiron": "Milos", "medusa": "Syros", "polyphemus": "Kea"}
    track = ("pegasus", "giant", "sylph")
    cities = [city(gold=60, priests=2, philosophers=2, **it) for it in places]
    return build_game(
        *cities, players=5, god="poseidon", track=track, figures=figures, kraken=free[-1]
    )


class Repaints(QObject):
    """Notices whether a window repainted, so that ticks which paint nothing are not counted."""

    def __init__(self, window):
        super().__init__(window)
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False

    def pop_all(self):
        count, self.count = self.count, 0
        return count


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def in_window(part):

    app = QApplication([])
    theme.apply(app)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        person = Person(Path(folder), size=(1600, 900), animation="normal")
        part(app, person)
        person.quit()


def frames(app, person):
    """Plays the table's real animations, and times each frame from its tick to its last pixel."""

    game = fullest_game()
    person.sit_down(game)
    animator, bot = person.screen.animator, make_bot("random", 1)
    animator.advanced.disconnect()
    viewport, whole = person.game_view.board.viewport(), []
    for _ in range(100):
        began = time.perf_counter()
        viewport.repaint()
        whole.append(1000 * (time.perf_counter() - began))
    spent, work, painted = [], [], Repaints(person.window)
    for _ in range(60):
        animator.play(game.apply(bot.choose(game.view(game.to_move), [], game.legal_actions())))
        while animator.busy:
            clock = animator._clock
            clock.pause()
            ticks = max(1, clock.duration() // 16)
            for tick in range(1, ticks + 1):
                began, worked = time.perf_counter(), time.thread_time()
                clock.setCurrentTime(clock.duration() * tick // ticks)
                app.processEvents()
                app.processEvents()
                if painted.pop_all():
                    spent.append(1000 * (time.perf_counter() - began))
                    work.append(1000 * (time.thread_time() - worked))
    print(
        f"scale {viewport.devicePixelRatioF():g}: {len(spent)} animation frames, "
        f"median {statistics.median(spent):.1f} ms, p95 {p95(spent):.1f} ms; "
        f"CPU time, p95 {p95(work):.1f} ms; "
        f"repainting the whole board, p95 {p95(whole):.1f} ms"
    )


def zooming(app, person):
    """Turns the wheel in and out in short runs, and times every frame until the board is sharp."""

    person.sit_down(fullest_game())
    board, dice = person.game_view.board, random.Random(1)
    painted, spent = Repaints(person.window), {"zooming": [], "sharpening": []}

    def frame(kind, act):
        began, worked = time.perf_counter(), time.thread_time()
        act()
        app.processEvents()
        work = time.thread_time() - worked
        # Drawing the terrain out of sight holds up the window just as a frame does.
        if painted.pop_all() or work > 0.002:
            spent[kind].append((time.perf_counter() - began, work))

    app.processEvents()
    for notch in ([1.2] * 2 + [1 / 1.2] * 2) * 6:
        around = QPoint(dice.randrange(board.width()), dice.randrange(board.height()))
        for _ in range(dice.randint(2, 4)):
            frame("zooming", partial(board.zoom_by, notch * dice.uniform(0.98, 1.02), around))
        while not board.stills.region.isEmpty():
            time.sleep(0.001)
            frame("sharpening", lambda: None)
        frame("sharpening", lambda: None)
    for kind, times in spent.items():
        clock, work = ([1000 * it for it in column] for column in zip(*times, strict=True))
        print(
            f"scale {board.devicePixelRatioF():g}: {len(times)} frames of {kind}, "
            f"median {statistics.median(clock):.1f} ms, p95 {p95(clock):.1f} ms, "
            f"slowest {max(clock):.1f} ms; CPU time, p95 {p95(work):.1f} ms"
        )


def idle(app, person):

    person.sit_down(fullest_game())
    for seconds in (2, 10):
        loop, began = QEventLoop(), time.process_time()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()
    print(f"idle at the table: {100 * (time.process_time() - began) / seconds:.2f}% of a core")


def seeking(app, person):

    usual = statistics.median(
        len(played(4, seed, lambda it: False, "normal").history) for seed in range(5)
    )
    save = longest_game(10 * usual)
    person.navigator.replay(save)
    app.processEvents()
    dice, spent = random.Random(1), []
    for _ in range(200):
        began = time.perf_counter()
        person.screen.timeline.setValue(dice.randrange(1, len(save.history)))
        app.processEvents()
        app.processEvents()
        spent.append(1000 * (time.perf_counter() - began))
    print(
        f"seeking in {len(save.history)} steps (a usual game has {usual}): "
        f"p95 {p95(spent):.0f} ms, slowest {max(spent):.0f} ms"
    )


def longest_game(steps):
    """Random play that shuns Athena and building, so that nobody wins."""

    game, events = Game.begin(4, 1)
    history, dice = [Step(1, None, None, events)], random.Random(1)
    while len(history) < steps:
        calm = [
            it
            for it in game.legal_actions()
            if not isinstance(it, Build) and getattr(it, "god", "") != "athena"
        ]
        seat, action = game.to_move, dice.choice(calm)
        history.append(Step(len(history) + 1, seat, action, game.apply(action)))
    return Save.of(game, history=history)


def start_up():
    times = {EMPTY: [], OURS: []}
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(11):
            for code, spent in times.items():
                began = time.perf_counter()
                subprocess.run(
                    [sys.executable, "-c", code],
                    env={
                        **os.environ,
                        "CYCLADES_DATA_DIR": folder,
                        "CYCLADES_AUDIO_BACKEND": "null",
                    },
                    check=True,
                )
                spent.append(time.perf_counter() - began)
    empty, ours = (statistics.median(spent[1:]) for spent in times.values())
    print(f"start screen {ours:.3f} s, empty window {empty:.3f} s: {ours / empty:.2f} times")


def main():
    parts = {"frames": frames, "zooming": zooming, "idle": idle, "seeking": seeking}
    if sys.argv[1:]:
        in_window(parts[sys.argv[1]])
        return
    runs = [(part, scale) for part in ("frames", "zooming") for scale in "12"]
    for part, scale in (*runs, ("idle", "1"), ("seeking", "1")):
        command = [sys.executable, "-m", "tests.benchmarks.window_speed", part]
        subprocess.run(command, env={**os.environ, "QT_SCALE_FACTOR": scale}, check=True)
    start_up()


if __name__ == "__main__":
    main()
