"""Whether Linux has the libraries that Qt loads.

run.py asks before anything is installed, so this imports only the standard library.
"""

import ctypes
import os
import shutil
import sys

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y",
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
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli", "libbrotlidec1"),
}
X11_LIBRARIES = {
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
    for index, (tool, command) in enumerate(INSTALLERS.items()):
        if shutil.which(tool):
            packages = " ".join(dict.fromkeys(names[index] for names in missing.values()))
            return f"{advice} An administrator installs them with:\n\n    {command} {packages}\n"
    return f"{advice} Install them with your package manager."


def check_libraries(window: bool, server_command: str = "cyclades-server") -> None:
    """Qt's own error for a missing library names the wrong one, so look before it does."""
    if not sys.platform.startswith("linux"):
        return
    wayland = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    on_x11 = window and (os.environ.get("QT_QPA_PLATFORM") or wayland).startswith("xcb")
    wanted: dict[str, tuple[str, ...]] = {**QT_LIBRARIES, **(X11_LIBRARIES if on_x11 else {})}
    missing = {library: packages for library, packages in wanted.items() if not loads(library)}
    if missing:
        sys.exit(install_advice(missing))
    if on_x11 and not os.environ.get("DISPLAY"):
        sys.exit(f"There is no display to open a window on. For a server: {server_command} serve")
