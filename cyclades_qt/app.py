"""The `cyclades` command.

Qt is imported inside the functions, because bots' worker processes import this module again.
"""

import io
import multiprocessing
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cyclades_qt.system_libraries import check_libraries
from cyclades_server import __version__

if TYPE_CHECKING:
    from cyclades_qt.shell.navigator import Navigator


def open_window(data_dir: Path, bind: str = "", language: str | None = None) -> "Navigator":
    """Show the start screen. The application must exist."""
    from cyclades_qt.profile.language import switch_language
    from cyclades_qt.shell import settings_report
    from cyclades_qt.shell.gc_timer import collect_on_this_thread
    from cyclades_qt.shell.menus import Menus
    from cyclades_qt.shell.navigator import Navigator
    from cyclades_qt.shell.notifier import Notifier
    from cyclades_qt.shell.window import MainWindow

    collect_on_this_thread()
    # After many a call into Qt, the window waits this long for a thread that is searching.
    sys.setswitchinterval(0.0005)
    window = MainWindow(data_dir)
    switch_language(language or window.settings.language or None)
    navigator = Navigator(window, bind)
    Menus(navigator)
    Notifier(navigator)
    navigator.show_start()
    window.show()
    settings_report.report(window)
    return navigator


def choose_appearance(data_dir: Path) -> None:
    """Qt reads its scale as it starts, and the theme its contrast as it is imported."""
    from cyclades_qt.profile.settings import Settings
    from cyclades_qt.profile.settings_file import peek

    scale, contrast = Settings.scale, Settings.high_contrast
    if (percent := peek(data_dir, scale.key, scale.type)) and percent != scale.default:
        os.environ["QT_SCALE_FACTOR"] = str(percent / 100)
    if peek(data_dir, contrast.key, contrast.type):
        os.environ["CYCLADES_CONTRAST"] = "high"


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("save", required=False, type=click.Path(path_type=Path))
@click.option(
    "--quick", type=click.IntRange(2, 5), metavar="N", help="Start an N-player game against bots."
)
@click.option(
    "--join", "address", metavar="ADDRESS", help="Join a server, or an invitation's table."
)
@click.option("--lang", metavar="en|ru|zh_TW", help="The language. By default, the system's.")
@click.option("--bind", default="", metavar="HOST", help="Host games on this address only.")
@click.version_option(__version__, prog_name="cyclades", message="%(prog)s %(version)s")
def command(
    save: Path | None, quick: int | None, address: str | None, lang: str | None, bind: str
) -> None:
    """Play Cyclades. With SAVE, go on with that game, or replay it if it is finished."""
    if sum(it is not None for it in (save, quick, address)) > 1:
        raise click.UsageError("give only one of SAVE, --quick and --join")
    check_libraries(window=True)

    from cyclades_server.client.data_folder import default_data_dir
    from cyclades_server.client.keys import interrupted_address

    choose_appearance(default_data_dir())

    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    from cyclades_qt.shell.crash import CrashReporter
    from cyclades_qt.shell.preload import preload
    from cyclades_qt.style import sound, theme
    from cyclades_server import i18n

    if lang is not None and lang not in i18n.languages():
        raise click.BadParameter(f"choose from {', '.join(i18n.languages())}", param_hint="--lang")
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Cyclades")
    app.setDesktopFileName("cyclades")
    theme.apply(app)
    # Python would see Ctrl+C only at its next callback. Every move is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    reporter = CrashReporter(default_data_dir())
    reporter.install()
    sound.set_up()
    navigator = open_window(default_data_dir(), bind, lang)
    preload(navigator)
    # A window in the tray is hidden, so Qt would not count it.
    app.setQuitOnLastWindowClosed(False)
    navigator.window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
    if save is not None:
        navigator.open_file(save, at_once=True)
    elif quick is not None:
        navigator.quick(quick)
    elif address is not None:
        navigator.show_join(address, at_once=True)
    elif address := interrupted_address(navigator.window.settings.folder):
        navigator.rejoin(address)
    sys.exit(app.exec())


def main() -> None:
    multiprocessing.freeze_support()
    if sys.stderr is None:
        # Windows gives a program without a console no streams at all.
        sys.stdout = sys.stderr = io.StringIO()
    command(prog_name="cyclades", windows_expand_args=False)
