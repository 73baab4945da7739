"""What `master` foresees of a cycle, and what a cycle of separate plans cannot."""

import pytest

from cyclades_server.bots.players import MasterBot
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import Turn
from tests.bots.support import capital, choice


def offerings(*cities, **rest):
    return build_game(*cities, god=None, cycle=8, open_gold=True, **rest)


def forecast_of(game):
    return MasterBot(0).contest(game.position, dict(game.gold)).bidders.forecast


def test_a_metropolis_founded_in_this_cycle_can_be_taken_by_a_later_turn():
    founder = city(Syros=0, Kea=0, philosophers=3, gold=1)
    thief = city(Andros=capital(6), Ios=1, D2=1, D3=1, gold=3)
    forecast = forecast_of(offerings(founder, thief, gods=("athena", "ares", "zeus")))
    turns, paid = [Turn(0, "athena"), Turn(1, "ares")], [1, 1, 0, 0]
    assert forecast.chances(turns, paid)[1] > 0.95
    assert forecast.chances(turns[1:], paid)[1] < 0.8
    assert forecast.model.chances(turns, paid)[1] < 0.8


def test_an_earlier_turn_is_expected_to_stop_a_later_win():
    rival = city(Mykonos=capital(6), Serifos=1, D6=1, gold=2)
    victim = city(Keros=capital(0), Milos=1, gold=5)
    game = offerings(
        city(), rival, victim, gods=("athena", "ares", "zeus"), track=[None, None, "kraken"]
    )
    forecast, paid = forecast_of(game), [1, 1, 0, 0]
    assert forecast.win(Turn(1, "ares"))[0] == 1
    assert forecast.chances([Turn(1, "ares")], paid)[1] > 0.95
    assert forecast.chances([Turn(0, "athena"), Turn(1, "ares")], paid)[1] < 0.7


def test_the_griffon_takes_half_of_what_its_victim_has_left():
    game = offerings(
        city(gold=4), city(gold=30), gods=("athena", "zeus", "ares"), track=[None, None, "griffon"]
    )
    forecast = forecast_of(game)
    ((_, stage),) = forecast._choose(forecast.start, (Turn(0, "athena"),), 3).stages
    assert stage.gold_after([1, 0, 0, 0])[1] == 15
    assert stage.gold_after([1, 10, 0, 0])[1] == 10


def test_a_win_that_its_seat_cannot_pay_for_after_the_offering_is_not_counted():
    own = city(Andros=capital(3), Ios=3, philosophers=2, gold=9)
    forecast = forecast_of(offerings(own, gods=("athena", "zeus", "ares")))
    assert forecast.win(Turn(0, "athena")) == (1, 4)
    assert forecast.chances([Turn(0, "athena")], [5, 0, 0, 0])[0] > 0.95
    assert forecast.chances([Turn(0, "athena")], [6, 0, 0, 0])[0] < 0.8


@pytest.mark.parametrize(
    ("rival", "track"),
    [
        (city(Mykonos=capital(), Serifos=1, philosophers=2, gold=9), []),
        (
            city(Mykonos=capital(), Serifos=1, philosophers=2, priests=3, gold=2),
            [None, None, "sphinx"],
        ),
    ],
)
def test_master_outbids_a_rival_who_would_win(rival, track):
    game = offerings(
        city(gold=14), rival, gods=("athena", "zeus", "ares"), track=track, order=[2, 3, 1, 0]
    )
    for offer in (Offer("apollo"), Offer("apollo"), Offer("athena", 4)):
        game.apply(offer)
    assert choice(game, "master").god == "athena"


def test_master_keeps_back_the_price_of_the_winning_building():
    own = city(Ios=capital(3), Andros=isle(3, "port", "fortress", "university"), gold=7)
    game = offerings(
        own, city(gold=5), city(gold=2), city(gold=2), gods=("zeus", "athena", "poseidon")
    )
    assert choice(game, "master") == Offer("zeus", 5)
