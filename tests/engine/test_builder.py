"""What `build_game` makes is tested all through these folders; here is what it refuses."""

import pytest

from cyclades_server.engine import ImpossibleGame, build_game, city, isle


@pytest.mark.parametrize(
    ("cities", "rest", "complaint"),
    [
        ([city(Atlantis=1)], {}, "no island 'Atlantis'"),
        ([city(B3=isle(1))], {}, "no island 'B3'"),
        ([city(Ios=1), city(Ios=2)], {}, "two cities name Ios"),
        ([city(Ios=isle(1, "port", "temple"))], {}, "Ios has 1 plots, not 2"),
        ([city(Ios=isle(1, "harbour"))], {}, "harbour"),
        ([city(Ios=9)], {}, "9 troops"),
        ([city(gold=-1)], {}, "negative gold"),
        ([city()] * 3, {"players": 2}, "3 cities for 2 players"),
        ([], {"track": ["unicorn"]}, "unicorn"),
        ([], {"track": ["siren"] * 4}, "3 slots, not 4"),
        ([], {"track": ["siren"], "discard": ["siren"]}, "siren card is in 2 places"),
        ([], {"god": "hermes"}, "hermes"),
        ([], {"then": [(0, "zeus")]}, "seat 0 has no marker left"),
        ([], {"kraken": "Ios"}, "no sea space"),
    ],
)
def test_a_position_that_no_game_reaches_is_refused_with_its_fault(cities, rest, complaint):
    with pytest.raises(ImpossibleGame, match=complaint):
        build_game(*cities, **rest)
