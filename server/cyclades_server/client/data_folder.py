"""The one folder for a user's data, and bringing home what was stored in another.

Releases of platformdirs disagree about XDG_DATA_HOME: only the newer obey it on macOS, and only the
older obey a relative one on Linux. So a user may have data in both places.
"""

import itertools
import logging
import os
import shutil
import sys
from pathlib import Path

import platformdirs

from cyclades_server.client.identity import read_identity
from cyclades_server.client.persons import sign_in
from cyclades_server.storage import files
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.journal import take_lock

log = logging.getLogger(__name__)
_SIGNS = ("settings.ini", "autosaves", "keys", "server/tables")
"""A folder with none of these only shares the game's name, as a clone of its source does."""


def default_data_dir() -> Path:
    """The platform's folder for this game's data, or CYCLADES_DATA_DIR.

    It is not created, except to take in data that lay elsewhere.
    """
    if override := os.environ.get("CYCLADES_DATA_DIR"):
        return Path(override)
    home, xdg = _home(), os.environ.get("XDG_DATA_HOME")
    stray = Path(xdg or home.parent, "cyclades").absolute()
    found = any(os.path.exists(stray / sign) for sign in _SIGNS)  # noqa: PTH110
    if not found or (home.exists() and home.samefile(stray)):
        return home
    try:
        for lock in stray.rglob("*.lock"):
            take_lock(lock).close()
        home.mkdir(0o700, parents=True, exist_ok=True)
    except (OSError, SaveError) as error:
        log.warning("%s cannot move to %s yet: %s", stray, home, error)
        return stray
    try:
        if (identity := read_identity(stray)) and read_identity(home):
            sign_in(home, identity)
            (stray / "keys" / "identity.json").unlink()
        _bring(stray, home)
    except (OSError, SaveError) as error:
        log.error("the rest of %s will move to %s at the next start: %s", stray, home, error)
    return home


def _home() -> Path:
    # A program started from the Finder lacks the shell's variables, so none may count there.
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/cyclades"
    folder = platformdirs.user_data_path("cyclades", False)
    return folder if folder.is_absolute() else Path.home() / ".local/share/cyclades"


def _bring(stray: Path, home: Path) -> None:
    """Move a file or a folder, joining it with what is there already."""
    if not home.exists():
        shutil.move(stray, home, _copy_whole)
    # A server's tables and people belong with its key, so two servers are never mixed.
    elif stray.is_dir() and stray.name != "server":
        for entry in list(stray.iterdir()):
            _bring(entry, home / entry.name)
        (stray.unlink if stray.is_symlink() else stray.rmdir)()
    elif stray.suffix == ".lock":
        stray.unlink()
    elif stray.parent.name == "keys" and stray.stem.isdecimal():
        _bring(stray, _unused(home, "{}.json"))
    elif stray.name == "settings.ini" or (stray.parent.name, stray.suffix) == ("record", ".jsonl"):
        older, newer = map(_lines, sorted((home, stray), key=_changed))
        files.write_atomically(home, "\n".join([*(older | newer).values(), ""]).encode())
        stray.unlink()
    else:
        aside = _unused(home, home.name + ".bak{}")
        if _changed(stray) >= _changed(home):
            home.rename(aside)
            _bring(stray, home)
        else:
            _bring(stray, aside)
        log.warning("there were two of %s, and the older is kept as %s", home, aside)


def _unused(beside: Path, pattern: str) -> Path:
    paths = (beside.with_name(pattern.replace("{}", str(number))) for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def _lines(path: Path) -> dict[str, str]:
    """Each setting by its key, or each line of a record by itself."""
    lines = filter(None, files.decode_text(path.read_bytes()).split("\n"))
    is_settings = path.suffix == ".ini"
    return {line.partition("=")[0].strip() if is_settings else line: line for line in lines}


def _changed(path: Path) -> float:
    within = [entry for entry in path.rglob("*") if entry.is_file()]
    return max(entry.stat().st_mtime for entry in within or [path])


def _copy_whole(source: str, target: str) -> None:
    """A disk that fills up must not leave half a file under the real name."""
    Path(shutil.copy2(source, f"{target}.tmp")).replace(target)
