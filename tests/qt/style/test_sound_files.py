"""The committed sounds, as miniaudio decodes them."""

from functools import cache
from typing import get_args

import miniaudio
import numpy as np
import pytest
from scipy import signal

from cyclades_qt.game_view.animation.choreography import Motions
from cyclades_qt.style.mixer import RATE
from cyclades_qt.style.sound import Cue
from cyclades_resources import SOUNDS
from scripts import make_sounds
from scripts.sounds.studio import loudness, times

CUES = (*get_args(Cue), *(name for it in Motions.of_all() for name in it.sounds))
ALL = (*CUES, "ambience")


@cache
def decoded(name):
    data = (SOUNDS / f"{name}.ogg").read_bytes()
    sound = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 2, RATE)
    return np.array(sound.samples, dtype=float).reshape(-1, 2)


def above(pitch, wave):
    return signal.sosfilt(signal.butter(4, pitch, "highpass", fs=RATE, output="sos"), wave, axis=0)


def test_there_is_a_file_for_each_sound_and_they_stay_small():
    assert {it.stem for it in SOUNDS.iterdir()} == set(ALL) == set(make_sounds.SOUNDS)
    assert sum(it.stat().st_size for it in SOUNDS.iterdir()) < 3_000_000


def test_loudness_reads_the_standard_s_reference_tone():
    tone = np.sin(2 * np.pi * 997 * times(1))
    assert loudness(np.outer(tone, [1, 0])) == pytest.approx(-3.01, abs=0.02)


@pytest.mark.parametrize("name", ALL)
def test_the_file_is_what_the_script_makes(name):
    made, found = make_sounds.make(name), decoded(name)
    assert found.shape == made.shape
    # Vorbis is lossy, most of all for noise.
    assert np.linalg.norm(found - made) < 0.1 * np.linalg.norm(made)


@pytest.mark.parametrize("name", ALL)
def test_levels(name):
    wave = decoded(name)
    assert loudness(wave) == pytest.approx(make_sounds.SOUNDS[name][1], abs=0.5)
    assert np.abs(wave).max() < 10 ** (-1 / 20)
    assert np.abs(wave.mean(axis=0)).max() < 0.0001
    mono = np.outer(wave.mean(axis=1), [1, 1])
    assert loudness(mono) > loudness(wave) - 3


@pytest.mark.parametrize("name", CUES)
def test_a_cue_begins_at_once_and_clicks_at_neither_end(name):
    wave = np.abs(decoded(name))
    assert wave[: RATE // 20].max() > 0.1 * wave.max()
    assert max(wave[:10].max(), wave[-480:].max()) < 0.001


@pytest.mark.parametrize("lowest", [20, 300], ids=["headphones", "a laptop"])
def test_what_matters_more_is_louder(lowest):
    def levels(*names):
        return [loudness(above(lowest, decoded(it))) for it in names]

    small = levels("ambience", "coins", "dice", "oars", "march", "build", "undead")
    middling = levels("god", "creature", "turn")
    great = levels("attack", "metropolis", "loss", "victory", "defeat", "hades")
    assert max(small) < min(middling)
    assert max(middling) < min(great)


def test_the_loop_has_no_click_or_dip_at_its_seam():
    loop = decoded("ambience")
    joined = np.vstack([loop[-RATE:], loop[:RATE]])
    highs = np.abs(above(4000, joined))
    seam, around = highs[RATE - 48 : RATE + 48], highs[RATE - 4800 : RATE - 48]
    assert seam.max() < 2 * around.max()
    assert loop[: RATE // 4].std() == pytest.approx(loop[-RATE // 4 :].std(), rel=0.25)
