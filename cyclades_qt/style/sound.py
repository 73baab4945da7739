"""What the window asks of sound. Every call returns at once, and does nothing before `set_up`."""

import atexit
from typing import Literal

from cyclades_qt.style.speaker import Speaker

Cue = Literal[
    "coins",
    "dice",
    "oars",
    "march",
    "build",
    "creature",
    "god",
    "metropolis",
    "loss",
    "attack",
    "turn",
    "victory",
    "defeat",
]

_speaker: Speaker | None = None
_chime = True


def set_up() -> None:
    """Allow sound. Nothing is loaded or opened until something is to be heard."""
    global _speaker
    if _speaker is None:
        _speaker = Speaker()
        # A device that calls into an interpreter which is shutting down can crash it.
        atexit.register(shut_down)


def shut_down() -> None:
    global _speaker
    if _speaker is not None:
        _speaker.close()
        _speaker = None


def configure(effects: int, background: int, chime: bool) -> None:
    """The volumes are in percent. Without the chime, the cue "turn" is left out."""
    global _chime
    _chime = chime
    if _speaker is not None:
        # Squared, so that equal steps sound about equal.
        _speaker.set_gains((effects / 100) ** 2, (background / 100) ** 2)


def play(name: str) -> None:
    """A `Cue`, or a sound that a rules module brings."""
    if _speaker is not None and (_chime or name != "turn"):
        _speaker.play(name)


def ambience(on: bool) -> None:
    """Fade the sea and lyre in or out."""
    if _speaker is not None:
        _speaker.set_ambience(on)
