"""The Windows installer. Nothing for Windows is run to make it."""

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

COMPILER, _RESOURCE_COMPILER = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres"
TOOLS = ("micromamba", "makensis", COMPILER, _RESOURCE_COMPILER, "rsvg-convert", "convert")
SOURCES = PACKAGING / "windows"
MOST_BYTES = 60_000_000
_PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"
_FOR_PYTHON = "libssl-3-x64 libcrypto-3-x64 ffi-8 libbz2 liblzma libexpat sqlite3"
_PLUGINS = "platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg"
WINDOWS = System(
    wheels="x86_64-pc-windows-msvc",
    python_files={
        ".": ["Lib", "DLLs", "python.exe", "python3*.dll", "vcruntime140*.dll", "zlib.dll"],
        "DLLs": [f"Library/bin/{name}.dll" for name in _FOR_PYTHON.split()],
    },
    site_packages="Lib/site-packages",
    qt_files=[
        "pyside6.abi3.dll",
        "msvcp140*.dll",
        *(f"Qt{name}.pyd" for name in QT_MODULES),
        *(f"Qt6{name}.dll" for name in QT_MODULES),
        *(f"plugins/{name}.dll" for name in _PLUGINS.split()),
    ],
)


def build(work: Path, into: Path) -> Path:
    folder = work / "Cyclades"
    tools = conda.fetch(work / "tools", "linux-64", f"python={PYTHON}", "uv")
    python = conda.fetch(work / "python", "win-64", f"python={PYTHON}")
    assemble(folder, WINDOWS, python, tools)
    shutil.copy(SOURCES / "user_path.py", folder / "runtime")
    for name, package in (("NSIS", "nsis-common"), ("MinGW-w64", "mingw-w64-common")):
        (folder / "licences" / name).mkdir()
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / "licences" / name)

    _draw_pictures(work)
    _compile_launcher(folder / "Cyclades.exe", "Cyclades", "cyclades_qt", "-mwindows")
    server = folder / "cyclades-server.exe"
    _compile_launcher(server, "Cyclades server", "cyclades_server", "-mconsole")

    installer = into / f"Cyclades-{VERSION}-setup.exe"
    defined = {"VERSION": VERSION, "INSTALLER": installer}
    flags = [f"-D{name}={value}" for name, value in defined.items()]
    script = SOURCES / "installer.nsi"
    run("makensis", "-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", *flags, script, cwd=work)
    if (size := installer.stat().st_size) > MOST_BYTES:
        raise ValueError(f"{installer} has {size} bytes, and may have {MOST_BYTES}")
    return installer


def _draw_pictures(work: Path) -> None:
    """The programs' icon, and a strip of the start screen for the side of the installer."""
    for name, height in (("icon", 256), ("backdrop", 628)):
        picture = ART / f"{name}.svg"
        run("rsvg-convert", f"--height={height}", f"--output={name}.png", picture, cwd=work)
    sizes = "icon:auto-resize=256,64,48,32,24,16"
    run("convert", "icon.png", "-define", sizes, "cyclades.ico", cwd=work)
    strip = ("-gravity", "East", "-crop", "328x628+25+0", "+repage", "-alpha", "off")
    run("convert", "backdrop.png", *strip, "-resize", "50%", "BMP3:side.bmp", cwd=work)


def _compile_launcher(program: Path, title: str, package: str, subsystem: str) -> None:
    work = program.parents[1]
    defined = {
        "TITLE": f'"{title}"',
        "FILE_NAME": f'"{program.name}"',
        "PACKAGE": f'"{package}"',
        "PYTHON_DLL": f'"{_PYTHON_DLL}"',
        "VERSION": f'"{VERSION}"',
        "VERSION_NUMBERS": f"{VERSION.replace('.', ',')},0",
    }
    header = "".join(f"#define {name} {value}\n" for name, value in defined.items())
    (work / "launcher.h").write_text(header, encoding="utf-8")
    run(_RESOURCE_COMPILER, "-I.", "-I", SOURCES, SOURCES / "launcher.rc", "resources.o", cwd=work)
    flags = ("-Os", "-s", "-Wall", "-Werror", "-municode", subsystem, "-I.")
    run(COMPILER, *flags, SOURCES / "launcher.c", "resources.o", "-o", program, cwd=work)
