"""The art, help pages and translations that ship with the window."""

from pathlib import Path

_ROOT = Path(__file__).parent

ART = _ROOT / "art"
HELP = _ROOT / "help"
TRANSLATIONS = _ROOT / "translations"
