"""Which shortcut a key press means, on any keyboard layout.

A Latin letter or a digit means itself. Any other key means what stands at its place on a US
keyboard, if that is a letter or a digit.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CHOOSING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
"""By the scan code of each row's first key on Windows. X11 and Wayland add 8."""
_PLACES = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
"""By virtual key code."""
# For keys that come with no code, as from an on-screen keyboard: Russian, Ukrainian, Greek, French.
_TYPED = str.maketrans(
    "КИЬЫУРПШЯЧСФ" + "І" + "ΡΒΜΣΕΗΓΙΖΧΨΑ" + "&É\"'(-È_ÇÀ",
    "RBMSEHGIZXCA" + "S" + "RBMSEHGIZXCA" + "1234567890",
)


def _at_its_place(event: QKeyEvent, typed: str) -> str:
    if not (event.nativeScanCode() or event.nativeVirtualKey()):
        return typed.translate(_TYPED)
    if sys.platform == "darwin":
        return _MAC_PLACES.get(event.nativeVirtualKey(), "").strip()
    return _PLACES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def meanings(event: QKeyEvent) -> tuple[str, ...]:
    """What was typed, and then what else the key may stand for. Modifiers are left aside."""
    if not Qt.Key.Key_Space < event.key() <= sys.maxunicode:
        # A dead key types nothing yet, but it has a place.
        return (_at_its_place(event, ""),)
    typed = chr(event.key()).upper()
    if typed.isascii() and typed.isalnum():
        return (typed,)
    return typed, "+" if typed == "=" else _at_its_place(event, typed)


def shortcuts(event: QKeyEvent) -> tuple[str, ...]:
    """The meanings of a key that is pressed without Ctrl or Alt."""
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return () if event.modifiers() & held else tuple(filter(None, meanings(event)))
