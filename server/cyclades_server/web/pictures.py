"""The files that never change: the style sheet, the script, and our pictures in their colours."""

import hashlib
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from cyclades_server.assets import ART, picture
from cyclades_server.presenter import palette
from cyclades_server.presenter.palette import CITIES, CLAY, INK, IVORY, PALE_CLAY
from cyclades_server.presenter.text import vocabulary
from cyclades_server.web.exchange import Content

_STATIC = Path(__file__).parent / "static"
_DAY = 24 * 3600
_NAMES = frozenset(path.stem for path in ART.glob("*.svg"))
_INKS = {"plain": (INK, CLAY), "pale": (PALE_CLAY, "#1e3242"), "bronze": (palette.BRONZE, IVORY)}
_STYLES = frozenset([*_INKS, *CITIES, "round", "alert"])


def _colours() -> str:
    gods = palette.GODS | {god: entry.colour for god, entry in vocabulary.gods().items()}
    return "".join(f".{name}{{--colour:{colour}}}" for name, colour in (CITIES | gods).items())


FILES = {
    "style.css": Content(
        (_STATIC / "style.css").read_bytes() + _colours().encode(), "text/css", 365 * _DAY
    ),
    "script.js": Content((_STATIC / "script.js").read_bytes(), "text/javascript", 365 * _DAY),
}
VERSION = hashlib.sha256(b"".join(file.body for file in FILES.values())).hexdigest()[:8]
"""It goes in their addresses, so that a browser can keep them for good."""


def drawn(style: str, name: str) -> Content | None:
    """In one of the inks, on a "round" of clay, with an "alert", or in a city's colour."""
    return _drawn(style, name) if style in _STYLES and name in _NAMES else None


@cache
def _drawn(style: str, name: str) -> Content:
    if style in _INKS:
        return svg(picture(name, *_INKS[style], PALE_CLAY))
    plain = picture(name, INK, PALE_CLAY, CITIES.get(style, PALE_CLAY))
    if style == "round":
        inner = _disc(PALE_CLAY, INK) + _placed(plain, 10, 10, 80)
    elif style == "alert":
        inner = _placed(plain, 0, 0, 100) + '<circle cx="70" cy="30" r="29" fill="#ffd21f"/>'
    elif name == style:
        inner = _disc(CITIES[style], IVORY) + _placed(_emblem(style), 14, 14, 72)
    else:
        inner = _placed(plain, 0, 0, 100)
        if (spot := ElementTree.fromstring(plain).find(".//*[@id='emblem']")) is not None:
            inner += _placed(
                _emblem(style), *(float(spot.attrib[it]) for it in ("x", "y", "width"))
            )
    return svg(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inner}</svg>')


def _emblem(city: str) -> str:
    return picture(city, palette.emblem_ink(city), CITIES[city], CITIES[city])


def _disc(fill: str, rim: str) -> str:
    return f'<circle cx="50" cy="50" r="47" fill="{fill}" stroke="{rim}" stroke-width="6"/>'


def _placed(text: str, x: float, y: float, side: float) -> str:
    return re.sub("<svg ", f'<svg x="{x}" y="{y}" width="{side}" height="{side}" ', text, count=1)


def svg(text: str) -> Content:
    return Content(text.encode(), "image/svg+xml", _DAY)
