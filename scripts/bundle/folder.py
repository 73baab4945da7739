"""The game's folder, which has one design on both systems.

`runtime/` is an ordinary Python, into which the game and its libraries are installed whole, so no
list of modules or data files can fall out of date. Beside it lie `licences/` and two launchers.
"""

import runpy
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from scripts.bundle import conda, licences

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
ART = ROOT / "server/cyclades_server/assets/art"
VERSION: str = runpy.run_path(str(ROOT / "server/cyclades_server/__init__.py"))["__version__"]
PYTHON = "3.11"
QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "Network", "Test")
"""Test is small, and lets the test suite run on the files that ship."""
_UNUSED_STANDARD = (
    "site-packages test idlelib tkinter turtledemo ensurepip lib2to3 distutils pydoc_data venv "
    "curses config-* __pycache__ _test* _ctypes_test* xx* _xx* _tkinter* _msi* *.ico "
    "_curses* readline.* nis.* _crypt.* _uuid.*"
)
_SELDOM_USED = r"/site-packages/(apprise|oauthlib|pygments/lexers|pycparser)/"
"""To save room, Python compiles these only if they are ever imported."""


@dataclass(frozen=True)
class System:
    """What differs between the systems' runtimes."""

    wheels: str
    """uv's name for the platform."""
    python_files: dict[str, list[str]]
    """For each folder of the runtime, patterns for what it takes from conda-forge's Python."""
    site_packages: str
    qt_files: list[str]
    """Patterns for what is kept of PySide6, which is mostly QML and tools."""


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, check=True, cwd=cwd)


def matching(folder: Path, patterns: list[str]) -> list[Path]:
    """A pattern that finds nothing is an error, since a library has then moved its files."""
    found = {pattern: sorted(folder.glob(pattern)) for pattern in patterns}
    if missing := [pattern for pattern, paths in found.items() if not paths]:
        raise FileNotFoundError(f"{folder} has no {', '.join(missing)}")
    return [path for paths in found.values() for path in paths]


def install_wheels(tools: Path, system: System, site: Path, *wanted: str | Path) -> None:
    """Unlike pip, uv also judges a requirement's markers for the other system."""
    flags = ("--quiet", "--link-mode=copy", "--only-binary=:all:", f"--target={site}")
    python = (f"--python={tools / 'bin/python'}", f"--python-platform={system.wheels}")
    run(tools / "bin/uv", "pip", "install", *flags, *python, *wanted)


def assemble(folder: Path, system: System, python: Path, tools: Path) -> None:
    """All but the launchers. `python` is the system's, and `tools` has a Python and uv for here."""
    runtime, here = folder / "runtime", tools / "bin" / "python"
    site = runtime / system.site_packages
    used = _copy_python(python, runtime, system)
    run(tools / "bin/uv", "build", "--quiet", "--python", here, "--wheel", ROOT, "-o", tools)
    wheel = next(tools.glob("cyclades-*.whl"))
    install_wheels(tools, system, site, f"{wheel}[notices]")
    _trim(site, system)
    native = [package for package in conda.packages(python) if package.files.intersection(used)]
    licences.gather(folder / "licences", site, native, tools)
    shutil.copy(ROOT / "LICENSE", folder / "licences" / "Cyclades.txt")
    # By hash, because installing changes the files' times. Bytecode is the same on every system.
    flags = ["-q", "-j0", "--invalidation-mode", "checked-hash", "-x", _SELDOM_USED]
    run(here, "-W", "ignore", "-m", "compileall", *flags, "-s", folder, site.parent)


def _copy_python(python: Path, runtime: Path, system: System) -> list[Path]:
    used = []
    unused = shutil.ignore_patterns(*_UNUSED_STANDARD.split())
    for place, patterns in system.python_files.items():
        (runtime / place).mkdir(parents=True, exist_ok=True)
        for path in matching(python, patterns):
            if path.is_dir():
                copy = runtime / place / path.name
                shutil.copytree(path, copy, ignore=unused, dirs_exist_ok=True)
            else:
                shutil.copy(path, runtime / place)
                used.append(path)
    return used


def _trim(site: Path, system: System) -> None:
    qt = site / "PySide6"
    kept = set(matching(qt, ["*.py", "support/*.py", *system.qt_files]))
    for catalogue in (site / "cyclades_server" / "translations").glob("*.po"):
        kept.update(qt.rglob(f"qtbase_{catalogue.stem}.qm"))
    for path in sorted(qt.rglob("*"), reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path not in kept:
            path.unlink()
    for folder in (
        site / "bin",
        site / "shiboken6/include",
        *site.glob("*/**/test"),
        *site.glob("*/**/tests"),
    ):
        shutil.rmtree(folder, ignore_errors=True)
    # It names the folder that the wheel was built in.
    next(site.glob("cyclades-*.dist-info/direct_url.json")).unlink()
