"""Telling of a start that fails. Any library may be the cause, so this needs only Python's own."""

import ctypes
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_LONGEST_CAUSE = 1000
_ERROR_ICON = 0x10
_BOX_COMMANDS = (
    ("zenity", "--error", "--title=Cyclades", "--no-markup", "--text"),
    ("kdialog", "--title", "Cyclades", "--error"),
    ("xmessage", "-center", "-geometry", "640x320", "-xrm", "*wrap: word", "-title", "Cyclades"),
)


def log_error(log: Path, details: str) -> None:
    """Add an entry to an `errors.log`. Raises `OSError`."""
    header = f"{datetime.now():%Y-%m-%d %H:%M:%S} {platform.platform()} {sys.version}"
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{header}\n{details}\n")


def _log_somewhere(details: str) -> Path | None:
    """In the data folder, unless finding or writing that is what fails."""
    with suppress(Exception):
        from cyclades_server.client.data_folder import default_data_dir

        log_error(log := default_data_dir() / "errors.log", details)
        return log
    with suppress(OSError):
        log_error(log := Path(tempfile.mkdtemp(prefix="cyclades-"), "errors.log"), details)
        return log
    return None


def has_no_streams() -> bool:
    """Whether the program was started with no console, and so writes its errors to nowhere."""
    return getattr(sys.stderr, "name", None) == os.devnull


def report(cause: str, details: str) -> None:
    """Log the details, and show the cause to a player who has no console to read it in."""
    log = _log_somewhere(details)
    # A program that is started from one of Linux's menus has streams, but nobody reads them.
    if has_no_streams() or (sys.platform == "linux" and not sys.stderr.isatty()):
        where = f"\n\nThe details are in {log}" if log else ""
        _show(f"Cyclades could not start.\n\n{cause[:_LONGEST_CAUSE].strip()}{where}")


def _show(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Cyclades", _ERROR_ICON)
    elif command := next((box for box in _BOX_COMMANDS if shutil.which(box[0])), None):
        # The box outlives this process, and must not keep a caller waiting on its pipes.
        subprocess.Popen([*command, text], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
