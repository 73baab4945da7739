"""PyInstaller's own hook for QtGui, less the plug-ins that a desktop game is better without."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# The GTK theme would bring along the build machine's GTK, which need not fit the player's desktop.
# The others serve screens with no window system.
UNWANTED = ("gtk3", "eglfs", "evdev", "linuxfb", "vnc")

hiddenimports, found, datas = add_qt6_dependencies(__file__)
binaries = [it for it in found if not any(word in Path(it[0]).name for word in UNWANTED)]
