# The PyInstaller recipe for dist/cyclades, one folder that holds both commands and needs no Python:
#
#     pip install ".[standalone]"
#     pyinstaller --noconfirm packaging/cyclades.spec

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
SERVER = ROOT / "server"
RESOURCES = ROOT / "resources"
ICON = SERVER / "cyclades_server" / "assets" / "art" / "icon.svg"


def data_files(parent, package):
    """All in a package that is not code, but for the translators' sources."""
    return [
        (str(path), str(path.parent.relative_to(parent)))
        for path in (parent / package).rglob("*.*")
        if path.suffix not in (".py", ".pyc", ".po")
    ]


def program(name, script, datas, imports=(), **options):
    analysis = Analysis(
        [str(HERE / script)],
        pathex=[str(ROOT), str(SERVER), str(RESOURCES)],
        datas=datas,
        # The server imports each of its commands by name.
        hiddenimports=[
            f"cyclades_server.cli.{path.stem}"
            for path in (SERVER / "cyclades_server" / "cli").glob("[!_]*.py")
        ]
        # So does attrs, which Twisted uses, with parts of itself.
        + collect_submodules("attr")
        + collect_submodules("attrs")
        + list(imports),
        hookspath=[str(HERE / "hooks")],
        runtime_hooks=[str(HERE / "restore_environment.py")],
        # miniaudio takes NumPy if it is there, and does not need it.
        excludes=["mypy", "numpy", "pytest", "setuptools", "tkinter"],
    )
    executable = EXE(
        PYZ(analysis.pure), analysis.scripts, name=name, exclude_binaries=True, upx=False, **options
    )
    return executable, analysis.binaries, analysis.datas


# The libraries' metadata holds their licences.
shared = data_files(SERVER, "cyclades_server") + copy_metadata("cyclades", recursive=True)
art = data_files(RESOURCES, "cyclades_resources")
art += collect_data_files("fontpkg_eb_garamond") + collect_data_files("fontpkg_source_sans_3")
# The compiled half of miniaudio imports cffi's, where PyInstaller cannot see it.
audio = ["miniaudio", "_cffi_backend"]
# The window imports each part of a rules module by name.
modules = [
    f"{package}.modules.{path.parent.name}.{path.stem}"
    for package, folder in (
        ("cyclades_qt", "cyclades_qt"),
        ("cyclades_server.presenter", "server/cyclades_server/presenter"),
    )
    for path in (ROOT / folder / "modules").glob("*/[!_]*.py")
]
folder = Path(
    COLLECT(
        *program("cyclades", "start_window.py", shared + art, audio + modules, console=False),
        *program("cyclades-server", "start_server.py", shared),
        name="cyclades",
        upx=False,
    ).name
)

shutil.copy(ROOT / "LICENSE", folder)
if sys.platform == "linux":
    shutil.copy(ICON, folder)
    shutil.copy(HERE / "cyclades.desktop", folder)
    shutil.copy(HERE / "add-to-menu.sh", folder)
