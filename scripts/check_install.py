"""Install Cyclades in a clean environment outside the checkout, and play with what was installed.

Only the installed commands are used, and they are judged by what they print and store. Exits with 1
at the first thing that is wrong. `git` checks the last commit; the others check the files as they
are. With `--oldest`, each library that the project names is the lowest version that it allows.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
KINDS = ("wheel", "sdist", "git", "server", "archive")
PACKAGES = ("server/cyclades_server", "resources/cyclades_resources", "cyclades_qt")
PLAY_SECONDS = 120
INSTALL_SECONDS = 900

# The person offers last, so the game moves only if a hard bot does.
WRITE_SAVE = """
import sys
from cyclades_server.engine import Game
from cyclades_server.storage import CITIES, Save, SavedSeat, write_save

players = int(sys.argv[1])
game = Game.new(players, seed=1)
person = (game.to_move + 1) % players
seats = [SavedSeat(CITIES[it], bot=None if it == person else "hard") for it in range(players)]
write_save(sys.argv[2], Save.of(game, seats))
"""


class Failed(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Failed(complaint)


@dataclass
class Process:
    popen: subprocess.Popen[bytes]
    log: Path

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def require(self, condition: object, complaint: str) -> None:
        require(condition, f"{self.popen.args!r} {complaint}:\n{self.output}")

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PLAY_SECONDS
        while not condition():
            self.require(self.popen.poll() is None, f"ended before {what}")
            self.require(time.monotonic() < deadline, f"never got to {what}")
            self.require("Traceback" not in self.output, "reported an error")
            time.sleep(0.05)

    def finish(self, seconds: float = PLAY_SECONDS) -> str:
        try:
            self.require(self.popen.wait(seconds) == 0, "failed")
        except subprocess.TimeoutExpired:
            self.require(False, "did not finish")
        return self.output


class Scratch:
    """A folder to run programs in, from which neither the checkout nor the user's data is seen."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
        }
        self.environment.pop("CYCLADES_PASSWORD", None)
        self.environment["QT_QPA_PLATFORM"] = "offscreen"
        self.environment["CYCLADES_AUDIO_BACKEND"] = "null"

    @contextmanager
    def start(self, *command: str | Path) -> Iterator[Process]:
        """The program's data folder is new, and holds its log."""
        data = Path(tempfile.mkdtemp(dir=self.folder))
        environment = self.environment | {"CYCLADES_DATA_DIR": str(data)}
        with (data / "output").open("ab") as log:
            popen = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        process = Process(popen, data / "output")
        try:
            yield process
            # A table plays on at random for a bot whose worker fails, and only its log tells.
            process.require("Traceback" not in process.output, "reported an error")
        finally:
            popen.kill()
            popen.wait()

    def run(self, *command: str | Path) -> str:
        with self.start(*command) as process:
            return process.finish(INSTALL_SECONDS)

    def new_python(self, name: str) -> Path:
        self.run(sys.executable, "-m", "venv", self.folder / name)
        return self.folder / name / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


@dataclass
class Installation:
    """What was made from `source`."""

    source: Path
    python: Path
    commands: Path
    packages: Path

    def command(self, name: str) -> str:
        found = shutil.which(name, path=self.commands)
        require(found, f"there is no {name} in {self.commands}")
        return str(found)


def install_oldest_libraries(scratch: Scratch, python: Path, project: Path) -> None:
    """pip cannot choose them, but keeps them once they are there."""
    chooser = scratch.new_python("chooser")
    scratch.run(chooser, "-m", "pip", "install", "uv")
    command = (chooser, "-m", "uv", "pip", "install", "--python", python)
    wanted = ("--requirement", project / "pyproject.toml", "--extra", "notices")
    print(scratch.run(*command, "--resolution", "lowest-direct", *wanted), end="")


