#!/usr/bin/env python3
"""Set up Cyclades in .venv, then run it. Needs nothing but Python 3.11 or later.

python run.py [SAVE | --quick N | --join ADDRESS | --lang L]   play
python run.py serve [FLAGS]                                    start a dedicated server
python run.py bot | arena | check | tables ...                 the server's other commands
python run.py test [PYTEST FLAGS]                              run the tests
python run.py install                                          only install, with the tools
"""

from __future__ import annotations

import ctypes
import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
SERVER_COMMANDS = ("serve", "bot", "arena", "check", "tables", "hash-password")

INSTALLERS = {
    "apt-get": "apt-get update && {sudo}apt-get install -y",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed",
    "zypper": "zypper install -y",
}
# Each library that Qt loads, with its package for each of the installers, in their order.
QT_LIBRARIES = {
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd", "Mesa-libGL1"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd", "Mesa-libEGL1"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libglib-2_0-0"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libgthread-2_0-0"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig", "libfontconfig1"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus", "libdbus-1-3"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon", "libxkbcommon0"),
}
WINDOW_LIBRARIES = {
    "libxcb-cursor.so.0": (
        "libxcb-cursor0",
        "xcb-util-cursor",
        "xcb-util-cursor",
        "libxcb-cursor0",
    ),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm", "libxcb-icccm4"),
    "libxcb-keysyms.so.1": (
        "libxcb-keysyms1",
        "xcb-util-keysyms",
        "xcb-util-keysyms",
        "libxcb-keysyms1",
    ),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb", "libxcb-shape0"),
    "libxkbcommon-x11.so.0": (
        "libxkbcommon-x11-0",
        "libxkbcommon-x11",
        "libxkbcommon-x11",
        "libxkbcommon-x11-0",
    ),
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_advice(missing: dict[str, tuple[str, ...]]) -> str:
    """What to tell somebody whose system lacks these libraries."""
    advice = f"Qt needs libraries that this system lacks: {', '.join(missing)}."
    sudo = "" if hasattr(os, "geteuid") and os.geteuid() == 0 else "sudo "
    for index, (tool, command) in enumerate(INSTALLERS.items()):
        if shutil.which(tool):
            packages = " ".join(dict.fromkeys(names[index] for names in missing.values()))
            return (
                f"{advice} Install them with:\n\n    {sudo}{command.format(sudo=sudo)} {packages}\n"
            )
    return f"{advice} Install them with your package manager."


def check_libraries(window: bool) -> None:
    """Qt's own error for a missing library names the wrong one, so look before it does."""
    if not sys.platform.startswith("linux"):
        return
    on_screen = window and os.environ.get("QT_QPA_PLATFORM") != "offscreen"
    wanted: dict[str, tuple[str, ...]] = {**QT_LIBRARIES, **(WINDOW_LIBRARIES if on_screen else {})}
    missing = {library: packages for library, packages in wanted.items() if not loads(library)}
    if missing:
        sys.exit(install_advice(missing))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if on_screen and not any(map(os.environ.get, displays)):
        sys.exit("There is no display to open a window on. For a server: python run.py serve")


def read_stamp() -> dict[str, object]:
    """Where .venv was made and what it holds. Empty if this script did not make it."""
    try:
        return dict(json.loads(STAMP.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def venv_runs() -> bool:
    """It stops running when the Python that it was made from is removed or upgraded."""
    try:
        return subprocess.call([PYTHON, "-Ic", "import pip"], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_paths_relative() -> None:
    """pip lists the source folders in UTF-8, but older Pythons read that list in the locale's
    encoding, and do not start in a folder with, say, a Russian name. Relative paths are ASCII.
    """
    for listing in VENV.glob("[Ll]ib/**/site-packages/*cyclades.pth"):
        folders = [listing.parent / it for it in listing.read_text(encoding="utf-8").splitlines()]
        lines = [os.path.relpath(folder, listing.parent) for folder in folders]
        listing.write_text("\n".join(lines), encoding="utf-8")


def install(with_tools: bool) -> None:
    """Bring .venv up to date. A stamp of what it was made from spares the next run the wait."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = read_stamp()
    with_tools = with_tools or bool(stamp.get("tools"))
    wanted = {"place": str(ROOT), "recipe": recipe, "tools": with_tools}
    # The commands in an environment name its place in full, so it cannot be moved.
    usable = stamp.get("place") == str(ROOT) and venv_runs()
    if usable and stamp == wanted:
        return
    print(f"Installing into {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if not usable:
        if subprocess.call([sys.executable, "-m", "venv", *(["--clear"] if stamp else []), VENV]):
            sys.exit(
                "Python could not make .venv. "
                "On Debian or Ubuntu: sudo apt-get install python3-venv"
            )
        STAMP.write_text(json.dumps({"place": str(ROOT)}))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", ".[dev]" if with_tools else "."], cwd=ROOT):
        sys.exit(
            "The installation failed; pip says why above. Check the network and run this again."
        )
    make_paths_relative()
    STAMP.write_text(json.dumps(wanted))


def hand_over(arguments: list[str]) -> None:
    """Become the program, so that signals and the exit code are its own."""
    # -P: a click.py in the current folder must not stand in for the library.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "nt":
        # Ctrl+C reaches the program too, and it needs time to close its games.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Cyclades needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "install":
        install(with_tools=True)
    elif command == "test":
        check_libraries(window=False)
        install(with_tools=True)
        os.chdir(ROOT)
        hand_over(
            [
                "pytest",
                "--numprocesses=auto",
                "--maxprocesses=4",
                "--dist=worksteal",
                *arguments[1:],
            ]
        )
    elif command in SERVER_COMMANDS:
        install(with_tools=False)
        hand_over(["cyclades_server", *arguments])
    else:
        if command != "--version":
            check_libraries(window=True)
        install(with_tools=False)
        hand_over(["cyclades_qt", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish the installation.")
