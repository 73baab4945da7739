"""Filters, resonators, a stereo track with a room around it, and loudness."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import signal

RATE = 48000
Wave = NDArray[np.float64]
Chance = np.random.RandomState
"""The one generator whose numbers NumPy promises never to change."""


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(time: Wave, points: Sequence[tuple[float, float]]) -> Wave:
    """Straight lines through (time, value) points."""
    return np.asarray(np.interp(time, *np.transpose(points)))


def swell(time: Wave, top: float) -> Wave:
    """From silence up to 1 at `top`, and down to silence at the end."""
    return np.sin(curve(time, [(0, 0), (top, np.pi / 2), (time[-1], np.pi)])) ** 2


def unit(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())


def noise(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, with a power of 1."""
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    wave = signal.sosfilt(sections, chance.standard_normal(round(seconds * RATE)))
    return np.asarray(wave / wave.std())


def wander(chance: Chance, time: Wave, rate: float) -> Wave:
    """A value that drifts about 0, turning `rate` times a second."""
    knots = np.arange(int(time[-1] * rate) + 2) / rate
    return np.asarray(np.interp(time, knots, chance.standard_normal(len(knots))))


def ring(pitches: ArrayLike, lives: ArrayLike, levels: ArrayLike) -> Wave:
    """A struck body: decaying sines, each with its seconds to fall by 60 dB."""
    wave = np.zeros(round(np.max(np.asarray(lives)) * RATE))
    for pitch, life, level in zip(*np.broadcast_arrays(pitches, lives, levels), strict=True):
        if pitch < 18000:
            time = times(life)
            # The last term ends the mode at nothing, where a cut would click.
            decay = np.exp(-6.9 * time / life) - np.exp(-6.9)
            wave[: len(time)] += level * decay * np.sin(2 * np.pi * pitch * time)
    return wave


def blend(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def loudness(stereo: Wave) -> float:
    """The loudest 400 ms in LUFS, weighted for the ear as in ITU-R BS.1770."""
    shelf = (1.53512486, -2.69169619, 1.19839281, 1, -1.69065929, 0.73248077)
    low_cut = (1, -2, 1, 1, -1.99004745, 0.99007225)
    energy = np.cumsum((signal.sosfilt([shelf, low_cut], stereo, axis=0) ** 2).sum(axis=1))
    window = round(0.4 * RATE)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691)


class Track:
    def __init__(self, chance: Chance, seconds: float) -> None:
        self._chance = chance
        self._dry = np.zeros((round(seconds * RATE), 2))

    def add(self, at: float, wave: Wave, level: float = 1, pan: float = 0) -> None:
        """`pan` goes from -1 on the left to 1 on the right."""
        place = self._dry[round(at * RATE) :][: len(wave)]
        angle = (pan + 1) * np.pi / 4
        place += np.outer(wave[: len(place)], level * np.array([np.cos(angle), np.sin(angle)]))

    def in_room(self, life: float, wet: float) -> Wave:
        """With echoes that die in `life` seconds, the high ones sooner, and faded at the end."""
        time = times(life)
        wave = self._dry.copy()
        for side in (0, 1):
            echoes = sum(
                level * noise(self._chance, life, low, high) * np.exp(-6.9 * time / (life * share))
                for low, high, share, level in (
                    (150, 900, 1, 0.5),
                    (900, 3500, 0.75, 0.8),
                    (3500, 10000, 0.4, 0.8),
                )
            ) * curve(time, [(0.008, 0), (0.03, 1)])
            echoes *= wet / np.sqrt((echoes**2).sum() * 2.5)
            wave[:, side] += signal.oaconvolve(self._dry.mean(axis=1), echoes)[: len(wave)]
        rumble = signal.butter(2, 35, "highpass", fs=RATE, output="sos")
        time = np.arange(len(wave), dtype=np.float64) / RATE
        fade = curve(time, [(time[-1] - min(1, time[-1] / 4), 1), (time[-1], 0)]) ** 2
        return np.asarray(signal.sosfilt(rumble, wave, axis=0) * fade[:, None])