def unpack_archive(scratch: Scratch) -> Installation:
    build = (sys.executable, "-m", "scripts.bundle", "linux", "--into", str(scratch.folder))
    require(subprocess.call(build, cwd=ROOT) == 0, "it cannot be built")
    folder = scratch.folder / "Мои игры"
    folder.mkdir()
    archive = next(scratch.folder.glob("*.tar.gz"))
    scratch.run("tar", "--extract", "--strip-components=1", "--file", archive, "-C", folder)
    # Another Python's settings must not reach it.
    (scratch.folder / "click.py").write_text("raise ImportError")
    scratch.environment["PYTHONPATH"] = str(scratch.folder)
    packages = next(folder.glob("runtime/lib/*/site-packages"))
    return Installation(ROOT, folder / "runtime/bin/python3", folder, packages)


def install(scratch: Scratch, kind: str, oldest: bool) -> Installation:
    if kind == "archive":
        return unpack_archive(scratch)
    source, built = ROOT, scratch.folder / "built"
    python = scratch.new_python("environment")
    if kind == "wheel":
        scratch.run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", built, ROOT)
        wanted = str(next(built.glob("*.whl")))
    elif kind == "sdist":
        builder = scratch.new_python("builder")
        scratch.run(builder, "-m", "pip", "install", "build")
        scratch.run(builder, "-m", "build", "--sdist", "--outdir", built, ROOT)
        wanted = str(next(built.glob("*.tar.gz")))
    elif kind == "git":
        source = scratch.folder / "clone"
        scratch.run("git", "clone", ROOT, source)
        wanted = f"git+{source.as_uri()}"
    else:
        wanted = str(ROOT / "server")
    if oldest:
        install_oldest_libraries(scratch, python, source / "server" if kind == "server" else source)
    scratch.run(python, "-m", "pip", "install", wanted)
    return Installation(
        source, python, python.parent, next(python.parents[1].rglob("site-packages"))
    )


def check_files(installed: Installation, kind: str) -> None:
    count = 0
    for package in PACKAGES[:1] if kind == "server" else PACKAGES:
        folder = installed.source / package
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
                name = path.relative_to(folder.parent)
                copy = installed.packages / name
                require(copy.is_file(), f"{name} was not installed")
                require(copy.read_bytes() == path.read_bytes(), f"{name} is not the checkout's")
                count += 1
    print(f"{count} files are as in the checkout")


def check_no_qt(installed: Installation) -> None:
    for pattern in ("[Pp]y[Ss]ide*", "shiboken*", "cyclades_qt", "cyclades_resources"):
        found = [path.name for path in installed.packages.glob(pattern)]
        require(not found, f"the server alone brought {found}")
    print("There is no Qt")


def check_pages(address: str) -> None:
    for path in ("/", "/rules", "/script.js", "/a/sparta/fleet.svg"):
        with closing(HTTPConnection(address, timeout=PLAY_SECONDS)) as connection:
            connection.request("GET", path)
            require(connection.getresponse().status == 200, f"browsers do not get {path}")
    print("The server has its pages for browsers")


def check_server(scratch: Scratch, installed: Installation) -> None:
    command = installed.command("cyclades-server")
    serve = ("serve", "--bind", "127.0.0.1", "--port", "0", "--web-port", "0", "--tls")
    with scratch.start(command, *serve) as server:
        server.wait_for(lambda: "Browsers come to " in server.output, "listening")
        check_pages(server.output.partition("Browsers come to http://")[2].split()[0])
        address = server.output.partition("Listening on ")[2].split()[0]
        bot = (command, "bot", address, "--table", "check", "--players", "2", "--level")
        with scratch.start(*bot, "easy") as easy, scratch.start(*bot, "normal") as normal:
            results = {it.finish().splitlines()[-1] for it in (easy, normal)}
    require(len(results) == 1 and " won " in min(results), f"the bots report {results}")
    print(f"Over loopback, {min(results)}")

    saves = scratch.folder / "arena"
    arena = (command, "arena", "easy", "normal", "--games", "1", "--seed", "1", "--save-dir", saves)
    scratch.run(*arena)
    verdict = scratch.run(command, "check", next(saves.iterdir())).splitlines()[-1]
    require(" won " in verdict, f"the arena's game stands at: {verdict}")
    print(f"In the arena's worker process, {verdict}")


