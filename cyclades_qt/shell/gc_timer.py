"""Garbage is collected on the GUI thread only.

Python collects on whichever thread happens to allocate. On the reactor's or a journal's thread that
destroys Qt objects there, which can deadlock: that thread holds a Qt lock and waits for the
interpreter's, while the GUI thread holds the interpreter's and waits for Qt's.
"""

import gc

from PySide6.QtCore import QCoreApplication, QTimer

_FULL_EVERY = 30


def collect_on_this_thread() -> None:
    """Replace automatic collection with a timer. Calling it again changes nothing."""
    if gc.isenabled():
        gc.disable()
        timer = QTimer(QCoreApplication.instance())
        timer.timeout.connect(_collect)
        timer.start(1000)


def _collect() -> None:
    allocations, _, minor_collections = gc.get_count()
    if allocations > gc.get_threshold()[0]:
        gc.collect(2 if minor_collections >= _FULL_EVERY else 1)
