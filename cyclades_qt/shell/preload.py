"""Imports what a game needs while the start screen is idle. All at once, that takes a second."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from cyclades_qt.widgets.waiting import Slices

AFTER_FIRST_PAINT = 100
_MODULES = (
    "twisted.logger",
    "asyncio",
    "OpenSSL.SSL",
    "twisted.internet.tcp",
    "numpy",
    "cyclades_server.bots",
    "cyclades_server.tables",
    "cyclades_server.client.local",
    "cyclades_qt.game_view.view",
    "cyclades_qt.screens.play",
    "cyclades_qt.screens.setup",
    "cyclades_qt.shell.router",
    "cyclades_qt.screens.lobby",
    "cyclades_qt.screens.result",
    "cyclades_qt.screens.replay",
    "cyclades_qt.record.screen",
)
"""Each comes after the heaviest of its own imports, which makes every step short."""


def preload(owner: QObject) -> None:
    slices = Slices(owner)
    QTimer.singleShot(AFTER_FIRST_PAINT, slices, lambda: slices.run(map(import_module, _MODULES)))
