"""The art, sounds, help pages and puzzles that ship with the window."""

from pathlib import Path

_ROOT = Path(__file__).parent

ART = _ROOT / "art"
HELP = _ROOT / "help"
PUZZLES = _ROOT / "puzzles.json"
SOUNDS = _ROOT / "sounds"
