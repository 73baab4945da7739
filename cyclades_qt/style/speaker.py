"""The thread that loads sounds, and holds a device open for as long as something plays.

Neither it nor the device's own thread touches Qt.
"""

import threading
import time
from array import array
from collections.abc import Sequence
from contextlib import suppress

from cyclades_qt.style import audio_device
from cyclades_qt.style.mixer import Mixer
from cyclades_resources import SOUNDS

_LINGER = 2.0
"""Seconds of silence before the device is closed, so that a run of cues opens it only once."""
_RETRY = 10.0
"""Seconds without a try after a device failed to open. Headphones may be plugged in later."""
_STALL = 4.0
"""Seconds without a read after which a device is dead. An idle PulseAudio takes 2 for its first."""


class Speaker:
    def __init__(self) -> None:
        self.mixer = Mixer()
        self.device: audio_device.Device | None = None
        self._asked: set[str] = set()
        self._loaded: dict[str, Sequence[int]] = {}
        self._retry_at = self._busy_at = self._read_at = 0.0
        self._closing = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)

    def set_gains(self, effects: float, background: float) -> None:
        self.mixer.effects, self.mixer.background = effects, background
        if self.mixer.wants_loop:
            self._nudge()

    def set_ambience(self, on: bool) -> None:
        self.mixer.ambience = on
        if self.mixer.wants_loop:
            self._nudge()

    def play(self, name: str) -> None:
        if self.mixer.effects:
            self._asked.add(name)
            self._nudge()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        if self._thread.is_alive():
            # A driver that hangs must not keep the program from ending.
            self._thread.join(3)

    def _nudge(self) -> None:
        self._wake.set()
        if self._thread.ident is None:
            self._thread.start()

    def _run(self) -> None:
        while not self._closing:
            self._serve()
            self._wake.wait(_LINGER / 4 if self.device or self._lacks_loop else None)
            self._wake.clear()
        self._close_device()

    @property
    def _lacks_loop(self) -> bool:
        """Whether the background waits for a device that failed to open."""
        return self.mixer.wants_loop and self._retry_at > self._read_at

    def _read(self, frames: int) -> "array[float]":
        self._read_at = time.monotonic()
        return self.mixer.read(frames)

    def _serve(self) -> None:
        # A device whose sound server has gone still says that it runs, but reads no more.
        if self.device and (not self.device.running or time.monotonic() - self._read_at > _STALL):
            self._close_device()
        if self._asked or self.mixer.wants_loop:
            self._open_device()
        while self._asked:
            name = self._asked.pop()
            if self.device and (samples := self._load(name)):
                self.mixer.add(name, samples)
        if self.device and self.mixer.wants_loop:
            self.mixer.loop = self._load("ambience")
        if self.mixer.busy:
            self._busy_at = time.monotonic()
        elif time.monotonic() - self._busy_at > _LINGER:
            self._close_device()

    def _load(self, name: str) -> Sequence[int]:
        if name not in self._loaded:
            self._loaded[name] = ()
            with suppress(audio_device.UnavailableError):
                self._loaded[name] = audio_device.decode(SOUNDS / f"{name}.ogg")
        return self._loaded[name]

    def _open_device(self) -> None:
        if self.device is None and time.monotonic() >= self._retry_at:
            try:
                self.device = audio_device.start(self._read)
                self._read_at = time.monotonic()
            except audio_device.UnavailableError:
                self._retry_at = time.monotonic() + _RETRY
            self._busy_at = time.monotonic()

    def _close_device(self) -> None:
        if self.device:
            self.device.close()
            self.mixer.reset()
            self.device = None