def journal_lines(window: Process, kind: str) -> list[dict[str, Any]]:
    """The whole lines of this kind in the window's autosave."""
    journals = window.log.parent.glob("autosaves/*.jsonl")
    lines = [json.loads(line) for it in journals for line in it.read_bytes().split(b"\n")[:-1]]
    return [line for line in lines if line["type"] == kind]


def check_languages(scratch: Scratch, installed: Installation) -> None:
    # By their sources, so that a translation which was never compiled is missed.
    sources = (installed.source / PACKAGES[0] / "translations").glob("*.po")
    names: set[str] = set()
    for language in ("en", *sorted(path.stem for path in sources)):
        command = (installed.command("cyclades"), "--quick", "3", "--lang", language)
        with scratch.start(*command) as window:
            window.wait_for(lambda: journal_lines(window, "Began"), "a game")
            seats = journal_lines(window, "Setup")[-1]["seats"]
            names.update(seat["name"] for seat in seats if seat.get("state") == "taken")
        print(f"The window starts a quick game in {language}")
    # Somebody who has given no name gets one in the window's language.
    require(len(names) > 1, f"no translation loads: the player is always {names!a}")


def check_board(scratch: Scratch, installed: Installation, players: int) -> None:
    save = scratch.folder / f"{players}.cyclades"
    scratch.run(installed.python, "-I", "-c", WRITE_SAVE, str(players), save)
    with scratch.start(installed.command("cyclades"), save) as window:
        window.wait_for(lambda: journal_lines(window, "Played"), "a hard bot's move")
    print(f"A hard bot moves in the window, on the board for {players}")


def check_desktop(scratch: Scratch, installed: Installation) -> None:
    """The archive adds its own menu entry, and has all that a window on X11 needs of Qt."""
    scratch.environment["XDG_DATA_HOME"] = str(scratch.folder / "desktop")
    added = scratch.run(installed.commands / "add-to-menu.sh")
    require(installed.command("cyclades") in added, f"the menu entry is wrong: {added}")
    with scratch.start("Xvfb", "-displayfd", "1", "-nolisten", "unix") as screen:
        ready = re.compile(r"^\d+$", re.MULTILINE)
        screen.wait_for(lambda: ready.search(screen.output), "a display")
        display = ready.findall(screen.output)[0]
        scratch.environment |= {"DISPLAY": f":{display}", "QT_QPA_PLATFORM": "xcb"}
        print("On X11:", end=" ")
        check_board(scratch, installed, 3)


def check_licences(installed: Installation) -> None:
    for name in ("Cyclades.txt", "Qt/LGPL-3.txt", "zeroconf/COPYING", "python/LICENSE"):
        require((installed.commands / "licences" / name).is_file(), f"licences/{name} is missing")


def check(scratch: Scratch, kind: str, oldest: bool) -> None:
    installed = install(scratch, kind, oldest)
    check_files(installed, kind)
    check_server(scratch, installed)
    if kind == "server":
        check_no_qt(installed)
        return
    check_languages(scratch, installed)
    for players in range(2, 6):
        check_board(scratch, installed, players)
    if kind == "archive":
        check_licences(installed)
        check_desktop(scratch, installed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--oldest", action="store_true")
    arguments = parser.parse_args()
    kind = arguments.kind
    began = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="cyclades-", ignore_cleanup_errors=True) as folder:
        try:
            check(Scratch(Path(folder)), kind, arguments.oldest)
        except Failed as failure:
            sys.exit(f"The {kind} installation is broken: {failure}")
    print(f"The {kind} installation works ({time.monotonic() - began:.0f} s)")


if __name__ == "__main__":
    main()
