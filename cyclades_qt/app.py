"""The `cyclades` command.

Qt is imported inside the functions, because bots' worker processes import this module again.
"""

import ctypes
import io
import multiprocessing
import os
import signal
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cyclades_qt.shell import failed_start
from cyclades_qt.system_libraries import check_libraries
from cyclades_server import __version__

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from cyclades_qt.shell.navigator import Navigator

_WINDOWS_APP_ID = "Cyclades.Game"
"""The Start menu's entry has the same, so the task bar shows the game and not Python."""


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


def start_qt() -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def hear(kind: QtMsgType, context: object, text: str) -> None:
        """Qt raises nothing when it cannot start: it says why, and aborts."""
        said.append(text)
        print(text, file=sys.stderr, flush=True)
        if kind == QtMsgType.QtFatalMsg:
            failed_start.report(text, "\n".join(said))
            os._exit(1)

    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_WINDOWS_APP_ID)
    qInstallMessageHandler(hear)
    # Qt gets none of the arguments: it would obey its own flags even after a "--".
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    app.setApplicationName("Cyclades")
    app.setDesktopFileName("cyclades")
    return app


def handed_over(data_dir: Path, target: str, language: str, bind: str) -> bool:
    """Whether a window that is open has taken this link or file."""
    from PySide6.QtCore import QDir

    from cyclades_qt.shell.handover import Errand, hand_over
    from cyclades_server.protocol.invitation import LONGEST_TEXT

    # One that is too long stays too long, for the window to refuse.
    errand = Errand(target[: LONGEST_TEXT + 1], QDir.currentPath(), language, bind)
    return hand_over(data_dir, errand)


def take_links(navigator: "Navigator", bind: str, first: str | None = None) -> None:
    """Open the `first` link or file, and from now on those that later commands hand over."""
    from cyclades_qt.shell.handover import Errand, Reception
    from cyclades_qt.shell.opener import Opener
    from cyclades_server import i18n

    def accepts(errand: Errand) -> bool:
        """A command whose flags ask for another kind of window opens its own."""
        return errand.language in ("", i18n.language()) and errand.bind in ("", bind)

    window, opener = navigator.window, Opener(navigator)
    reception = Reception(
        window, window.data_dir, accepts, lambda errand: opener.open(errand.target, errand.folder)
    )
    window.activated.connect(reception.renew_card)
    window.closed.connect(reception.close)
    if first is not None:
        opener.open(first)


@click.command(context_settings={"help_option_names": ["-h", "--help"], "allow_extra_args": True})
@click.argument("target", required=False, metavar="[SAVE | INVITATION]")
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
    target: str | None, quick: int | None, address: str | None, lang: str | None, bind: str
) -> None:
    """Play Cyclades.

    With SAVE, go on with that game, or replay it if it is finished. With INVITATION, join its
    table. If the game is running, that window takes either.
    """
    # A quote in a link can split it into more arguments on Windows. Their text is never shown.
    extra = click.get_current_context().args
    if extra or sum(given is not None for given in (target, quick, address)) > 1:
        raise click.UsageError("give only one of SAVE, INVITATION, --quick and --join")
    check_libraries(window=True)

    from cyclades_server.client.data_folder import default_data_dir
    from cyclades_server.client.keys import interrupted_address

    choose_appearance(default_data_dir())

    from PySide6.QtCore import Qt, QTimer

    from cyclades_qt.shell.crash import CrashReporter
    from cyclades_qt.shell.preload import AFTER_FIRST_PAINT, preload
    from cyclades_qt.style import sound, theme
    from cyclades_server import i18n

    if lang is not None and lang not in i18n.languages():
        raise click.BadParameter(f"choose from {', '.join(i18n.languages())}", param_hint="--lang")
    app = start_qt()
    if target is not None and handed_over(default_data_dir(), target, lang or "", bind):
        return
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
    if target is None:
        QTimer.singleShot(AFTER_FIRST_PAINT, navigator, lambda: take_links(navigator, bind))
    if target is not None:
        take_links(navigator, bind, target)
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
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
        sys.stdout = sys.stdout or sys.stderr
    # Names come in every script, and a pipe on Windows would get the system's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        command(prog_name="cyclades", windows_expand_args=False, standalone_mode=False)
    except click.Abort:
        sys.exit(1)
    except click.ClickException as error:
        error.show()
        if failed_start.has_no_streams():
            failed_start.report(error.format_message(), error.format_message())
        sys.exit(error.exit_code)
    except SystemExit as stop:
        if isinstance(stop.code, str):
            failed_start.report(stop.code, stop.code)
        raise
    except Exception as error:
        traceback.print_exc()
        cause = "".join(traceback.format_exception_only(error))
        failed_start.report(cause, traceback.format_exc())
        sys.exit(1)
