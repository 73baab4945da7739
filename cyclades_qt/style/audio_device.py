"""All use of miniaudio. It is imported late, as start-up does not need it and it may be missing."""

import ctypes
import os
import sys
from array import array
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from cyclades_qt.style.mixer import CHANNELS, RATE

_BACKENDS = "wasapi dsound winmm coreaudio sndio audio4 oss pulseaudio alsa"
"""Not JACK, which complains on stderr, nor null, which would play to nobody."""
_PERIOD_MS = 40
"""Long enough to outlast the wait for the interpreter while the window paints."""
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class UnavailableError(Exception):
    """The library, the device or a file cannot be used."""


class Device(Protocol):
    running: bool

    def close(self) -> None: ...


def decode(path: Path) -> Sequence[int]:
    """Only after `start`, which finds out whether the library is there."""
    import miniaudio

    try:
        # Python reads the file, as miniaudio cannot open every path on Windows.
        sound = miniaudio.decode(path.read_bytes(), nchannels=CHANNELS, sample_rate=RATE)
    except (OSError, miniaudio.MiniaudioError) as error:
        raise UnavailableError from error
    samples: Sequence[int] = sound.samples
    return samples


def start(read: Callable[[int], "array[float]"]) -> Device:
    """Open the default device, which then calls `read` from its own thread with a frame count."""
    try:
        import miniaudio
    except (ImportError, OSError) as error:
        raise UnavailableError from error

    names = (os.environ.get("CYCLADES_AUDIO_BACKEND") or _BACKENDS).upper().split()
    backends = [it for it in miniaudio.Backend if it.name in names]
    if not backends:
        raise UnavailableError
    if sys.platform == "linux" and "ALSA" in names:
        _silence_alsa()
    stream = _stream(read)
    next(stream)
    # Made in two steps so that a failure is closed here, and not by the GUI thread's collector.
    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            miniaudio.SampleFormat.FLOAT32,
            CHANNELS,
            RATE,
            _PERIOD_MS,
            backends=backends,
            app_name="Cyclades",
        )
        device.start(stream)
    except miniaudio.MiniaudioError as error:
        device.close()
        raise UnavailableError from error
    started: Device = device
    return started


def _stream(read: Callable[[int], "array[float]"]) -> Generator["array[float]", int, None]:
    frames = yield array("f")
    while True:
        frames = yield read(frames)


def _silence_alsa() -> None:
    """Without a sound card, ALSA prints its whole search for one."""
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
