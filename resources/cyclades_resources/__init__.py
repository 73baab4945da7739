"""The sounds and puzzles that ship with the window."""

from pathlib import Path

PUZZLES = Path(__file__).parent / "puzzles.json"
SOUNDS = Path(__file__).parent / "sounds"
