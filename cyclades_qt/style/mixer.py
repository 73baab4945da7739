"""Adds cues and the background loop into one stereo stream that never clips."""

import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

RATE = 48000
CHANNELS = 2
CEILING = 0.95
_BLOCKS_A_SECOND = 100
_BLOCK = RATE * CHANNELS // _BLOCKS_A_SECOND
_FULL_SCALE = 32768
_IMPORTANT = frozenset({"metropolis", "loss", "attack", "turn", "victory", "defeat"})
"""These are heard however much is playing, and the background makes way for them."""
_CROWD = 4
"""With this many cues playing, other cues are dropped."""
_DUCKED = 0.4
# How far each gain may move in one block.
_FADE = 1 / (1.5 * _BLOCKS_A_SECOND)
_VOLUME_CHANGE = 1 / (0.08 * _BLOCKS_A_SECOND)
_RELEASE = 1 / (1.0 * _BLOCKS_A_SECOND)


@dataclass
class _Voice:
    name: str
    samples: Sequence[int]
    at: int = 0


class Mixer:
    """A mixer of interleaved 16-bit samples. Any thread may set its public attributes."""

    def __init__(self) -> None:
        self.effects = 0.0
        self.background = 0.0
        self.ambience = False
        self.loop: Sequence[int] = ()
        self._lock = threading.Lock()
        self.reset()

    def reset(self) -> None:
        """Forget all that was playing. Only while nothing reads."""
        self._voices: list[_Voice] = []
        self._loop_at = 0
        self._effects = self._background = self._fade = self._peak = 0.0
        self._limit = 1.0
        self._ahead = [0.0] * _BLOCK
        self._ready = array("f")

    @property
    def wants_loop(self) -> bool:
        return self.ambience and self.background > 0

    @property
    def busy(self) -> bool:
        fading = self._fade * self._background > 0
        return bool(self._voices or (self.loop and (self.wants_loop or fading)))

    def add(self, name: str, samples: Sequence[int]) -> None:
        """Start a cue, unless it would only pile up on what is playing."""
        with self._lock:
            just_begun = any(it.name == name and it.at < len(samples) / 3 for it in self._voices)
            crowded = len(self._voices) >= _CROWD and name not in _IMPORTANT
            if not (just_begun or crowded):
                if not self._voices:
                    self._effects = self.effects
                self._voices.append(_Voice(name, samples))

    def read(self, frames: int) -> "array[float]":
        count = frames * CHANNELS
        with self._lock:
            while len(self._ready) < count:
                # The loop alone is far below the ceiling, and plays for hours: spare it the search.
                may_clip = bool(self._voices)
                block = self._with_cues(self._loop_block())
                peak = max(max(block), -min(block)) if may_clip else 0.0
                self._ready.fromlist(self._limited(block, peak))
        samples, self._ready = self._ready[:count], self._ready[count:]
        return samples

    def _loop_block(self) -> list[float]:
        before = self._fade**2 * self._background
        ducked = any(it.name in _IMPORTANT for it in self._voices)
        level = (_DUCKED**0.5 if ducked else 1.0) if self.ambience and self.loop else 0.0
        self._fade = _towards(self._fade, level, _FADE)
        self._background = _towards(self._background, self.background, _VOLUME_CHANGE)
        after = self._fade**2 * self._background
        if not (before or after):
            return [0.0] * _BLOCK
        block = list(self.loop[self._loop_at : self._loop_at + _BLOCK])
        block += self.loop[: _BLOCK - len(block)]
        self._loop_at = (self._loop_at + _BLOCK) % len(self.loop)
        return _scaled(block, before / _FULL_SCALE, after / _FULL_SCALE)

    def _with_cues(self, block: list[float]) -> list[float]:
        before = self._effects
        self._effects = _towards(before, self.effects, _VOLUME_CHANGE)
        for voice in self._voices:
            part = voice.samples[voice.at : voice.at + _BLOCK]
            scaled = _scaled(part, before / _FULL_SCALE, self._effects / _FULL_SCALE)
            block[: len(part)] = map(float.__add__, block, scaled)
            voice.at += _BLOCK
        self._voices = [it for it in self._voices if it.at < len(it.samples) and self._effects]
        return block

    def _limited(self, ahead: list[float], peak_ahead: float) -> list[float]:
        """Give the block before this one, so that the gain is down by the time a peak arrives."""
        block, self._ahead = self._ahead, ahead
        peak, self._peak = max(CEILING, self._peak, peak_ahead), peak_ahead
        before, self._limit = self._limit, min(self._limit + _RELEASE, CEILING / peak)
        return block if before == self._limit == 1 else _scaled(block, before, self._limit)


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)


def _scaled(samples: Sequence[float], first: float, last: float) -> list[float]:
    """A gain that jumped would click, so it glides through the block."""
    if first == last:
        return [it * first for it in samples]
    slope = (last - first) / _BLOCK
    return [it * (first + slope * index) for index, it in enumerate(samples)]
