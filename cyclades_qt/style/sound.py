"""The chime: a generated WAV through the system's own player, which spares us QtMultimedia."""

import math
import shutil
import struct
import sys
import wave
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication

_RATE = 22050
_NOTES = ((0.0, 587.33), (0.13, 880.0))
"""When each string of the lyre is plucked, and its pitch."""
_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")


def _level(time: float) -> float:
    return sum(
        math.exp(-5 * overtone * (time - start))
        * math.sin(math.tau * pitch * overtone * (time - start))
        / overtone
        for start, pitch in _NOTES
        for overtone in (1, 2)
        if time >= start
    )


def write_chime(path: Path) -> None:
    samples = [round(7000 * _level(index / _RATE)) for index in range(_RATE)]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def chime(folder: Path) -> None:
    """Play without waiting. Where that cannot be done, beep."""
    path = folder / "chime.wav"
    try:
        if not path.exists():
            write_chime(path)
    except OSError:
        QApplication.beep()
        return
    if sys.platform == "win32":
        import winsound

        with suppress(RuntimeError):  # There is no sound device.
            winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_ASYNC)
    elif player := next(filter(None, map(shutil.which, _PLAYERS)), None):
        QProcess.startDetached(player, [str(path)])
    else:
        QApplication.beep()
