"""Things that sound, each as a small physical model. All give one channel that peaks at 1."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy import signal

from scripts.sounds.studio import (
    RATE,
    Chance,
    Wave,
    blend,
    curve,
    noise,
    ring,
    swell,
    times,
    unit,
    wander,
)

Formants = Sequence[tuple[float, float, float]]
"""Resonances, as centre, width and height."""
_DORIAN = {"C": 16 / 27, "D": 2 / 3, "E": 3 / 4, "F": 64 / 81, "G": 8 / 9, "A": 1, "B": 9 / 8}
"""The Greek Dorian mode, from E to E, tuned in pure fifths from its middle string A."""
_SHELL = ((210, 70, 1.2), (440, 130, 1.5), (980, 300, 0.9), (2400, 800, 0.7))
_BELL = ((650, 400, 1.5), (1300, 550, 2.5), (2600, 700, 0.8))
_AH = ((700, 110, 14), (1100, 130, 8), (2700, 220, 5))
_THROAT = ((380, 130, 8), (820, 200, 9), (1900, 350, 5))


def pitch(note: str) -> float:
    return 440 * _DORIAN[note[0]] * 2.0 ** (int(note[1]) - 4)


def _colour(pitches: Wave, formants: Formants) -> Wave:
    peaks = (high / (1 + ((pitches - at) / wide) ** 2) for at, wide, high in formants)
    return np.asarray(0.4 + sum(peaks))


def burst(chance: Chance, life: float, low: float, high: float) -> Wave:
    """The noise of a contact."""
    time = times(life)
    envelope = np.exp(-6.9 * time / life) * np.minimum(time / 0.0004, 1)
    return unit(noise(chance, life, low, high) * envelope)


@cache
def lyre(note: str, bright: bool = True) -> Wave:
    """A gut string over a tortoise shell, plucked with a plectrum or else with a finger."""
    order = np.arange(1.0, 25)
    pitches = pitch(note) * order * np.sqrt(1 + 4e-5 * order**2)
    lives = 1 / (0.22 + pitches / 2600 + (pitches / 4200) ** 2)
    levels = np.sin(np.pi * order * 0.17) / order ** (1.1 if bright else 1.6)
    levels *= _colour(pitches, _SHELL)
    # A string swings in two planes: one gives its energy up fast, and the other sings on.
    string = blend(ring(pitches, lives * 0.4, levels), ring(pitches * 1.0011, lives, levels * 0.5))
    string *= np.minimum(np.arange(len(string)) / (RATE * (0.001 if bright else 0.004)), 1)
    shell = ring([190, 415, 960], [0.09, 0.06, 0.03], [0.1, 0.08, 0.05])
    return unit(blend(unit(string), shell))


def coin(chance: Chance, size: float, life: float) -> Wave:
    """The modes of a free disc, each split in two because a struck coin is not round."""
    pitches = np.array([1, 1.73, 2.33, 3.91, 4.11, 6.3]) * 2750 / size
    lives = life * np.array([1, 0.7, 0.8, 0.45, 0.5, 0.3])
    levels = chance.uniform(0.4, 1, 6) * [1, 0.6, 0.8, 0.4, 0.4, 0.2]
    twin = ring(pitches * chance.uniform(1.003, 1.012, 6), lives, levels * 0.6)
    return unit(blend(ring(pitches, lives, levels), twin, burst(chance, 0.008, 2500, 12000)))


def wood(chance: Chance, low: float, life: float) -> Wave:
    """A knock on a board whose lowest mode is `low`."""
    ratios = np.array([1, 1.58, 2.31, 3.2, 4.4, 5.9, 7.7]) * chance.uniform(0.97, 1.03, 7)
    body = ring(low * ratios, life / ratios**0.6, chance.uniform(0.5, 1, 7) / ratios**0.5)
    return unit(blend(unit(body), 0.45 * burst(chance, 0.014, low * 2, min(low * 14, 14000))))


def creak(chance: Chance, seconds: float) -> Wave:
    """An oar that sticks and slips against its pin."""
    time = times(seconds)
    rate = curve(time, [(0, 45), (seconds * 0.6, 115), (seconds, 80)])
    turns = np.floor(np.cumsum(rate * (1 + 0.08 * wander(chance, time, 60))) / RATE)
    slips = np.diff(turns, prepend=0) * swell(time, seconds / 2)
    return unit(signal.oaconvolve(slips, wood(chance, 410, 0.035)))


def bubbles(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    """Each rings at the pitch of its size, which rises as it nears the surface."""
    wave = np.zeros(round((seconds + 0.2) * RATE))
    for _ in range(count):
        start = low * (high / low) ** chance.uniform()
        damping = 0.043 * start + 0.0014 * start**1.5
        time = times(min(0.19, 7 / damping))
        phase = 2 * np.pi * start * (time + 0.05 * damping * time**2)
        level = chance.uniform() ** 2 * (low / start) ** 0.5
        at = round(chance.beta(1.3, 2.6) * seconds * RATE)
        wave[at : at + len(time)] += level * np.sin(phase) * np.exp(-damping * time)
    return unit(wave)


def rush(chance: Chance, seconds: float, top: float, low: float, high: float) -> Wave:
    """Water or air that swells and sinks."""
    time = times(seconds)
    churn = np.exp(0.22 * wander(chance, time, 16))
    return unit(noise(chance, seconds, low, high) * swell(time, top) ** 2 * churn)


def drum(chance: Chance, low: float, life: float) -> Wave:
    """A frame drum, whose skin is tighter, and so higher, just after the blow."""
    ratios = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15, 5.4])
    skin = ring(low * ratios, life / ratios**0.8, 1 / ratios**0.7)
    time = np.arange(len(skin)) / RATE
    skin = np.interp(time + 0.008 * (1 - np.exp(-time / 0.04)), time, skin)
    return unit(blend(unit(skin), 0.35 * burst(chance, 0.07, 300, 2800)))


def gong(chance: Chance, low: float, life: float) -> Wave:
    """Bronze, whose high modes bloom a moment after the low ones."""
    hum = ring(low * np.array([1, 1.008, 2, 2.99, 4.03]), life, [0.45, 0.2, 0.6, 0.6, 0.5])
    ratios = 3 * 14 ** chance.uniform(size=70)
    shimmer = ring(low * ratios, life * 1.6 / ratios**0.45, chance.normal(size=70) / ratios**0.6)
    shimmer *= 1 - 0.8 * np.exp(-np.arange(len(shimmer)) / (0.25 * RATE))
    return unit(blend(0.7 * unit(hum), unit(shimmer)))


def _voice(pitches: Wave, force: Wave, formants: Formants, dullness: float) -> Wave:
    """Harmonics through fixed resonances. The high ones grow faster with force, as in brass."""
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    wave = np.zeros(len(phase))
    for order in range(1, min(48, int(7000 / pitches.mean()))):
        level = _colour(pitches * order, formants) / order * force ** (1 + dullness * (order - 1))
        # A bell or a mouth gives off little of a wave much longer than itself.
        level *= pitches * order / np.hypot(pitches * order, 450)
        wave += level * np.sin(order * phase + 0.3 * order**2)
    return unit(wave)


def horn(chance: Chance, note: str, seconds: float, force: float = 0.9, sag: float = 0) -> Wave:
    """A bronze trumpet. The lips find the note from below, and may let it `sag` at the end."""
    time = times(seconds + 0.14)
    breath = curve(
        time, [(0, 0), (0.04, 1), (0.1, 0.88), (max(0.11, seconds - 0.04), 0.97), (time[-1], 0)]
    )
    breath *= force * (1 + 0.015 * wander(chance, time, 9))
    bend = 1 - 0.05 * np.exp(-time / 0.028) - sag * (time / time[-1]) ** 4
    pitches = pitch(note) * bend * (1 + 0.0016 * wander(chance, time, 22))
    air = noise(chance, seconds + 0.14, 700, 3500) * breath * 0.008
    return unit(_voice(pitches, breath, _BELL, 0.5) + air)


def singer(chance: Chance, note: str, seconds: float) -> Wave:
    time = times(seconds)
    vibrato = np.sin(2 * np.pi * (chance.uniform(4.6, 5.8) * time + chance.uniform()))
    pitches = pitch(note) * (1 + 0.005 * vibrato + 0.003 * wander(chance, time, 5))
    breath = swell(time, seconds * 0.28)
    air = noise(chance, seconds, 600, 3200) * breath * 0.012
    return unit(_voice(pitches, 0.88 * breath, _AH, 0.1) + air)


def roar(chance: Chance, seconds: float, low: float) -> Wave:
    """A large throat, rough because its folds beat unevenly."""
    time = times(seconds)
    pitches = low * curve(time / seconds, [(0, 0.8), (0.25, 1.5), (0.55, 1.3), (1, 0.7)])
    pitches *= 1 + 0.05 * wander(chance, time, 110)
    force = swell(time, seconds * 0.25) ** 0.6
    flutter = 1 + 0.6 * np.sin(2 * np.pi * np.cumsum(pitches / 3) / RATE)
    rasp = noise(chance, seconds, 450, 2600) * force**2 * 0.1
    return unit((_voice(pitches, force, _THROAT, 0.08) + rasp) * flutter)
