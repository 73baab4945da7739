"""The two typefaces. The system's own stand in for a missing one, and supply Chinese."""

import struct
from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo

from cyclades_server import i18n

_SYSTEM_SERIFS = ("Palatino Linotype", "Palatino", "Georgia", "Noto Serif", "DejaVu Serif", "serif")
_ASCENT, _DESCENT = 930, 270
"""In the thousandths of an em in which both typefaces are drawn."""
_USUAL_PIXELS = 13.5
"""A desktop's font is 12 or 13 pixels until somebody enlarges it."""
_MOST_GROWTH = 1.5


@cache
def _bundled(serif: bool) -> str | None:
    """Load the typeface, and return its family's name."""
    try:
        import fontpkg_eb_garamond
        import fontpkg_source_sans_3
    except ImportError:
        return None
    package = fontpkg_eb_garamond if serif else fontpkg_source_sans_3
    for path in sorted(Path(package.ROOT).glob("files/*.ttf")):
        # From a file's name, fontconfig would offer only the lightest weight of a variable font.
        QFontDatabase.addApplicationFontFromData(_closely_set(path.read_bytes()))
    return str(package.FAMILY) if "Bold" in QFontDatabase.styles(package.FAMILY) else None


def _closely_set(font: bytes) -> bytes:
    """The font with a system font's line height. Qt's widgets have no setting for that."""
    data = bytearray(font)
    count = struct.unpack_from(">H", data, 4)[0]
    tables = dict(struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * count]))
    struct.pack_into(">3h", data, tables[b"hhea"] + 4, _ASCENT, -_DESCENT, 0)
    struct.pack_into(">5h", data, tables[b"OS/2"] + 68, _ASCENT, -_DESCENT, 0, _ASCENT, _DESCENT)
    return bytes(data)


@cache
def _desktop() -> QFont:
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)


@cache
def growth() -> float:
    """How much larger than usual the desktop wants its text, as far as the docks can take it."""
    return min(_MOST_GROWTH, max(1.0, QFontInfo(_desktop()).pixelSize() / _USUAL_PIXELS))


def chinese() -> bool:
    return i18n.language().startswith("zh")


def sized(size: float, bold: bool = False, serif: bool = False) -> QFont:
    """A font whose letters look as large as those of a system font of this many pixels.

    It is for lettering that is part of a picture. Other text takes `theme.font`, which grows.
    """
    families = list(_SYSTEM_SERIFS) if serif else [_desktop().family()]
    weight = QFont.Weight.Bold if bold else QFont.Weight.Normal
    if family := _bundled(serif):
        families.insert(0, family)
        # Both have small letters for their size, which the system's Chinese has not.
        size *= 1.2 if serif and not chinese() else 1.1
        if serif and not bold:
            weight = QFont.Weight.Medium
    result = QFont(families)
    result.setPixelSize(max(1, round(size)))
    result.setWeight(weight)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result
