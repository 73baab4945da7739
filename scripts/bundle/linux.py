"""The Linux archive."""

import shutil
from pathlib import Path

from scripts.bundle import conda
from scripts.bundle.folder import (
    ART,
    PACKAGING,
    PYTHON,
    QT_MODULES,
    VERSION,
    System,
    assemble,
    run,
)

TOOLS = ("micromamba", "strip")
_FOR_PYTHON = "ssl.so.3 crypto.so.3 ffi.so.8 z.so.1 bz2.so.1.0 lzma.so.5 expat.so.1 sqlite3.so.0"
_FOR_X11 = "cursor.so.0 icccm.so.4 keysyms.so.1 image.so.0 render-util.so.0 util.so.1"
"""Many a desktop lacks these. Qt finds them because `check_libraries` has loaded them already."""
_PLUGINS = (
    "platforms/libqxcb platforms/libqwayland platforms/libqoffscreen platformthemes/libqxdg* "
    "platforminputcontexts/libcompose* platforminputcontexts/libibus* iconengines/* "
    "imageformats/libqsvg wayland-decoration-client/* wayland-shell-integration/libxdg-shell"
)
LINUX = System(
    wheels="x86_64-manylinux_2_34",
    python_files={
        "bin": ["bin/python3"],
        "lib": [
            f"lib/python{PYTHON}",
            *(f"lib/lib{name}" for name in _FOR_PYTHON.split()),
            *(f"lib/libxcb-{name}" for name in _FOR_X11.split()),
        ],
    },
    site_packages=f"lib/python{PYTHON}/site-packages",
    qt_files=[
        "libpyside6.abi3.so.*",
        *(f"Qt{name}.abi3.so" for name in QT_MODULES),
        *(f"Qt/lib/libQt6{name}.so.6" for name in (*QT_MODULES, "DBus", "XcbQpa", "WaylandClient")),
        "Qt/lib/libicu*",
        *(f"Qt/plugins/{name}.so" for name in _PLUGINS.split()),
    ],
)


def build(work: Path, into: Path) -> Path:
    folder = work / f"Cyclades-{VERSION}"
    x11 = ("xcb-util-cursor", "xcb-util-wm", "xcb-util-keysyms")
    # OpenSSL looks for certificates and settings in PREFIX/ssl, which must be the player's own.
    prefix = ("--relocate-prefix", "/etc")
    python = conda.fetch(work / "python", "linux-64", *prefix, f"python={PYTHON}", "uv", *x11)
    assemble(folder, LINUX, python, tools=python)
    run("strip", folder / "runtime/bin/python3")

    launcher = (PACKAGING / "launcher.sh").read_text(encoding="utf-8")
    for name, package in (("cyclades", "cyclades_qt"), ("cyclades-server", "cyclades_server")):
        (folder / name).write_text(launcher.replace("PACKAGE", package), encoding="utf-8")
        (folder / name).chmod(0o755)
    for name in ("add-to-menu.sh", "cyclades.desktop", "cyclades.xml"):
        shutil.copy(PACKAGING / name, folder)
    shutil.copy(ART / "icon.svg", folder)

    archive = into / f"{folder.name}-linux-x86_64.tar.gz"
    anybody = ("--owner=0", "--group=0", "--mode=go-w,a+rX")
    run("tar", "--create", "--gzip", *anybody, "--file", archive, folder.name, cwd=work)
    return archive
