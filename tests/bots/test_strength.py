"""What holds the bots' strength in place. How strong they are is measured by the benchmarks."""

import zlib
from itertools import pairwise

import msgspec
import pytest

from cyclades_server.bots import LEVELS, arena
from cyclades_server.engine import Options
from cyclades_server.engine.layouts import BALANCED
from tests.bots.support import decisions

SIGNATURE = 2735205001
"""A change to the weights or to any search changes it. Measure that, and then put it here."""


def test_one_number_pins_the_search():
    """It sums up the choices of a short game of every level."""
    game = decisions(["master", "hard", "normal", "easy"], "pin", Options(metropolises=1))
    assert zlib.crc32(msgspec.json.encode([action for _, _, action in game])) == SIGNATURE


@pytest.mark.parametrize(("below", "level"), [*pairwise(LEVELS)])
def test_each_level_beats_the_one_below(below, level):
    scores, options = arena.Scores(2), Options(layout=BALANCED, metropolises=2)
    for number in range(10):
        scores.add(arena.play([level, below], "ladder", number, options=options))
    assert scores.wins[0] >= 7
