from array import array

import numpy as np
import pytest

from cyclades_qt.style.mixer import CEILING, RATE, Mixer


def steady(level, seconds=1.0):
    return array("h", [round(level * 32768)]) * round(2 * RATE * seconds)


def heard(mixer, seconds):
    return np.array(mixer.read(round(seconds * RATE)))


@pytest.fixture
def mixer():
    mixer = Mixer()
    mixer.effects = mixer.background = 1.0
    return mixer


def test_a_cue_comes_out_whole_at_its_volume_however_it_is_read(mixer):
    cue = array("h", range(-5001, 5001))
    mixer.effects = 0.5
    mixer.add("coins", cue)
    stream = np.concatenate([mixer.read(frames) for frames in (1, 479, 1024, 7, 9000)])
    assert np.trim_zeros(stream) * 65536 == pytest.approx(cue)
    assert not mixer.busy


def test_a_burst_of_one_cue_sounds_once_and_a_later_one_sounds_again(mixer):
    for _ in range(50):
        mixer.add("coins", steady(0.125))
    assert heard(mixer, 0.5).max() == 0.125
    mixer.add("coins", steady(0.125))
    assert heard(mixer, 0.2).max() == 0.25


def test_a_crowd_keeps_out_only_small_cues(mixer):
    for name in ("coins", "dice", "oars", "march", "build", "god"):
        mixer.add(name, steady(1 / 64))
    mixer.add("metropolis", steady(0.5))
    assert heard(mixer, 0.1).max() == 4 / 64 + 0.5


def test_overlapping_cues_are_turned_down_smoothly_and_never_clip(mixer):
    mixer.add("victory", steady(0.5, 3))
    before = heard(mixer, 0.1)
    for name in ("loss", "attack", "metropolis"):
        mixer.add(name, steady(0.9, 0.5))
    during, after = heard(mixer, 0.6), heard(mixer, 1.5)
    assert during.max() == pytest.approx(CEILING)
    assert np.abs(np.diff(during[:900])).max() < 0.001
    assert before[-1] == after[-1] == 0.5


def test_the_loop_wraps_without_a_gap(mixer):
    mixer.loop, mixer.ambience = array("h", range(1002)), True
    heard(mixer, 2)
    assert set(np.diff(heard(mixer, 0.1) * 32768)) == {1, -1001}


def test_the_background_fades_in_makes_way_and_fades_out(mixer):
    mixer.loop, mixer.ambience = steady(0.5), True
    rise = heard(mixer, 2)
    mixer.add("attack", steady(0))
    dip = heard(mixer, 2)
    mixer.ambience = False
    assert mixer.busy
    fall = heard(mixer, 2)
    assert (rise[0], rise[-1], dip.min(), dip[-1], fall[-1]) == pytest.approx((0, 0.5, 0.2, 0.5, 0))
    assert np.abs(np.diff([*rise, *dip, *fall])).max() < 0.0001
    assert not mixer.busy


def test_muting_ends_everything_without_a_click(mixer):
    mixer.loop, mixer.ambience = steady(0.25), True
    mixer.add("god", steady(0.25, 5))
    heard(mixer, 2)
    mixer.effects = mixer.background = 0.0
    fall = heard(mixer, 0.15)
    assert (fall[0], fall[-1]) == (0.5, 0)
    assert np.abs(np.diff(fall)).max() < 0.0001
    assert not mixer.busy
