"""The sea and the lyre, as a loop."""

import numpy as np

from scripts.sounds import instruments as play
from scripts.sounds.studio import RATE, Chance, Track, Wave, noise, swell, times

_SECONDS = 64
_OVERHANG = 16
_WAVES = (0, 7.5, 16.5, 23, 31.5, 40.5, 47.5, 56)
_BEAT = 0.72
_PHRASES = (
    (3, "A3+E4 - A4 B4 C5 - B4 A4 - - G4 A4"),
    (19, "E3+E4 - G4 A4 - B4 A4 G4 - F4 E4"),
    (35, "A3+A4 - E5 - D5 C5 B4 - C5 A4"),
    (50, "D3+D4 - F4 A4 - G4 F4 - - E3+B3+E4"),
)
"""When each begins, and a note, a chord or a rest for each beat."""


def ambience(chance: Chance) -> Wave:
    whole = _sea(chance) + _lyre(chance)
    # What rings past the end is laid over the start, so the loop has no seam to hide.
    loop, overhang = np.split(whole, [_SECONDS * RATE])
    loop[: len(overhang)] += overhang
    return loop


def _sea(chance: Chance) -> Wave:
    track = Track(chance, _SECONDS + _OVERHANG)
    # Under these windows, which overlap by half, the far surf keeps an even power.
    window = np.sqrt(swell(times(16), 8))
    for second in range(0, _SECONDS, 8):
        for pan in (-0.8, 0.8):
            track.add(second, noise(chance, 16, 70, 520) * window, 0.014, pan)
    for at in _WAVES:
        size, side = chance.uniform(0.65, 1), chance.uniform(-0.3, 0.3)
        for pan in (side - 0.6, side + 0.6):
            start = at + chance.uniform(0, 0.5)
            # A wave gathers low, breaks, and draws back as foam.
            track.add(start, play.rush(chance, 7, 2.6, 90, 600), 0.26 * size, pan)
            track.add(start + 1.4, play.rush(chance, 7, 1.5, 350, 1900), 0.2 * size, pan)
            track.add(start + 2.2, play.rush(chance, 8, 1.6, 1500, 6000), 0.065 * size, pan)
            track.add(start + 2.5, play.bubbles(chance, 5, 160, 500, 3800), 0.035 * size, pan)
    return track.in_room(0.6, 0.15)


def _lyre(chance: Chance) -> Wave:
    track = Track(chance, _SECONDS + _OVERHANG)
    for start, phrase in _PHRASES:
        for beat, chord in enumerate(phrase.split()):
            at = start + beat * _BEAT + chance.normal(0, 0.025)
            for index, note in enumerate(chord.split("+") if chord != "-" else ()):
                string = play.lyre(note, bright=False)
                track.add(at + 0.07 * index, string, chance.uniform(0.28, 0.38), -0.15)
    return track.in_room(2.4, 0.7)
